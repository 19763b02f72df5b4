"""AsciiDoc's delimited blocks. Chunking and extraction both find them here."""

import re

from isoline.prose.scanning import Lookahead, Region

DELIMITER = r"(?P<delimiter>-{4,}+|\.{4,}+|\+{4,}+|/{4,}+|_{4,}+|[|,:]={3,}+|```(?=[\w+-]*+\s))"
ARMOUR = r"(?P<armour>-----BEGIN [A-Z ]++-----)"
"""Starts a key or a signature, whose files share the suffix `.asc`."""
DATA = re.compile(r"\s*+(?:(?i:ncols)[ \t]++\d|Version \d.*+\nSHEET |date .*+\nbase (?:hex|dec))")
"""So do grids of heights, circuit diagrams and bus logs."""
QUOTATION, TABLE = "quotation", "cells"

_REASONS = {
    "/": "comment",
    "+": "raw markup",
    "_": QUOTATION,
    "|": TABLE,
    ",": TABLE,
    ":": TABLE,
}
_TITLE = re.compile(r"[^\W_].{0,200}(?<![:.\s])")


def underlines_title(text: str, start: int, length: int) -> bool:
    """Whether the marks at `start` are an old-style underline, as long as the line above."""
    title_start, title = _line_above(text, start)
    _, before = _line_above(text, title_start)
    starts_block = not before or before.endswith("]")
    return starts_block and bool(_TITLE.fullmatch(title)) and abs(len(title) - length) <= 2


def _line_above(text: str, line_start: int) -> tuple[int, str]:
    start = text.rfind("\n", 0, max(0, line_start - 1)) + 1
    return start, text[start:line_start].rstrip()


def armour_end(inside: int, lookahead: Lookahead) -> int:
    closer = lookahead.find(r"\n-----END [A-Z ]++-----", inside)
    return closer.end() if closer else lookahead.paragraph_end(inside)


def region_at(opener: re.Match[str], lookahead: Lookahead) -> Region:
    """The block that a match of `DELIMITER` starts. If never closed, it ends with its paragraph."""
    start, inside = opener.span("delimiter")
    marks = opener["delimiter"]
    # The cap bounds the number of different searches.
    line = re.escape(marks) if len(marks) <= 100 else rf"{re.escape(marks[-1])}{{101,}}"
    # Marks under an attribute list, or after a blank line and before more, open the next block.
    next_opener = rf"\[(?:source|listing|literal|quote|cols|%)[^\n]*+\n{line}|\n{line}\n(?=[^\s+])"
    found = lookahead.find(rf"\n(?:(?P<closer>{line})[ \t]*(?=\n|\Z)|{next_opener})", inside)
    end = found.end() if found and found["closer"] else lookahead.paragraph_end(inside)
    return Region(_REASONS.get(marks[0], "code"), start, end)

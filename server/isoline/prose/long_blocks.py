"""Divides a very long paragraph into its sentences, and a very long table into its rows.

A keystroke then reads one of them again, and not all. The division depends on the text alone, so
edits still equal a fresh analysis. It is made only where the parts read as the whole does.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import compress, pairwise, repeat
from operator import and_
from typing import NamedTuple

from isoline.prose import open_marks
from isoline.prose.context import NO_CONTEXT, Context, with_context
from isoline.prose.model import Extraction
from isoline.prose.splitter import split_sentences

_OPENING = (
    "This sentence stands in for all those that came before it in one and the same paragraph. "
)
_PROBE = "Zebras run."
_SENTENCE_END = re.compile(r"[.!?](?: {1,2}| ?\r?\n {0,3})(?=[A-Z][a-z ])")
_LAST_WORDS = re.compile(r"(?:\S++\s++)?(?<!\S)[A-Za-z\d][A-Za-z\d-]*+[.!?]\s++\Z")
_NOT_WRAPPED = (
    r"""\n(?=\s*+\S)(?!{indent}(?!\d++[.)]\s|\w{{1,4}}[.)]\s)(?:[\w"“‘']|[*`(\[]{{1,2}}\w))"""
)
# What shows that more than one paragraph follows, or that its end changes how it is read.
_OTHER_BLOCKS = {
    "text": _NOT_WRAPPED.format(indent=""),
    "markdown": _NOT_WRAPPED.format(indent="[ ]{0,3}+"),
    "mdx": _NOT_WRAPPED.format(indent="[ ]{0,3}+"),
    "rst": _NOT_WRAPPED.format(indent=""),
    "asciidoc": _NOT_WRAPPED.format(indent="") + "|::|;;",
    "docx": "[\u2061-\u2064\ufffa]",
    "html": "role=.?navigation",
    "latex": r"(?<!\\)&",
}


class _Division(NamedTuple):
    boundary: re.Pattern[str]
    """A part may end where a match does."""
    context: Context
    marks: re.Pattern[str]
    obstacle: str = "(?!)"
    """If this is found after the first part, the block stays whole."""


def divide(
    format: str, chunk: str, n_whole: int, extract: Callable[[str], Extraction]
) -> list[str]:
    """The first part has at least `n_whole` characters."""
    table = _table(format, chunk)
    marks = open_marks.IN_LATEX if format == "latex" else open_marks.IN_PROSE
    division = table or _Division(_SENTENCE_END, Context(_OPENING), marks, _OTHER_BLOCKS[format])
    ends = [match.end() for match in division.boundary.finditer(chunk, n_whole)]
    if format == "latex":  # A comment takes its line end with it.
        comment_ends = {match.end() for match in re.finditer(r"%.*+\n *+", chunk)}
        ends = [end for end in ends if end not in comment_ends]
    if not ends or re.compile(division.obstacle).search(chunk, ends[0] - 1):
        return [chunk]
    closed = open_marks.closed_after(
        pieces := _between(chunk, [0, *ends, len(chunk)]), division.marks
    )
    cuts = list(compress(ends, closed if table else map(and_, closed, map(_ends_sentence, pieces))))
    if not cuts or not (table or _goes_on(chunk[: cuts[0]], extract)):
        return [chunk]
    before, after = context = division.context
    return [
        with_context(chunk[: cuts[0]], Context(after=after)),
        *map(_part, _between(chunk, cuts), repeat(context)),
        with_context(chunk[cuts[-1] :], Context(before)),
    ]


def _between(text: str, offsets: list[int]) -> list[str]:
    return [text[start:end] for start, end in pairwise(offsets)]


_part = lru_cache(maxsize=2**14)(with_context)


@lru_cache(maxsize=2**14)
def _ends_sentence(text: str) -> bool:
    """Chinese is told from a whole paragraph, so a part that may hold some ends nothing."""
    words = _LAST_WORDS.search(text[-60:])
    if not words or max(text) >= "\u3000":
        return False
    sample = " ".join([*words[0].split(), _PROBE])
    return split_sentences(sample)[-1][0] == len(sample) - len(_PROBE)


@lru_cache(maxsize=64)
def _goes_on(opening: str, extract: Callable[[str], Extraction]) -> bool:
    """Whether more words would be ordinary prose of the same paragraph."""
    last_two = extract(opening + _PROBE).sentences[-2:]
    if len(last_two) < 2:
        return False
    last, added = last_two
    return added.text == _PROBE and added.block == last.block and not added.quoted


def _table(format: str, chunk: str) -> _Division | None:
    if format in ("markdown", "mdx") and (top := _PIPE_TABLE.match(chunk)):
        # Numbers for a header, so that an edit to the real one touches no other row.
        header = re.sub("[-:]+", "1", top[1]) + top[1]
        no_row = r"\n(?=\s*+\S)(?!\||(?!\w{1,4}[.)] )\w[^|\n]*+\|)"
        return _Division(re.compile(r"\n(?=\S)"), Context(header), open_marks.ACROSS_LINES, no_row)
    if format == "asciidoc" and (top := _ASCIIDOC_TABLE.match(chunk)):
        nested = r"\n(?:[-.+/_=*`\[]{3}|--|\[|\|=++\s++\S)"
        context = Context(top[1], "\n" + top[1])
        return _Division(re.compile(r"\n(?=\|[^=])"), context, open_marks.NONE, nested)
    if format == "latex" and _LATEX_TABLE.search(chunk, 0, 1000):
        row_end = re.compile(r"(?<!\\)&[^&\n]*?\\\\[ \t]*+(?:\\hline)?\r?\n")
        return _Division(row_end, NO_CONTEXT, open_marks.IN_LATEX)
    if format == "rst" and (top := _RST_TABLE.match(chunk)):
        return _rst_table(top)
    return None


def _rst_table(top: re.Match[str]) -> _Division:
    if top["grid"]:
        row_end = re.compile(rf"\n{re.escape(top['grid'])}(?=\|)")
        return _Division(row_end, Context(top["grid"]), open_marks.NONE, r"\n(?![+|]|\s*+\Z)")
    if top["simple"]:
        context = Context(top["simple"], top["simple"])
        row_end = re.compile(r"\n(?=[^\s=-])")
        return _Division(row_end, context, open_marks.NONE, r"\n=[= ]*+\s++\S")
    row_end = re.compile(rf"\n(?={top['indent']}\* )")
    return _Division(row_end, Context(".. list-table::\n\n"), open_marks.NONE)


_PIPE_TABLE = re.compile(r"(?:#.*\n)?[|\w][^\n]*+\n((?=.*\|)(?=.*-)[-|:][-|: ]*+\r?\n)")
_ASCIIDOC_TABLE = re.compile(r"(?:(?:\.\w|\[(?!.*(?:format|separator)=)).*+\n){0,4}(\|===++\r?\n)")
_LATEX_TABLE = re.compile(r"\\begin\{(?:tabular|longtable)")
_RST_TABLE = re.compile(
    r"(?P<grid>\+-[-+]++\r?\n)|(?P<simple>=++(?: ++=++)++\r?\n)"
    r"|\.\. list-table::.*+\n(?: ++:.*+\n)*+\r?\n(?P<indent> ++)\* "
)

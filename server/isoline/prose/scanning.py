"""What the scanners of all formats share: lines, and searches in linear time."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_BLANK_LINE = re.compile(r"\n[ \t]*(?:\n|\Z)")
_MID_PHRASE = re.compile(
    r"(?:,|\b(?:an?|the|and|or|but|of|to|in|on|at|by|for|from|with|that|is|are|was|were|as))$"
)
_OPEN_SENTENCE = re.compile(r"[^\s.!?][ \t]*\n?[ \t>]*\Z")
_LOWER_CASE_NEXT = re.compile(r"[ \t]*+\n?[ \t>]*+[a-z,;]")
_LINE_START = re.compile(r"(?:^|\n)[ \t>]*\Z")
_LINE_END = re.compile(r"[ \t]*+(?:\n|\Z)")
_STRAY_NO_BREAK_SPACE = re.compile(r"\xa0(?<=\S\xa0)")
_SENTENCE_END = re.compile(r"""[.!?。！？]["'”’)*_]{0,3}\Z""")
_LONGEST_TITLE = 14
# How far back to look for context. A bound keeps a long line of markup in linear time.
_CONTEXT = 60
# Bounds how many searches for a partner can pass over one place.
_MAX_NESTING = 16


class Region(NamedTuple):
    """A stretch that no chunk boundary may fall in."""

    reason: str
    start: int
    end: int


def scannable(chunk: str, first: bool) -> str:
    """`chunk` at the same length, with a blank line for a byte order mark.

    A no-break space that ends a marker, as in "# Title", is a slip that nobody can see.
    """
    chunk = _STRAY_NO_BREAK_SPACE.sub(" ", chunk) if "\xa0" in chunk else chunk
    return "\n" + chunk[1:] if first and chunk.startswith("\ufeff") else chunk


def names(text: str) -> frozenset[str]:
    """A set, written as words with space between them."""
    return frozenset(text.split())


def line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def lines(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The range of each line, without its line feed."""
    while start < end:
        stop = min(line_end(text, start), end)
        yield start, stop
        start = stop + 1


def starts_line(text: str, offset: int) -> bool:
    return bool(_LINE_START.search(text, max(0, offset - _CONTEXT), offset))


def ends_line(text: str, offset: int) -> bool:
    return bool(_LINE_END.match(text, offset))


def ends_mid_phrase(text: str) -> bool:
    return bool(_MID_PHRASE.search(text[-8:]))


def reads_as_sentence(text: str) -> bool:
    """Whether text in the place of a title or a label is too much for one."""
    n_words = len(text.split()) if text.isascii() else max(len(text.split()), len(text) // 8)
    return n_words > _LONGEST_TITLE or (
        n_words > 2 and bool(_SENTENCE_END.search(text.rstrip()[-4:]))
    )


def separated_values(text: str, start: int, end: int, separator: str) -> Iterator[tuple[int, int]]:
    """The range of each cell of a table in the manner of CSV, without its quotation marks."""
    mark = re.escape(separator)
    cell = re.compile(
        rf'"((?:[^"]|"")*+)"(?=[ \t]*+(?:[{mark}\n]|\Z))|(?!\s)((?:\\.|[^{mark}\n])++)'
    )
    return (found.span(found.lastindex or 0) for found in cell.finditer(text, start, end))


def interrupts_sentence(text: str, start: int, end: int) -> bool:
    """Whether one sentence runs on both sides of `text[start:end]`, as it may around a formula."""
    return bool(
        _LOWER_CASE_NEXT.match(text, end)
        and _OPEN_SENTENCE.search(text, max(0, start - _CONTEXT), start)
    )


class Lookahead:
    """Searches for closing marks.

    It remembers each answer, so that a thousand openers cost one pass over the text even if
    their closer is far away or missing.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.reach = 0
        """How far into the text any search has gone."""
        self._answers: dict[str, tuple[int, re.Match[str] | None]] = {}

    def find(self, pattern: str, start: int) -> re.Match[str] | None:
        if pattern in self._answers:
            searched_from, match = self._answers[pattern]
            if searched_from <= start and (match is None or start <= match.start()):
                return match
        match = re.compile(pattern).search(self.text, start)
        self._answers[pattern] = start, match
        self.reach = max(self.reach, match.end() if match else len(self.text))
        return match

    def partner(self, pattern: str, start: int) -> re.Match[str] | None:
        """The closer for an opener just before `start`, passing over nested pairs.

        The groups `opener`, `closer` and `stop` say what a match is. Any other is passed over.
        """
        depth = 1
        while depth <= _MAX_NESTING and (found := self.find(pattern, start)):
            if found.lastgroup == "stop":
                break
            depth += (found.lastgroup == "opener") - (found.lastgroup == "closer")
            if not depth:
                return found
            start = found.end()
        return None

    def paragraph_end(self, start: int) -> int:
        """Where the next blank line is. Markup that is never closed reaches no further."""
        blank = self.find(_BLANK_LINE.pattern, start)
        return blank.start() if blank else len(self.text)

    def find_in_paragraph(self, pattern: str, start: int) -> re.Match[str] | None:
        match = self.find(pattern, start)
        return match if match and match.start() <= self.paragraph_end(start) else None

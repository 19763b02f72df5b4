"""What every format yields. Offsets are code points from the start of the chunk."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal, NamedTuple

PLACEHOLDER = "X"
"""The neutral word that stands in for inline code, maths and bare URLs."""


class Piece(NamedTuple):
    """A stretch of prose and the source that it came from."""

    prose_start: int
    source_start: int
    source_end: int
    literal: bool
    """True if prose and source match character for character. If not (an entity, a
    placeholder, collapsed white space), the piece maps only as a whole."""


@dataclass(frozen=True, slots=True)
class ProseSentence:
    text: str
    """Without markup, on one line, with single spaces."""
    pieces: tuple[Piece, ...]
    """In order, covering all of `text`. The gaps between them in the source are markup."""
    start: int
    end: int
    """The source range, which takes in the markup of a link or emphasis at either end.
    Ranges never overlap, so one that wraps beside another in a drawn table is cut short."""
    block: int
    """The number, within the chunk, of the paragraph, list item or cell that holds it."""
    quoted: bool = False
    """In a block quotation, or wholly within quotation marks."""
    boxed: bool = False
    """In a table that is drawn with characters, where an edit would move the next column."""

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """The source range of `text[start:end]`, which must not be empty."""
        first, last = self._piece_at(start), self._piece_at(end - 1)
        return (
            first.source_start + (start - first.prose_start if first.literal else 0),
            last.source_start + end - last.prose_start if last.literal else last.source_end,
        )

    def _piece_at(self, offset: int) -> Piece:
        return self.pieces[bisect_right(self.pieces, offset, key=lambda p: p.prose_start) - 1]


class Heading(NamedTuple):
    text: str
    """With its inline code in place."""
    depth: int
    start: int
    end: int


class Skipped(NamedTuple):
    """Source that holds text but is not prose."""

    reason: str
    """A noun phrase for the user, such as "code" or "front matter"."""
    start: int
    end: int


DirectiveKind = Literal[
    "ignore-sentence", "ignore-block", "ignore-file", "off", "on", "target", "language", "unknown"
]


class Directive(NamedTuple):
    """An instruction to Isoline, from a comment or from front matter."""

    kind: DirectiveKind
    start: int
    end: int
    value: str = ""
    """For `target`: the level as written, which may be invalid. For `language`: its code.
    For `unknown`, a comment that addresses us but is no directive: what to tell its writer."""


@dataclass(frozen=True, slots=True)
class Extraction:
    """Each tuple is in source order."""

    sentences: tuple[ProseSentence, ...] = ()
    headings: tuple[Heading, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    directives: tuple[Directive, ...] = ()
    continues: bool = False
    """Whether the first sentence is of the paragraph with which the chunk before ends."""

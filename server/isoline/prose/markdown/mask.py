"""A copy of a chunk in which everything that CommonMark does not know is disguised.

It has the chunk's length and is all ASCII, so pyromark's byte offsets are the chunk's offsets.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

_NON_ASCII = re.compile(r"[^\x01-\x7f]")

Action = Callable[[int, int], None]


class Hole(NamedTuple):
    """Disguised source within a line of text. `fill` tells the builder what was there."""

    start: int
    end: int
    fill: Action


class Mask:
    """Changes are made from left to right."""

    def __init__(self, text: str) -> None:
        self.holes: list[Hole] = []
        self.block_ends: set[int] = set()
        """The line ends at which a block ends, though CommonMark would run on."""
        self._text = text
        self._parts: list[str] = []
        self._done = 0

    def replace(self, start: int, disguise: str) -> None:
        self._parts += self._text[self._done : start], disguise
        self._done = start + len(disguise)

    def blank(self, start: int, end: int) -> None:
        """Hide whole lines as an empty heading, which ends a paragraph but no list or quote."""
        if start < end:
            self.replace(start, "#".ljust(end - start))

    def word(self, start: int, end: int, fill: Action) -> None:
        self._hole(start, end, fill, "x")

    def punctuation(self, start: int, end: int, fill: Action) -> None:
        """Unlike a word, this lets emphasis start or end beside it."""
        self._hole(start, end, fill, ",")

    def __str__(self) -> str:
        text = "".join(self._parts) + self._text[self._done :]
        return _NON_ASCII.sub(lambda match: "a" if match[0].isalnum() else ",", text)

    def _hole(self, start: int, end: int, fill: Action, character: str) -> None:
        if start < end:
            self.holes.append(Hole(start, end, fill))
            self.replace(start, character * (end - start))

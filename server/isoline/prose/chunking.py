"""Cuts a text into chunks. After an edit, only the stretch around the edit is scanned again.

A format's `cuts` must keep two promises. What it finds after a cut depends on no text before that
cut. And it looks more than a few lines ahead only through its `Lookahead`, which records how far.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from isoline.prose.line_ends import shortened_line_ends, with_line_feeds
from isoline.prose.scanning import Lookahead, scannable

Cuts = Callable[[Lookahead, bool], Iterator[int]]
"""Yields rising offsets into the lookahead's text, which has a line feed in front so that its
first line matches as any other does. The flag says whether that line starts the file."""

# Patterns peek a few lines past what they match, so this many chunks before an edit are redone.
_MARGIN = 4
_N_REMEMBERED = 4
# After an edit of fewer characters, the text as it was is not worth its memory.
_SMALL_EDIT = 100


class _Cutting(NamedTuple):
    text: str
    chunks: list[str]
    settled: list[bool]
    """For each chunk: whether every search that began before it also ended before it."""


_NOTHING = _Cutting("", [], [])


class _Change(NamedTuple):
    old: _Cutting
    n_same_before: int
    n_same_after: int


class Chunker:
    """Remembers its last few texts. The result never depends on them, only the time taken."""

    def __init__(self, cuts: Cuts) -> None:
        self._cuts = cuts
        self._recent: list[_Cutting] = []

    def chunks(self, text: str) -> list[str]:
        recent = self._recent
        cutting = next((old for old in recent if old.text == text), None)
        if cutting is None:
            nearest = min(recent, key=lambda old: abs(len(old.text) - len(text)), default=_NOTHING)
            cutting = self._cut(text, change := _compare(nearest, text))
            if len(nearest.text) - change.n_same_before - change.n_same_after < _SMALL_EDIT:
                recent = [old for old in recent if old is not nearest]
        self._recent = [cutting, *(old for old in recent if old is not cutting)][:_N_REMEMBERED]
        return list(cutting.chunks)

    def _cut(self, text: str, change: _Change) -> _Cutting:
        old = change.old
        old_starts = [0, *accumulate(map(len, old.chunks))]
        n_kept = max(0, bisect_right(old_starts, change.n_same_before) - 1 - _MARGIN)
        while n_kept and not old.settled[n_kept]:
            n_kept -= 1
        chunks, settled = old.chunks[:n_kept], [*old.settled[:n_kept], True]
        start, change_end = old_starts[n_kept], len(text) - change.n_same_after
        for cut, is_settled in self._scan(text, start):
            if not start < cut < len(text):
                continue
            chunks.append(text[start:cut])
            if is_settled and cut >= change_end:
                old_cut = cut - len(text) + len(old.text)
                place = bisect_left(old_starts, old_cut)
                if place and old_starts[place] == old_cut and old.settled[place]:
                    return _Cutting(
                        text, chunks + old.chunks[place:], settled + old.settled[place:]
                    )
            settled.append(is_settled)
            start = cut
        return _Cutting(text, [*chunks, text[start:]] if text else [], settled)

    def _scan(self, text: str, start: int) -> Iterator[tuple[int, bool]]:
        rest, first = text[start:], start == 0
        lookahead = Lookahead("\n" + scannable(with_line_feeds(rest), first))
        shortened = shortened_line_ends(rest)
        next_shortened, shift = next(shortened, len(rest)), start - 1
        for cut in self._cuts(lookahead, first):
            while next_shortened < cut - 1:
                next_shortened, shift = next(shortened, len(rest)), shift + 1
            yield cut + shift, lookahead.reach <= cut


def _compare(old: _Cutting, text: str) -> _Change:
    was, shorter = old.text, min(len(old.text), len(text))
    n_before = _n_matching(shorter, lambda low, high: text.startswith(was[low:high], low))
    n_after = _n_matching(
        shorter - n_before,
        lambda low, high: text.endswith(was[len(was) - high : len(was) - low], 0, len(text) - low),
    )
    return _Change(old, n_before, n_after)


def _n_matching(limit: int, matches: Callable[[int, int], bool]) -> int:
    """Halves the range, because comparing whole slices is far faster than a loop in Python."""
    low, high = 0, limit
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if matches(low, middle) else (low, middle - 1)
    return low

"""Follows sentences from one version of a text to the next, through edits, splits and merges."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Indel

from isoline.base.typography import HAN

_SHAPES = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (1, 0), (0, 1))
_MIN_OVERLAP = 0.3
_COST_OF_EXTRA_PART = 0.04
_BAND = 25
"""How far a match may lie from the diagonal, which keeps a wholesale rewrite linear."""


class Change(NamedTuple):
    """Sentence numbers. One side is empty for an addition or a removal."""

    old: range
    new: range


class Alignment:
    def __init__(self, old: Sequence[str], new: Sequence[str]) -> None:
        self._old, self._new = old, new
        self._blocks: list[Change] = []
        """The stretches between unchanged sentences."""
        old_start = new_start = 0
        for same in Indel.opcodes(old, new).as_matching_blocks():
            if (old_start, new_start) != (same.a, same.b):
                self._blocks.append(Change(range(old_start, same.a), range(new_start, same.b)))
            old_start, new_start = same.a + same.size, same.b + same.size

    def changes(self) -> list[Change]:
        return [change for block in self._blocks for change in self._changes_in(block)]

    def change_at(self, number: int) -> Change | None:
        """The change that gave the new version's sentence, or None if it is as it was."""
        place = bisect_right(self._blocks, number, key=lambda block: block.new.start) - 1
        if place < 0 or number not in self._blocks[place].new:
            return None
        return next((c for c in self._changes_in(self._blocks[place]) if number in c.new), None)

    def origins(self) -> list[int | None]:
        """For each sentence of the new version, the old one that it came from, if any."""
        origins: list[int | None] = []
        old_start = 0
        moved_from = {self._old[n]: n for block in self._blocks for n in block.old}
        for block in self._blocks:
            origins += range(old_start, block.old.start)
            origins += (moved_from.get(self._new[n]) for n in block.new)
            for old, new in self._changes_in(block):
                for part, number in enumerate(new):
                    origins[number] = old[part * len(old) // len(new)] if old else None
            old_start = block.old.stop
        return [*origins, *range(old_start, len(self._old))]

    @cached_property
    def _moved(self) -> set[str]:
        removed = {self._old[n] for block in self._blocks for n in block.old}
        return {self._new[n] for block in self._blocks for n in block.new} & removed

    def _changes_in(self, block: Change) -> list[Change]:
        old = tuple("" if self._old[n] in self._moved else self._old[n] for n in block.old)
        new = tuple("" if self._new[n] in self._moved else self._new[n] for n in block.new)
        return [Change(block.old[i:j], block.new[k:m]) for i, j, k, m in _match(old, new)]


@lru_cache(maxsize=256)
def _match(old: tuple[str, ...], new: tuple[str, ...]) -> list[tuple[int, int, int, int]]:
    """The best pairing by shared words. An empty string is a sentence that only moved."""
    if len(old) == len(new) == 1 and old[0] and new[0]:
        return [(0, 1, 0, 1)]  # Rewritten in place, perhaps with no word in common.
    old_words, new_words = ([Counter(_stems(text)) for text in side] for side in (old, new))
    best: dict[tuple[int, int], tuple[float, int, int]] = {(0, 0): (0, 0, 0)}
    slope = len(new) / max(len(old), 1)
    for i in range(len(old) + 1):
        first, last = int((i - 1) * slope) - _BAND, int((i + 1) * slope) + _BAND
        for j in range(max(first, 0), min(last, len(new)) + 1):
            options = [
                (best[i - m, j - n][0] + _gain(old_words[i - m : i], new_words[j - n : j]), m, n)
                for m, n in _SHAPES
                if (i - m, j - n) in best
            ]
            if options:
                best[i, j] = max(options)
    matches = []
    i, j = len(old), len(new)
    while i or j:
        _, m, n = best[i, j]
        if any(old[i - m : i] + new[j - n : j]):
            matches.append((i - m, i, j - n, j))
        i, j = i - m, j - n
    return matches[::-1]


def _gain(old: Sequence[Counter[str]], new: Sequence[Counter[str]]) -> float:
    if not old or not new:
        return 0
    (whole,), parts = (old, new) if len(old) == 1 else (new, old)
    if len(parts) > 1 and any(len(part.keys() & whole.keys()) * 4 <= len(part) for part in parts):
        return -1  # A neighbour that shares next to nothing is no part of a split.
    joined = sum(parts[1:], parts[0])
    overlap = 2 * (whole & joined).total() / max(whole.total() + joined.total(), 1)
    return overlap - _MIN_OVERLAP - _COST_OF_EXTRA_PART * (len(parts) - 1)


def _stems(text: str) -> list[str]:
    # Chinese has no spaces, so each of its characters counts as a word.
    pattern = r"\w+" if max(text, default="") < "\u3000" else rf"[{HAN}]|[^\W{HAN}]+"
    return [word[:5] for word in re.findall(pattern, text.lower())]

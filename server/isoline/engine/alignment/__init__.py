"""Follows sentences from one version of a text to the next: edits, splits, merges and moves.

Sure pairs are found first, anywhere in the text (`anchors`). The stretch after each is then paired
in order, and what is left may join the pair beside it (`stretches`). Those two steps run only for
the sentences that are asked about, so a keystroke costs little however much has been rewritten.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from isoline.engine.alignment.anchors import NONE, Anchors
from isoline.engine.alignment.index import Numbers
from isoline.engine.alignment.stretches import pair_in_order, parts_of

_OLD, _NEW = 0, 1

Pair = tuple[int, int]
"""An old sentence's number and a new one's. There is a pair just beyond each end of the text."""


class Change(NamedTuple):
    """Sentence numbers. One side is empty for an addition or a removal."""

    old: range
    new: range


class Alignment:
    def __init__(self, old: Sequence[str], new: Sequence[str]) -> None:
        self._texts = old, new
        self._chains: dict[tuple[int, int], list[Pair]] = {}
        self._left_overs: dict[tuple[int, Pair], range] = {}

    def changes(self) -> list[Change]:
        """In the new version's order. A sentence that only moved is no change."""
        changes = [self._change(pair) for pair in self._pairs(_NEW) if self._is_edit(pair)]
        for left, right in pairwise(self._pairs(_NEW)):
            added = self._left_over(_NEW, left, right)
            changes += (Change(_after(left[_OLD]), range(n, n + 1)) for n in added)
        for left, right in pairwise(self._pairs(_OLD)):
            if removed := self._left_over(_OLD, left, right):
                place = _after(self._span(_NEW, left)[-1] if self._is_edit(left) else left[_NEW])
                changes += (Change(range(n, n + 1), place) for n in removed)
        return sorted(changes, key=lambda c: (c.new.start, len(c.new), c.old.start))

    def change_at(self, number: int) -> Change | None:
        """The change that gave the new version's sentence, or None if it is as it was."""
        partner = self._partners[_NEW].item(number)
        if partner != NONE and self._texts[_OLD][partner] == self._texts[_NEW][number]:
            return None
        left, right = self._around(_NEW, number)
        if number == left[_NEW]:
            return self._change(left) if self._is_edit(left) else None
        added = self._left_over(_NEW, left, right)
        if number in added:
            return Change(_after(left[_OLD]), range(number, number + 1))
        return self._change(left if number < added.start else right)

    def origins(self) -> list[int | None]:
        """For each sentence of the new version, the old one that it came from, if any."""
        partners = self._partners[_NEW]
        origins: list[int | None] = [None if n == NONE else n for n in partners.tolist()]
        for number in np.flatnonzero(partners == NONE).tolist():
            if (change := self.change_at(number)) and change.old:
                old, new = change
                origins[number] = old[new.index(number) * len(old) // len(new)]
        return origins

    def backlog(self) -> int:
        """How many sentences must be read before any question can be answered."""
        return self._search.backlog()

    def work_ahead(self, n_sentences: int) -> None:
        """Reads some of the backlog. Alignments of later versions gain from that too."""
        self._search.work_ahead(n_sentences)

    @cached_property
    def _search(self) -> Anchors:
        return Anchors(*self._texts)

    @cached_property
    def _partners(self) -> tuple[Numbers, Numbers]:
        return self._search.partners()

    @cached_property
    def _anchors(self) -> list[Numbers]:
        return [np.flatnonzero(partners != NONE) for partners in self._partners]

    def _anchor(self, side: int, place: int) -> Pair:
        anchors = self._anchors[side]
        if place < 0:
            return -1, -1
        if place == len(anchors):
            return len(self._texts[_OLD]), len(self._texts[_NEW])
        number, other = int(anchors[place]), int(self._partners[side][anchors[place]])
        return (number, other) if side == _OLD else (other, number)

    def _place(self, side: int, number: int) -> int:
        """That of the last anchor at or before a sentence."""
        return int(self._anchors[side].searchsorted(number, "right")) - 1

    def _chain(self, side: int, place: int) -> list[Pair]:
        """An anchor, the pairs in the stretch after it, and the next anchor in this version."""
        if (side, place) not in self._chains:
            first, last = self._anchor(side, place), self._anchor(side, place + 1)
            between = self._pairs_after(first) if last[side] > first[side] + 1 else []
            self._chains[side, place] = [first, *between, last]
        return self._chains[side, place]

    def _pairs_after(self, anchor: Pair) -> list[Pair]:
        ends = [self._anchor(side, self._place(side, anchor[side]) + 1) for side in (_OLD, _NEW)]
        old, new = (self._texts[s][anchor[s] + 1 : ends[s][s]] for s in (_OLD, _NEW))
        is_alone = ends[_OLD] == ends[_NEW] and not any(map(self._is_edit, (anchor, ends[_OLD])))
        if is_alone and len(old) == len(new) == 1:
            found = [(0, 0)]  # Rewritten in place, perhaps with no word in common.
        else:
            edges = (
                self._edited(anchor),
                self._edited(ends[_OLD] if ends[_OLD] == ends[_NEW] else (-1, -1)),
            )
            found = pair_in_order(old, new, *edges)
        return [(anchor[_OLD] + 1 + i, anchor[_NEW] + 1 + j) for i, j in found]

    def _pairs(self, side: int) -> Iterator[Pair]:
        yield self._anchor(side, -1)
        for place in range(-1, len(self._anchors[side])):
            yield from self._chain(side, place)[1:]

    def _around(self, side: int, number: int) -> tuple[Pair, Pair]:
        """The last pair at or before a sentence, and the next."""
        chain = self._chain(side, self._place(side, number))
        after = bisect_right(chain, number, key=itemgetter(side))
        return chain[after - 1], chain[after]

    def _edited(self, pair: Pair) -> tuple[str, str] | None:
        if not 0 <= pair[_OLD] < len(self._texts[_OLD]):
            return None
        old, new = self._texts[_OLD][pair[_OLD]], self._texts[_NEW][pair[_NEW]]
        return None if old == new else (old, new)

    def _is_edit(self, pair: Pair) -> bool:
        return self._edited(pair) is not None

    def _left_over(self, side: int, left: Pair, right: Pair) -> range:
        """The sentences between two pairs that are part of neither."""
        between = range(left[side] + 1, right[side])
        if between and (side, left) not in self._left_overs:
            wholes = [
                (texts[1 - side], texts[side]) if (texts := self._edited(pair)) else None
                for pair in (left, right)
            ]
            n_left, n_right = parts_of(self._texts[side], between, *wholes)
            self._left_overs[side, left] = range(between.start + n_left, between.stop - n_right)
        return self._left_overs.get((side, left), between)

    def _span(self, side: int, pair: Pair) -> range:
        before = self._left_over(side, *self._around(side, pair[side] - 1))
        after = self._left_over(side, *self._around(side, pair[side]))
        return range(before.stop, after.start)

    def _change(self, pair: Pair) -> Change:
        return Change(self._span(_OLD, pair), self._span(_NEW, pair))


def _after(number: int) -> range:
    return range(number + 1, number + 1)

"""The sure pairs, wherever they stand: sentences that are the same, or clearly say the same."""

from collections.abc import Sequence
from itertools import count, repeat

import numpy as np

from isoline.engine.alignment.index import Index, Numbers, open_index
from isoline.engine.alignment.likeness import Matrix
from isoline.engine.splice import Splice

NONE = -1
_FEW_SENTENCES = 40
# Degrees of likeness.
_CHANCE = 0.2
_LEAST = 0.3
_SURE = 0.47
_VOTE_IF_UNCHANGED = 0.1
_TRUST = 0.5
_NEARBY = 2


class Anchors:
    """Sentences that are the same are paired at once. The rest need an index, which takes time."""

    def __init__(self, old: Sequence[str], new: Sequence[str]) -> None:
        self._to_new = to_new = np.full(len(old), NONE)
        self._to_old = to_old = np.full(len(new), NONE)
        self._index: Index | None = None
        start, old_end, new_end = Splice.between(old, new)
        to_new[:start] = to_old[:start] = np.arange(start)
        to_new[old_end:] = np.arange(new_end, len(new))
        to_old[new_end:] = np.arange(old_end, len(old))
        if (old_end - start) * (new_end - start) <= 1:
            return
        olds, news = (start + found for found in _same(old[start:old_end], new[start:new_end]))
        to_new[olds], to_old[news] = news, olds
        free, self._news = np.flatnonzero(to_new == NONE), np.flatnonzero(to_old == NONE)
        if len(free) and len(self._news):
            # A large index is of the whole old version, so that it outlasts further edits.
            self._listed = free if len(free) <= _FEW_SENTENCES else np.arange(len(old))
            self._index = open_index(tuple(map(old.__getitem__, self._listed.tolist())))
            self._unpaired = list(map(new.__getitem__, self._news.tolist()))

    def backlog(self) -> int:
        return self._index.backlog(self._unpaired) if self._index else 0

    def work_ahead(self, n_sentences: int) -> None:
        if self._index:
            self._index.work_ahead(self._unpaired, n_sentences)

    def partners(self) -> tuple[Numbers, Numbers]:
        """For each old sentence the number of its new partner, and the reverse."""
        to_new, to_old = self._to_new.copy(), self._to_old.copy()
        if self._index:
            olds, news = self._similar(self._index)
            to_new[olds], to_old[news] = news, olds
        return to_new, to_old

    def _similar(self, index: Index) -> tuple[Numbers, Numbers]:
        likeness, places = index.candidates(self._unpaired)
        olds, news = self._listed[places], self._news
        likeness = likeness * (self._to_new[olds] == NONE)
        support = _support(self._to_old, len(self._to_new), news, olds, likeness)
        scores = (likeness + support) * (likeness >= _LEAST)

        best = np.arange(len(news)), scores.argmax(axis=1)
        olds, scores, likeness = olds[best], scores[best], likeness[best]
        ranked = np.argsort(-likeness, kind="stable")
        ranked = ranked[scores[ranked] >= _SURE]
        winners = ranked[np.unique(olds[ranked], return_index=True)[1]]
        return olds[winners], news[winners]


def _same(old: Sequence[str], new: Sequence[str]) -> tuple[Numbers, Numbers]:
    numbers = dict(zip(old, count()))
    old_ids, new_ids = (
        np.fromiter(map(numbers.get, side, repeat(NONE)), np.intp, len(side)) for side in (old, new)
    )
    old_uses, new_uses = (
        np.bincount(ids + 1, minlength=len(old) + 1) for ids in (old_ids, new_ids)
    )
    is_unique = (old_uses[new_ids + 1] == 1) & (new_uses[new_ids + 1] == 1)
    to_old = np.where(is_unique, new_ids, NONE)
    if np.array_equal(is_unique, new_ids != NONE):
        return new_ids[is_unique], np.flatnonzero(is_unique)
    is_free = np.ones(len(old), bool)
    is_free[to_old[is_unique]] = False

    def join(olds: Numbers, news: Numbers) -> None:
        to_old[news], is_free[olds] = olds, False

    # A repeated sentence keeps its distance from the sure one before it, or else the one after.
    sure = np.r_[-1, np.flatnonzero(is_unique), len(new)]
    shifts = np.r_[-1, to_old[is_unique], len(old)] - sure
    for step in (-1, 0):
        news = np.flatnonzero((to_old == NONE) & (new_ids != NONE))
        olds = np.clip(news + shifts[sure.searchsorted(news) + step], 0, len(old) - 1)
        fits = np.flatnonzero(is_free[olds] & (old_ids[olds] == new_ids[news]))
        olds, firsts = np.unique(olds[fits], return_index=True)
        join(olds, news[fits[firsts]])
    # The rest pair off in order of appearance.
    olds, news = np.flatnonzero(is_free), np.flatnonzero((to_old == NONE) & (new_ids != NONE))
    _, i, j = np.intersect1d(_counted(old_ids[olds]), _counted(new_ids[news]), True, True)
    join(olds[i], news[j])
    news = np.flatnonzero(to_old != NONE)
    return to_old[news], news


def _counted(ids: Numbers) -> Numbers:
    """Tells each use of an id from the others."""
    order = ids.argsort(kind="stable")
    n_earlier = np.empty_like(ids)
    n_earlier[order] = np.arange(len(ids)) - ids[order].searchsorted(ids[order])
    return ids << 32 | n_earlier


def _support(to_old: Numbers, n_old: int, news: Numbers, olds: Numbers, likeness: Matrix) -> Matrix:
    """What each candidate gains if the sentences beside it have candidates beside its own."""
    # One row for each new sentence, and for a pair just beyond each end.
    all_olds = np.repeat(np.r_[-1, to_old, n_old][:, None], olds.shape[1], axis=1)
    votes = np.full(all_olds.shape, _VOTE_IF_UNCHANGED, np.float32)
    all_olds[news + 1], votes[news + 1] = olds, np.maximum(likeness - _CHANCE, 0)
    support = np.zeros_like(likeness)
    for step in (-1, 1):
        best = np.zeros_like(likeness)
        for column in range(olds.shape[1]):
            distance = step * (all_olds[news + 1 + step, column, None] - olds)
            vote = votes[news + 1 + step, column, None]
            best = np.maximum(best, vote * ((distance >= 0) & (distance <= _NEARBY)))
        support += best
    return support * _TRUST

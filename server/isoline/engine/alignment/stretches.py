"""Pairs the sentences between two anchors, and finds the parts of a split, a merge or a list."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np

from isoline.engine.alignment.likeness import Matrix, likeness, matches, shares, weight_of

Edit = tuple[str, str]
"""The two sentences of a pair."""

_REACH = 24
"""How far into a stretch to look, from each end. With no anchor for so long, a text is new."""
_MAX_PARTS = 16
_LIKE, _LIKE_IN_PLACE = 0.3, 0.18
_PART = 0.35
_SHARE_OF_A_PART = 0.28


def pair_in_order(
    old: Sequence[str], new: Sequence[str], before: Edit | None, after: Edit | None
) -> list[tuple[int, int]]:
    """`before` and `after` are the anchors on either side, if those were edited."""
    if not old or not new:
        return []
    if max(len(old), len(new)) <= 2 * _REACH:
        return _pair(tuple(old), tuple(new), before, after)
    if len(old) == len(new) and len(set(old)) * 2 < len(old):
        # Sentences that repeat have no anchors, as after "replace all" in a form or a table.
        pairs = enumerate(zip(old, new, strict=True))
        return [(n, n) for n, (one, other) in pairs if _pair((one,), (other,), None, None)]
    first = _pair(tuple(old[:_REACH]), tuple(new[:_REACH]), before, None)
    taken = first[-1] if first else (-1, -1)
    i, j = (max(len(side) - _REACH, n + 1) for side, n in zip((old, new), taken, strict=True))
    last = _pair(tuple(old[i:]), tuple(new[j:]), None, after) if old[i:] and new[j:] else []
    return first + [(i + m, j + n) for m, n in last]


@lru_cache(maxsize=4_096)
def _pair(
    old: tuple[str, ...], new: tuple[str, ...], before: Edit | None, after: Edit | None
) -> list[tuple[int, int]]:
    edges = [edit for edit in (before, after) if edit]
    old_kept, new_kept = shares([*old, *(e[0] for e in edges)], [*new, *(e[1] for e in edges)])
    forth, back = (kept[: len(old), : len(new)] for kept in (old_kept, new_kept))
    best_forth, best_back = old_kept.max(1)[: len(old), None], new_kept.max(0)[: len(new)]
    is_best = (forth >= best_forth) | (back >= best_back)
    # A sentence that another explains far better is more likely to be a part of that one.
    is_part = (best_forth > np.maximum(2 * forth, _PART)) | (
        best_back > np.maximum(2 * back, _PART)
    )
    is_part &= np.maximum(forth, back) < 0.5
    is_in_place = np.eye(len(old), len(new), dtype=bool) & (len(old) == len(new))
    gains = likeness(forth, back) - np.where(is_in_place, _LIKE_IN_PLACE, _LIKE)
    return _best_path(gains * (is_best & ~is_part))


def _best_path(gains: Matrix) -> list[tuple[int, int]]:
    """The pairs with the greatest total that keep the order of both sides."""
    totals = np.zeros((gains.shape[0] + 1, gains.shape[1] + 1))
    for i, row in enumerate(gains):
        totals[i + 1, 1:] = np.maximum.accumulate(np.maximum(totals[i, 1:], totals[i, :-1] + row))
    path = []
    i, j = gains.shape
    while totals[i, j] > 0:
        if totals[i, j] == totals[i - 1, j]:
            i -= 1
        elif totals[i, j] == totals[i, j - 1]:
            j -= 1
        else:
            i, j = i - 1, j - 1
            path.append((i, j))
    return path[::-1]


def parts_of(
    sentences: Sequence[str], between: range, left: Edit | None, right: Edit | None
) -> tuple[int, int]:
    """How many of the sentences `between` two pairs are part of the left one, and of the right.

    Each pair is given as the other version's sentence, and then this version's.
    """
    first, last = between[:_MAX_PARTS], between[::-1][:_MAX_PARTS]
    leftward = _gains(left, tuple(sentences[n] for n in first)) if left else [0.0]
    rightward = _gains(right, tuple(sentences[n] for n in last)) if right else [0.0]
    _, n_left, n_right = max(
        (gain + other, -m, -n)
        for m, gain in enumerate(leftward)
        for n, other in enumerate(rightward[: len(between) - m + 1])
    )
    return -n_left, -n_right


@lru_cache(maxsize=4_096)
def _gains(pair: Edit, parts: tuple[str, ...]) -> list[float]:
    """The gain from taking none of the parts into the pair, the first, the first two, and so on."""
    whole, partner = pair
    (held,) = matches([whole], [partner, *parts])
    # A true part says something of the whole that the other parts do not.
    news = np.diff(np.maximum.accumulate(held, axis=1).sum(axis=0))
    gains = (
        float(kept.sum() + 2 * new) / 3 - _SHARE_OF_A_PART * weight_of(part)
        for part, kept, new in zip(parts, matches(parts, [whole]), news, strict=True)
    )
    return [0.0, *accumulate(gains)]

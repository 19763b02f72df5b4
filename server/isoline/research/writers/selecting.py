"""Correlation-based selection (Hall 1999): features that tell the level and not one another."""

import heapq
import math
from functools import cache

import numpy as np

from isoline.research.writers.discretising import cut_points, entropy
from isoline.research.writers.samples import Integers, Samples

_PATIENCE = 5
"""The best-first search ends after this many subsets in a row have led to nothing better."""


def select_features(samples: Samples, levels: Integers) -> tuple[str, ...]:
    """All of them, if none says anything about the level."""
    bins = [np.searchsorted(cut_points(column, levels), column) for column in samples.texts.T]
    relevance = {n: _uncertainty(column, levels) for n, column in enumerate(bins) if column.any()}
    redundancy = cache(lambda first, second: _uncertainty(bins[first], bins[second]))

    best: tuple[float, tuple[int, ...]] = (0.0, ())
    # Each entry holds the negated merit, the subset, and the sum of its pairs' correlations.
    queue: list[tuple[float, tuple[int, ...], float]] = [(0.0, (), 0.0)]
    seen, n_stale = set(), 0
    while queue and n_stale < _PATIENCE:
        _, subset, shared = heapq.heappop(queue)
        n_stale += 1
        for feature in sorted(relevance.keys() - set(subset)):
            if (larger := tuple(sorted((*subset, feature)))) in seen:
                continue
            seen.add(larger)
            overlap = shared + sum(redundancy(*sorted((feature, other))) for other in subset)
            merit = sum(relevance[n] for n in larger) / math.sqrt(len(larger) + 2 * overlap)
            heapq.heappush(queue, (-merit, larger, overlap))
            if merit > best[0] + 1e-5:
                best, n_stale = (merit, larger), 0
    return tuple(samples.names[n] for n in best[1]) or samples.names


def _uncertainty(first: Integers, second: Integers) -> float:
    """Symmetrical uncertainty: 0 for independent variables, 1 if each gives away the other."""
    apart = entropy(np.bincount(first)) + entropy(np.bincount(second))
    together = entropy(np.bincount(first * (second.max() + 1) + second))
    return float(2 * (apart - together) / apart)

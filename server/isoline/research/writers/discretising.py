"""Cuts a feature into intervals that tell levels apart (Fayyad and Irani 1993)."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import entr

from isoline.assessment.inputs import Matrix
from isoline.research.writers.samples import Integers
from isoline.scoring.calibration import Floats


def entropy(counts: NDArray[Any]) -> Floats:
    """In bits, along the last axis."""
    shares = counts / np.maximum(counts.sum(-1, keepdims=True), 1)
    return np.asarray(entr(shares).sum(-1) / math.log(2))


def cut_points(values: Matrix, levels: Integers) -> list[float]:
    """In order. There are none if no cut saves more bits than it takes to describe."""
    order = values.argsort()
    return _cuts(values[order], np.eye(levels.max() + 1)[levels[order]])


def _cuts(values: Matrix, memberships: Floats) -> list[float]:
    n = len(values)
    sizes = np.flatnonzero(np.diff(values)) + 1
    if not len(sizes):
        return []
    whole = memberships.sum(0)
    below = memberships.cumsum(0)[sizes - 1]
    remaining = (sizes * entropy(below) + (n - sizes) * entropy(whole - below)) / n
    best = int(remaining.argmin())
    before, left, right = (
        np.count_nonzero(part) * entropy(part) for part in (whole, below[best], whole - below[best])
    )
    description = math.log2(3 ** int(np.count_nonzero(whole)) - 2) - (before - left - right)
    if entropy(whole) - remaining[best] <= (math.log2(n - 1) + description) / n:
        return []
    size = sizes[best]
    return [
        *_cuts(values[:size], memberships[:size]),
        float((values[size - 1] + values[size]) / 2),
        *_cuts(values[size:], memberships[size:]),
    ]

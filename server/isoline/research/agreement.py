"""How well graded levels agree with people's. Each row holds a score and a level, both from 1."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from isoline.assessment.model import nearest_levels
from isoline.research.figures import Statistic, pearson
from isoline.scoring.calibration import Floats


def paired(scores: Floats, levels: NDArray[Any]) -> Floats:
    """`levels` count from 0."""
    return np.column_stack([scores, levels + 1])


def exact(rows: Floats) -> float:
    return float((_misses(rows) == 0).mean())


def adjacent(rows: Floats) -> float:
    return float((np.abs(_misses(rows)) <= 1).mean())


def points(rows: Floats) -> float:
    """Santos's (2011) measure, for the mean text: 3 if exact, and 1 if a level out."""
    return 2 * exact(rows) + adjacent(rows)


def bias(rows: Floats) -> float:
    """The mean level given less the mean true level."""
    return float(_misses(rows).mean())


def quadratic_kappa(rows: Floats) -> float:
    ours, theirs = nearest_levels(rows[:, 0]) + 1, rows[:, 1]
    by_chance = ours.var() + theirs.var() + (ours.mean() - theirs.mean()) ** 2
    return float(1 - (_misses(rows) ** 2).mean() / by_chance) if by_chance else 1.0


def correlation(rows: Floats) -> float:
    """0 for a model that gives every text one score."""
    return pearson(rows) if np.ptp(rows, axis=0).all() else 0.0


def confusion(rows: Floats, n_levels: int) -> NDArray[np.intp]:
    """Rows are the true level and columns ours."""
    cells = (rows[:, 1].astype(int) - 1) * n_levels + nearest_levels(rows[:, 0])
    return np.bincount(cells, minlength=n_levels**2).reshape(n_levels, n_levels)


def by_level(matrix: NDArray[np.intp]) -> list[dict[str, float]]:
    right, given, true = matrix.diagonal(), matrix.sum(0), matrix.sum(1)
    columns = {
        "precision": right / given.clip(1),
        "recall": right / true.clip(1),
        "f1": 2 * right / (given + true).clip(1),
    }
    return [
        {name: round(float(column[level]), 3) for name, column in columns.items()}
        for level in range(len(matrix))
    ]


def _misses(rows: Floats) -> Floats:
    return np.asarray(nearest_levels(rows[:, 0]) + 1 - rows[:, 1])


STATISTICS: Mapping[str, Statistic] = {
    "exact": exact,
    "adjacent": adjacent,
    "qwk": quadratic_kappa,
    "r": correlation,
    "points": points,
    "bias": bias,
}

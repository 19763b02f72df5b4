"""Statistics with bootstrap intervals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

Statistic = Callable[[NDArray[Any]], float]

_N_RESAMPLES = 1_000


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    interval: tuple[float, float]
    """95%, from resampling the items."""
    n_items: int
    baselines: Mapping[str, float] = field(default_factory=dict)
    higher_is_better: bool = True
    confusion: list[list[int]] | None = None
    """Rows are the human level and columns ours, A1 to C2."""


def measure(
    name: str,
    statistic: Statistic,
    items: Sequence[Any] | NDArray[Any],
    baselines: Mapping[str, Sequence[Any] | NDArray[Any]] | None = None,
    **details: Any,
) -> Figure:
    """`items` has one row an item; each baseline has rows of the same form."""
    rows = np.array(items, float)
    draw = np.random.default_rng(0).integers
    resampled = [statistic(rows[draw(len(rows), size=len(rows))]) for _ in range(_N_RESAMPLES)]
    low, high = (round(float(bound), 3) for bound in np.quantile(resampled, [0.025, 0.975]))
    others = {key: round(statistic(np.array(v, float)), 3) for key, v in (baselines or {}).items()}
    return Figure(name, round(statistic(rows), 3), (low, high), len(rows), others, **details)


def mean(rows: NDArray[Any]) -> float:
    return float(rows.mean())


def pearson(rows: NDArray[Any]) -> float:
    return float(np.corrcoef(rows[:, 0], rows[:, 1])[0, 1])


def ratio(rows: NDArray[Any]) -> float:
    return float(rows[:, 0].sum() / rows[:, 1].sum())

"""Ranks features by sensitivity-based pruning, as Kerz et al. (2021) do."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from isoline.assessment.model import nearest_levels
from isoline.research.writers.methods import Fold, Method
from isoline.research.writers.samples import Integers, Samples
from isoline.scoring.calibration import Floats


class Ranked(NamedTuple):
    feature: str
    accuracy: float
    """With this feature and all that rank below it."""
    drop: float
    """The accuracy lost when the feature is set to its mean."""


class Standing(NamedTuple):
    """A feature over several rankings."""

    feature: str
    drop: float
    accuracy: float
    best_rank: int
    worst_rank: int


def standings(rankings: Iterable[Sequence[Ranked]]) -> list[Standing]:
    """By mean rank. One ranking hangs on how the texts fell into folds."""
    found: dict[str, list[tuple[int, float, float]]] = {}
    for ranking in rankings:
        for rank, ranked in enumerate(ranking, 1):
            found.setdefault(ranked.feature, []).append((rank, ranked.drop, ranked.accuracy))
    rows = []
    for feature, results in found.items():
        mean_rank, drop, accuracy = np.mean(results, 0).round(4).tolist()
        best, worst = min(results)[0], max(results)[0]
        rows.append((mean_rank, Standing(feature, drop, accuracy, best, worst)))
    return [standing for _, standing in sorted(rows)]


def rank_features(
    method: Method,
    samples: Samples,
    levels: Integers,
    n_levels: int,
    folds: Sequence[Fold],
    step: int,
) -> Iterator[Ranked]:
    """Most important first. The model is retrained after every `step` features are removed."""
    while samples.names:
        results = []
        for taught, held in folds:
            trained = method.train(samples.take(taught), levels[taught], n_levels)
            whole = samples.take(held)
            versions = map(whole.flattened, samples.names)
            results.append([_quality(trained.scores(whole), levels[held])])
            results[-1] += [_quality(trained.scores(version), levels[held]) for version in versions]
        (accuracy, _), *without = np.mean(results, 0).round(9).tolist()
        worst_first = sorted(zip(without, samples.names, strict=True))[:step]
        for (remaining, _), name in worst_first:
            yield Ranked(name, accuracy, accuracy - remaining)
        removed = {name for _, name in worst_first}
        samples = samples.keep([name for name in samples.names if name not in removed])


def _quality(scores: Floats, levels: Integers) -> tuple[float, float]:
    """Accuracy, and a finer measure to break its ties."""
    return (nearest_levels(scores) == levels).mean(), -np.abs(scores - 1 - levels).mean()

"""Every method by name, and how one is trained and cross-validated."""

import warnings
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from isoline.assessment.model import scores_from
from isoline.research.writers.model_tree import ModelTree
from isoline.research.writers.samples import Fit, Integers, Model, Samples
from isoline.research.writers.selecting import select_features
from isoline.research.writers.standard import Classifier, Ridge
from isoline.scoring.calibration import Floats

Fold = tuple[Integers, Integers]
"""The rows to train on, and the rows to test on."""


class Trained(NamedTuple):
    names: tuple[str, ...]
    model: Model
    n_levels: int

    def scores(self, samples: Samples) -> Floats:
        """From 1 for the lowest level, as the pack would give them."""
        return scores_from(self.model.predict(samples.keep(self.names)), self.n_levels)


class Method(NamedTuple):
    fit: Fit
    reads_contours: bool = False
    selects: bool = False

    def train(self, samples: Samples, levels: Integers, n_levels: int) -> Trained:
        names = select_features(samples, levels) if self.selects else samples.names
        return Trained(names, self.fit(samples.keep(names), levels, n_levels), n_levels)

    def held_out_scores(
        self, samples: Samples, levels: Integers, n_levels: int, folds: Iterable[Fold]
    ) -> Floats:
        """Selection, discretisation and scaling are all learnt inside each fold."""
        scores = np.zeros(len(samples))
        for taught, held in folds:
            trained = self.train(samples.take(taught), levels[taught], n_levels)
            scores[held] = trained.scores(samples.take(held))
        return scores


def method_named(name: str, selects: bool = False) -> Method:
    if name.startswith("gru"):
        from isoline.research.writers.recurrent import Recurrent

        return Method(partial(Recurrent, name == "gru-means"), True, selects)
    if name.startswith("kerz"):
        from isoline.research.writers.kerz import Kerz

        return Method(partial(Kerz, name == "kerz-means"), True, selects)
    fits: dict[str, Fit] = {"ridge": Ridge, "lmt": ModelTree}
    return Method(fits.get(name) or partial(Classifier, name), False, selects)


def make_folds(
    levels: Integers, n_folds: int, groups: Sequence[str] | None = None, seed: int = 0
) -> list[Fold]:
    """Each fold has about its share of each level, and no group is in two."""
    kind = StratifiedGroupKFold if groups else StratifiedKFold
    with warnings.catch_warnings(action="ignore"):  # A rare level is simply absent from some folds.
        folds = list(kind(n_folds, shuffle=True, random_state=seed).split(levels, levels, groups))
    return [(taught, held) for taught, held in folds if len(held)]

"""Links errors and range to the CEFR, through graded answers and simulated essays."""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from isoline.assessment.model import scores_from
from isoline.base.levels import Level
from isoline.research.writers.graph import Graph
from isoline.research.writers.methods import Fold
from isoline.research.writers.samples import Integers
from isoline.scoring.calibration import Floats
from lab.training.writers.simulation import simulated_essays
from lab.training.writers.terms import DIRECTIONS, TERMS

_ESSAYS_SHARE = 0.35
"""The two sets' examiners are almost a level apart from A1 to B1, so no link suits both."""
_NARROWEST = 0.3
_N_CUTS = len(Level) - 1
_FIRST_SCARCE_CUT = 3


def held_out_scores(terms: Floats, levels: Integers, folds: Iterable[Fold]) -> Floats:
    scores = np.zeros(len(levels))
    for taught, held in folds:
        scores[held] = Link(terms[taught], levels[taught]).predict(terms[held])
    return scores


class Link:
    """An ordinal regression: a weighted sum of the terms, and a cut between each two levels."""

    def __init__(self, terms: Floats, levels: Integers) -> None:
        essays, essay_levels = simulated_essays(terms, levels)
        shares = ((1 - _ESSAYS_SHARE) / len(terms), _ESSAYS_SHARE / len(essays))
        weights = np.repeat(shares, (len(terms), len(essays)))
        self.slopes, self.cuts = _fit(np.r_[terms, essays], np.r_[levels, essay_levels], weights)
        # So few texts are at C1 or C2 that the fit would hardly ever give those levels. Their cuts
        # move halfway to the points that part the typical essays.
        typical = np.bincount(essay_levels, essays @ self.slopes) / np.bincount(essay_levels)
        halfway = (self.cuts + (typical[:-1] + typical[1:]) / 2) / 2
        for cut in range(_FIRST_SCARCE_CUT, _N_CUTS):
            self.cuts[cut] = max(halfway[cut], self.cuts[cut - 1] + _NARROWEST)

    def predict(self, terms: Floats) -> Floats:
        knots = self._knots()
        return scores_from(
            np.interp(terms @ self.slopes, knots, np.arange(len(knots)) + 0.5), len(Level)
        )

    def write(self, graph: Graph, names: Sequence[str]) -> str:
        """Each stretch between two knots adds up to one level."""
        terms = graph.add("Concat", *(term.write(graph, names) for term in TERMS), axis=1)
        knots = self._knots()
        widths = np.diff(knots)
        passed = graph.affine(terms, self.slopes[:, None] / widths, -knots[:-1] / widths)
        return graph.affine(graph.add("Clip", passed, 0, 1), np.ones((len(widths), 1)), 0.5)

    def _knots(self) -> Floats:
        """The two outer levels are as wide as their neighbours."""
        cuts = self.cuts
        return np.asarray(np.r_[2 * cuts[0] - cuts[1], cuts, 2 * cuts[-1] - cuts[-2]])


def _fit(terms: Floats, levels: Integers, weights: Floats) -> tuple[Floats, Floats]:
    """The slopes and the cuts. No slope may point the wrong way."""
    means, spreads, n_terms = terms.mean(0), terms.std(0), terms.shape[1]
    upward = (terms - means) / spreads * DIRECTIONS

    def loss(parameters: Floats) -> float:
        standing = upward @ parameters[:n_terms]
        edges = np.r_[-np.inf, parameters[n_terms:].cumsum(), np.inf]
        chances = expit(standing - edges[levels]) - expit(standing - edges[levels + 1])
        return float(-weights @ np.log(chances + 1e-9))

    start = [*[0.5] * n_terms, -4, *[2] * (_N_CUTS - 1)]
    bounds = [*[(0, None)] * n_terms, (None, None), *[(_NARROWEST, None)] * (_N_CUTS - 1)]
    best = minimize(loss, start, bounds=bounds).x
    slopes = best[:n_terms] * DIRECTIONS / spreads
    return slopes, best[n_terms:].cumsum() + means @ slopes

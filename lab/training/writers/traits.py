"""Predicts ELLIPSE's six trait scores: one ridge regression on features, and one on patterns."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge

from isoline.assessment.essays import Essay
from isoline.assessment.inputs import Matrix
from isoline.assessment.model import PATTERNS, TEXT
from isoline.assessment.patterns import pattern_values
from isoline.research.writers.graph import Graph
from isoline.research.writers.scaling import Scaling
from isoline.scoring.calibration import Floats

LOWEST, HIGHEST = 1.0, 5.0
# These were chosen by cross-validation on ELLIPSE's training essays.
_FEATURE_PENALTY, _PATTERN_PENALTY = 500.0, 1.0
_PATTERN_SHARE, _MOVING_SHARE = 0.25, 0.3
_RAREST_PATTERN = 20
_FARTHEST = 2.0
"""In standard deviations. Past this standing there are too few essays to learn from."""


def pattern_rows(essays: Iterable[Essay]) -> Any:
    rows = [sparse.csr_matrix(pattern_values(essay.parses())) for essay in essays]
    return sparse.vstack(rows, format="csr")


class TraitModel:
    """What marks a writer out depends on how good they are: first few errors, and later range.

    So a first regression gives a rough standing, and each feature's weight moves with that.
    """

    def __init__(self, features: Matrix, patterns: Any, ratings: Floats) -> None:
        self._scaling = Scaling.of(_roots(features))
        scaled = self._scaling.apply(_roots(features)).astype(float)
        rough = Ridge(_FEATURE_PENALTY, fit_intercept=False).fit(scaled, _centred(ratings.mean(1)))
        self._standing_weights = (rough.coef_ / rough.predict(scaled).std())[:, None]
        by_features = Ridge(_FEATURE_PENALTY).fit(self._terms(scaled), ratings)
        common = np.flatnonzero(patterns.getnnz(0) >= _RAREST_PATTERN)
        by_patterns = Ridge(_PATTERN_PENALTY).fit(patterns[:, common], ratings)
        share = _PATTERN_SHARE
        self._term_weights = (1 - share) * by_features.coef_.T
        self._pattern_weights = np.zeros((patterns.shape[1], ratings.shape[1]))
        self._pattern_weights[common] = share * by_patterns.coef_.T
        self._intercepts = (1 - share) * by_features.intercept_ + share * by_patterns.intercept_

    def _terms(self, scaled: Floats) -> Floats:
        standing = (scaled @ self._standing_weights).clip(-_FARTHEST, _FARTHEST)
        return np.hstack([scaled, _MOVING_SHARE * standing * scaled])

    def predict(self, features: Matrix, patterns: Any) -> Floats:
        """One row a text, one column a trait."""
        terms = self._terms(self._scaling.apply(_roots(features)).astype(float))
        scores = terms @ self._term_weights + self._intercepts + patterns @ self._pattern_weights
        return np.asarray(scores).clip(LOWEST, HIGHEST)

    def write(self, graph: Graph, n_inputs: int) -> str:
        """Its own features come first among the graph's inputs."""
        own = graph.add("MatMul", TEXT, np.eye(n_inputs, len(self._standing_weights)))
        sizes = graph.add("Sqrt", graph.add("Abs", own))
        scaled = self._scaling.write(graph, graph.add("Mul", graph.add("Sign", own), sizes))
        standing = graph.add("MatMul", scaled, self._standing_weights)
        share = graph.add("Mul", graph.add("Clip", standing, -_FARTHEST, _FARTHEST), _MOVING_SHARE)
        terms = graph.add("Concat", scaled, graph.add("Mul", share, scaled), axis=1)
        scores = graph.affine(terms, self._term_weights, self._intercepts)
        scores = graph.add("Add", scores, graph.add("MatMul", PATTERNS, self._pattern_weights))
        return graph.add("Clip", scores, LOWEST, HIGHEST)


def _centred(values: Floats) -> Floats:
    return np.asarray(values - values.mean())


def _roots(features: Matrix) -> Matrix:
    """Counts and rates have long tails, which would outweigh the rest of their range."""
    return np.asarray(np.sign(features) * np.sqrt(np.abs(features)))

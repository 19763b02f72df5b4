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
# These four were chosen by cross-validation on ELLIPSE's training essays.
_FEATURE_PENALTY, _PATTERN_PENALTY = 500.0, 1.0
_PATTERN_SHARE = 0.3
_RAREST_PATTERN = 20


def pattern_rows(essays: Iterable[Essay]) -> Any:
    rows = [sparse.csr_matrix(pattern_values(essay.parses())) for essay in essays]
    return sparse.vstack(rows, format="csr")


class TraitModel:
    def __init__(self, features: Matrix, patterns: Any, ratings: Floats) -> None:
        self._scaling = Scaling.of(_roots(features))
        scaled = self._scaling.apply(_roots(features))
        by_features = Ridge(_FEATURE_PENALTY).fit(scaled.astype(float), ratings)
        common = np.flatnonzero(patterns.getnnz(0) >= _RAREST_PATTERN)
        by_patterns = Ridge(_PATTERN_PENALTY).fit(patterns[:, common], ratings)
        share = _PATTERN_SHARE
        self._feature_weights = (1 - share) * by_features.coef_.T
        self._pattern_weights = np.zeros((patterns.shape[1], ratings.shape[1]))
        self._pattern_weights[common] = share * by_patterns.coef_.T
        self._intercepts = (1 - share) * by_features.intercept_ + share * by_patterns.intercept_

    def predict(self, features: Matrix, patterns: Any) -> Floats:
        """One row a text, one column a trait."""
        scores = self._scaling.apply(_roots(features)) @ self._feature_weights + self._intercepts
        return np.asarray(scores + patterns @ self._pattern_weights).clip(LOWEST, HIGHEST)

    def write(self, graph: Graph, n_inputs: int) -> str:
        """Its own features come first among the graph's inputs."""
        own = graph.add("MatMul", TEXT, np.eye(n_inputs, len(self._feature_weights)))
        sizes = graph.add("Sqrt", graph.add("Abs", own))
        scaled = self._scaling.write(graph, graph.add("Mul", graph.add("Sign", own), sizes))
        scores = graph.affine(scaled, self._feature_weights, self._intercepts)
        scores = graph.add("Add", scores, graph.add("MatMul", PATTERNS, self._pattern_weights))
        return graph.add("Clip", scores, LOWEST, HIGHEST)


def _roots(features: Matrix) -> Matrix:
    """Counts and rates have long tails, which would outweigh the rest of their range."""
    return np.asarray(np.sign(features) * np.sqrt(np.abs(features)))

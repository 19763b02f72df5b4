"""Links ELLIPSE's scale to the CEFR, through answers that CEFR examiners graded."""

from collections.abc import Iterable

import numpy as np
from sklearn.linear_model import LinearRegression

from isoline.assessment.model import scores_from
from isoline.base.levels import Level
from isoline.research.writers.graph import Graph
from isoline.research.writers.methods import Fold
from isoline.research.writers.samples import Integers
from isoline.scoring.calibration import Floats

VOCABULARY = "different_words"
_MOST_WORDS = 120
"""Nine in ten graded answers have fewer different words, so more can earn nothing."""


def link_terms(traits: Floats, n_different_words: Floats) -> Floats:
    """Different words stand for how much a writer can say, since repeating adds none."""
    return np.column_stack([traits.mean(1), np.log(n_different_words.clip(1, _MOST_WORDS))])


def held_out_scores(terms: Floats, levels: Integers, folds: Iterable[Fold]) -> Floats:
    scores = np.zeros(len(levels))
    for taught, held in folds:
        scores[held] = Link(terms[taught], levels[taught]).predict(terms[held])
    return scores


class Link:
    def __init__(self, terms: Floats, levels: Integers) -> None:
        self._line = LinearRegression().fit(terms, levels + 1)

    @property
    def coefficients(self) -> list[float]:
        """For each term, and then the intercept."""
        return [*self._line.coef_.tolist(), float(self._line.intercept_)]

    def predict(self, terms: Floats) -> Floats:
        return scores_from(self._line.predict(terms), len(Level))

    def write(self, graph: Graph, mean_trait: str, n_different_words: str) -> str:
        by_traits, by_words, intercept = self.coefficients
        words = graph.add("Log", graph.add("Clip", n_different_words, 1, _MOST_WORDS))
        score = graph.affine(mean_trait, [[by_traits]], intercept)
        return graph.add("Add", score, graph.add("Mul", words, by_words))

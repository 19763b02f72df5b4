"""Links traits, errors and range to the CEFR, through graded answers and the profile of essays."""

from collections.abc import Iterable, Sequence

import numpy as np
from sklearn.linear_model import LinearRegression

from isoline.assessment.inputs import Matrix
from isoline.assessment.model import TEXT, scores_from
from isoline.base.levels import Level
from isoline.research.writers.graph import Graph
from isoline.research.writers.methods import Fold
from isoline.research.writers.samples import Integers
from isoline.scoring.calibration import Floats

FEATURES = ("different_words", "expected_errors", "grammar_range_from_b1")
_CEILINGS = (120, 25, 0.7)
"""Hardly any graded text has more, so more can change nothing."""

# Essays of Write & Improve (Bryant and others 2019), from A1 to C2: how many in a hundred are at
# each level, their mean trait, and the different words in a text of their median length.
_N_ESSAYS = (15, 28, 20, 15, 12, 10)
_TRAITS = (2.83, 3.09, 3.28, 3.54, 3.58, 3.61)
_DIFFERENT_WORDS = (48, 80, 99, 108, 120, 120)
_FOUND_IN_ESSAYS = 0.8
"""Fewer of their errors are misspellings, which are the easiest to find."""
_WIDER_SPREAD = (1.15, 1.15, 1.15, 1.3)
"""They vary more within a level, since their tasks do. Grammar follows the task the most."""
_ESSAYS_SHARE = 0.7
"""The two sets' examiners are almost a level apart from A2 to B1, so no link suits both."""
_STRETCH = 1.2
"""Least squares pulls every score towards the middle, which would leave A1 and C2 empty."""


def link_terms(traits: Floats, values: Matrix) -> Floats:
    """`values` are those of `FEATURES`. Different words stand for how much a writer can say."""
    words, errors, grammar = np.minimum(values.astype(float), _CEILINGS).T
    return np.column_stack([traits.mean(1), np.log(words.clip(1)), np.sqrt(errors), grammar])


def simulated_essays(terms: Floats, levels: Integers) -> tuple[Floats, Integers]:
    """The essays cannot be had, so graded answers are moved to where each level's essays lie.

    Their errors and grammar are not known. They are taken to lie midway between those of the
    answers at the same level and at the next, whose traits and length they share.
    """
    present = np.unique(levels)
    means = np.array([terms[levels == level].mean(0) for level in present])
    spreads = (terms - means[present.searchsorted(levels)]) * _WIDER_SPREAD
    rows, moved_to = [], []
    for level, n_essays in enumerate(_N_ESSAYS):
        errors, grammar = (np.interp(level + 0.5, present, means[:, term]) for term in (2, 3))
        words = np.log(_DIFFERENT_WORDS[level])
        centre = [_TRAITS[level], words, errors * _FOUND_IN_ESSAYS**0.5, grammar]
        alike = spreads[np.abs(levels - min(level + 0.5, present[-1])) <= 1]
        rows.append(centre + np.resize(alike, (10 * n_essays, len(centre))))
        moved_to += [level] * 10 * n_essays
    return np.vstack(rows), np.array(moved_to)


def held_out_scores(terms: Floats, levels: Integers, folds: Iterable[Fold]) -> Floats:
    scores = np.zeros(len(levels))
    for taught, held in folds:
        scores[held] = Link(terms[taught], levels[taught]).predict(terms[held])
    return scores


class Link:
    def __init__(self, terms: Floats, levels: Integers) -> None:
        essays, essay_levels = simulated_essays(terms, levels)
        shares = ((1 - _ESSAYS_SHARE) / len(terms), _ESSAYS_SHARE / len(essays))
        weights = np.repeat(shares, (len(terms), len(essays)))
        scores = np.r_[levels, essay_levels] + 1
        stretched = _STRETCH * scores - (_STRETCH - 1) * np.average(scores, weights=weights)
        self._line = LinearRegression().fit(np.r_[terms, essays], stretched, weights)

    @property
    def coefficients(self) -> list[float]:
        """For each term, and then the intercept."""
        return [*self._line.coef_.tolist(), float(self._line.intercept_)]

    def predict(self, terms: Floats) -> Floats:
        return scores_from(self._line.predict(terms), len(Level))

    def write(self, graph: Graph, mean_trait: str, names: Sequence[str]) -> str:
        words, errors, grammar = (
            graph.add("Min", graph.add("MatMul", TEXT, (np.array(names) == name)[:, None]), ceiling)
            for name, ceiling in zip(FEATURES, _CEILINGS, strict=True)
        )
        words, errors = graph.add("Log", graph.add("Max", words, 1)), graph.add("Sqrt", errors)
        terms = graph.add("Concat", mean_trait, words, errors, grammar, axis=1)
        *slopes, intercept = self.coefficients
        return graph.affine(terms, np.array(slopes)[:, None], intercept)

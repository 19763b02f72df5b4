"""The model of Chinese writers: two boundaries between three levels.

TOCFL sets other tasks at each level, so a plain classifier learns the tasks. Each boundary here
must also order the essays on one prompt as the examiners did, which no trace of the task can do.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from isoline.assessment.inputs import Matrix
from isoline.assessment.model import SCORES, TEXT
from isoline.research.writers.graph import Graph
from isoline.research.writers.methods import Fold
from isoline.research.writers.samples import Integers, Samples
from isoline.research.writers.scaling import Scaling
from isoline.scoring.calibration import Floats

_COUNTS = ("words", "sentences", "different_words", "zh_characters")
"""These are read as logarithms."""
_PENALTY = 0.004
_MERIT_WEIGHTS = (0.14, 0.7)
"""At each boundary. More would take the share of exact levels on TOCFL below 88%."""
_SOFTNESS = 4
"""Log odds are divided by this, so that scores go on rising beyond the boundaries."""
_TINY = 1e-6


class Marks(NamedTuple):
    """What the examiners gave each essay."""

    levels: Integers
    merits: Floats
    """Higher for a better essay than the others on its task."""
    tasks: Integers

    def take(self, rows: Integers) -> "Marks":
        return Marks(self.levels[rows], self.merits[rows], self.tasks[rows])


def within(values: Floats, tasks: Integers) -> Floats:
    """Less the mean of their own task."""
    centred = np.array(values, float)
    for task in np.unique(tasks):
        centred[tasks == task] -= centred[tasks == task].mean(0)
    return centred


class Boundaries:
    def __init__(self, samples: Samples, marks: Marks) -> None:
        self._is_count = np.isin(samples.names, _COUNTS)
        self._scaling = Scaling.of(self._logged(samples.texts))
        rows = self._scaling.apply(self._logged(samples.texts)).astype(float)
        self._lines = [_fit(rows, marks, level) for level in range(len(_MERIT_WEIGHTS))]

    def predict(self, samples: Samples) -> Floats:
        """The boundaries score 1.5 and 2.5, with a straight line between them."""
        rows = self._scaling.apply(self._logged(samples.texts))
        lower, upper = (rows @ line[:-1] + line[-1] for line in self._lines)
        upper = np.minimum(lower, upper)
        past, short = np.maximum(lower, 0), np.maximum(-upper, 0)
        tails = expit(np.minimum(lower, 0) / _SOFTNESS) + expit(np.maximum(upper, 0) / _SOFTNESS)
        return np.asarray(0.5 + tails + past / (past + short + _TINY), float)

    def export(self) -> bytes:
        graph = Graph(**{TEXT: len(self._is_count)})
        add = graph.add
        logs = add("Log", add("Add", add("Mul", TEXT, self._is_count), 1))
        rows = self._scaling.write(graph, add("Add", logs, add("Mul", TEXT, ~self._is_count)))
        lower, upper = (graph.affine(rows, line[:-1, None], line[-1]) for line in self._lines)
        upper = add("Min", lower, upper)
        past, short = add("Relu", lower), add("Relu", add("Neg", upper))
        ends = add("Min", lower, 0), add("Relu", upper)
        tails = (add("Sigmoid", add("Div", end, _SOFTNESS)) for end in ends)
        middle = add("Div", past, add("Sum", past, short, _TINY))
        return graph.finish(add("Sum", *tails, middle, 0.5), SCORES, 1)

    def _logged(self, texts: Matrix) -> Matrix:
        return np.where(self._is_count, np.log1p(texts * self._is_count), texts)


def held_out_scores(
    samples: Samples, marks: Marks, folds: Sequence[Fold], *others: Samples
) -> Floats:
    """A row for `samples`, and one for each other form of the same essays."""
    scores = np.zeros((1 + len(others), len(samples)))
    for taught, held in folds:
        model = Boundaries(samples.take(taught), marks.take(taught))
        scores[:, held] = [model.predict(form.take(held)) for form in (samples, *others)]
    return scores


def _fit(rows: Floats, marks: Marks, level: int) -> Floats:
    """The weights and intercept of the log odds of being above `level`. The loss is logistic
    regression's, less the correlation with merit within a task, from that level up."""
    is_above, peers = marks.levels > level, marks.levels >= level
    centred, merits = within(rows[peers], marks.tasks[peers]), marks.merits[peers]
    covariance, agreement = centred.T @ centred / len(merits), centred.T @ merits / len(merits)
    weight = _MERIT_WEIGHTS[level]

    def loss(line: Floats) -> tuple[float, Floats]:
        slopes = line[:-1]
        odds, spread = rows @ slopes + line[-1], np.sqrt(slopes @ covariance @ slopes)
        misses, correlation = (expit(odds) - is_above) / len(rows), agreement @ slopes / spread
        rise = (agreement - correlation * covariance @ slopes / spread) / spread
        value = np.mean(np.logaddexp(0, odds) - is_above * odds) - weight * correlation
        gradient = rows.T @ misses - weight * rise + 2 * _PENALTY * slopes
        return value + _PENALTY * slopes @ slopes, np.r_[gradient, misses.sum()]

    return np.asarray(minimize(loss, np.r_[agreement, 0], jac=True, method="L-BFGS-B").x)

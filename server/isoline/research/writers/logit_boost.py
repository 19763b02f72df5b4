"""LogitBoost with one yes-or-no test a step: the regressions inside a logistic model tree."""

from collections.abc import Iterator

import numpy as np
from scipy.special import softmax

from isoline.research.writers.samples import Integers
from isoline.scoring.calibration import Floats

_MAX_RESPONSE = 3.0
"""Friedman, Hastie and Tibshirani's guard against the pull of texts that are badly wrong."""


def boost(tests: Floats, levels: Integers, start: Floats) -> Iterator[Floats]:
    """Ever better weights, one row a column of `tests` and one column a level.

    The first column of `tests` is all ones, for the intercept.
    """
    weights, n_levels = start, start.shape[1]
    wanted, each = np.eye(n_levels)[levels], np.arange(n_levels)
    while True:
        chances = softmax(tests @ weights, axis=1).clip(1e-9, 1 - 1e-9)
        errors = wanted - chances
        responses = (errors / (chances * (1 - chances))).clip(-_MAX_RESPONSE, _MAX_RESPONSE)
        emphasis = errors / responses
        # A weighted regression on a yes-or-no test is the weighted mean on each side of it.
        sum_yes, mass_yes = tests.T @ errors, tests.T @ emphasis
        sum_no, mass_no = sum_yes[0] - sum_yes, mass_yes[0] - mass_yes
        yes, no = sum_yes / (mass_yes + 1e-9), sum_no / (mass_no + 1e-9)
        best = (yes * sum_yes + no * sum_no).argmax(0)
        step = np.zeros_like(weights)
        step[0] = no[best, each]
        step[best, each] += (yes - no)[best, each]
        # Taking the mean over levels from each would change no probability, and lengthen equations.
        weights = weights + step * (n_levels - 1) / n_levels
        yield weights

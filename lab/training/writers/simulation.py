"""Stands in for ordinary essays with CEFR levels, which cannot be had.

Each level's typical figures are known, so graded answers are moved to where those lie.
"""

import numpy as np

from isoline.research.writers.samples import Integers
from isoline.scoring.calibration import Floats
from lab.training.writers.terms import TERMS

# Essays of Write & Improve (Bryant and others 2019), from A1 to C2.
_CORRECTIONS = np.array([19.1, 16.9, 13.2, 9.4, 6.2, 3.5])
"""In 100 words."""
_SHARES = np.array([0.74, 0.05, 0.22])
"""Of the corrections: grammar and wording, spelling, and capitals with punctuation."""
_DIFFERENT_WORDS = np.array([48, 80, 99, 107, 116, 119])
_LENGTH_SPREADS = np.array([0.42, 0.33, 0.25, 0.24, 0.2, 0.18])
"""Of that number's log. Both come from the quartiles of the essays' lengths."""
_LIKE_ANSWERS_AT = np.array([1.4, 2.3, 2.9, 3.6, 3.9, 4.1])
"""The graded answers' level, counted from 0, that has the same traits and length."""

# The rest is estimated. For the share of errors that is found, we had the corrected essays.
_N_ESSAYS = np.array([17, 26, 19, 14, 14, 10]) * 20
_FOUND, _FALSE_ALARMS = np.array([0.26, 1.0, 0.3]), np.array([0.6, 0.0, 0.2])
_DOUBT_OF_FOUND = 0.25
_CURVATURE = np.array([0.07, 0.2, 0.12])
"""The mean of a rate's roots is less than the root of its mean."""
_WIDER_SPREAD = np.array([1.15, 0.8, 1.15, 1.15, 1.15])
"""Essays vary more within a level, since their tasks do. But few are full of misspellings."""
_WORDS, _ERRORS, _RANGES = 0, slice(1, 4), slice(4, None)


def simulated_essays(terms: Floats, levels: Integers) -> tuple[Floats, Integers]:
    """What is not known is drawn afresh for each essay, so that a link cannot lean on it."""
    random, present = np.random.default_rng(0), np.unique(levels)
    means = np.array([terms[levels == level].mean(0) for level in present])
    departures, essays = terms - means[present.searchsorted(levels)], []
    for level, n_essays in enumerate(_N_ESSAYS):
        distances = np.abs(levels - _LIKE_ANSWERS_AT[level])
        rows = random.choice(departures[distances <= max(distances.min(), 1)], n_essays)
        rows[:, 1:] *= _WIDER_SPREAD
        longer = np.exp(_LENGTH_SPREADS[level] * rows[:, _WORDS] / rows[:, _WORDS].std())
        rows[:, _WORDS] = TERMS[_WORDS].of(_DIFFERENT_WORDS[level] * longer)
        found = _FOUND * random.normal(1, _DOUBT_OF_FOUND, (n_essays, 1)).clip(0)
        errors = np.sqrt(_FALSE_ALARMS + found * _SHARES * _CORRECTIONS[level])
        rows[:, _ERRORS] = (rows[:, _ERRORS] + errors - _CURVATURE).clip(0)
        # Its grammar and words lie between those of answers at its level and of those like it.
        places = level + random.uniform(0.2, 1, n_essays) * (_LIKE_ANSWERS_AT[level] - level)
        rows[:, _RANGES] += np.transpose([np.interp(places, present, m) for m in means.T[_RANGES]])
        essays.append(rows)
    return np.vstack(essays), np.repeat(np.arange(len(_N_ESSAYS)), _N_ESSAYS)

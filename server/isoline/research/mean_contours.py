"""Averages the contours of texts that differ in length."""

from collections.abc import Sequence

import numpy as np
from scipy import stats

from isoline.scoring.calibration import Floats

Contours = Sequence[Sequence[float]]
"""Those of one text, with one for each feature."""

POSITIONS = np.linspace(0, 100, 21)
"""From a text's first window to its last, in per cent."""


def mean_contours(texts: Sequence[Contours]) -> tuple[Floats, Floats]:
    """Each feature's mean at each position, and half the width of that mean's 95% interval.

    Every text is stretched to one length, so each counts once at every position.
    """
    stretched = np.array([[_stretched(contour) for contour in text] for text in texts])
    means = stretched.mean(0)
    if len(texts) == 1:
        return means, np.zeros_like(means)
    errors = stretched.std(0, ddof=1) / np.sqrt(len(texts))
    return means, stats.t.ppf(0.975, len(texts) - 1) * errors


def _stretched(contour: Sequence[float]) -> Floats:
    return np.interp(POSITIONS, np.linspace(0, POSITIONS[-1], len(contour)), contour)

"""The numbers that a writer model is given."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from isoline.features.counts import Counts, merge
from isoline.languages.catalog import feature_contour, value

Matrix = NDArray[np.float32]


def text_values(
    counts: Sequence[Counts], names: Sequence[str], window: int | None = None
) -> Matrix:
    """Measured on the whole text at once or, with a window, averaged over the contour."""
    if window:
        return np.asarray(contour_values(counts, names, window).mean(0))
    whole = merge(counts)
    return np.array([value(name, whole) for name in names], np.float32)


def contour_values(counts: Sequence[Counts], names: Sequence[str], window: int | None) -> Matrix:
    """One row a window. With none it is one sentence, as in Kerz et al. (2021)."""
    return np.array([feature_contour(name, counts, window or 1) for name in names], np.float32).T

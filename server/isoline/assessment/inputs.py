"""The numbers that a writer model is given."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from isoline.features.counts import Counts, merge
from isoline.languages.catalog import feature_contour, value

Matrix = NDArray[np.float32]


def text_values(counts: Sequence[Counts], names: Sequence[str]) -> Matrix:
    whole = merge(counts)
    return np.array([value(name, whole) for name in names], np.float32)


def contour_values(counts: Sequence[Counts], names: Sequence[str]) -> Matrix:
    """One row a sentence, which is the window that Kerz et al. (2021) use."""
    return np.array([feature_contour(name, counts, 1) for name in names], np.float32).T

"""Boosted trees over the history features."""

import numpy as np
from numpy.typing import NDArray
from skl2onnx import to_onnx
from sklearn.ensemble import HistGradientBoostingClassifier


def fit_trees(features: NDArray[np.float32], errors: NDArray[np.bool_]) -> bytes:
    """An ONNX model from `features` to `probabilities`."""
    trees = HistGradientBoostingClassifier(
        learning_rate=0.05,
        max_iter=200,
        max_leaf_nodes=16,
        min_samples_leaf=min(100, len(errors) // 20 + 1),
        max_features=0.3,
        max_bins=63,
        l2_regularization=20,
        early_stopping=False,
        random_state=0,
    ).fit(features, errors.astype(np.int64))
    return bytes(to_onnx(trees, features[:1], options={"zipmap": False}).SerializeToString())

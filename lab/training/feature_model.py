"""The scikit-learn model over counted features, which is blended with the encoder."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from skl2onnx import to_onnx
from skl2onnx.common.data_types import FloatTensorType
from sklearn.linear_model import Ridge
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from isoline.languages.en.rating.sentence_features import NAMES
from lab.training.encoder.corpus import Corpus


def fit_feature_model(corpus: Corpus, features: NDArray[np.float32], path: Path) -> Pipeline:
    """On human ratings alone: model labels made it worse on development data."""
    rows, scores = map(list, zip(*corpus.ratings["human"], strict=True))
    model = make_pipeline(StandardScaler(), Ridge(alpha=100)).fit(features[rows], scores)
    exported = to_onnx(model, initial_types=[("features", FloatTensorType([1, len(NAMES)]))])
    exported.graph.name = "features"  # The default is random, which would change the checksum.
    path.write_bytes(exported.SerializeToString())
    return model

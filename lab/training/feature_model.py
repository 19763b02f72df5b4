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

_MODEL_LABEL_WEIGHT = 0.6


def fit_feature_model(corpus: Corpus, features: NDArray[np.float32], path: Path) -> Pipeline:
    rated = [
        (row, score, 1 if source == "human" else _MODEL_LABEL_WEIGHT)
        for source, ratings in corpus.ratings.items()
        for row, score in ratings
    ]
    rows, scores, weights = map(list, zip(*rated, strict=True))
    model = make_pipeline(StandardScaler(), Ridge(alpha=100))
    model.fit(features[rows], scores, ridge__sample_weight=weights)
    exported = to_onnx(model, initial_types=[("features", FloatTensorType([1, len(NAMES)]))])
    exported.graph.name = "features"  # The default is random, which would change the checksum.
    path.write_bytes(exported.SerializeToString())
    return model

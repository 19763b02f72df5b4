"""The sentence score: a blend of the encoder and a model over counted features."""

import math
from typing import NamedTuple

import numpy as np

from isoline.base.levels import clamp
from isoline.base.packs import Pack
from isoline.languages.en.rating import sentence_features
from isoline.languages.en.rating.encoder import Encoder
from isoline.languages.en.rating.reading import Reading, count_words
from isoline.scoring.inference import open_session

FEATURE_MODEL = "features.onnx"
_SHORT, _LONG = 7, 19


class Parts(NamedTuple):
    encoder: float
    features: float
    long: float
    short: float
    """Nearly all rated sentences are of middling length, so the extremes have their own terms."""


class SentenceModel:
    def __init__(self, pack: Pack) -> None:
        pack.expect_features(sentence_features.NAMES)
        self.encoder = Encoder(pack)
        self._features = open_session(pack.read(FEATURE_MODEL))
        blend = pack.parameters["blend"]
        self._weights = Parts(*(blend[name] for name in Parts._fields))
        self._intercept: float = blend["intercept"]

    def score(self, reading: Reading) -> float:
        terms = zip(self._weights, self.parts(reading), strict=True)
        return round(clamp(self._intercept + sum(weight * part for weight, part in terms)), 2)

    def parts(self, reading: Reading) -> Parts:
        features = np.array([sentence_features.describe(reading)], np.float32)
        length = count_words(reading) + 1
        return Parts(
            self.encoder.encode(reading).score,
            self._features.run(None, {"features": features})[0].item(),
            max(math.log(length / (_LONG + 1)), 0),
            min(math.log(length / (_SHORT + 1)), 0),
        )

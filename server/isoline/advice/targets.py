"""Which sentences to rewrite first."""

from typing import NamedTuple

import numpy as np

from isoline.engine.analysis import Sentence
from isoline.engine.findings import Review


class Target(NamedTuple):
    sentence: Sentence
    gain: float
    """How far the document's mean score would fall if this sentence were at the target."""


def rank_targets(review: Review, limit: int | None = None) -> list[Target]:
    analysis = review.analysis
    numbers = np.flatnonzero(review.is_hard)
    excess = analysis.scores[numbers] - review.aim
    gains = excess * analysis.n_words[numbers] / max(analysis.n_words.sum(), 1)
    order = np.argsort(-gains, kind="stable")[:limit]
    return [Target(analysis[int(numbers[i])], round(float(gains[i]), 4)) for i in order]

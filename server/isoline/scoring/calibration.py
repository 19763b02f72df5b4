"""What is built on sentence scores: their range, a document's score, and what is a change."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from isoline.base.levels import clamp

Floats = NDArray[np.float64]
Verdict = Literal["easier", "harder", "no clear change"]


@dataclass(frozen=True)
class Calibration:
    half_range: float
    """Four in five human ratings fall within this distance of the score."""
    noise: float
    """A delta smaller than this says little about which version people find easier."""
    document_slope: float
    document_intercept: float
    """The line from a text's mean sentence score to its level."""

    def range(self, score: float) -> tuple[float, float]:
        return round(clamp(score - self.half_range), 2), round(clamp(score + self.half_range), 2)

    def verdict(self, delta: float) -> Verdict:
        if abs(delta) < self.noise:
            return "no clear change"
        return "easier" if delta < 0 else "harder"

    def document(self, scores: Floats, n_words: Floats) -> float | None:
        """A plain mean squeezes texts towards the middle, so it is stretched, though never past
        the easiest or hardest sentence. An easier sentence cannot raise the result."""
        if not len(scores):
            return None
        stretched = self.document_intercept + self.document_slope * mean_by_word(scores, n_words)
        return round(float(min(max(stretched, scores.min()), scores.max())), 2)


def mean_by_word(scores: Floats, n_words: Floats) -> float:
    return float((scores * n_words).sum() / n_words.sum())

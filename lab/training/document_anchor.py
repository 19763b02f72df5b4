"""Ties a text's mean sentence score to the level that exams and publishers give such texts."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from isoline.base.levels import Level
from isoline.engine.analysis import Analysis
from isoline.engine.document import Document
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS
from isoline.scoring.calibration import Floats
from lab.training.datasets import rated_sentences, read_rows

_PUBLISHED_MEANS = (2.4, 2.7, 3.3, 3.6, 3.8, 4.3)
"""The mean sentence scores of texts published for learners at A1 to C2, on CEFR-SP's scale."""
_PASSAGES_A_MEAN = 12
"""Each of those counts as this many exam passages: together, half as much as the exams."""


class Anchors(NamedTuple):
    exams: list[Analysis]
    levels: Floats
    published_means: Floats
    """On our own scale."""

    def line(self, exams: Sequence[int]) -> tuple[float, float]:
        """The slope and intercept that fit the publishers' means and these exam passages."""
        means = [*(self.exams[row].typical_score for row in exams), *self.published_means]
        levels = [*self.levels[list(exams)], *(level.number for level in Level)]
        weights = np.sqrt([1] * len(exams) + [_PASSAGES_A_MEAN] * len(Level))
        slope, intercept = np.polyfit(np.array(means, float), levels, 1, w=weights)
        return float(slope), float(intercept)


def read_anchors(data: Path, raters: Raters) -> Anchors:
    rows = read_rows(data, "en/cambridge-exams/documents")
    exams = [analyse(raters, row["text"].replace("\n", "\n\n")) for row in rows]
    levels = np.array([Level(row["level"]).number for row in rows], float)
    return Anchors(exams, levels, _from_cefr_sp_scale(np.array(_PUBLISHED_MEANS), data, raters))


def analyse(raters: Raters, text: str) -> Analysis:
    return Document(raters, FORMATS["text"]).analyse(text)


def _from_cefr_sp_scale(values: Floats, data: Path, raters: Raters) -> Floats:
    rows = rated_sentences(data, "dev")
    ratings = raters.english.rate(row["text"] for row in rows)
    pairs = [(ours, row["score"]) for row in rows if (ours := ratings[row["text"]].score)]
    scores, human = np.transpose(pairs)
    slope, intercept = np.polyfit(scores, human, 1)
    converted: Floats = (values - intercept) / slope
    return converted

"""Agreement with the levels of exam passages, each judged by a line fitted without it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from isoline.base.levels import level_of
from isoline.languages.raters import Raters
from isoline.research.figures import Figure, mean, measure, pearson
from lab.training.document_anchor import read_anchors

_N_FOLDS = 10


def passages(data: Path, raters: Raters) -> Iterator[Figure]:
    anchors = read_anchors(data, raters)
    rows, calibration = range(len(anchors.exams)), raters.english.profile.calibration
    scores = np.zeros(len(rows))
    for fold in range(_N_FOLDS):
        slope, intercept = anchors.line([row for row in rows if row % _N_FOLDS != fold])
        line = replace(calibration, document_slope=slope, document_intercept=intercept)
        for row in rows[fold::_N_FOLDS]:
            exam = anchors.exams[row]
            scores[row] = line.document(exam.scores[exam.rated], exam.n_words[exam.rated])
    misses = np.abs([level_of(score).number for score in scores] - anchors.levels)
    yield measure("Cambridge exam folds, exact", mean, misses == 0)
    yield measure("Cambridge exam folds, within one level", mean, misses <= 1)
    yield measure("Cambridge exam folds, r", pearson, np.column_stack([scores, anchors.levels]))
    errors = scores - anchors.levels
    yield measure("Cambridge exam folds, mean error", mean, errors, higher_is_better=False)

"""Whether the ranking of substitutes agrees with people."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from isoline.languages.en.substitutes.ranking import WEIGHTS
from isoline.languages.raters import Raters
from isoline.research.figures import Figure, measure
from isoline.scoring.calibration import Floats
from lab.training.substitute_fit import judged_substitutes


def ranking(data: Path, raters: Raters) -> Iterator[Figure]:
    rows = judged_substitutes(data, raters.english, "test")
    ours = np.c_[rows[:, :-1] @ WEIGHTS[1:], rows[:, -1]]
    baselines = {"Similarity alone": rows[:, [0, -1]]}
    yield measure("Swords test, substitutes that most judges accept, AUC", _auc, ours, baselines)


def _auc(rows: Floats) -> float:
    return float(roc_auc_score(rows[:, 1], rows[:, 0]))

"""Trains the Chinese sentence model on sentences that illustrate graded grammar points."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgpack
import numpy as np
from scipy.optimize import lsq_linear

from isoline.base.levels import HIGHEST_SCORE, LOWEST_SCORE
from isoline.languages.zh import CHINESE
from isoline.languages.zh.features.tables import PACK_NAME, ChineseTables
from isoline.languages.zh.model import NAMES, WEIGHTS, describe, markers
from isoline.languages.zh.reading import Reading, read
from isoline.research.manifest import seal
from isoline.research.writers.methods import make_folds
from isoline.research.writers.samples import Integers
from isoline.scoring.calibration import Floats
from lab.training.chinese import sets

N_FOLDS = 5

_PENALTIES = (10, 30, 100, 300, 1_000)
_FEWEST_SENTENCES = 5
_COVERAGE = 0.8
_CLEAR_ENOUGH = 0.75
"""A delta is a clear change once it orders sentences of two levels rightly this often."""


class Design(NamedTuple):
    """One row a sentence: the counted features, then 1 or 0 for each marker."""

    rows: Floats
    markers: list[str]

    @classmethod
    def of(cls, readings: Sequence[Reading]) -> "Design":
        present = [markers(reading) for reading in readings]
        counts = Counter(marker for some in present for marker in some)
        kept = sorted(marker for marker, n in counts.items() if n >= _FEWEST_SENTENCES)
        flags = [[marker in some for marker in kept] for some in present]
        return cls(np.hstack([[describe(reading) for reading in readings], flags]), kept)


def build_sentences(data: Path, models: Path) -> None:
    tables = ChineseTables(models / PACK_NAME)
    parses, levels, groups = sets.graded_sentences(data)
    design = Design.of([read(parse, tables) for parse in parses])
    weights, intercept = _train(design.rows, levels, groups)
    content: dict[str, Any] = {
        "intercept": round(intercept, 4),
        "features": weights[: len(NAMES)].round(4).tolist(),
        "markers": dict(zip(design.markers, weights[len(NAMES) :].round(4).tolist(), strict=True)),
    }
    folder = models / CHINESE
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS).write_bytes(msgpack.packb(content))
    held_out = held_out_scores(design.rows, levels, groups)
    calibration = {
        "half_range": round(float(np.quantile(np.abs(held_out - levels), _COVERAGE)), 2),
        "noise": round(_noise(held_out, levels), 2),
        # With no graded Chinese documents to fit on, a document scores its sentences' mean.
        "document_slope": 1,
        "document_intercept": 0,
    }
    parameters = {**sets.PARSER.record(), "calibration": calibration}
    seal(folder, feature_names=NAMES, requires=[tables.pack], parameters=parameters)


def held_out_scores(rows: Floats, levels: Integers, groups: Sequence[str]) -> Floats:
    """No grammar point is in two folds, and the penalty is chosen inside each."""
    scores = np.zeros(len(levels))
    for taught, held in make_folds(levels, N_FOLDS, groups):
        weights, intercept = _train(rows[taught], levels[taught], [groups[n] for n in taught])
        scores[held] = rows[held] @ weights + intercept
    return scores.clip(LOWEST_SCORE, HIGHEST_SCORE)


def _train(rows: Floats, levels: Integers, groups: Sequence[str]) -> tuple[Floats, float]:
    folds = make_folds(levels, N_FOLDS, groups)

    def error(penalty: float) -> float:
        total = 0.0
        for taught, held in folds:
            weights, intercept = _fit(rows[taught], levels[taught], penalty)
            total += float(((rows[held] @ weights + intercept - levels[held]) ** 2).sum())
        return total

    return _fit(rows, levels, min(_PENALTIES, key=error))


def _fit(rows: Floats, levels: Integers, penalty: float) -> tuple[Floats, float]:
    """Ridge regression in which no count may lower the score, since users' sentences are far
    longer than these and a negative weight would make the longest look easy."""
    is_count = np.arange(rows.shape[1]) < len(NAMES)
    centred = rows - rows.mean(0)
    spread = np.where(is_count, centred.var(0), 1)
    root = np.linalg.cholesky(centred.T @ centred + np.diag(penalty * spread + 1e-6))
    aim = np.linalg.solve(root, centred.T @ (levels - levels.mean()))
    weights = lsq_linear(root.T, aim, (np.where(is_count, 0, -np.inf), np.inf), "bvls").x
    return weights, float(levels.mean() - rows.mean(0) @ weights)


def _noise(scores: Floats, levels: Integers) -> float:
    """Fit P(right order) = 1 / (1 + exp(-k |delta|)), and solve it for `_CLEAR_ENOUGH`."""
    one, other = np.random.default_rng(0).integers(len(levels), size=(2, 20_000))
    gains = (scores[one] - scores[other])[levels[one] > levels[other]]
    slopes = np.arange(0.5, 20, 0.1)
    slope = slopes[np.logaddexp(0, -slopes[:, None] * gains).sum(1).argmin()]
    return float(np.log(_CLEAR_ENOUGH / (1 - _CLEAR_ENOUGH)) / slope)

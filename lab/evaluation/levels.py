"""Agreement with human ratings of sentences, pairs and documents."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from isoline.base.levels import Level
from isoline.languages.en.rating.reading import read
from isoline.languages.raters import Raters
from isoline.research.figures import Figure, Statistic, mean, measure, pearson
from isoline.scoring.calibration import Floats
from lab.evaluation.scorer import OURS, score_texts
from lab.training.datasets import Row, fingerprint, onestop_rows, rated_sentences, read_rows

_CLEAR_STRIDE = 4
"""Every fourth excerpt, which keeps the run to minutes."""


def sentences(data: Path, raters: Raters) -> Iterator[Figure]:
    rows = rated_sentences(data, "test")
    scores, ratings = _score(raters, rows), _column(rows, "score")
    parses = raters.english.parser.parse([row["text"] for row in rows])
    parts = [raters.english.model.parts(read(parse, raters.english.vocabulary)) for parse in parses]
    encoder, features, *_ = np.array(parts).T
    alone = {**scores, "Encoder alone": encoder, "Features alone": features}
    yield _beside_baselines("CEFR-SP test, r", pearson, _paired(alone, ratings))
    labels = np.array([[Level(row[who]).number for who in ("level_a", "level_b")] for row in rows])
    judged = _paired(_on_cefr_scale(data, raters, scores), labels)
    confusion = _confusion(judged[OURS]).tolist()
    yield _beside_baselines("CEFR-SP test, macro-F1", _macro_f1, judged, confusion=confusion)
    yield _coverage("CEFR-SP test", raters, scores[OURS], labels)

    rows = read_rows(data, "en/readme-pp/en", "dev")
    scores, ratings = _score(raters, rows), _column(rows, "score")
    confusion = _confusion(np.column_stack([scores[OURS], ratings, ratings])).tolist()
    yield _beside_baselines(
        "ReadMe++ dev, r", pearson, _paired(scores, ratings), confusion=confusion
    )
    yield measure("ReadMe++ dev, mean error", mean, scores[OURS] - ratings, higher_is_better=False)
    yield _coverage("ReadMe++ dev", raters, scores[OURS], ratings[:, None])


def pairs(data: Path, raters: Raters) -> Iterator[Figure]:
    held_out = onestop_rows(data, "sentence_pairs", "test")
    onestop = [r for r in held_out if (r["complex_level"], r["simple_level"]) == ("adv", "ele")]
    yield _ordering("OneStopEnglish held-out adv > ele sentences, in order", raters, onestop)
    yield _ordering("ASSET test pairs, in order", raters, read_rows(data, "en/asset/pairs", "test"))
    rows = read_rows(data, "en/tsar-2025/pairs", "test")
    yield _ordering("TSAR-2025 test pairs, in order", raters, rows)
    aims = np.array([Level(row["level"]).number for row in rows])
    misses = np.abs(np.floor(_score(raters, rows, "simple")[OURS] + 0.5) - aims)
    yield measure("TSAR-2025 test rewrites, within one level of their aim", mean, misses <= 1)
    yield measure("TSAR-2025 test rewrites, at their aim", mean, misses == 0)


def documents(data: Path, raters: Raters) -> Iterator[Figure]:
    rows = read_rows(data, "en/clear/excerpts")[::_CLEAR_STRIDE]
    yield _beside_baselines(
        "CLEAR, r", pearson, _paired(_score(raters, rows), -_column(rows, "score"))
    )
    rows = read_rows(data, "en/onestopenglish/documents")
    rows.sort(key=lambda row: (row["group"], row["score"]))
    in_order = {
        method: np.diff(scores.reshape(-1, 3)).min(axis=1) > 0
        for method, scores in _score(raters, rows).items()
    }
    yield _beside_baselines("OneStopEnglish articles, three versions in order", mean, in_order)
    groups = {row["group"] for row in onestop_rows(data, "documents", "test")}
    is_held_out = np.array([row["group"] in groups for row in rows[::3]])
    held_out = {method: flags[is_held_out] for method, flags in in_order.items()}
    yield _beside_baselines("OneStopEnglish held-out articles, in order", mean, held_out)


def _ordering(name: str, raters: Raters, rows: list[Row]) -> Figure:
    """Pairs with the same words on both sides are left out. A tie counts as wrong."""
    rows = [row for row in rows if fingerprint(row["complex"]) != fingerprint(row["simple"])]
    hard, easy = _score(raters, rows, "complex"), _score(raters, rows, "simple")
    return _beside_baselines(name, mean, {method: easy[method] < hard[method] for method in hard})


def _coverage(name: str, raters: Raters, scores: Floats, ratings: NDArray[Any]) -> Figure:
    low, high = np.array(list(map(raters.english.profile.calibration.range, scores))).T
    held = (low[:, None] <= ratings) & (ratings <= high[:, None])
    return measure(f"{name}, ratings within the 80% range", mean, held, higher_is_better=False)


def _on_cefr_scale(data: Path, raters: Raters, scores: Mapping[str, Floats]) -> dict[str, Floats]:
    """Give each baseline the mean and spread of the development ratings."""
    rows = rated_sentences(data, "dev")
    dev, ratings = _score(raters, rows), _column(rows, "score")
    scaled = {
        method: (values - dev[method].mean()) / dev[method].std() * ratings.std() + ratings.mean()
        for method, values in scores.items()
    }
    return {**scaled, OURS: scores[OURS]}


def _confusion(rows: NDArray[Any]) -> NDArray[np.int64]:
    """Rows hold a score and two labels. The label nearer to our level is taken as the truth."""
    ours = np.clip(np.floor(rows[:, 0] + 0.5), 1, 6)
    truth = np.where(np.abs(rows[:, 1] - ours) <= np.abs(rows[:, 2] - ours), rows[:, 1], rows[:, 2])
    return np.bincount(((truth - 1) * 6 + ours - 1).astype(int), minlength=36).reshape(6, 6)


def _macro_f1(rows: NDArray[Any]) -> float:
    matrix = _confusion(rows)
    return float((2 * matrix.diagonal() / np.maximum(matrix.sum(0) + matrix.sum(1), 1)).mean())


def _beside_baselines(
    name: str, statistic: Statistic, by_method: Mapping[str, NDArray[Any]], **details: Any
) -> Figure:
    baselines = {method: rows for method, rows in by_method.items() if method != OURS}
    return measure(name, statistic, by_method[OURS], baselines, **details)


def _paired(scores: Mapping[str, Floats], truth: NDArray[Any]) -> dict[str, NDArray[Any]]:
    return {method: np.column_stack([values, truth]) for method, values in scores.items()}


def _score(raters: Raters, rows: Sequence[Row], field: str = "text") -> dict[str, Floats]:
    return score_texts(raters, [row[field] for row in rows])


def _column(rows: Sequence[Row], field: str) -> Floats:
    return np.array([row[field] for row in rows], float)

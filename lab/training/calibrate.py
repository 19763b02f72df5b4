"""Sets the sentence pack's few constants on development data."""

from dataclasses import asdict
from pathlib import Path

import numpy as np

from isoline.base.levels import Level
from isoline.languages.en.rating.reading import read
from isoline.languages.en.rating.sentence_model import Parts
from isoline.languages.raters import Raters
from isoline.research.manifest import amend
from isoline.scoring.calibration import Calibration, Floats
from lab.training.datasets import Row, rated_sentences, read_rows
from lab.training.document_anchor import analyse, read_anchors
from lab.training.sentence_sources import watched_pairs

UNCALIBRATED = {
    "blend": dict.fromkeys([*Parts._fields, "intercept"], 0),
    "calibration": asdict(Calibration(0, 0, 1, 0)),
}
_ANNOTATORS = ("level_a", "level_b")
_COVERAGE = 0.8
_LEAN_TO_CEFR_SP = 0.12
"""CEFR-SP's raters are the stricter. Scores stay near ReadMe++'s, whose text varies more."""
_SPREAD = 0.95
"""Of the scores, as a share of the ratings'. With more, short sentences come out too easy."""
_CLEAR_ENOUGH = 0.75
"""A delta is a clear change once it agrees with the human simplifier this often."""


def calibrate(data: Path, models: Path) -> None:
    cefr_sp = rated_sentences(data, "dev")
    readme = read_rows(data, "en/readme-pp/en", "train")
    raters = Raters(models=models)
    parts = [_parts(raters, [row["text"] for row in rows]) for rows in (cefr_sp, readme)]
    ratings = [np.array([row["score"] for row in rows], float) for rows in (cefr_sp, readme)]
    weights, intercept = _blend(parts, ratings)
    blend = dict(zip(Parts._fields, weights, strict=True), intercept=intercept)
    amend(models / "en", "parameters", {"blend": _rounded(blend)})

    # The rest is set on whole scores, which have the floor for grammar and phrases under them.
    raters = Raters(models=models)
    scores = [_scores(raters, rows) for rows in (cefr_sp, readme)]
    misses = [scores[0] - [Level(row[who]).number for row in cefr_sp] for who in _ANNOTATORS]
    distances = np.abs(np.concatenate([*misses, scores[1] - ratings[1]]))
    anchors = read_anchors(data, raters)
    line = anchors.line(range(len(anchors.exams)))
    half_range = float(np.nanquantile(distances, _COVERAGE))
    calibration = _rounded(asdict(Calibration(half_range, 0, *line)))
    amend(models / "en", "parameters", {"calibration": calibration})

    # A split sentence is scored as a document, so the noise needs that line.
    calibration |= _rounded({"noise": _noise(Raters(models=models), data)})
    amend(models / "en", "parameters", {"calibration": calibration})


def _parts(raters: Raters, texts: list[str]) -> Floats:
    parses = raters.english.parser.parse([" ".join(text.split()) for text in texts])
    return np.array(
        [raters.english.model.parts(read(parse, raters.english.vocabulary)) for parse in parses]
    )


def _scores(raters: Raters, rows: list[Row]) -> Floats:
    texts = [" ".join(row["text"].split()) for row in rows]
    ratings = raters.english.rate(texts)
    return np.array([ratings[text].score for text in texts], float)


def _blend(parts: list[Floats], ratings: list[Floats]) -> tuple[Floats, float]:
    """Least squares within each set, since their raters differ in strictness."""
    centred = np.concatenate([some - some.mean(0) for some in parts])
    wanted = np.concatenate([some - some.mean() for some in ratings])
    weights = np.linalg.lstsq(centred, wanted)[0].clip(min=0)
    # A regression shrinks towards the middle, and would then seldom say A1 or C2.
    weights *= _SPREAD * ratings[1].std() / (parts[1] @ weights).std()
    return weights, float((ratings[1] - parts[1] @ weights).mean() + _LEAN_TO_CEFR_SP)


def _noise(raters: Raters, data: Path) -> float:
    """Fit P(right direction) = 1 / (1 + exp(-k |delta|)), and solve it for `_CLEAR_ENOUGH`."""
    pairs = [pair for some in watched_pairs(data).values() for pair in some]
    scored = [(analyse(raters, " ".join(e)).score, analyse(raters, h).score) for h, e in pairs]
    gains = np.array([hard - easy for easy, hard in scored if easy and hard])
    slopes = np.arange(1, 40, 0.1)
    slope = slopes[np.logaddexp(0, -slopes[:, None] * gains).sum(1).argmin()]
    return float(np.log(_CLEAR_ENOUGH / (1 - _CLEAR_ENOUGH)) / slope)


def _rounded(values: dict[str, float]) -> dict[str, float]:
    return {name: round(float(value), 3) for name, value in values.items()}

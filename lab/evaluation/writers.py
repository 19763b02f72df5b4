"""Agreement of the shipped writer model with raters of essays, and with CEFR examiners."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_predict

from isoline.assessment.assessor import open_model
from isoline.assessment.inputs import Matrix
from isoline.assessment.model import scores_from
from isoline.base.levels import Level
from isoline.languages.raters import Raters
from isoline.research import agreement
from isoline.research.figures import Figure, mean, measure, pearson
from isoline.research.writers.samples import Integers
from isoline.scoring.calibration import Floats
from isoline.scoring.disk_cache import DiskCache, default_folder
from lab.training.datasets import Row
from lab.training.writers import learner_sets
from lab.training.writers.link import Link, held_out_scores
from lab.training.writers.shipped import trait_features
from lab.training.writers.simulation import simulated_essays
from lab.training.writers.terms import FEATURES, link_terms

_LENGTH = "Length alone"
_WRITTEN = Path(__file__).parent / "written_essays.tsv"


def essays(data: Path, raters: Raters) -> Iterator[Figure]:
    rows = learner_sets.ellipse(data, "test")
    _, traits, _, lengths = _run(rows, without=set(FEATURES) - set(trait_features()))
    scale = open_model().pack.parameters["holistic"]
    ours = (scale["centre"] + scale["stretch"] * (traits.mean(1) - scale["centre"])).clip(1, 5)
    holistic = np.array([row["score"] for row in rows])
    by_length = {_LENGTH: np.c_[lengths, holistic]}
    yield measure("ELLIPSE test, holistic r", pearson, np.c_[ours, holistic], by_length)
    half_points = 2 * np.c_[ours, holistic] - 1
    yield measure("ELLIPSE test, holistic QWK", agreement.quadratic_kappa, half_points)
    for trait, scores in zip(learner_sets.TRAITS, traits.T, strict=True):
        ratings = [row[trait] for row in rows]
        yield measure(f"ELLIPSE test, {trait} r", pearson, np.c_[scores, ratings])


def answers(data: Path, raters: Raters) -> Iterator[Figure]:
    """The pack's own link saw every answer. So its figures only show that it is whole, and those
    of links fitted inside each fold show how well it does on other answers."""
    rows = learner_sets.asag(data)
    shipped, _, values, lengths = _run(rows)
    levels, folds = learner_sets.levels_and_folds(rows)
    seen = agreement.paired(shipped, levels)
    for name in ("exact", "r"):
        statistic = agreement.STATISTICS[name]
        yield measure(f"CEFR-ASAG, this pack on answers that it saw, {name}", statistic, seen)
    terms = link_terms(values)
    held_out = held_out_scores(terms, levels, folds)
    ours = agreement.paired(held_out, levels)
    by_length = cross_val_predict(LinearRegression(), lengths[:, None], levels + 1, cv=folds)
    baselines = {_LENGTH: agreement.paired(scores_from(by_length, len(Level)), levels)}
    confusion = agreement.confusion(ours, len(Level)).tolist()
    for name in ("exact", "adjacent", "QWK", "r"):
        statistic, shown = agreement.STATISTICS[name.lower()], confusion if name == "r" else None
        yield measure(f"CEFR-ASAG folds, {name}", statistic, ours, baselines, confusion=shown)
    is_covered = np.abs(held_out - (levels + 1)) <= open_model().half_range
    yield measure("CEFR-ASAG folds, within the range", mean, is_covered, higher_is_better=False)

    moved, moved_levels = simulated_essays(terms, levels)
    yield from _on_essays("Simulated essays", Link(terms, levels).predict(moved), moved_levels)
    lines = _WRITTEN.read_text("utf-8").splitlines()[1:]
    written = [dict(zip(("level", "text"), line.split("\t"), strict=True)) for line in lines]
    aims = np.array([Level(row["level"]).number - 1 for row in written])
    yield from _on_essays("Model-written essays", _run(written)[0], aims)


def _on_essays(title: str, scores: Floats, levels: Integers) -> Iterator[Figure]:
    for name in ("exact", "adjacent"):
        statistic = agreement.STATISTICS[name]
        yield measure(f"{title}, {name}", statistic, agreement.paired(scores, levels))
    for number, level in enumerate(Level):
        name = f"{title}, mean score at {level}"
        yield measure(name, mean, scores[levels == number], higher_is_better=False)


def _run(
    rows: Sequence[Row], without: Collection[str] = ()
) -> tuple[Floats, Floats, Matrix, Floats]:
    """Each text's score, trait scores, features for the link, and log length."""
    texts = learner_sets.essays_of(Raters(DiskCache(default_folder()), with_levels=False), rows)
    model = open_model()
    results = [model.run(text, without) for text in texts]
    return (
        np.array([score for score, _, _ in results]),
        np.array([list(traits.values()) for _, traits, _ in results]),
        np.array([[values[name] for name in FEATURES] for _, _, values in results]),
        np.log1p([text.n_words for text in texts]),
    )

"""Agreement of the shipped writer model with raters of essays, and with CEFR examiners."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from isoline.assessment.assessor import open_model
from isoline.base.levels import Level
from isoline.languages.raters import Raters
from isoline.research import agreement
from isoline.research.figures import Figure, measure, pearson
from isoline.scoring.calibration import Floats
from isoline.scoring.disk_cache import DiskCache, default_folder
from lab.training.datasets import Row
from lab.training.writers import learner_sets
from lab.training.writers.link import VOCABULARY, held_out_scores, link_terms

_LENGTH = "Length alone"


def essays(data: Path, raters: Raters) -> Iterator[Figure]:
    rows = learner_sets.ellipse(data, "test")
    _, traits, _, lengths = _run(rows)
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
    shipped, traits, n_different_words, lengths = _run(rows)
    levels, folds = learner_sets.levels_and_folds(rows)
    seen = agreement.paired(shipped, levels)
    for name in ("exact", "r"):
        statistic = agreement.STATISTICS[name]
        yield measure(f"CEFR-ASAG, this pack on answers that it saw, {name}", statistic, seen)
    terms = link_terms(traits, n_different_words)
    ours, by_length, by_traits = (
        agreement.paired(held_out_scores(some, levels, folds), levels)
        for some in (terms, lengths[:, None], terms[:, :1])
    )
    baselines = {_LENGTH: by_length, "Traits alone": by_traits}
    confusion = agreement.confusion(ours, len(Level)).tolist()
    for name in ("exact", "adjacent", "QWK", "r"):
        statistic, shown = agreement.STATISTICS[name.lower()], confusion if name == "r" else None
        yield measure(f"CEFR-ASAG folds, {name}", statistic, ours, baselines, confusion=shown)


def _run(rows: Sequence[Row]) -> tuple[Floats, Floats, Floats, Floats]:
    """Each text's score, trait scores, different words and log length."""
    texts = learner_sets.essays_of(Raters(DiskCache(default_folder()), with_levels=False), rows)
    results = list(map(open_model().run, texts))
    return (
        np.array([score for score, _, _ in results]),
        np.array([list(traits.values()) for _, traits, _ in results]),
        np.array([values[VOCABULARY] for _, _, values in results]),
        np.log1p([text.n_words for text in texts]),
    )

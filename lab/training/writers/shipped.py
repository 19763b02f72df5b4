"""Builds the shipped writer model (`models/en-writers`)."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sklearn.model_selection import KFold

from isoline.assessment.model import PATTERNS, SCORES, TEXT
from isoline.assessment.patterns import N_BUCKETS
from isoline.base.levels import Level
from isoline.languages.catalog import features_of
from isoline.languages.en import WRITER_PACK
from isoline.languages.raters import Raters
from isoline.research.manifest import amend
from isoline.research.writers.graph import Graph
from isoline.research.writers.methods import make_folds, method_named
from isoline.research.writers.packing import write_pack
from isoline.research.writers.ranking import rank_features
from isoline.research.writers.samples import Samples
from isoline.scoring.calibration import Floats
from isoline.scoring.disk_cache import DiskCache, default_folder
from lab.training.datasets import Row
from lab.training.writers import learner_sets
from lab.training.writers.learner_sets import TRAITS
from lab.training.writers.link import Link, held_out_scores
from lab.training.writers.simulation import simulated_essays
from lab.training.writers.terms import FEATURES, link_terms
from lab.training.writers.traits import TraitModel, pattern_rows

_TERMS = "This model is for non-commercial use only (CC BY-NC-SA 4.0)."
_RANKING = "ranking.csv"
_MIN_WORDS, _MAX_WORDS = 30, 1_000
"""Hardly any graded text lies outside these."""
_N_FOLDS = 5
_RANKED_AT_ONCE = 10
_ONLY_FOR_THE_LINK = frozenset(FEATURES) - {"different_words"}
"""The tagger is slow, and adds nothing to the traits. The others repeat features that they have."""

log = logging.getLogger(__name__)


class Measured(NamedTuple):
    rows: Sequence[Row]
    samples: Samples
    patterns: Any = None


def trait_features() -> tuple[str, ...]:
    return tuple(name for name in features_of() if name not in _ONLY_FOR_THE_LINK)


def build_writers(data: Path, models: Path) -> None:
    raters, names = Raters(DiskCache(default_folder()), models, with_levels=False), trait_features()
    rows, graded = learner_sets.ellipse(data, "train"), learner_sets.asag(data)
    log.info("Parsing %s essays", len(rows) + len(graded))
    essays, answers = (learner_sets.essays_of(raters, part) for part in (rows, graded))
    log.info("Measuring them")
    with_link = tuple(dict.fromkeys(names + FEATURES))
    fit_writers(
        models,
        Measured(rows, Samples.measure(essays, names), pattern_rows(essays)),
        Measured(graded, Samples.measure(answers, with_link)),
    )


def fit_writers(models: Path, essays: Measured, answers: Measured) -> None:
    rows, samples, patterns = essays
    ratings = np.array([[row[trait] for trait in TRAITS] for row in rows])
    model = TraitModel(samples.texts, patterns, ratings)

    terms = link_terms(answers.samples.keep(FEATURES).texts)
    levels, folds = learner_sets.levels_and_folds(answers.rows)
    link = Link(terms, levels)
    log.info("The link's slopes: %s; its cuts: %s", link.slopes.round(2), link.cuts.round(2))
    moved, moved_levels = simulated_essays(terms, levels)
    on_answers = held_out_scores(terms, levels, folds) - (levels + 1)
    on_essays = link.predict(moved) - (moved_levels + 1)

    log.info("Ranking the features")
    folder = models / WRITER_PACK
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _RANKING).write_text(_ranking(samples, ratings), encoding="utf-8")
    write_pack(
        folder,
        export(model, link, answers.samples.names),
        answers.samples,
        labels=list(Level),
        ratings=levels.astype(float),
        misses=max(on_answers, on_essays, key=lambda misses: np.abs(misses).mean()),
        min_words=_MIN_WORDS,
        max_words=_MAX_WORDS,
        traits=TRAITS,
        terms=_TERMS,
        models=models,
    )
    amend(folder, "parameters", {"holistic": _holistic_scale(samples, patterns, ratings)})


def export(model: TraitModel, link: Link, names: Sequence[str]) -> bytes:
    graph = Graph(**{TEXT: len(names), PATTERNS: N_BUCKETS})
    scores = graph.add("Concat", link.write(graph, names), model.write(graph, len(names)), axis=1)
    return graph.finish(scores, SCORES, 1 + len(TRAITS))


def _holistic_scale(samples: Samples, patterns: Any, ratings: Floats) -> dict[str, float]:
    """The training essays have no holistic score, so it is taken to spread as a trait's does."""
    means = np.zeros(len(samples))
    for taught, held in KFold(_N_FOLDS, shuffle=True, random_state=0).split(means):
        model = TraitModel(samples.texts[taught], patterns[taught], ratings[taught])
        means[held] = model.predict(samples.texts[held], patterns[held]).mean(1)
    log.info(
        "Cross-validated r with the mean trait: %.3f", np.corrcoef(means, ratings.mean(1))[0, 1]
    )
    stretch = ratings.std(0).mean() / means.std()
    return {"centre": round(float(means.mean()), 3), "stretch": round(float(stretch), 3)}


def _ranking(samples: Samples, ratings: Floats) -> str:
    """As `lsp rank-features` gives it, with the mean trait to the nearest half as the level."""
    halves, levels = np.unique(np.floor(2 * ratings.mean(1) + 0.5), return_inverse=True)
    folds, method = make_folds(levels, _N_FOLDS), method_named("ridge")
    ranking = rank_features(method, samples, levels, len(halves), folds, _RANKED_AT_ONCE)
    return "rank,feature,drop,accuracy\n" + "".join(
        f"{place},{ranked.feature},{ranked.drop:.4f},{ranked.accuracy:.4f}\n"
        for place, ranked in enumerate(ranking, 1)
    )

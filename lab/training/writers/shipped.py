"""Builds the shipped writer model (`models/en-writers`)."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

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
from lab.training.writers import learner_sets
from lab.training.writers.learner_sets import TRAITS
from lab.training.writers.link import VOCABULARY, Link, held_out_scores, link_terms
from lab.training.writers.traits import TraitModel, pattern_rows

_TERMS = "This model is for non-commercial use only (CC BY-NC-SA 4.0)."
_RANKING = "ranking.csv"
_MIN_WORDS, _MAX_WORDS = 30, 1_000
"""Hardly any graded text lies outside these."""
_N_FOLDS = 5
_RANKED_AT_ONCE = 10

log = logging.getLogger(__name__)


def build_writers(data: Path, models: Path) -> None:
    raters, names = (
        Raters(DiskCache(default_folder()), models, with_levels=False),
        tuple(features_of()),
    )
    rows, graded = learner_sets.ellipse(data, "train"), learner_sets.asag(data)
    log.info("Parsing %s essays", len(rows) + len(graded))
    essays, answers = (learner_sets.essays_of(raters, part) for part in (rows, graded))
    log.info("Measuring them")
    samples, answer_samples = (Samples.measure(part, names) for part in (essays, answers))
    patterns = pattern_rows(essays)
    ratings = np.array([[row[trait] for trait in TRAITS] for row in rows])
    model = TraitModel(samples.texts, patterns, ratings)

    traits = model.predict(answer_samples.texts, pattern_rows(answers))
    terms = link_terms(traits, answer_samples.keep([VOCABULARY]).texts[:, 0].astype(float))
    levels, folds = learner_sets.levels_and_folds(graded)
    link = Link(terms, levels)
    log.info("Score = %.2f × mean trait + %.2f × log different words %+.2f", *link.coefficients)

    log.info("Ranking the features")
    folder = models / WRITER_PACK
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _RANKING).write_text(_ranking(samples, ratings), encoding="utf-8")
    write_pack(
        folder,
        export(model, link, names),
        samples,
        labels=list(Level),
        ratings=ratings.mean(1),
        misses=held_out_scores(terms, levels, folds) - (levels + 1),
        min_words=_MIN_WORDS,
        max_words=_MAX_WORDS,
        traits=TRAITS,
        terms=_TERMS,
        models=models,
    )
    amend(folder, "parameters", {"holistic": _holistic_scale(samples, patterns, ratings)})


def export(model: TraitModel, link: Link, names: Sequence[str]) -> bytes:
    graph = Graph(**{TEXT: len(names), PATTERNS: N_BUCKETS})
    traits, n_traits = model.write(graph), len(TRAITS)
    mean_trait = graph.add("MatMul", traits, np.full((n_traits, 1), 1 / n_traits))
    n_different_words = graph.add("MatMul", TEXT, (np.array(names) == VOCABULARY)[:, None])
    score = link.write(graph, mean_trait, n_different_words)
    return graph.finish(graph.add("Concat", score, traits, axis=1), SCORES, 1 + n_traits)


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

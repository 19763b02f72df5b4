"""The parts of the shipped model, on numbers whose structure is known."""

import numpy as np
import pytest
from scipy import sparse

from isoline.assessment.patterns import N_BUCKETS, pattern_values
from isoline.research.writers.methods import make_folds
from isoline.scoring.inference import open_session
from lab.training.writers.link import FEATURES, Link, held_out_scores, link_terms
from lab.training.writers.shipped import export
from lab.training.writers.traits import TraitModel


def test_patterns_see_grammar_and_not_topic(raters):
    texts = ["She has a red car.", "She has a big house.", "She have a red car."]
    car, house, slip = (pattern_values([parse]) for parse in raters.english.parser.parse(texts))
    assert car @ house == pytest.approx(1) and car @ slip < 0.9


def test_the_graph_gives_the_level_and_traits_that_training_does():
    random = np.random.default_rng(0)
    features = np.c_[random.normal(size=60), random.uniform(20, 200, 60)].astype(np.float32)
    patterns = np.zeros((60, N_BUCKETS), np.float32)
    patterns[:30, 7] = 1
    ratings = 2.5 + patterns[:, [7]] + features[:, :1] * random.uniform(0, 0.5, 6)
    model = TraitModel(features, sparse.csr_matrix(patterns), ratings)
    traits = model.predict(features, patterns)
    assert traits[:30].mean() > traits[30:].mean() + 0.2
    inputs = np.c_[features, random.uniform(0, 30, 60), random.random(60)].astype(np.float32)
    terms = link_terms(traits, inputs[:, 1:])
    link = Link(terms, np.digitize(terms[:, :2].sum(1), [7, 7.5]) + 1)

    session = open_session(export(model, link, ["other", *FEATURES]))
    (output,) = session.run(None, {"text": inputs, "patterns": patterns})
    output[:, 0] = output[:, 0].clip(1, 6)
    assert output == pytest.approx(np.c_[link.predict(terms), traits], abs=0.006)


def test_an_answers_own_level_has_no_part_in_its_held_out_score():
    terms, levels = np.random.default_rng(0).normal(size=(30, 4)), np.tile([0, 1, 2], 10)
    folds, changed = make_folds(levels, 3), np.r_[2, levels[1:]]
    before, after = (held_out_scores(terms, some, folds) for some in (levels, changed))
    assert before[0] == after[0] and (before != after).any()

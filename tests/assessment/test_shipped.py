"""The parts of the shipped model, on numbers whose structure is known."""

import numpy as np
import pytest
from scipy import sparse

from isoline.assessment.patterns import N_BUCKETS, pattern_values
from isoline.research.writers.methods import make_folds
from isoline.scoring.inference import open_session
from lab.training.writers.link import Link, held_out_scores
from lab.training.writers.shipped import export
from lab.training.writers.terms import DIRECTIONS, FEATURES, link_terms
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
    inputs = np.c_[features, random.uniform(0, 20, (60, 5))].astype(np.float32)
    terms = link_terms(inputs[:, 1:])
    link = Link(terms, np.digitize(terms[:, 0] - terms[:, 1], [0.5, 1.5, 2.5]))

    session = open_session(export(model, link, ["other", *FEATURES]))
    (output,) = session.run(None, {"text": inputs, "patterns": patterns})
    output[:, 0] = output[:, 0].clip(1, 6)
    assert output == pytest.approx(np.c_[link.predict(terms), traits], abs=0.006)


def graded_answers():
    random = np.random.default_rng(0)
    return random.normal([4, 2, 1, 1, 2, 3], 0.3, (30, 6)), np.tile([0, 1, 2], 10)


def test_more_errors_never_raise_the_score_whatever_the_answers_suggest():
    terms, levels = graded_answers()
    terms[:, 1:4] += levels[:, None]
    link = Link(terms, levels)
    assert (link.slopes * DIRECTIONS >= 0).all() and (np.diff(link.cuts) > 0).all()


def test_an_answers_own_level_has_no_part_in_its_held_out_score():
    terms, levels = graded_answers()
    folds, changed = make_folds(levels, 3), np.r_[2, levels[1:]]
    before, after = (held_out_scores(terms, some, folds) for some in (levels, changed))
    assert before[0] == after[0] and (before != after).any()

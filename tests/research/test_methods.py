"""The learning methods, on numbers whose structure is known."""

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score, precision_recall_fscore_support

from isoline.assessment.model import nearest_levels, scores_from
from isoline.research import agreement
from isoline.research.mean_contours import mean_contours
from isoline.research.writers.discretising import cut_points
from isoline.research.writers.methods import make_folds, method_named
from isoline.research.writers.ranking import rank_features
from isoline.research.writers.samples import Samples
from isoline.research.writers.selecting import select_features
from isoline.research.writers.study import leads_of
from isoline.scoring.inference import open_session


def graded(n=240):
    """The level rises with `major`, and less with `minor`."""
    major, minor, noise = np.random.default_rng(0).normal(size=(3, n))
    columns = {"noise": noise, "major": major, "minor": minor, "constant": np.ones(n)}
    samples = Samples(tuple(columns), np.array(list(columns.values()), np.float32).T)
    return samples, np.digitize(major + 0.6 * minor, [-0.5, 0.5])


@pytest.mark.parametrize("name", ["ridge", "logistic", "tree", "forest", "bayes", "lmt"])
def test_each_method_learns_and_its_graph_agrees(name):
    samples, levels = graded()
    trained = method_named(name).train(samples.take(np.arange(180)), levels[:180], 3)
    assert (nearest_levels(trained.scores(samples))[180:] == levels[180:]).mean() > 0.6
    (output,) = open_session(trained.model.export()).run(None, {"text": samples.texts})
    assert output.squeeze() == pytest.approx(trained.model.predict(samples), abs=1e-4)


def test_a_cut_falls_between_levels_and_noise_gets_none():
    values = np.arange(60, dtype=np.float32)
    assert cut_points(values, np.repeat([0, 1, 2], 20)) == [19.5, 39.5]
    assert cut_points(values, np.tile([0, 1, 2], 20)) == []


def test_selection_drops_noise_and_copies():
    a, b, noise = np.random.default_rng(0).integers(2, size=(3, 300))
    samples = Samples(("noise", "a", "b", "copy"), np.c_[noise, a, b, a].astype(np.float32))
    assert select_features(samples, a + b) == ("a", "b")


def test_the_model_tree_splits_where_one_equation_cannot_fit():
    first, second = (np.random.default_rng(0).random((2, 400)) < 0.7).astype(np.float32)
    samples, levels = Samples(("a", "b"), np.c_[first, second]), (first != second).astype(np.intp)
    trained = method_named("lmt").train(samples, levels, 2)
    assert (nearest_levels(trained.scores(samples)) == levels).all()
    (output,) = open_session(trained.model.export()).run(None, {"text": samples.texts})
    assert (output.argmax(1) == levels).all()
    assert sum(line.startswith("If ") for line in trained.model.equations("xy")) == 2


def test_the_printed_equations_give_the_models_levels():
    samples, levels = graded()
    model = method_named("lmt").train(samples, levels, 3).model
    lines = model.equations("xyz")
    for row, expected in zip(samples.texts, model.predict(samples).argmax(1), strict=True):
        values = dict(zip(samples.names, row.tolist(), strict=True))
        leaf = next(
            n
            for n in range(0, len(lines), 4)
            if lines[n] == "For every text:" or eval(lines[n][3:-1], values)
        )
        sums = [line[6:].replace(" [", " * (").replace("]", ")") for line in lines[leaf + 1 :][:3]]
        assert np.argmax([eval(total, values) for total in sums]) == expected


def with_contours(contours):
    contours = [contour.astype("f") for contour in contours]
    names = tuple(map(str, range(contours[0].shape[1])))
    return Samples(names, np.array([contour.mean(0) for contour in contours]), contours)


def accuracy_on_the_rest(name, samples, levels, n_taught):
    """The exported graph must agree with the network, on texts of any length."""
    pytest.importorskip("torch")
    taught = samples.take(np.arange(n_taught))
    trained = method_named(name).train(taught, levels[:n_taught], levels.max() + 1)
    session = open_session(trained.model.export())
    exported = [session.run(None, {"contour": contour})[0] for contour in samples.contours]
    assert np.squeeze(exported) == pytest.approx(trained.model.predict(samples), abs=1e-4)
    return (nearest_levels(trained.scores(samples)) == levels)[n_taught:].mean()


@pytest.mark.parametrize("name", ["gru", "kerz"])
def test_contours_beat_means_where_only_the_order_of_sentences_tells_the_level(name):
    random, levels = np.random.default_rng(0), np.tile([0, 1], 50)
    rising = [np.sort(random.normal(size=(random.integers(3, 6), 1)), 0) for _ in levels]
    samples = with_contours([c[::-1] if n else c for c, n in zip(rising, levels, strict=True)])
    assert accuracy_on_the_rest(name, samples, levels, 50) > 0.9
    assert accuracy_on_the_rest(f"{name}-means", samples, levels, 50) < 0.7


@pytest.mark.parametrize("name", ["gru", "gru-means"])
def test_a_network_keeps_up_with_ridge_on_few_texts_and_many_features(name):
    random, levels = np.random.default_rng(0), np.tile([0, 1, 2], 100)
    telling = np.arange(40) < 4
    shapes = [(random.integers(1, 9), len(telling)) for _ in levels]
    samples = with_contours(
        [random.normal(n * telling, size=shape) for n, shape in zip(levels, shapes, strict=True)]
    )
    ridge = method_named("ridge").train(samples.take(np.arange(90)), levels[:90], 3)
    by_ridge = (nearest_levels(ridge.scores(samples)) == levels)[90:].mean()
    assert accuracy_on_the_rest(name, samples, levels, 90) > by_ridge - 0.05 > 0.7


def test_length_gives_contours_no_lead_over_means():
    random, levels = np.random.default_rng(0), np.tile([0, 1], 30)
    samples = with_contours([random.normal(size=(2 + 4 * level, 2)) for level in levels])
    assert accuracy_on_the_rest("gru-means", samples, levels, 30) == 1


def test_a_mean_contour_counts_each_text_once_whatever_its_length():
    (means,), (margins,) = mean_contours([[[0, 10]], [[0, 1, 2, 3, 4]], [[3]]])
    assert means[[0, 10, -1]] == pytest.approx([1, 10 / 3, 17 / 3])
    assert margins[0] == pytest.approx(4.303, abs=1e-3)  # Student's t, for a standard error of 1.


def test_pruning_ranks_features_by_their_part_in_the_level():
    samples, levels = graded()
    folds = make_folds(levels, 3)
    ranking = list(rank_features(method_named("logistic"), samples, levels, 3, folds, 1))
    assert [ranked.feature for ranked in ranking[:2]] == ["major", "minor"]
    assert len(ranking) == 4
    assert ranking[0].accuracy > 0.85 > ranking[1].accuracy  # Retrained without `major`.


def test_no_group_is_both_taught_and_tested():
    levels, groups = np.tile([0, 1, 2], 20), [str(n // 5) for n in range(60)]
    folds = make_folds(levels, 4, groups)
    assert sorted(row for _, held in folds for row in held) == list(range(60))
    for taught, held in folds:
        assert not {groups[row] for row in taught} & {groups[row] for row in held}


def test_a_level_that_a_fold_lacks_keeps_its_place():
    samples, levels = graded()
    taught = np.flatnonzero(levels > 0)
    trained = method_named("logistic").train(samples.take(taught), levels[taught], 3)
    assert set(nearest_levels(trained.scores(samples))) == {1, 2}


def test_a_classifiers_score_stays_within_its_likeliest_level():
    assert scores_from(np.array([[0.4, 0.25, 0.35], [0.1, 0.6, 0.3]]), 3).tolist() == [1.49, 2.2]


def test_agreement_matches_scikit_learn():
    random = np.random.default_rng(0)
    levels = random.integers(5, size=200)
    scores = (levels + 1.3 + random.normal(size=200)).clip(1, 5)
    rows, ours = agreement.paired(scores, levels), nearest_levels(scores)
    kappa = cohen_kappa_score(ours, levels, weights="quadratic")
    assert agreement.quadratic_kappa(rows) == pytest.approx(kappa)
    assert agreement.adjacent(rows) == (abs(ours - levels) <= 1).mean()
    rates = [list(level.values()) for level in agreement.by_level(agreement.confusion(rows, 5))]
    expected = precision_recall_fscore_support(levels, ours)[:3]
    assert np.transpose(rates) == pytest.approx(np.array(expected), abs=1e-3)


def test_a_lead_is_measured_on_the_same_texts():
    levels = np.tile([0, 1], 50)
    weaker = agreement.paired(np.where(np.arange(100) < 50, levels + 1, 2 - levels), levels)
    stronger = agreement.paired(np.where(np.arange(100) < 56, levels + 1, 2 - levels), levels)
    lead = leads_of(stronger, weaker)["exact"]
    assert lead.value == 0.06
    assert lead.interval[0] > 0  # Their own intervals overlap widely.

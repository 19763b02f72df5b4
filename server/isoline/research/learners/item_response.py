"""Logistic regressions with one weight for each learner, word or other fact about a token."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from isoline.research.learners.exercises import Exercise, Timeline, Token
from isoline.scoring.calibration import Floats

Facts = Callable[[Exercise, Token], list[str]]
Weights = dict[str, float]

_INTERCEPT = ""
_N_FOLDS = 5


def baseline_facts(exercise: Exercise, token: Token) -> list[str]:
    """Those of the shared task's baseline."""
    return [f"learner:{exercise.learner}", *_word_facts(exercise, token)]


def difficulty_facts(exercise: Exercise, token: Token) -> list[str]:
    """What makes a token hard for anyone."""
    word, format = token.word, exercise.format
    near = {other.place - token.place: other.word for other in exercise.tokens}
    sentence = " ".join(f"{other.place}{other.word}" for other in exercise.tokens)
    return [
        *_word_facts(exercise, token),
        f"asked:{word}:{format}",
        f"used:{word}:{token.pos}:{token.relation}",
        f"after:{word}:{near.get(-1)}",
        f"before:{word}:{near.get(1)}",
        f"place:{token.place}:{format}",
        f"sentence:{token.place}:{sentence}",
        f"prompt:{token.place}:{format}:{exercise.prompt or sentence}",
        f"setting:{exercise.client}:{exercise.session}:{format}",
        f"countries:{exercise.countries}",
    ]


def fit(learners: Sequence[Timeline], facts: Facts, inverse_penalty: float) -> Weights:
    vectorizer = CountVectorizer(analyzer=list)
    rows = vectorizer.fit_transform(facts(e, t) for ex in learners for e in ex for t in e.tokens)
    model = _regression(inverse_penalty).fit(rows, errors_of(learners))
    weights = zip(vectorizer.get_feature_names_out(), model.coef_[0].tolist(), strict=True)
    return {_INTERCEPT: float(model.intercept_[0]), **dict(weights)}


def log_odds(weights: Mapping[str, float], facts: Facts, timeline: Timeline) -> Floats:
    """Of an error, for each token in order."""
    sums = (sum(weights.get(f, 0.0) for f in facts(e, t)) for e in timeline for t in e.tokens)
    return np.array([weights[_INTERCEPT] + total for total in sums], np.float64)


def held_out_log_odds(
    learners: Sequence[Timeline], facts: Facts, inverse_penalty: float
) -> list[Floats]:
    """From fits to other learners, so that no learner's answers reach their own features."""
    described = (facts(e, t) for timeline in learners for e in timeline for t in e.tokens)
    rows, errors = CountVectorizer(analyzer=list).fit_transform(described), errors_of(learners)
    sizes = [sum(len(exercise.tokens) for exercise in timeline) for timeline in learners]
    folds = np.repeat(np.arange(len(learners)) % _N_FOLDS, sizes)
    odds = np.empty(len(errors))
    for held in (folds == fold for fold in np.unique(folds)):
        model = _regression(inverse_penalty).fit(rows[~held], errors[~held])
        odds[held] = model.decision_function(rows[held])
    return np.split(odds, np.cumsum(sizes)[:-1])


def errors_of(learners: Sequence[Timeline]) -> NDArray[np.bool_]:
    return np.array([t.is_error for timeline in learners for e in timeline for t in e.tokens])


def _word_facts(exercise: Exercise, token: Token) -> list[str]:
    tags = (token.pos, token.relation, *token.morphology.split("|"))
    return [f"word:{token.word}", f"format:{exercise.format}", *(f"tag:{tag}" for tag in tags)]


def _regression(inverse_penalty: float) -> LogisticRegression:
    return LogisticRegression(C=inverse_penalty, solver="liblinear", tol=1e-3, random_state=0)

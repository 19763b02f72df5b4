"""AUC and F1 on exercises that come after all that the models have seen."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from sklearn.metrics import f1_score, roc_auc_score

from isoline.base.errors import InputError
from isoline.reader.learning import LOG_ODDS_PER_LEVEL, PRACTICE_WEIGHT, Learner, chance_of_knowing
from isoline.research.learners.exercises import Timeline
from isoline.research.learners.item_response import errors_of
from isoline.research.learners.model import LearnerModel
from isoline.scoring.calibration import Floats


class Score(NamedTuple):
    setting: str
    method: str
    auc: float
    f1: float
    """Of predicting an error when its chance is at least a half, as in the shared task."""


class Results(NamedTuple):
    n_tokens: int
    n_learners: int
    n_with_history: int
    error_rate: float
    scores: list[Score]


def measure(
    model: LearnerModel, history: Mapping[str, Timeline], later: Mapping[str, Timeline]
) -> Results:
    errors = errors_of(list(later.values()))
    if len(set(errors)) < 2:
        raise InputError("AUC needs both right and wrong answers")
    chances: defaultdict[tuple[str, str], list[Floats]] = defaultdict(list)
    for learner, exercises in later.items():
        earlier = history.get(learner, [])
        _expect_order(model, earlier, exercises)
        timeline = earlier + exercises
        first = sum(len(exercise.tokens) for exercise in earlier)
        for setting, n_answered in (("blind", len(earlier)), ("online", len(timeline))):
            predicted = model.predict(timeline, n_answered)
            predicted |= _as_a_profile(timeline, model.difficulty(timeline), n_answered)
            for method, values in predicted.items():
                chances[setting, method].append(values[first:])
    scores = [
        Score(*key, float(roc_auc_score(errors, joined)), float(f1_score(errors, joined >= 0.5)))
        for key, joined in zip(chances, map(np.concatenate, chances.values()), strict=True)
    ]
    n_with_history = len(later.keys() & history.keys())
    return Results(len(errors), len(later), n_with_history, float(errors.mean()), scores)


def _expect_order(model: LearnerModel, earlier: Timeline, exercises: Timeline) -> None:
    """One lesson may straddle the files, so a tie in time is settled by the exercises' names."""
    first = exercises[0]
    seen = [model.last_exercises.get(first.learner), *((e.days, e.id) for e in earlier)]
    names = {exercise.id for exercise in exercises}
    if any(days > first.days or name in names for days, name in filter(None, seen)):
        raise InputError(
            f"learner {first.learner}: exercise {first.id} does not come after all that is in the "
            "history or was trained on; a prediction may use only what came before it"
        )


def _as_a_profile(timeline: Timeline, log_odds: Floats, n_answered: int) -> dict[str, Floats]:
    """The rule that reader profiles follow, a part at a time, with the data's own difficulties."""
    learner, rows = Learner(0), []
    difficulties = iter((log_odds / LOG_ODDS_PER_LEVEL).tolist())
    for number, exercise in enumerate(timeline):
        asked = [(token, next(difficulties)) for token in exercise.tokens]
        for token, difficulty in asked:
            memory = learner.memories.get(token.word)
            rows.append(
                (
                    chance_of_knowing(0, difficulty),
                    chance_of_knowing(learner.ability, difficulty),
                    chance_of_knowing(learner.ability, difficulty, memory, exercise.days),
                )
            )
        for token, difficulty in asked if number < n_answered else ():
            is_known = not token.is_error
            learner.observe(token.word, difficulty, is_known, exercise.days, PRACTICE_WEIGHT)
    names = ("profile: difficulty alone", "profile: with ability", "profile: with word memory")
    return dict(zip(names, 1 - np.array(rows).T, strict=True))

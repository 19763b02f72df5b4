"""Describes each token by what its learner did before it.

An exercise is described first and learnt from afterwards, so neither its errors nor the time taken
over it can reach its own features.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from isoline.research.learners.exercises import Exercise, Timeline, Token
from isoline.scoring.calibration import Floats

_FORMATS = ("listen", "reverse_translate", "reverse_tap")
_SCOPES = ("learner", "format", "lesson", "word", "word_and_format", "pos")
_MEMORIES = (0.5, 0.85, 0.96)
"""How much of a running error rate survives each answer."""
_MINUTES_A_DAY = 1_440
_USUAL_LOG_SECONDS = 2.3

NAMES = (
    "difficulty", "log_frequency", "word_length", "place", "n_tokens", "log_prompt_length",
    *_FORMATS, "practice", "web", "ios", "log_days", "place_in_lesson", "log_unanswered",
    *(f"recent_surprise_{memory}" for memory in _MEMORIES), "last_slowness",
    *(f"{scope}_{name}" for scope in _SCOPES for name in (
        "log_seen", "log_answered", "log_minutes_since", "error_rate", "weakness", "last_surprise",
        "slowness",
    )),
)  # fmt: skip
N_OUTCOMES = 4


class Described(NamedTuple):
    """One learner's tokens, a row each."""

    features: NDArray[np.float32]
    outcomes: NDArray[np.float32]
    """Whether the answer is known; if so the error, its surprise and the slowness."""
    words: list[str]
    exercise_starts: NDArray[np.int64]
    """The row at which each token's exercise begins: all that is before it is history."""


class _Tally:
    __slots__ = ("answered", "day", "errors", "last", "seen", "slowness", "surprise", "variance")

    def __init__(self) -> None:
        self.seen = self.answered = 0
        self.day = self.errors = self.surprise = self.variance = self.last = self.slowness = 0.0

    def describe(self, day: float) -> tuple[float, ...]:
        return (
            math.log1p(self.seen),
            math.log1p(self.answered),
            math.log1p((day - self.day) * _MINUTES_A_DAY) if self.seen else -1,
            (self.errors + 0.3) / (self.answered + 2),
            # One Newton step towards this learner's weight in an item-response model.
            self.surprise / (self.variance + 1.5),
            self.last,
            self.slowness / (self.answered + 1),
        )

    def answer(self, is_error: bool, chance: float, slowness: float) -> None:
        self.answered += 1
        self.errors += is_error
        self.last = is_error - chance
        self.surprise += self.last
        self.variance += chance * (1 - chance)
        self.slowness += slowness


def describe(
    timeline: Timeline, difficulty: Floats, frequency: Mapping[str, int], n_answered: int
) -> Described:
    """`difficulty` is each token's log-odds of an error by any learner. Exercises after the first
    `n_answered` count as seen, but their answers stay hidden."""
    tallies: defaultdict[tuple[str, ...], _Tally] = defaultdict(_Tally)
    recent, slowness = [0.0] * len(_MEMORIES), 0.0
    odds = difficulty.tolist()
    features: list[list[float]] = []
    outcomes: list[tuple[float, ...]] = []
    starts: list[int] = []
    for number, exercise in enumerate(timeline):
        start = len(features)
        scopes = [[tallies[key] for key in _keys(exercise, token)] for token in exercise.tokens]
        for row, (token, own) in enumerate(zip(exercise.tokens, scopes, strict=True), start):
            values = [odds[row], math.log1p(frequency.get(token.word, 0))]
            values += _setting(exercise, token)
            values += [math.log1p(max(number - n_answered, 0)), *recent, slowness]
            for tally in own:
                values += tally.describe(exercise.days)
            features.append(values)
            starts.append(start)

        if number < n_answered:
            slowness = _slowness(exercise)
        for row, (token, own) in enumerate(zip(exercise.tokens, scopes, strict=True), start):
            for tally in own:
                tally.seen += 1
                tally.day = exercise.days
            if number >= n_answered:
                outcomes.append((0,) * N_OUTCOMES)
                continue
            chance = 1 / (1 + math.exp(-odds[row]))
            for tally in own:
                tally.answer(token.is_error, chance, slowness)
            surprise = token.is_error - chance
            recent = [m * r + (1 - m) * surprise for m, r in zip(_MEMORIES, recent, strict=True)]
            outcomes.append((1, token.is_error, surprise, slowness))
    return Described(
        np.array(features, np.float32),
        np.array(outcomes, np.float32),
        [token.word for exercise in timeline for token in exercise.tokens],
        np.array(starts, np.int64),
    )


def _keys(exercise: Exercise, token: Token) -> Iterator[tuple[str, ...]]:
    """One for each of `_SCOPES`."""
    yield ("learner",)
    yield "format", exercise.format
    yield "lesson", exercise.id[:-2]
    yield "word", token.word
    yield "word", token.word, exercise.format
    yield "pos", token.pos


def _setting(exercise: Exercise, token: Token) -> list[float]:
    place_in_lesson = exercise.id[-2:]
    return [
        len(token.word),
        token.place,
        len(exercise.tokens),
        math.log1p(len(exercise.prompt)),
        *(exercise.format == format for format in _FORMATS),
        exercise.session == "practice",
        exercise.client == "web",
        exercise.client == "ios",
        math.log1p(exercise.days),
        int(place_in_lesson) if place_in_lesson.isdecimal() else 0,
    ]


def _slowness(exercise: Exercise) -> float:
    if exercise.seconds is None:
        return 0.0
    return math.log1p(min(exercise.seconds, 120)) - _USUAL_LOG_SECONDS

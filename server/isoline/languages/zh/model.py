"""The Chinese sentence score: the mean of its clauses' scores, weighted by their words.

A document's score is such a mean over its sentences. So it hardly matters whether the writer
ends a clause with a comma or a full stop, which in Chinese is largely a matter of taste.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgpack

from isoline.base.levels import HIGHEST_SCORE, LOWEST_SCORE, HskLevel, Level, ceiling_of, clamp
from isoline.base.packs import Pack
from isoline.languages.zh.reading import Clause, difficulty_of, is_literary

WEIGHTS = "weights.msgpack"
LONG_CLAUSE = dict(zip(Level, (13, 16, 19, 22, 26, 30), strict=True))
"""In words, for readers at each level."""

_HSK_LEVELS = (2, 3, 4, 5, 6, 7)
_MARGIN = 0.05

NAMES = (
    "log_words",
    *(f"log_words_from_hsk{level}" for level in _HSK_LEVELS),
    *(f"share_from_hsk{level}" for level in _HSK_LEVELS),
    "has_idiom",
    "is_literary",
)


def describe(clause: Clause) -> list[float]:
    """The values of `NAMES`. Each can only add to the score."""
    counts = [sum(word.entry.ease >= level for word in clause) for level in _HSK_LEVELS]
    return [
        math.log(len(clause)),
        *map(math.log1p, counts),
        *(count / len(clause) for count in counts),
        any(word.entry.is_idiom for word in clause),
        is_literary(clause),
    ]


def weight_of(clause: Clause) -> int:
    """In words. Each character of a saying is a word of Classical Chinese."""
    return sum(len(word.lemma) if word.entry.is_idiom else 1 for word in clause)


def markers(clause: Clause) -> list[str]:
    return sorted({marker for word in clause for marker in word.markers})


class ChineseModel(NamedTuple):
    intercept: float
    of_features: Sequence[float]
    of_markers: Mapping[str, float]

    @classmethod
    def load(cls, pack: Pack) -> "ChineseModel":
        pack.expect_features(NAMES)
        return cls(**msgpack.unpackb(pack.read(WEIGHTS)))

    def score(self, clauses: Sequence[Clause]) -> float:
        total = sum(weight_of(clause) * self._score_of(clause) for clause in clauses)
        return round(total / sum(map(weight_of, clauses)), 2) if clauses else LOWEST_SCORE

    def _score_of(self, clause: Clause) -> float:
        counted = (w * x for w, x in zip(self.of_features, describe(clause), strict=True))
        marked = (self.of_markers.get(marker, 0) for marker in markers(clause))
        score = self.intercept + sum(counted) + sum(marked)
        return clamp(min(max(score, _lowest(clause)), _highest(clause)))


def _lowest(clause: Clause) -> float:
    """The easy words around it do little to explain a saying."""
    if is_literary(clause):
        return Level.C1.number
    idioms = (difficulty_of(word.entry.ease - 1) for word in clause if word.entry.is_idiom)
    return max(idioms, default=LOWEST_SCORE)


def _highest(clause: Clause) -> float:
    """A clause is above a level only for a reason that a teacher could point to."""
    if is_literary(clause):
        return HIGHEST_SCORE
    by_words = list(HskLevel)[max(word.entry.ease for word in clause) - 1]
    by_length = next((level for level, n in LONG_CLAUSE.items() if len(clause) < n), Level.C2)
    return max(ceiling_of(by_words), ceiling_of(by_length)) - _MARGIN

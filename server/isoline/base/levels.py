"""The CEFR scale, on which scores run from 1.0 (A1) to 6.0 (C2), and HSK levels beside it."""

import re
from enum import StrEnum

LOWEST_SCORE = 1.0
HIGHEST_SCORE = 6.0


class Level(StrEnum):
    """A CEFR level. Levels compare in order of difficulty."""

    A1 = "A1"
    A2 = "A2"
    B1 = "B1"
    B2 = "B2"
    C1 = "C1"
    C2 = "C2"

    @property
    def number(self) -> int:
        return _LEVELS.index(self) + 1


class HskLevel(StrEnum):
    """A level of HSK 3.0, the syllabus of Chinese."""

    HSK1 = "HSK 1"
    HSK2 = "HSK 2"
    HSK3 = "HSK 3"
    HSK4 = "HSK 4"
    HSK5 = "HSK 5"
    HSK6 = "HSK 6"
    HSK7 = "HSK 7–9"


Target = Level | HskLevel

_LEVELS = tuple(Level)
_HSK_CEILINGS = dict(zip(HskLevel, (1.5, 2.0, 2.5, 3.5, 4.0, 4.5, 6.5), strict=True))
"""Isoline's own convention, in which HSK 2 and 3 share A2, and HSK 5 and 6 share B2."""
DEFAULT_TARGET = Level.B2


def level_of(score: float) -> Level:
    """The nearest level; a score halfway between two takes the harder."""
    return _LEVELS[int(clamp(score) + 0.5) - 1]


def hsk_of(score: float) -> HskLevel:
    return next(level for level, ceiling in _HSK_CEILINGS.items() if score < ceiling)


def ceiling_of(level: Target) -> float:
    """The lowest score that is above `level`."""
    return level.number + 0.5 if isinstance(level, Level) else _HSK_CEILINGS[level]


def cefr_of(target: Target) -> Level:
    """The lowest CEFR level that covers it."""
    return next(level for level in Level if ceiling_of(level) >= ceiling_of(target))


def levels_above(target: Target, score: float) -> int:
    """Counted on the target's own scale."""
    return sum(ceiling_of(target) <= ceiling_of(level) <= score for level in type(target))


def clamp(score: float) -> float:
    return min(max(score, LOWEST_SCORE), HIGHEST_SCORE)


def parse_level(name: object) -> Level:
    if isinstance(name, str) and name.strip().upper() in _LEVELS:
        return Level(name.strip().upper())
    raise ValueError(f"{name!r} is not a CEFR level; use one of {', '.join(_LEVELS)}")


def parse_target(name: object) -> Target:
    if isinstance(name, str) and (hsk := re.fullmatch(r"(?i)\s*HSK[ -]?([1-9]|7[-–]9)\s*", name)):
        return HskLevel[f"HSK{min(hsk[1][0], '7')}"]
    try:
        return parse_level(name)
    except ValueError as error:
        raise ValueError(f"{error}, or for Chinese HSK1 to HSK9") from None

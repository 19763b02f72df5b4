"""The CEFR scale: scores run from 1.0 (A1) to 6.0 (C2)."""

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


_LEVELS = tuple(Level)
DEFAULT_TARGET = Level.B2


def level_of(score: float) -> Level:
    """The nearest level; a score halfway between two takes the harder."""
    return _LEVELS[int(clamp(score) + 0.5) - 1]


def ceiling_of(level: Level) -> float:
    """The lowest score that is above `level`."""
    return level.number + 0.5


def clamp(score: float) -> float:
    return min(max(score, LOWEST_SCORE), HIGHEST_SCORE)


def parse_level(name: object) -> Level:
    if isinstance(name, str) and name.strip().upper() in _LEVELS:
        return Level(name.strip().upper())
    raise ValueError(f"{name!r} is not a CEFR level; use one of {', '.join(_LEVELS)}")

"""A piece of grammar that a course book would name, as found in one sentence."""

from dataclasses import dataclass

from isoline.base.levels import Level


@dataclass(frozen=True)
class Construction:
    name: str
    level: Level
    start: int
    """Offset in the sentence's prose, in code points."""
    end: int

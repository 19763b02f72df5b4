"""A piece of grammar that a course book would name, as found in one sentence."""

from typing import NamedTuple

from isoline.base.levels import Level


class Construction(NamedTuple):
    name: str
    level: Level
    start: int
    """Offset in the sentence's prose, in code points."""
    end: int

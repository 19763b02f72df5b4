"""An idiom or a phrasal verb, as found in a sentence."""

from dataclasses import dataclass

from isoline.base.levels import Level


@dataclass(frozen=True)
class Phrase:
    name: str
    """The dictionary form, as in `call off` or `pull someone's leg`."""
    level: Level
    meaning: str
    """In plain words."""
    start: int
    """Offset in the sentence's prose, in code points."""
    end: int

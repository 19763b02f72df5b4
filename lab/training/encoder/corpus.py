"""The prepared training corpus: sentences already parsed and graded, and what is known of them."""

from dataclasses import dataclass, field

GRADE_STEPS = 30


@dataclass
class Corpus:
    """Ratings and pairs refer to sentences by index. `watched` sets are never learnt from."""

    words: list[str] = field(default_factory=list)
    """Each sentence as the encoder is shown it, with one space between units."""
    grades: list[bytes] = field(default_factory=list)
    """Each unit's difficulty and frequency, in `GRADE_STEPS` to the unit."""
    ratings: dict[str, list[tuple[int, float]]] = field(default_factory=dict)
    pairs: dict[str, list[tuple[int, list[int]]]] = field(default_factory=dict)
    watched_ratings: dict[str, list[tuple[int, float]]] = field(default_factory=dict)
    watched_pairs: dict[str, list[tuple[int, list[int]]]] = field(default_factory=dict)
    n_unwatched: int = 0
    """These sentences come first. Many have no rating, and serve only to narrow the encoder."""

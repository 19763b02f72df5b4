"""Why a sentence is hard."""

from typing import NamedTuple

Span = tuple[int, int]

MAX_REASONS = 3


class Reason(NamedTuple):
    kind: str
    message: str
    effect: float
    """How much lower the sentence scores without this cause."""
    spans: list[Span]
    """Ranges of the sentence's prose."""

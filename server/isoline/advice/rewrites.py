"""A rewrite that the judge has measured, as an edit to the document."""

from collections.abc import Iterable
from dataclasses import dataclass

from isoline.engine.deltas import Comparison
from isoline.scoring.draft import Draft
from isoline.scoring.meaning import MeaningChange


@dataclass(frozen=True)
class Rewrite:
    draft: Draft
    text: str
    """The new prose."""
    gain: Comparison
    start: int
    end: int
    source: str
    """What replaces the document's text from `start` to `end`."""
    shown: str
    """The new prose with its code in place."""
    changes: tuple[MeaningChange, ...] = ()
    """What the guard sees. Only a writer's own edit can pass with any."""
    notes: tuple[str, ...] = ()
    """Sentences for whoever has to accept it."""

    @property
    def title(self) -> str:
        return f"{self.draft.title}: {self.gain}"


def apply_rewrites(text: str, rewrites: Iterable[Rewrite]) -> str:
    """The rewrites must be for different sentences."""
    parts, position = [], 0
    for rewrite in sorted(rewrites, key=lambda rewrite: rewrite.start):
        parts += [text[position : rewrite.start], rewrite.source]
        position = rewrite.end
    return "".join([*parts, text[position:]])

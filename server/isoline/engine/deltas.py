"""Whether a new version of a text is easier than an old one, overall and sentence by sentence."""

from dataclasses import dataclass, field
from functools import cached_property

from isoline.base.levels import level_of
from isoline.base.wording import signed
from isoline.engine.alignment import Alignment, Change
from isoline.engine.analysis import Analysis
from isoline.scoring.calibration import Verdict
from isoline.scoring.meaning import MeaningChange


@dataclass(frozen=True)
class Comparison:
    before: float
    after: float
    delta: float
    """The new score less the old: negative is simpler."""
    verdict: Verdict
    meaning: list[MeaningChange] = field(default_factory=list, hash=False)
    """What the guard saw change, where it was asked."""

    def __str__(self) -> str:
        old, new = level_of(self.before), level_of(self.after)
        return f"{old} → {new}" if old != new else f"{new} {signed(self.delta)}"


class Revision:
    def __init__(self, old: Analysis, new: Analysis) -> None:
        self.old, self.new = old, new

    @cached_property
    def alignment(self) -> Alignment:
        return Alignment(self.old.shown, self.new.shown)

    def backlog(self) -> int:
        return 0 if self.old is self.new else self.alignment.backlog()

    @property
    def overall(self) -> Comparison | None:
        return self._compare(self.old.score, self.new.score)

    def change_at(self, number: int) -> Change | None:
        if self.old is self.new:
            return None
        # Most sentences are in untouched chunks, and need no alignment of the whole text.
        source = self.new[number].chunk.source
        if self.new.chunk_counts[source] <= self.old.chunk_counts[source]:
            return None
        return self.alignment.change_at(number)

    def compare(self, change: Change) -> Comparison | None:
        """None if either side has no level, as when a sentence is new."""
        return self._compare(self.old.score_of(change.old), self.new.score_of(change.new))

    def _compare(self, before: float | None, after: float | None) -> Comparison | None:
        if before is None or after is None:
            return None
        delta = round(after - before, 2)
        return Comparison(before, after, delta, self.new.calibration.verdict(delta))

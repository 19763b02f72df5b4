"""What the guard reports: the ways in which a rewrite no longer says what the original said."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from isoline.parsing.record import Parse

Kind = Literal[
    "number", "name", "negation", "obligation", "condition", "quantity", "order", "roles",
    "word", "added", "dropped", "unchecked",
]  # fmt: skip


@dataclass(frozen=True)
class MeaningChange:
    kind: Kind
    before: str
    """The original's words. Empty if the rewrite adds something."""
    after: str
    """The rewrite's words. Empty if it drops something."""
    message: str
    """A clause with no full stop, which can follow "Easier, but"."""

    @classmethod
    def of(cls, kind: Kind, before: str, after: str) -> "MeaningChange":
        if before and after:
            return cls(kind, before, after, f"“{before}” became “{after}”")
        return cls(kind, before, after, f"“{before}” is gone" if before else f"“{after}” is new")


UNCHECKED = MeaningChange("unchecked", "", "", "it is too long or too repetitive to check")
"""Reported like a change, so that nothing passes because the guard gave up."""


class Guard(Protocol):
    def changes(
        self,
        before: Sequence[Parse],
        after: Sequence[Parse],
        terms: Collection[str] = (),
        is_strict: bool = False,
    ) -> list[MeaningChange]:
        """Empty if it sees none, which proves nothing. Each of `terms` must stay word for word.

        If it `is_strict`, each word of `before` that nothing answers is a change too.
        """

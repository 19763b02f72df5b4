"""An open document's analysis. Snapshots go to the analysis thread, and views come back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from isoline.assessment.result import Assessment
from isoline.engine.analysis import Analysis
from isoline.engine.deltas import Comparison, Revision
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.lsp import learner
from isoline.lsp.preferences import Choices
from isoline.lsp.versions import Reference
from isoline.prose.buffer import Buffer
from isoline.prose.formats import FORMATS, Format

Span = tuple[int, int]

SMALL_TEXT = 12_000
"""Up to this many characters are shown only when all are analysed; more, as they come."""
_SENTENCES_PER_STEP = 8
"""A keystroke may have to wait for one step."""


@dataclass(frozen=True, eq=False)
class Snapshot:
    uri: str
    version: int
    format: Format | None
    """None for data that an editor calls plain text."""
    buffer: Buffer
    reference: Reference
    choices: Choices

    @property
    def skipped(self) -> str | None:
        """Why the document is treated as if it were empty."""
        if self.format is None:
            return "not prose"
        return "excluded" if self.choices.is_excluded else None

    @property
    def is_small(self) -> bool:
        return len(self.buffer.text) <= SMALL_TEXT


@dataclass(frozen=True)
class View:
    snapshot: Snapshot
    raters: Raters
    review: Review
    revision: Revision
    """From the snapshot's reference."""
    writer: Assessment | None = None
    """Only in learner mode."""

    @property
    def analysis(self) -> Analysis:
        return self.review.analysis

    @property
    def buffer(self) -> Buffer:
        return self.snapshot.buffer

    @property
    def complete(self) -> bool:
        return self.revision.old.complete and self.analysis.complete

    @cached_property
    def overall_change(self) -> Comparison | None:
        edited = self.revision.old is not self.analysis
        return self.revision.overall if edited and self.complete else None

    @property
    def since(self) -> str:
        return self.snapshot.reference.since

    def change_of(self, number: int) -> Comparison | None:
        change = self.revision.change_at(number)
        return change and self.revision.compare(change)

    def without_changes(self) -> "View":
        return replace(self, revision=Revision(self.analysis, self.analysis))


class LiveAnalysis:
    """Used only on the analysis thread."""

    def __init__(self) -> None:
        self._documents: tuple[Document, Document] | None = None
        self._last: View | None = None

    def view(
        self,
        raters: Raters,
        snapshot: Snapshot,
        focus: Span,
        carry_on: bool,
        may_go_on: Callable[[], bool] = lambda: False,
    ) -> View:
        """A view in which `focus` is analysed. With `carry_on`, so are steps of the rest."""
        last = self._last
        if last and last.snapshot is snapshot and last.complete:
            return last
        settings = snapshot.choices.settings
        settings = learner.for_its_model(settings) if settings.mode == "learner" else settings
        audience = settings.audience
        if self._documents is None or self._documents[0].audience != audience:
            format = snapshot.format or FORMATS["text"]
            current, earlier = (Document(raters, format, audience) for _ in range(2))
            self._documents, last = (current, earlier), None
        current, earlier = self._documents
        text, old_text = snapshot.buffer.text, snapshot.reference.text
        if snapshot.skipped:
            text = old_text = ""
        budget = _SENTENCES_PER_STEP * carry_on
        new = current.analyse(text, focus, budget, may_go_on=may_go_on)
        if old_text == text:
            old = new
        elif last and last.revision.old.text is old_text and last.revision.old.complete:
            old = last.revision.old
        else:
            earlier.learn_from(current)
            if new.complete:
                old = earlier.analyse(old_text, focus, budget, may_go_on=may_go_on)
            else:
                old = earlier.analyse(old_text, focus, 0)
        writer = learner.assess(new, settings.model) if settings.mode == "learner" else None
        # A learner should reach higher, not simplify.
        review = Review(new, settings, is_silent=settings.mode == "learner")
        self._last = View(snapshot, raters, review, Revision(old, new), writer)
        return self._last

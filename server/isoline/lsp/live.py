"""An open document's analysis. Snapshots go to the analysis thread, and views come back."""

from dataclasses import dataclass
from functools import cached_property

from isoline.analysis import Analysis
from isoline.assessment.result import Assessment
from isoline.deltas import Comparison, Revision
from isoline.engine import Document
from isoline.findings import Review
from isoline.lsp import learner
from isoline.prose.buffer import Buffer
from isoline.prose.formats import Format
from isoline.scoring.rater import Rater
from isoline.settings import Settings

Span = tuple[int, int]

SMALL_TEXT = 12_000
"""Up to this many characters are analysed in one go; more, nearest the reader first."""
_SENTENCES_PER_STEP = 24


@dataclass(frozen=True, eq=False)
class Snapshot:
    uri: str
    version: int
    format: Format
    buffer: Buffer
    saved_text: str
    settings: Settings = Settings()  # noqa: RUF009 - it is immutable.
    target_source: str = "default"


@dataclass(frozen=True)
class View:
    snapshot: Snapshot
    rater: Rater
    review: Review
    revision: Revision
    """From the text as last saved or opened."""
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

    def change_of(self, number: int) -> Comparison | None:
        change = self.revision.change_at(number)
        return change and self.revision.compare(change)


class LiveAnalysis:
    """Used only on the analysis thread."""

    def __init__(self) -> None:
        self._documents: tuple[Document, Document] | None = None
        self._last: View | None = None

    def view(self, rater: Rater, snapshot: Snapshot, focus: Span, carry_on: bool) -> View:
        """A view in which `focus` is analysed. With `carry_on`, do a little of the rest too."""
        last = self._last
        if last and last.snapshot is snapshot and last.complete:
            return last
        settings = snapshot.settings
        settings = learner.for_its_model(settings) if settings.mode == "learner" else settings
        audience = settings.audience
        if self._documents is None or self._documents[0].audience != audience:
            current, saved = (Document(rater, snapshot.format, audience) for _ in range(2))
            self._documents, last = (current, saved), None
        current, saved = self._documents
        text = snapshot.buffer.text
        budget = None if len(text) <= SMALL_TEXT else _SENTENCES_PER_STEP * carry_on
        new = current.analyse(text, focus, budget)
        if snapshot.saved_text is text:
            old = new
        elif last and last.revision.old.text is snapshot.saved_text and last.revision.old.complete:
            old = last.revision.old
        else:
            saved.learn_from(current)
            old = saved.analyse(snapshot.saved_text, focus, budget if new.complete else 0)
        writer = learner.assess(new, settings.model) if settings.mode == "learner" else None
        # A learner should reach higher, not simplify.
        review = Review(new, settings, is_silent=settings.mode == "learner")
        self._last = View(snapshot, rater, review, Revision(old, new), writer)
        return self._last

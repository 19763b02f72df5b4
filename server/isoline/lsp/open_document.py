"""All that the server keeps about a document while it is open."""

import time
from dataclasses import dataclass, field

from isoline.lsp.analysis_thread import Rank
from isoline.lsp.diagnostics import DiagnosticWriter
from isoline.lsp.live import LiveAnalysis, Snapshot
from isoline.lsp.meaning import MeaningNotes
from isoline.lsp.versions import Versions


@dataclass(eq=False)
class OpenDocument:
    snapshot: Snapshot
    language_id: str
    versions: Versions
    diagnostics: DiagnosticWriter
    focus: int = 0
    """Where the writer last typed or looked."""
    is_updating: bool = False
    needs_refresh: bool = False
    """Something other than an edit changed the results, so the client will not ask by itself."""
    analysis: LiveAnalysis = field(default_factory=LiveAnalysis)
    meaning: MeaningNotes = field(default_factory=MeaningNotes)
    failure: str | None = None
    """Why the latest version could not be analysed."""
    last_visit: int | None = None
    """The rank of the target that the writer was last taken to."""
    rank: Rank = field(default_factory=lambda: Rank(False, True, -time.monotonic()))
    """Its place in the queue for the analysis thread."""
    is_aligning: bool = False

    def note_use(self) -> None:
        self.rank = Rank(False, False, -time.monotonic())

    def background_rank(self) -> Rank:
        return self.rank._replace(is_background=True)

"""The work on open documents, in steps that give way to whatever is more urgent."""

import asyncio
import time
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from isoline.languages.raters import Raters
from isoline.lsp.analysis_thread import LAST, AnalysisThread, Rank
from isoline.lsp.live import Snapshot, Span, View
from isoline.lsp.open_document import OpenDocument
from isoline.lsp.protocol import Serialised
from isoline.scoring.disk_cache import DiskCache, default_folder

T = TypeVar("T")

_PARTIAL_RESULTS_EVERY = 1.0
_ALIGNED_PER_STEP = 20


class Analyser:
    def __init__(self, use_cache: bool) -> None:
        self._use_cache = use_cache
        self._thread = AnalysisThread()

    async def run(self, document: OpenDocument, work: Callable[[], T]) -> T:
        return await self._thread.run(work, lambda: document.rank)

    async def warm_up(self) -> None:
        """Documents that are in the cache are shown first, and stay in use while models load."""
        rater = await self._thread.run(lambda: self._raters.english, lambda: LAST)
        await asyncio.to_thread(rater.warm_up)

    async def view(self, document: OpenDocument, span: Span) -> View:
        """In which `span` is analysed, or all of a small text."""
        snapshot = document.snapshot
        is_small = snapshot.is_small

        def work() -> View:
            return document.analysis.view(
                self._raters, snapshot, span, is_small, lambda: is_small and self._is_free()
            )

        view = await self.run(document, work)
        while is_small and not view.complete:
            view = await self.run(document, work)
        return view

    async def step(
        self, document: OpenDocument, snapshot: Snapshot, shown: Snapshot | None, shown_at: float
    ) -> tuple[View, Serialised | None]:
        """`shown` was the last to have its diagnostics sent. None come until more are due."""

        def is_due() -> bool:
            is_late = time.monotonic() > shown_at + _PARTIAL_RESULTS_EVERY
            return not snapshot.is_small and (shown is not snapshot or is_late)

        def may_go_on() -> bool:
            return document.snapshot is snapshot and not is_due() and self._is_free()

        def work() -> tuple[View, Serialised | None]:
            focus = document.focus
            view = document.analysis.view(self._raters, snapshot, (focus, focus), True, may_go_on)
            is_wanted = (is_due() or view.complete) and document.snapshot is snapshot
            return view, document.diagnostics.write(view, focus) if is_wanted else None

        def rank() -> Rank:
            return document.background_rank() if shown is document.snapshot else document.rank

        return await self._thread.run(work, rank)

    async def align(self, document: OpenDocument, view: View) -> bool:
        """Works on matching its sentences with the earlier ones, and says whether that is done."""

        def work() -> bool:
            while view.revision.backlog() and self._is_free() and not document.is_updating:
                view.revision.alignment.work_ahead(_ALIGNED_PER_STEP)
            return not view.revision.backlog()

        return await self._thread.run(work, document.background_rank)

    @cached_property
    def _raters(self) -> Raters:
        return Raters(DiskCache(default_folder()) if self._use_cache else None)

    def _is_free(self) -> bool:
        return not self._thread.is_wanted_elsewhere()

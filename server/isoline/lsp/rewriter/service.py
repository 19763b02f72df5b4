"""Runs the rewriter on a thread of its own, so that neither keystrokes nor rules wait for it."""

import asyncio
import importlib
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from cachetools import LRUCache

from isoline.languages.raters import Raters
from isoline.lsp.live import View
from isoline.lsp.protocol import Json
from isoline.scoring.disk_cache import default_folder

if TYPE_CHECKING:
    from isoline.advice.rewriter.endpoint import Endpoint
    from isoline.advice.rewriter.loop import Outcome, Progress, Rewriter
    from isoline.advice.rewriter.opening import Status

_SENTENCES_KEPT = 100


class RewriterService:
    def __init__(self, use_cache: bool) -> None:
        self._use_cache = use_cache
        self._thread = ThreadPoolExecutor(1, "rewriter")
        self._raters = Raters()
        """Its own, because a parser serves one thread at a time."""
        self._opened: tuple[Status, Rewriter] | None = None
        self.action: asyncio.Task[None] | None = None
        """The work of the latest code action."""
        self.choices: LRUCache[tuple[str, ...], list[Json]] = LRUCache(_SENTENCES_KEPT)
        """What code actions have found."""

    async def load(self) -> None:
        """Importing the rewriter takes long enough to hold up a keystroke."""
        await asyncio.to_thread(importlib.import_module, "isoline.lsp.rewriter.describing")

    async def rewrite(
        self,
        view: View,
        number: int,
        endpoint: "Endpoint | None",
        n_choices: int,
        on_progress: "Callable[[Progress], None]",
    ) -> "Outcome":
        """Of one sentence. Cancelling this stops the model; an edit does not."""
        loop, cancel = asyncio.get_running_loop(), threading.Event()

        def report(progress: "Progress") -> None:
            loop.call_soon_threadsafe(lambda: None if cancel.is_set() else on_progress(progress))

        def run() -> "Outcome":
            from isoline.advice.judging import Judge
            from isoline.advice.quoted import Quotations

            quoted = Quotations(view.analysis).passages(number)
            judge = Judge(self._raters, view.review, view.analysis[number], quoted=quoted)
            return self._rewriter(endpoint).rewrite(judge, n_choices, report, cancel)

        try:
            return await asyncio.wrap_future(self._thread.submit(run))
        finally:
            cancel.set()

    def _rewriter(self, endpoint: "Endpoint | None") -> "Rewriter":
        """The model stays loaded, unless another has been installed or named since."""
        from isoline.advice.rewriter.opening import open_rewriter, status

        found = status(endpoint)
        if self._opened and self._opened[0] != found:
            self._opened[1].close()
            self._opened = None
        if self._opened is None:
            folder = default_folder() if self._use_cache else None
            self._opened = found, open_rewriter(endpoint, folder)
        return self._opened[1]

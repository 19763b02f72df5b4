"""Works out rewrites on a thread of its own, so that no keystroke waits for them."""

import asyncio
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from pygls.exceptions import JsonRpcContentModified

from isoline.base.language_codes import ENGLISH
from isoline.lsp.live import View
from isoline.scoring.rater import Rater

T = TypeVar("T")


class Adviser:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "advice")
        self._rater: Rater | None = None

    async def collect(
        self, view: View, work: Callable[[Rater], Iterable[T]], is_stale: Callable[[], bool]
    ) -> list[T]:
        """After each item and each draft, the work stops if it is stale or was cancelled."""
        abandoned = threading.Event()

        def check(*_: object) -> None:
            if abandoned.is_set() or is_stale():
                raise JsonRpcContentModified("The text has changed")

        def run() -> list[T]:
            check()
            rater = self._own_rater(view.rater)
            rater.sibling(ENGLISH, view.review.settings.parser).on_progress = check
            items = []
            for item in work(rater):
                items.append(item)
                check()
            return items

        try:
            return await asyncio.wrap_future(self._thread.submit(run))
        finally:
            abandoned.set()

    def _own_rater(self, shared: Rater) -> Rater:
        """A parser serves one thread at a time, so this has its own. The large models need not."""
        if self._rater is None:
            rater = Rater()
            rater.model, rater.vocabulary = shared.model, shared.vocabulary
            self._rater = rater
        return self._rater

"""Works out rewrites on a thread of its own, so that no keystroke waits for them."""

import asyncio
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from pygls.exceptions import JsonRpcContentModified

from isoline.base.language_codes import ENGLISH
from isoline.languages.raters import Raters
from isoline.lsp.live import View

T = TypeVar("T")


class Adviser:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "advice")
        self._raters = Raters()
        """Its own, because a parser serves one thread at a time."""

    async def collect(
        self, view: View, work: Callable[[Raters], Iterable[T]], is_stale: Callable[[], bool]
    ) -> list[T]:
        """After each item and each draft, the work stops if it is stale or was cancelled."""
        abandoned = threading.Event()

        def check(*_: object) -> None:
            if abandoned.is_set() or is_stale():
                raise JsonRpcContentModified("The text has changed")

        def run() -> list[T]:
            check()
            raters = self._raters
            raters.of(ENGLISH, view.review.settings.parser).on_progress = check
            items = []
            for item in work(raters):
                items.append(item)
                check()
            return items

        try:
            return await asyncio.wrap_future(self._thread.submit(run))
        finally:
            abandoned.set()

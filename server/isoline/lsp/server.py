"""Keeps every open document's analysis up to date, without ever blocking the event loop."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcParseError
from pygls.lsp.server import LanguageServer

from isoline import __version__
from isoline.base.errors import IsolineError
from isoline.engine.analysis import PENDING
from isoline.languages.raters import Raters
from isoline.lsp import extensions, hints
from isoline.lsp.adviser import Adviser
from isoline.lsp.analyser import Analyser
from isoline.lsp.client import Client
from isoline.lsp.config_marks import ConfigMarks
from isoline.lsp.diagnostics import failure_mark
from isoline.lsp.live import SMALL_TEXT, Snapshot, Span, View
from isoline.lsp.memories import Memories
from isoline.lsp.open_document import OpenDocument
from isoline.lsp.preferences import Preferences
from isoline.lsp.protocol import Json, Protocol, Serialised, serialise
from isoline.lsp.rewriter.service import RewriterService

T = TypeVar("T")

_REFRESH_DELAY = 0.05
_PAUSE_BEFORE_MEANING = 0.6
"""A half-typed sentence never means what the whole one did."""
_ALIGNED_AT_ONCE = 300
"""In sentences. A screen with more to wait for is shown without its changes at first."""

log = logging.getLogger(__name__)


class Server(LanguageServer):
    protocol: Protocol

    def __init__(self, use_cache: bool) -> None:
        super().__init__("isoline", __version__, protocol_cls=Protocol)
        self.client = Client(self.protocol)
        self.config_marks = ConfigMarks(self._publish_for_file, self.client.warn)
        self.preferences = Preferences(self.client.warn, self.config_marks)
        self.documents: dict[str, OpenDocument] = {}
        self.last_used: str | None = None
        """The document that a command with no arguments is about."""
        self.memories = Memories()
        self.rewriter = RewriterService(use_cache)
        self.has_settings = asyncio.Event()
        self.use_cache = use_cache
        self.analyser = Analyser(use_cache)
        self._other_threads = ThreadPoolExecutor(2, "describe")
        self._meaning_thread = ThreadPoolExecutor(1, "meaning")
        self._adviser = Adviser()
        self._tasks: set[asyncio.Task[None]] = set()
        self._refresh_is_due = False
        self._reported: set[str] = set()

    async def describe(self, work: Callable[[], T]) -> T:
        """For work that parses nothing. Neither a keystroke nor advice queues behind it."""
        return await asyncio.wrap_future(self._other_threads.submit(work))

    async def advise(
        self, document: OpenDocument, view: View, work: Callable[[Raters], Iterable[T]]
    ) -> list[T]:
        """An edit stops the work, and the request is then answered with ContentModified."""
        return await self._adviser.collect(
            view, work, lambda: document.snapshot.buffer is not view.buffer
        )

    async def check_meaning(self, document: OpenDocument, view: View, span: Span) -> bool:
        """Has the guard read the edits in `span`, and says whether it has any news."""

        def work() -> bool:
            sentences = hints.sentences_in(view, span, document.focus)
            return document.meaning.catch_up(
                view, sentences, lambda: document.snapshot.buffer is not view.buffer
            )

        is_wanted = hints.wants_notes(view)
        return is_wanted and await asyncio.wrap_future(self._meaning_thread.submit(work))

    async def tell_of_meaning(self, document: OpenDocument, view: View, span: Span) -> None:
        """Once the writer pauses, has the client ask again if there is a note to show."""
        await asyncio.sleep(_PAUSE_BEFORE_MEANING)
        is_current = document.snapshot.buffer is view.buffer
        has_news = is_current and await self.check_meaning(document, view, span)
        if has_news and self.documents.get(view.snapshot.uri) is document:
            self.update(document, refresh=True)

    async def view(self, document: OpenDocument, span: Span | None = None) -> View:
        """The current version, in which at least `span` is analysed if it is of a screen's size."""
        await self.has_settings.wait()
        if span is None or span[1] - span[0] > SMALL_TEXT:
            span = document.focus, document.focus
        else:
            document.focus = (span[0] + span[1]) // 2
            if not document.diagnostics.covers(document.focus):
                self.update(document, refresh=self.client.pulls_diagnostics)
        try:
            return await self.analyser.view(document, span)
        except IsolineError as error:
            raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed) from error

    async def view_with_changes(self, document: OpenDocument, span: Span | None = None) -> View:
        """For a result that shows how sentences changed. If they take long to match, it does not
        wait, and the client is told to ask again later."""
        view = await self.view(document, span)
        if await self.analyser.run(document, view.revision.backlog) <= _ALIGNED_AT_ONCE:
            return view
        if not document.is_aligning:
            document.is_aligning = True
            self.spawn(self._align(document))
        return view.without_changes()

    async def complete_view(self, document: OpenDocument) -> View:
        while document.is_updating:
            await asyncio.sleep(0.02)
        return await self.view(document)

    def update(self, document: OpenDocument, refresh: bool = False, **changes: Any) -> None:
        reference = document.versions.reference(self.preferences.compare_with)
        document.needs_refresh |= refresh or reference != document.snapshot.reference
        document.snapshot = replace(document.snapshot, reference=reference, **changes)
        if memory := self.memories.news_of(document.snapshot.uri, document.versions):
            self.client.tell("didRemember", {"uri": document.snapshot.uri, "memory": memory})
        if not document.is_updating:
            document.is_updating = True
            self.spawn(self._catch_up(document))

    def apply_settings(self) -> None:
        self.config_marks.refresh()
        for document in self.documents.values():
            snapshot = document.snapshot
            choices = self.preferences.for_document(snapshot.uri)
            reference = document.versions.reference(self.preferences.compare_with)
            if (choices, reference) != (snapshot.choices, snapshot.reference):
                self.update(document, refresh=True, choices=choices)

    def publish(self, snapshot: Snapshot, diagnostics: str, versioned: bool = True) -> None:
        # Marks on a configuration file are not to be replaced when it is opened or closed.
        if not self.client.pulls_diagnostics and snapshot.format is not None:
            version = {"version": snapshot.version} if versioned else {}
            self._push({"uri": snapshot.uri, **version}, diagnostics)

    def _publish_for_file(self, path: Path, diagnostics: list[Json]) -> None:
        """Pushed even to a client that pulls, since it pulls only for the documents it has open."""
        self._push({"uri": self.preferences.uri_of(path)}, serialise(diagnostics))

    def _push(self, head: Json, diagnostics: str) -> None:
        params = Serialised(f'{json.dumps(head)[:-1]},"diagnostics":{diagnostics}}}')
        self.protocol.send_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)

    def report_server_error(self, error: Exception, source: Any) -> None:
        is_unreadable = isinstance(error, json.JSONDecodeError | UnicodeError | RecursionError)
        if source is JsonRpcException and is_unreadable:
            self.protocol.refuse(None, JsonRpcParseError(f"This is not JSON: {error}"))
        else:
            super().report_server_error(error, source)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        async def guarded() -> None:
            try:
                await work
            except Exception as error:
                self.report_once(error)

        task = asyncio.create_task(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def report_once(self, error: Exception) -> None:
        if (message := f"Isoline: {error}") not in self._reported:
            self._reported.add(message)
            log.error(message, exc_info=None if isinstance(error, IsolineError) else error)
            self.client.warn(message)

    async def _catch_up(self, document: OpenDocument) -> None:
        """Analyse the latest version. Versions that arrive meanwhile are skipped, bar the last."""
        async with AsyncExitStack() as stack:
            stack.callback(setattr, document, "is_updating", False)
            await self.has_settings.wait()
            report_progress: Callable[[int], None] | None = None
            shown, shown_at = None, 0.0
            while True:
                snapshot = document.snapshot
                try:
                    view, diagnostics = await self.analyser.step(
                        document, snapshot, shown, shown_at
                    )
                except Exception as error:
                    if document.snapshot is not snapshot:
                        continue
                    self._announce_failure(document, error)
                    return
                if self.documents.get(snapshot.uri) is not document:
                    return
                if document.snapshot is not snapshot or diagnostics is None:
                    continue
                document.needs_refresh |= shown is snapshot
                self._announce(document, view, diagnostics)
                if view.complete:
                    return
                shown, shown_at = snapshot, time.monotonic()
                report_progress = report_progress or await stack.enter_async_context(
                    self.client.progress("Grading sentences")
                )
                chunks = view.analysis.chunks
                report_progress(100 - 100 * chunks.count(PENDING) // len(chunks))

    async def _align(self, document: OpenDocument) -> None:
        try:
            view = await self.complete_view(document)
            await asyncio.wrap_future(self._meaning_thread.submit(document.meaning.prepare, view))
            while self.documents.get(document.snapshot.uri) is document:
                if await self.analyser.align(document, await self.complete_view(document)):
                    self.update(document, refresh=True)
                    return
        finally:
            document.is_aligning = False

    def _announce(self, document: OpenDocument, view: View, diagnostics: Serialised) -> None:
        document.needs_refresh |= document.failure is not None
        document.failure = None
        self.publish(view.snapshot, diagnostics)
        for notice in view.analysis.notices:
            self.report_once(IsolineError(notice))
        if self.client.wants_summaries:
            self.client.tell("didAnalyze", extensions.summary(view))
        self._refresh_if_needed(document)

    def _announce_failure(self, document: OpenDocument, error: Exception) -> None:
        self.report_once(error)
        if self.documents.get(document.snapshot.uri) is document:
            document.needs_refresh |= document.failure != str(error)
            document.failure = str(error)
            self.publish(document.snapshot, failure_mark(document.snapshot.buffer, str(error)))
            self.client.tell("didFail", {"uri": document.snapshot.uri, "message": str(error)})
            self._refresh_if_needed(document)

    def _refresh_if_needed(self, document: OpenDocument) -> None:
        if document.needs_refresh and not self._refresh_is_due:
            self._refresh_is_due = True
            self.spawn(self._refresh_soon())
        document.needs_refresh = False

    async def _refresh_soon(self) -> None:
        await asyncio.sleep(_REFRESH_DELAY)  # A refresh is global, so let other documents join it.
        self._refresh_is_due = False
        await self.client.refresh()

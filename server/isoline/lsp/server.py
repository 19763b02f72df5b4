"""Keeps every open document's analysis up to date, without ever blocking the event loop."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from functools import cached_property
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
from isoline.lsp.analysis_thread import LAST, AnalysisThread, Rank
from isoline.lsp.client import Client
from isoline.lsp.config_marks import ConfigMarks
from isoline.lsp.diagnostics import DiagnosticWriter, failure_mark
from isoline.lsp.live import SMALL_TEXT, LiveAnalysis, Snapshot, Span, View
from isoline.lsp.meaning import MeaningNotes
from isoline.lsp.memories import Memories
from isoline.lsp.preferences import Preferences
from isoline.lsp.protocol import Json, Protocol, Serialised, serialise
from isoline.lsp.rewriter.service import RewriterService
from isoline.lsp.versions import Versions
from isoline.scoring.disk_cache import DiskCache, default_folder

T = TypeVar("T")

_PARTIAL_RESULTS_EVERY = 1.0
_REFRESH_DELAY = 0.05
_PAUSE_BEFORE_MEANING = 0.6
"""A half-typed sentence never means what the whole one did."""
_ALIGNED_AT_ONCE, _ALIGNED_PER_STEP = 300, 20
"""In sentences. A screen with more to wait for is shown without its changes at first."""

log = logging.getLogger(__name__)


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
    is_aligning: bool = False

    def note_use(self) -> None:
        self.rank = Rank(False, False, -time.monotonic())

    def background_rank(self) -> Rank:
        return self.rank._replace(is_background=True)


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
        self._analysis_thread = AnalysisThread()
        self._other_threads = ThreadPoolExecutor(2, "describe")
        self._meaning_thread = ThreadPoolExecutor(1, "meaning")
        self._adviser = Adviser()
        self._tasks: set[asyncio.Task[None]] = set()
        self._refresh_is_due = False
        self._reported: set[str] = set()

    @cached_property
    def raters(self) -> Raters:
        return Raters(DiskCache(default_folder()) if self.use_cache else None)

    async def analyse(self, document: OpenDocument, work: Callable[[], T]) -> T:
        return await self._analysis_thread.run(work, lambda: document.rank)

    async def warm_up(self) -> None:
        """Documents that are in the cache are shown first, and stay in use while models load."""
        rater = await self._analysis_thread.run(lambda: self.raters.english, lambda: LAST)
        await asyncio.to_thread(rater.warm_up)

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
        snapshot = document.snapshot

        def work() -> View:
            is_small = snapshot.is_small
            return document.analysis.view(
                self.raters, snapshot, span, is_small, lambda: is_small and self._may_go_on()
            )

        try:
            while not (view := await self.analyse(document, work)).complete and snapshot.is_small:
                pass
            return view
        except IsolineError as error:
            raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed) from error

    async def view_with_changes(self, document: OpenDocument, span: Span | None = None) -> View:
        """For a result that shows how sentences changed. If they take long to match, it does not
        wait, and the client is told to ask again later."""
        view = await self.view(document, span)
        if await self.analyse(document, view.revision.backlog) <= _ALIGNED_AT_ONCE:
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
                    view, diagnostics = await self._step(document, snapshot, shown, shown_at)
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

    async def _step(
        self, document: OpenDocument, snapshot: Snapshot, shown: Snapshot | None, shown_at: float
    ) -> tuple[View, Serialised | None]:
        """With no diagnostics, unless it is time to show some."""

        def is_due() -> bool:
            is_late = time.monotonic() > shown_at + _PARTIAL_RESULTS_EVERY
            return not snapshot.is_small and (shown is not snapshot or is_late)

        def may_go_on() -> bool:
            return document.snapshot is snapshot and not is_due() and self._may_go_on()

        def work() -> tuple[View, Serialised | None]:
            focus = document.focus
            view = document.analysis.view(self.raters, snapshot, (focus, focus), True, may_go_on)
            is_wanted = (is_due() or view.complete) and document.snapshot is snapshot
            return view, document.diagnostics.write(view, focus) if is_wanted else None

        def rank() -> Rank:
            return document.background_rank() if shown is document.snapshot else document.rank

        return await self._analysis_thread.run(work, rank)

    async def _align(self, document: OpenDocument) -> None:
        def work() -> int:
            while view.revision.backlog() and self._may_go_on() and not document.is_updating:
                view.revision.alignment.work_ahead(_ALIGNED_PER_STEP)
            return view.revision.backlog()

        try:
            while self.documents.get(document.snapshot.uri) is document:
                view = await self.complete_view(document)
                if not await self._analysis_thread.run(work, document.background_rank):
                    self.update(document, refresh=True)
                    return
        finally:
            document.is_aligning = False

    def _may_go_on(self) -> bool:
        return not self._analysis_thread.is_wanted_elsewhere()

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

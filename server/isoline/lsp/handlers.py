"""Connects protocol messages to the server: the lifecycle, settings and document changes."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from pathlib import PurePosixPath

from lsprotocol import types

from isoline.base.errors import IsolineError
from isoline.base.tuning import release_memory
from isoline.lsp import commands, requests
from isoline.lsp.analysis_thread import Rank
from isoline.lsp.committed import committed_text
from isoline.lsp.diagnostics import DiagnosticWriter
from isoline.lsp.live import Snapshot
from isoline.lsp.open_document import OpenDocument
from isoline.lsp.preferences import path_of
from isoline.lsp.rewriter import action as rewriter_action
from isoline.lsp.rewriter import requests as rewriter_requests
from isoline.lsp.server import Server
from isoline.lsp.versions import HEAD, Versions
from isoline.project.boundary import CONFIG_NAMES
from isoline.project.config import absolute
from isoline.prose.buffer import Buffer, Encoding
from isoline.prose.formats import FORMATS, Format, format_for_language, format_for_path

_CONFIG_POLL = 1.0
_WARM_UP_DELAY = 0.3
_PAUSE = 2.0
_DATA_SUFFIXES = (
    ".toml", ".ini", ".cfg", ".conf", ".env", ".lock", ".json", ".yaml", ".yml", ".csv", ".tsv",
    ".log",
)  # fmt: skip


def create_server(use_cache: bool) -> Server:
    server = Server(use_cache)
    server.feature(types.INITIALIZE)(initialize)
    server.feature(types.INITIALIZED)(initialized)
    server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)(did_change_configuration)
    server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(did_change_watched_files)
    server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)(did_change_folders)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(did_open)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(did_change)
    server.feature(types.TEXT_DOCUMENT_DID_SAVE)(did_save)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(did_close)
    requests.register(server)
    commands.register(server)
    rewriter_action.register(server)
    rewriter_requests.register(server)
    return server


def initialize(ls: Server, params: types.InitializeParams) -> None:
    ls.client.name = params.client_info.name if params.client_info else ""
    ls.config_marks.encoding = _encoding(ls)
    ls.preferences.take_initial(params.initialization_options)
    ls.memories.take_from_client(params.initialization_options)
    _use_folders(ls, ls.workspace.folders or [ls.workspace.root_uri or ""])
    if not ls.client.supports("workspace.configuration"):
        ls.has_settings.set()
    requests.register_pull_diagnostics(ls)


async def initialized(ls: Server, params: types.InitializedParams) -> None:
    ls.spawn(_warm_up(ls))
    ls.spawn(_watch_configuration(ls))
    ls.spawn(_watch_commits(ls))
    ls.spawn(_release_memory_in_pauses(ls))
    _watch_folders(ls)
    ls.preferences.take_from_client(await ls.client.settings())
    ls.apply_settings()
    ls.has_settings.set()


async def did_change_configuration(ls: Server, params: types.DidChangeConfigurationParams) -> None:
    # Some clients send their settings, and others only a sign that it is time to ask.
    sent = params.settings
    if not (isinstance(sent, dict) and "isoline" in sent):
        sent = await ls.client.settings() or sent or None
    ls.preferences.take_from_client(sent)
    ls.apply_settings()


def did_change_watched_files(ls: Server, params: types.DidChangeWatchedFilesParams) -> None:
    ls.apply_settings()


def did_change_folders(ls: Server, params: types.DidChangeWorkspaceFoldersParams) -> None:
    removed = {path_of(folder.uri) for folder in params.event.removed}
    kept = [folder.as_uri() for folder in ls.preferences.folders if folder not in removed]
    _use_folders(ls, [*kept, *(folder.uri for folder in params.event.added)])
    _watch_folders(ls)
    ls.apply_settings()


def did_open(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    uri, buffer = item.uri, Buffer(item.text, _encoding(ls))
    format = _format_of(item)
    versions = Versions(path_of(uri) if format else None, buffer.text)
    others = [document.versions for other, document in ls.documents.items() if other != uri]
    ls.memories.open(uri, item.language_id, versions, others)
    reference = versions.reference(ls.preferences.compare_with)
    snapshot = Snapshot(
        uri, item.version, format, buffer, reference, ls.preferences.for_document(uri)
    )
    writer = DiagnosticWriter(one_mark_each=ls.client.is_keyboard_driven)
    ls.documents[uri] = OpenDocument(snapshot, item.language_id, versions, writer)
    ls.last_used = uri
    ls.update(ls.documents[uri])


def did_change(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    if (document := ls.documents.get(params.text_document.uri)) is None:
        return
    buffer = document.snapshot.buffer
    for change in params.content_changes:
        if isinstance(change, types.TextDocumentContentChangePartial):
            start, end = requests.span_of(buffer, change.range)
            buffer = buffer.replace(start, end, change.text)
            document.focus = start
        else:
            buffer = Buffer(change.text, buffer.encoding)
    ls.last_used = params.text_document.uri
    document.last_visit = None
    document.note_use()
    document.versions.notice_edit(buffer.text)
    ls.update(document, buffer=buffer, version=params.text_document.version)


def did_save(ls: Server, params: types.DidSaveTextDocumentParams) -> None:
    if document := ls.documents.get(params.text_document.uri):
        document.versions.notice_save(document.snapshot.buffer.text)
        ls.update(document)


def did_close(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    if document := ls.documents.pop(params.text_document.uri, None):
        ls.memories.close(params.text_document.uri, document.language_id, document.versions)
        ls.publish(document.snapshot, "[]", versioned=False)


def _encoding(ls: Server) -> Encoding:
    return types.PositionEncodingKind(ls.workspace.position_encoding).value


def _format_of(item: types.TextDocumentItem) -> Format | None:
    by_language, by_name = format_for_language(item.language_id), format_for_path(item.uri)
    # Without a plug-in for a format, editors call it plain text, and MDX Markdown.
    is_plain = by_language is None or by_language.name == "text"
    if is_plain and PurePosixPath(item.uri).suffix.lower() in _DATA_SUFFIXES:
        return None
    vague = is_plain or by_language is FORMATS["markdown"]
    named = by_name if by_name and by_name.name not in ("text", "docx") else None
    return (named if vague else None) or by_language or FORMATS["text"]


def _use_folders(ls: Server, uris: Iterable[str]) -> None:
    ls.preferences.folders = list(dict.fromkeys(filter(None, map(path_of, uris))))


def _watch_folders(ls: Server) -> None:
    for folder in ls.preferences.folders:
        for name in CONFIG_NAMES:
            ls.config_marks.watch(absolute(folder) / name)


async def _warm_up(ls: Server) -> None:
    # The delay lets a document that is already in the cache be shown before the models are loaded.
    await asyncio.sleep(_WARM_UP_DELAY)
    await ls.analyser.warm_up()


async def _release_memory_in_pauses(ls: Server) -> None:
    last_used: list[Rank] = []
    while True:
        await asyncio.sleep(_PAUSE)
        documents = ls.documents.values()
        used = [document.rank for document in documents]
        if used == last_used and not any(document.is_updating for document in documents):
            await asyncio.to_thread(release_memory)
        last_used = used


async def _watch_configuration(ls: Server) -> None:
    """Polling a few files works with every editor, and above the workspace's root too."""
    while True:
        await asyncio.sleep(_CONFIG_POLL)
        ls.apply_settings()


async def _watch_commits(ls: Server) -> None:
    while True:
        for document in list(ls.documents.values()):
            versions, text = document.versions, None
            if (versions.choice or ls.preferences.compare_with) == HEAD and versions.path:
                with suppress(IsolineError):
                    text = await asyncio.to_thread(committed_text, versions.path)
                if text != versions.committed:
                    versions.committed = text
                    ls.update(document)
        await asyncio.sleep(_CONFIG_POLL)

"""Answers the client's questions about a document."""

import asyncio
from collections.abc import Iterator
from itertools import chain
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcContentModified, JsonRpcException, JsonRpcInvalidParams

from isoline.advice.targets import rank_targets
from isoline.base.errors import SettingsError
from isoline.base.language_codes import ENGLISH
from isoline.base.settings import likely_meaning, validate
from isoline.languages.raters import Raters
from isoline.languages.registry import shipped_languages
from isoline.lsp import extensions, hints, overview, teaching
from isoline.lsp.diagnostics import failure_mark
from isoline.lsp.hover import hover as describe_sentence
from isoline.lsp.live import Span
from isoline.lsp.open_document import OpenDocument
from isoline.lsp.protocol import Json, Serialised
from isoline.lsp.rewriter.action import rewriter_actions
from isoline.lsp.server import Server
from isoline.prose.buffer import Buffer

_ACTION_KINDS = [
    types.CodeActionKind.QuickFix,
    types.CodeActionKind.RefactorRewrite,
    types.CodeActionKind.Source,
]
_TYPING_PAUSE = 0.15
_DEFAULT_TARGETS = 10


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_HOVER)(hover)
    server.feature(types.TEXT_DOCUMENT_INLAY_HINT)(inlay_hints)
    server.feature(types.TEXT_DOCUMENT_CODE_LENS)(code_lenses)
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(symbols)
    options = types.CodeActionOptions(code_action_kinds=_ACTION_KINDS)
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, options)(code_actions)
    for request in (sentences, passages, contour, features, targets, rewrites, profile, glossary):
        server.feature(f"isoline/{request.__name__}")(request)


def register_pull_diagnostics(server: Server) -> None:
    """Registering advertises it, and a client that both pulled and was pushed would see double."""
    if server.client.pulls_diagnostics:
        server.feature(types.TEXT_DOCUMENT_DIAGNOSTIC)(diagnostics)


def span_of(buffer: Buffer, range_: types.Range) -> Span:
    start, end = sorted(buffer.offset(p.line, p.character) for p in (range_.start, range_.end))
    return start, end


async def hover(ls: Server, params: types.HoverParams) -> Json | None:
    if (document := _in_use(ls, params.text_document)) is None:
        return None
    offset = document.snapshot.buffer.offset(params.position.line, params.position.character)
    view = await ls.view_with_changes(document, (offset, offset))
    markdown = ls.client.prefers_markdown
    return await ls.describe(lambda: describe_sentence(view, offset, markdown, document.meaning))


async def inlay_hints(ls: Server, params: types.InlayHintParams) -> list[Json]:
    if (document := _in_use(ls, params.text_document)) is None:
        return []
    span = span_of(document.snapshot.buffer, params.range)
    if ls.client.lacks_lenses:
        await ls.complete_view(document)  # Helix would not ask again until the next edit.
    view = await ls.view_with_changes(document, span)
    if ls.client.refreshes_hints:
        ls.spawn(ls.tell_of_meaning(document, view, span))
    else:
        await ls.check_meaning(document, view, span)
    levels = await ls.analyser.run(
        document, lambda: hints.inlay_hints(view, span, document.focus, document.meaning)
    )
    return levels + (overview.headline_hints(view, span) if ls.client.lacks_lenses else [])


async def code_lenses(ls: Server, params: types.CodeLensParams) -> list[Json]:
    document = ls.documents.get(params.text_document.uri)
    return (
        overview.code_lenses(await ls.view(document)) if document and not document.failure else []
    )


async def symbols(ls: Server, params: types.DocumentSymbolParams) -> list[Json]:
    if (document := _in_use(ls, params.text_document)) is None:
        return []
    view = await ls.complete_view(document)
    nests = ls.client.supports("text_document.document_symbol.hierarchical_document_symbol_support")
    return await ls.describe(lambda: overview.symbols(view, bool(nests)))


async def code_actions(ls: Server, params: types.CodeActionParams) -> list[Json]:
    if (document := _in_use(ls, params.text_document)) is None:
        return []
    buffer = document.snapshot.buffer
    is_automatic = params.context.trigger_kind == types.CodeActionTriggerKind.Automatic
    if is_automatic:
        await asyncio.sleep(_TYPING_PAUSE)  # Editors ask at every move of the cursor.
        if document.snapshot.buffer is not buffer:
            return []
    span = span_of(buffer, params.range)
    view = await ls.view(document, span)
    versioned = bool(ls.client.supports("workspace.workspace_edit.document_changes"))
    has_project = ls.preferences.config_path(params.text_document.uri) is not None
    has_literals = ls.client.supports("text_document.code_action.code_action_literal_support")
    can_edit = has_literals or ls.client.supports("workspace.apply_edit")
    wanted = tuple(getattr(kind, "value", kind) for kind in params.context.only or [""])

    def work(raters: Raters) -> Iterator[Json]:
        from isoline.lsp import actions

        found = actions.code_actions(raters, view, span, versioned, has_project)
        found = chain(rewriter_actions(ls, view, span, versioned), found)
        if ls.client.is_keyboard_driven and not is_automatic:
            found = chain(found, actions.document_actions(view, span[0]))
        for action in found:
            if action["kind"].startswith(wanted) and (can_edit or "edit" not in action):
                yield action if has_literals else actions.as_command(view, action)

    try:
        return await ls.advise(document, view, work)
    except JsonRpcContentModified:
        return []


async def diagnostics(ls: Server, params: types.DocumentDiagnosticParams) -> Serialised:
    items = "[]"
    if document := ls.documents.get(params.text_document.uri):
        try:
            view = await ls.view(document)
            items = await ls.analyser.run(
                document, lambda: document.diagnostics.write(view, document.focus)
            )
        except JsonRpcException as error:
            items = failure_mark(document.snapshot.buffer, error.message)
    return Serialised(f'{{"kind":"full","items":{items}}}')


async def sentences(ls: Server, params: Json) -> Json:
    document = document_in(ls, params)
    span = span_in(document, params)
    view = await ls.view_with_changes(document, span)
    ls.spawn(ls.tell_of_meaning(document, view, span))
    return await ls.analyser.run(
        document, lambda: extensions.sentences(view, span, document.focus, document.meaning)
    )


async def passages(ls: Server, params: Json) -> Json:
    view = await ls.view(document_in(ls, params))
    return await ls.describe(lambda: extensions.passages(view))


async def contour(ls: Server, params: Json) -> Json:
    view = await ls.view_with_changes(document_in(ls, params))
    try:
        window = validate("window", params.get("window") or view.review.settings.window)
    except SettingsError as error:
        raise JsonRpcInvalidParams(str(error)) from error
    if (feature := params.get("feature")) is not None:
        known = await ls.describe(
            lambda: extensions.features([one.code for one in shipped_languages()])
        )
        names = [described["name"] for described in known]
        if feature not in names:
            raise JsonRpcInvalidParams(f"unknown feature; {likely_meaning(feature, names)}")
    return await ls.describe(lambda: extensions.contour(view, window, feature))


async def features(ls: Server, params: Json) -> list[Json]:
    languages = [ENGLISH]
    if isinstance(params, dict) and "textDocument" in params:
        view = await ls.view(document_in(ls, params))
        languages = [profile.language for profile in view.analysis.profiles]
    return await ls.describe(lambda: extensions.features(languages))


async def targets(ls: Server, params: Json) -> Json:
    document = document_in(ls, params)
    if not isinstance(limit := params.get("limit", _DEFAULT_TARGETS), int) or limit < 0:
        raise JsonRpcInvalidParams("limit must be a whole number")
    view = await ls.complete_view(document)

    def work(raters: Raters) -> Iterator[Json]:
        from isoline.advice.summary import describe_target

        for target in rank_targets(view.review, limit):
            yield describe_target(raters, view.review, view.buffer, target)

    return {"version": view.snapshot.version, "targets": await ls.advise(document, view, work)}


async def rewrites(ls: Server, params: Json) -> Json:
    document = document_in(ls, params)
    span = span_in(document, params)
    view = await ls.view(document, span)

    def work(raters: Raters) -> Iterator[Json]:
        from isoline.advice.rules import find_rewrites
        from isoline.advice.summary import describe_rewrite

        for number in view.analysis.touching(*span)[:_DEFAULT_TARGETS]:
            for rewrite in find_rewrites(raters, view.review, view.analysis[number]):
                yield describe_rewrite(view.buffer, rewrite)

    return {"version": view.snapshot.version, "rewrites": await ls.advise(document, view, work)}


async def profile(ls: Server, params: Json) -> Json:
    view = await ls.complete_view(document_in(ls, params))
    return await ls.describe(lambda: teaching.profile(view))


async def glossary(ls: Server, params: Json) -> Json:
    view = await ls.complete_view(document_in(ls, params))
    return await ls.describe(lambda: teaching.glossary(view, params.get("format", "html")))


def _in_use(ls: Server, identifier: types.TextDocumentIdentifier) -> OpenDocument | None:
    """None if there is nothing to say. A failure has been reported, and need not be again."""
    if (document := ls.documents.get(identifier.uri)) is None or document.failure:
        return None
    ls.last_used = identifier.uri
    document.note_use()
    return document


def span_in(document: OpenDocument, params: Json) -> Span:
    try:
        ends = (types.Position(**params["range"][end]) for end in ("start", "end"))
        return span_of(document.snapshot.buffer, types.Range(*ends))
    except (KeyError, TypeError, ValueError) as error:
        raise JsonRpcInvalidParams("range must be a range") from error


def document_in(ls: Server, params: Any) -> OpenDocument:
    try:
        document = ls.documents[params["textDocument"]["uri"]]
    except (KeyError, TypeError) as error:
        raise JsonRpcInvalidParams("textDocument.uri must name an open document") from error
    document.note_use()
    return document

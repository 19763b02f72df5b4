"""Commands that the client can run through `workspace/executeCommand`."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from lsprotocol import types
from lsprotocol.converters import get_converter
from pygls.exceptions import JsonRpcInvalidParams

from isoline.advice.targets import rank_targets
from isoline.base.errors import IsolineError
from isoline.base.levels import HskLevel, Level
from isoline.base.wording import plural
from isoline.lsp.committed import committed_text
from isoline.lsp.open_document import OpenDocument
from isoline.lsp.overview import NEXT_TARGET
from isoline.lsp.preferences import path_of
from isoline.lsp.protocol import Json
from isoline.lsp.server import Server
from isoline.lsp.versions import HEAD, OPENED, PINNED, SAVED
from isoline.project.config_editing import add_known_words, set_target

ADD_KNOWN_WORD = "isoline.addKnownWord"
ADD_TERMS = "isoline.addTerms"
FIND_TERMS = "isoline.findTerms"
RECORD_WORD = "isoline.recordWord"
SAVE_TARGET = "isoline.saveTarget"
APPLY_EDIT = "isoline.applyEdit"
COMPARE_WITH = {
    OPENED: "isoline.compareWithOpened",
    SAVED: "isoline.compareWithSaved",
    HEAD: "isoline.compareWithHead",
    PINNED: "isoline.pinText",
}
"""One for each choice, because some editors can run a command but give it no arguments."""
_TERMS_NAMED = 12


def register(server: Server) -> None:
    server.command(NEXT_TARGET)(next_target)
    server.command(ADD_KNOWN_WORD)(know_word)
    server.command(ADD_TERMS)(add_terms)
    server.command(FIND_TERMS)(find_terms)
    server.command(RECORD_WORD)(record_word)
    server.command(SAVE_TARGET)(save_target)
    server.command(APPLY_EDIT)(apply_edit)
    for choice, name in COMPARE_WITH.items():
        server.command(name)(_comparing_with(choice))


async def next_target(ls: Server, *arguments: Any) -> Json | None:
    """Go to the best target, or from a position within one target to the next best."""
    document = _document(ls, arguments)
    try:
        position = arguments[1] if len(arguments) > 1 else None
        offset = document.snapshot.buffer.offset(**position) if position else None
    except (TypeError, ValueError) as error:
        raise JsonRpcInvalidParams("expected an open document's URI, then a position") from error
    view = await ls.complete_view(document)
    ranked = [target.sentence for target in rank_targets(view.review)]
    if not ranked:
        if ls.client.is_keyboard_driven:
            all_clear = f"No sentence is too hard for {view.review.named_target} readers."
            ls.client.inform("Learner mode marks errors instead." if view.writer else all_clear)
        return None
    here = range(0) if offset is None else view.analysis.touching(offset, offset)
    current = next((i for i, sentence in enumerate(ranked) if sentence.number in here), -1)
    if not arguments and document.last_visit is not None:
        current = document.last_visit
    document.last_visit = (current + 1) % len(ranked)
    chosen, uri = ranked[document.last_visit], view.snapshot.uri
    if ls.client.shows_documents:
        start = types.Position(*view.buffer.position(chosen.start))
        shown = types.ShowDocumentParams(uri, take_focus=True, selection=types.Range(start, start))
        await ls.client.ask(types.WINDOW_SHOW_DOCUMENT, shown)
    return {"uri": uri, "range": view.buffer.range(chosen.start, chosen.end)}


def know_word(ls: Server, *arguments: Any) -> None:
    match arguments:
        case (str(uri), *words) if uri in ls.documents and words and all(map(_is_text, words)):
            path = ls.preferences.config_path(uri)
        case _:
            raise JsonRpcInvalidParams("expected a URI and a word; choose it as a code action")
    if path is None:
        raise JsonRpcInvalidParams("this document belongs to no project")
    try:
        add_known_words(path, words)
    except (IsolineError, OSError) as error:
        ls.client.warn(f"Isoline could not save the word. {error}")
    ls.apply_settings()


def _is_text(word: object) -> bool:
    return isinstance(word, str) and bool(word.strip())


async def find_terms(ls: Server, *arguments: Any) -> Json | None:
    from isoline.lsp import project_terms

    snapshot = _document(ls, arguments).snapshot
    if (path := ls.preferences.config_path(snapshot.uri)) is None:
        ls.client.warn("Save this document or open a folder, so that it has a project.")
        return None
    try:
        found = await project_terms.find_terms(ls, path, snapshot.choices.settings)
    except (IsolineError, OSError) as error:
        ls.client.warn(f"Isoline could not read the project. {error}")
        return None
    if not found:
        ls.client.inform("Isoline found no term that is hard for your readers and not listed yet.")
    terms = [
        {"term": t.term, "uses": t.n_uses, "documents": t.n_documents, "example": t.example.text}
        for t in found
    ]
    return {"uri": snapshot.uri, "terms": terms}


async def add_terms(ls: Server, *arguments: Any) -> None:
    if (found := await find_terms(ls, *arguments)) and found["terms"]:
        terms = [term["term"] for term in found["terms"]]
        named = ", ".join(terms[:_TERMS_NAMED]) + ", …" * (len(terms) > _TERMS_NAMED)
        question = f"Add {plural(len(terms), 'term')} to the project's known words? {named}"
        if await ls.client.confirm(question, "Add"):
            know_word(ls, found["uri"], *terms)


def save_target(ls: Server, *arguments: Any) -> str | None:
    """Returns the URI of the configuration, if it was written."""
    uri = _document(ls, arguments).snapshot.uri
    target = (
        arguments[1] if len(arguments) > 1 else ls.documents[uri].snapshot.choices.settings.target
    )
    if target not in (*Level, *HskLevel):
        raise JsonRpcInvalidParams("expected an open document's URI, then a level")
    if (path := ls.preferences.config_path(uri)) is None:
        raise JsonRpcInvalidParams("this document belongs to no project")
    try:
        set_target(path, str(target), path_of(uri))
    except (IsolineError, OSError) as error:
        ls.client.warn(f"Isoline could not save the target. {error}")
        return None
    ls.apply_settings()
    return ls.preferences.uri_of(path)


async def record_word(ls: Server, *arguments: Any) -> None:
    from isoline.reader.profile import as_word, record

    match arguments:
        case (str(uri), str(text), bool(known)) if uri in ls.documents and (word := as_word(text)):
            profile = ls.documents[uri].snapshot.choices.settings.reader
        case _:
            raise JsonRpcInvalidParams("expected an open document's URI, a word, and true or false")
    if profile is None:
        raise JsonRpcInvalidParams("no reader is set for this document")
    try:
        await asyncio.to_thread(record, profile, [word], known)  # It may wait for another editor.
    except IsolineError as error:
        ls.client.warn(f"Isoline could not save the word. {error}")
    ls.apply_settings()


async def apply_edit(ls: Server, *arguments: Any) -> None:
    """Stands in for a code action's edit, for a client that knows only commands."""
    match arguments:
        case (str(uri), int(version), dict(edit)) if uri in ls.documents:
            if ls.documents[uri].snapshot.version != version:
                ls.client.warn("The text has changed. Choose the action again.")
            else:
                parsed = get_converter().structure(edit, types.WorkspaceEdit)
                await ls.client.ask(
                    types.WORKSPACE_APPLY_EDIT, types.ApplyWorkspaceEditParams(parsed)
                )
        case _:
            raise JsonRpcInvalidParams("expected an open document's URI, its version and an edit")


def _comparing_with(choice: str) -> Callable[..., Coroutine[Any, Any, None]]:
    async def compare(ls: Server, *arguments: Any) -> None:
        document = _document(ls, arguments)
        versions = document.versions
        if choice in (SAVED, HEAD) and not versions.has_file:
            ls.client.warn("This document has not been saved yet.")
            return
        if choice == HEAD and versions.path:
            try:
                versions.committed = await asyncio.to_thread(committed_text, versions.path)
            except IsolineError as error:
                ls.client.warn(f"Isoline cannot compare with the last commit. {error}.")
                return
        if choice == PINNED:
            versions.pinned = document.snapshot.buffer.text
        versions.choice = choice
        ls.update(document)

    return compare


def _document(ls: Server, arguments: Sequence[Any]) -> OpenDocument:
    uri = arguments[0] if arguments else ls.last_used
    if not isinstance(uri, str) or uri not in ls.documents:
        raise JsonRpcInvalidParams("expected an open document's URI")
    return ls.documents[uri]

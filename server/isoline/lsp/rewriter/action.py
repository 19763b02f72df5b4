"""The rewriter as a code action, for any editor.

The choices are offered in a menu where the editor has one, and stay as the sentence's code actions.
"""

import asyncio
import uuid
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from lsprotocol import types
from lsprotocol.converters import get_converter
from pygls.exceptions import JsonRpcInvalidParams

from isoline.base.errors import IsolineError
from isoline.base.wording import in_brief, plural
from isoline.engine.analysis import Sentence
from isoline.lsp.live import Span, View
from isoline.lsp.open_document import OpenDocument
from isoline.lsp.protocol import Json
from isoline.lsp.server import Server

REWRITE = "isoline.rewriteSentence"
_MAX_REASONS = 3


def register(server: Server) -> None:
    server.command(REWRITE)(start)


def rewriter_actions(ls: Server, view: View, span: Span, versioned: bool) -> Iterator[Json]:
    """None until a rewriter is installed."""
    from isoline.advice.rewriter.home import installed

    hard = [number for number in view.analysis.touching(*span) if view.review.is_hard[number]]
    if ls.client.shows_rewriter or not hard:
        return
    with suppress(IsolineError):  # The command reports it.
        if not installed().entailment:
            return
    from isoline.advice.rewriter.endpoint import users_endpoint
    from isoline.lsp.actions import edit_of

    sentence, snapshot = view.analysis[hard[0]], view.snapshot
    if choices := ls.rewriter.choices.get(_key(view, sentence)):
        for choice in choices:
            edit = edit_of(view, sentence.start, sentence.end, choice["source"], versioned)
            yield {"title": _title(choice), "kind": "quickfix", "edit": edit}
        return
    title = f"Rewrite for {view.review.target}…"
    with suppress(IsolineError):  # The command reports it.
        if endpoint := users_endpoint():
            title += f" (sends text to {endpoint.url})"
    arguments = [snapshot.uri, snapshot.version, sentence.number]
    command = {"title": title, "command": REWRITE, "arguments": arguments}
    yield {"title": title, "kind": "quickfix", "command": command}


async def start(ls: Server, *arguments: Any) -> None:
    """It answers at once, since editors give up on a slow command. A new one ends the last."""
    match arguments:
        case (str(uri), int(version), int(number)) if uri in ls.documents:
            document = ls.documents[uri]
        case _:
            raise JsonRpcInvalidParams("choose this command as a code action")
    view = await ls.view(document)
    if view.snapshot.version != version or not 0 <= number < len(view.analysis):
        ls.client.warn("The text has changed. Choose the action again.")
        return
    if ls.rewriter.action:
        ls.rewriter.action.cancel()
    ls.rewriter.action = ls.spawn(_rewrite(ls, document, view, view.analysis[number]))


async def _rewrite(ls: Server, document: OpenDocument, view: View, sentence: Sentence) -> None:
    await ls.rewriter.load()
    from isoline.advice.rewriter.endpoint import users_endpoint
    from isoline.lsp.rewriter.describing import describe_choice

    try:
        if endpoint := users_endpoint():
            ls.client.inform(endpoint.notice)
        async with _cancellable(ls, f"Rewriting for {view.review.target}") as report:
            outcome = await ls.rewriter.rewrite(
                view, sentence.number, endpoint, 3, lambda progress: report(progress.message)
            )
    except IsolineError as error:
        ls.client.warn(f"Isoline could not rewrite this: {error}")
        return
    brief = in_brief(sentence.shown)
    if not outcome.choices:
        why = "; ".join(outcome.reasons[:_MAX_REASONS])
        ls.client.inform(f"No rewrite of {brief} passed the checks: {why}.")
        return
    choices = [describe_choice(view, sentence, choice) for choice in outcome.choices]
    ls.rewriter.choices[_key(view, sentence)] = choices
    checked = f"Checked: {'; '.join(choices[0]['checks'])}."
    # A menu that opened while the writer was typing would take their keys.
    if ls.client.supports("window.show_message") and document.snapshot.buffer is view.buffer:
        await _offer(ls, document, view, sentence, choices, f"Rewrite {brief} {checked}")
    else:
        ready = plural(len(choices), "rewrite")
        ls.client.inform(f"See the code actions of {brief} for {ready}. {checked}")


async def _offer(
    ls: Server,
    document: OpenDocument,
    view: View,
    sentence: Sentence,
    choices: list[Json],
    question: str,
) -> None:
    from isoline.lsp.actions import edit_of

    by_title = {_title(choice): choice for choice in choices}
    items = [types.MessageActionItem(title) for title in by_title]
    answer = await ls.window_show_message_request_async(
        types.ShowMessageRequestParams(types.MessageType.Info, question, items)
    )
    if answer is None or answer.title not in by_title:
        return
    now = await ls.view(document)
    if (span := _moved(view.analysis.text, now.analysis.text, sentence)) is None:
        ls.client.warn("The text has changed. Choose the rewrite from the code actions.")
        return
    versioned = bool(ls.client.supports("workspace.workspace_edit.document_changes"))
    edit = edit_of(now, *span, by_title[answer.title]["source"], versioned)
    params = get_converter().structure({"edit": edit}, types.ApplyWorkspaceEditParams)
    await ls.client.ask(types.WORKSPACE_APPLY_EDIT, params)


@asynccontextmanager
async def _cancellable(ls: Server, title: str) -> AsyncIterator[Callable[[str], None]]:
    """Shows progress, if the editor can. Its Cancel button ends the current task."""
    token, progress, task = str(uuid.uuid4()), ls.work_done_progress, asyncio.current_task()
    if not ls.client.supports("window.work_done_progress"):
        yield lambda _: None
        return
    create = types.WorkDoneProgressCreateParams(token)
    await ls.client.ask(types.WINDOW_WORK_DONE_PROGRESS_CREATE, create)
    progress.begin(token, types.WorkDoneProgressBegin(title=title, cancellable=True))
    progress.tokens[token].add_done_callback(lambda _: task and task.cancel())
    try:
        yield lambda message: progress.report(token, types.WorkDoneProgressReport(message=message))
    finally:
        progress.end(token, types.WorkDoneProgressEnd())


def _moved(old: str, new: str, sentence: Sentence) -> Span | None:
    """Where the sentence is now, if every edit lay on one side of it."""
    from rapidfuzz.distance import Postfix, Prefix  # Not at the server's start.

    if Prefix.similarity(old, new) >= sentence.end:
        return sentence.start, sentence.end
    if Postfix.similarity(old, new) >= len(old) - sentence.start:
        return sentence.start + len(new) - len(old), sentence.end + len(new) - len(old)
    return None


def _key(view: View, sentence: Sentence) -> tuple[str, ...]:
    return view.snapshot.uri, view.review.target, view.analysis.text[sentence.start : sentence.end]


def _title(choice: Json) -> str:
    return f"{choice['level']}: {choice['shown']}"

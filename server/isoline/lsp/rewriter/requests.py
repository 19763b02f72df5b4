"""The requests of an editor plug-in that has its own way to show the rewriter."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams

from isoline.base.errors import IsolineError
from isoline.lsp.protocol import Json
from isoline.lsp.requests import document_in, span_in
from isoline.lsp.server import Server

if TYPE_CHECKING:
    from isoline.advice.rewriter.endpoint import Endpoint
    from isoline.advice.rewriter.loop import Progress


def register(server: Server) -> None:
    server.feature("isoline/rewriterStatus")(rewriter_status)
    server.feature("isoline/installRewriter")(install_rewriter)
    server.feature("isoline/hardSentences")(hard_sentences)
    server.feature("isoline/rewriteSentence")(rewrite_sentence)


async def rewriter_status(ls: Server, params: Json) -> Json:
    await ls.rewriter.load()
    from isoline.lsp.rewriter.describing import describe_status

    with _explained():
        return await ls.describe(lambda: describe_status(_endpoint(params)))


async def install_rewriter(ls: Server, params: Json) -> Json:
    await ls.rewriter.load()
    from isoline.lsp.rewriter.installer import install

    def report(message: str, percentage: int) -> None:
        _report(ls, params, {"message": message, "percentage": percentage})

    with _explained():
        await install(_endpoint(params) is None, report)
    return await rewriter_status(ls, params)


async def hard_sentences(ls: Server, params: Json) -> Json:
    await ls.rewriter.load()
    from isoline.lsp.rewriter.describing import describe_sentence

    document = document_in(ls, params)
    span = span_in(document, params)
    view = await ls.complete_view(document)

    def work() -> list[Json]:
        numbers = view.analysis.touching(*span)
        hard = (view.analysis[number] for number in view.review.hard if number in numbers)
        # Quoted words are someone else's, so they are rewritten only one by one.
        return [describe_sentence(view, s) for s in hard if len(numbers) == 1 or not s.prose.quoted]

    sentences = await ls.describe(work)
    return {"version": view.snapshot.version, "target": view.review.target, "sentences": sentences}


async def rewrite_sentence(ls: Server, params: Json) -> Json:
    document = document_in(ls, params)
    span, n_choices = span_in(document, params), params.get("choices", 3)
    if n_choices not in (1, 2, 3):
        raise JsonRpcInvalidParams("choices must be 1, 2 or 3")
    view = await ls.view(document, span)
    await ls.rewriter.load()
    from isoline.lsp.rewriter.describing import describe_choice, describe_sentence

    if not (numbers := view.analysis.touching(*span)):
        raise JsonRpcInvalidParams("range must touch a sentence")
    sentence = view.analysis[numbers[0]]
    about = {"version": view.snapshot.version, **describe_sentence(view, sentence)}

    def report(progress: "Progress") -> None:
        choices = [describe_choice(view, sentence, choice) for choice in progress.choices]
        _report(ls, params, {**about, "message": progress.message, "choices": choices})

    with _explained():
        endpoint = _endpoint(params)
        if endpoint and params.get("notice") != endpoint.notice:
            raise JsonRpcInvalidParams("show the user the endpoint's notice, and send it back")
        outcome = await ls.rewriter.rewrite(view, sentence.number, endpoint, n_choices, report)
    choices = [describe_choice(view, sentence, choice) for choice in outcome.choices]
    return {**about, "choices": choices, "reasons": outcome.reasons}


def _endpoint(params: Json) -> "Endpoint | None":
    """Never from the settings, which an editor may have read from a project's files."""
    from isoline.advice.rewriter.endpoint import users_endpoint

    match params.get("endpoint") or {} if isinstance(params, dict) else None:
        case {"url": str(url), "model": str(model)}:
            return users_endpoint(url, model)
        case dict(nothing) if not nothing:
            return users_endpoint()
    raise JsonRpcInvalidParams("endpoint must have a url and a model")


def _report(ls: Server, params: Json, value: Json) -> None:
    if (token := params.get("progressToken")) is not None:
        ls.protocol.send_notification(types.PROGRESS, {"token": token, "value": value})


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except IsolineError as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed) from error

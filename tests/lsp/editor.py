"""A small editor that drives the real server process over stdio."""

import asyncio
import sys
from collections import defaultdict
from contextlib import asynccontextmanager

from lsprotocol import types
from lsprotocol.converters import get_converter
from pytest_lsp import make_test_lsp_client

CONVERTER = get_converter()
PATIENCE = 120
EVERYTHING = {"start": {"line": 0, "character": 0}, "end": {"line": 100_000, "character": 0}}
CAPABILITIES = {
    "workspace": {"configuration": True, "inlayHint": {"refreshSupport": True}},
    "window": {"showDocument": {"support": True}, "workDoneProgress": True},
    "textDocument": {
        "hover": {"contentFormat": ["markdown"]},
        "publishDiagnostics": {},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
    },
    "experimental": {"isoline": True},
}


def at(line, character):
    return {"line": line, "character": character}


def between(start, end):
    return {"start": at(*start), "end": at(*end)}


class Editor:
    """Sends and receives plain JSON, checked against the protocol's types on the way."""

    def __init__(self, settings):
        self.client = make_test_lsp_client()
        self.settings = settings
        self.received = defaultdict(list)
        self.versions = {}
        features = self.client.protocol.fm.features
        features[types.WORKSPACE_CONFIGURATION] = lambda _: [self.settings]
        for method in (
            types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS,
            types.WINDOW_SHOW_MESSAGE,
            types.WORKSPACE_INLAY_HINT_REFRESH,
            types.WORKSPACE_DIAGNOSTIC_REFRESH,
            types.PROGRESS,
            "isoline/didAnalyze",
            "isoline/didFail",
            "isoline/didRemember",
        ):
            features[method] = lambda params, to=self.received[method]: to.append(plain(params))

    def notify(self, method, **params):
        kind = types.METHOD_TO_TYPES[method][2]
        self.client.protocol.notify(method, CONVERTER.structure(params, kind))

    async def request(self, method, uri=None, **params):
        params |= {"textDocument": {"uri": uri}} if uri else {}
        if method in types.METHOD_TO_TYPES:
            params = CONVERTER.structure(params, types.METHOD_TO_TYPES[method][2])
        answer = self.client.protocol.send_request_async(method, params)
        return plain(await asyncio.wait_for(answer, PATIENCE))

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (result := condition()):
                await asyncio.sleep(0.005)
        return result

    def published(self, uri):
        return [
            p for p in self.received[types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS] if p["uri"] == uri
        ]

    @property
    def messages(self):
        return [message["message"] for message in self.received[types.WINDOW_SHOW_MESSAGE]]

    async def diagnostics(self, uri, after=0):
        """Those for the current version, among the publications after the first `after`."""
        version = self.versions[uri]
        found = await self.until(
            lambda: [p for p in self.published(uri)[after:] if p.get("version") == version]
        )
        return found[-1]["diagnostics"]

    def open(self, uri, text, language="markdown"):
        self.versions[uri] = version = self.versions.get(uri, 0) + 1
        item = {"uri": uri, "languageId": language, "version": version, "text": text}
        self.notify(types.TEXT_DOCUMENT_DID_OPEN, textDocument=item)
        return uri

    def edit(self, uri, range_, text):
        self.versions[uri] += 1
        self.notify(
            types.TEXT_DOCUMENT_DID_CHANGE,
            textDocument={"uri": uri, "version": self.versions[uri]},
            contentChanges=[{"range": range_, "text": text} if range_ else {"text": text}],
        )

    def save(self, uri):
        self.notify(types.TEXT_DOCUMENT_DID_SAVE, textDocument={"uri": uri})

    def close(self, uri):
        self.notify(types.TEXT_DOCUMENT_DID_CLOSE, textDocument={"uri": uri})

    async def run(self, command, *arguments):
        return await self.request(
            types.WORKSPACE_EXECUTE_COMMAND, command=f"isoline.{command}", arguments=arguments
        )

    async def headline(self, uri):
        lenses = await self.request(types.TEXT_DOCUMENT_CODE_LENS, uri)
        return lenses[0]["command"]["title"] if lenses else None

    def configure(self, settings):
        self.settings = settings
        self.notify(types.WORKSPACE_DID_CHANGE_CONFIGURATION, settings=None)

    async def hover(self, uri, line, character):
        answer = await self.request(types.TEXT_DOCUMENT_HOVER, uri, position=at(line, character))
        return answer and answer["contents"]["value"]

    async def hints(self, uri):
        hints = await self.request(types.TEXT_DOCUMENT_INLAY_HINT, uri, range=EVERYTHING)
        return [hint["label"] for hint in hints]

    async def actions(self, uri, line, character):
        place = between((line, character), (line, character))
        return await self.request(
            types.TEXT_DOCUMENT_CODE_ACTION, uri, range=place, context={"diagnostics": []}
        )


def plain(value):
    if hasattr(value, "_asdict"):
        return {key: plain(item) for key, item in value._asdict().items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    return CONVERTER.unstructure(value)


@asynccontextmanager
async def start_editor(settings=None, initialize=None, **capabilities):
    """`initialize` holds further parameters of that request."""
    editor = Editor(settings)
    await editor.client.start_io(sys.executable, "-m", "isoline", "serve", "--stdio")
    params = {"capabilities": CAPABILITIES | capabilities, **(initialize or {})}
    result = await editor.client.initialize_session(
        CONVERTER.structure(params, types.InitializeParams)
    )
    editor.server = plain(result.capabilities)
    try:
        yield editor
    finally:
        await editor.client.shutdown_session()
        await editor.client.stop()

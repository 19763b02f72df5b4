"""Capabilities, settings and the lifecycle. Each test starts its own server."""

import json
import subprocess
import sys

import pytest
from editor import EVERYTHING, between, start_editor
from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidRequest

from samples import CASES, EASY, HARD


@pytest.mark.parametrize(("encoding", "width"), [("utf-8", 9), ("utf-16", 4), ("utf-32", 3)])
async def test_positions_in_each_encoding(encoding, width):
    async with start_editor(general={"positionEncodings": [encoding]}) as editor:
        assert editor.server["positionEncoding"] == encoding
        uri = editor.open("untitled:a", "😀é\u2028We sing. Dogs bark.", "plaintext")
        editor.edit(uri, between((0, width + 9), (0, 99)), HARD)
        (mark,) = (d for d in await editor.diagnostics(uri) if d["code"] == "hard-sentence")
        assert mark["range"] == between((0, width + 9), (0, width + 9 + len(HARD)))

        case = CASES["pos-u2028"]
        uri = editor.open("untitled:b", case["text"], "plaintext")
        editor.edit(uri, between(*case["edit"]["range"]), case["edit"]["new_text"])
        answer = await editor.request("isoline/sentences", uri, range=EVERYTHING)
        assert [s["text"] for s in answer["sentences"]][1:] == [
            "It shuts at five.",
            "Cats must stay on a lead.",
        ]


async def test_settings_may_be_null_change_live_and_be_bad():
    async with start_editor(settings=None) as editor:
        editor.configure(None)
        uri = editor.open("file:///nowhere/notes.md", CASES["lsp-null-configuration"]["text"])
        assert "hard for B2 readers" in (await editor.diagnostics(uri))[0]["message"]
        assert editor.messages == []

        editor.configure({"target": "C2", "window": 2, "hints": "none"})
        await editor.until(lambda: editor.published(uri)[-1]["diagnostics"] == [])
        await editor.until(lambda: editor.received[types.WORKSPACE_INLAY_HINT_REFRESH])
        assert await editor.hints(uri) == []
        described = await editor.request("isoline/sentences", uri, range=EVERYTHING)
        assert {(bool(s["level"]), s["label"]) for s in described["sentences"]} == {(True, None)}
        assert (await editor.request("isoline/contour", uri))["window"] == 2

        for _ in range(2):
            editor.configure({"target": "Z9", "window": "wide"})
        await editor.until(lambda: "hard for B2" in str(editor.published(uri)[-1]))
        await editor.hints(uri)
        (message,) = editor.messages
        assert "'Z9'" in message
        assert "'wide'" in message


async def test_a_client_that_pulls_is_not_pushed_to():
    async with start_editor(
        workspace={"diagnostics": {"refreshSupport": True}}, textDocument={"diagnostic": {}}
    ) as editor:
        assert "diagnosticProvider" in editor.server
        uri = editor.open("untitled:a", f"{EASY} {HARD}")
        report = await editor.request(types.TEXT_DOCUMENT_DIAGNOSTIC, uri)
        assert report["items"][0]["code"] == "hard-sentence"
        settings = {"isoline": {"target": "C2"}}
        editor.notify(types.WORKSPACE_DID_CHANGE_CONFIGURATION, settings=settings)
        await editor.until(lambda: editor.received[types.WORKSPACE_DIAGNOSTIC_REFRESH])
        assert (await editor.request(types.TEXT_DOCUMENT_DIAGNOSTIC, uri))["items"] == []
        assert editor.published(uri) == []


async def test_a_client_with_few_capabilities():
    initialize = {"initializationOptions": {"target": "A2"}}
    workspace = {"configuration": True, "applyEdit": True}
    hover = {"contentFormat": ["plaintext", "markdown"]}
    async with start_editor(
        {}, initialize, workspace=workspace, textDocument={"hover": hover}
    ) as editor:
        features = editor.client.protocol.fm.features
        features[types.WINDOW_WORK_DONE_PROGRESS_CREATE] = refuse
        features[types.WORKSPACE_APPLY_EDIT] = lambda params: (
            editor.received["edits"].append(params) or {"applied": True}
        )
        uri = editor.open("untitled:a", HARD)
        assert "hard for A2 readers" in (await editor.diagnostics(uri))[0]["message"]
        assert (await editor.hover(uri, 0, 1)).startswith("Level C")

        *_, ignore = await editor.actions(uri, 0, 1)
        assert ignore["command"] == "isoline.applyEdit"
        await editor.run("applyEdit", *ignore["arguments"])
        assert "ignore-sentence" in str(editor.received["edits"])

        editor.open("untitled:long", "".join(f"I have {n} cats.{' ' * 200}\n\n" for n in range(70)))
        await editor.until(lambda: editor.received["isoline/didAnalyze"][-1]["sentences"] == 70)
        assert editor.received[types.PROGRESS] == []


def refuse(params):
    raise JsonRpcInvalidRequest("no")


@pytest.fixture
def raw():
    """For messages that a well-behaved client library refuses to send."""
    command = [sys.executable, "-m", "isoline", "serve"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:

        def exchange(body, is_answered=True):
            server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
            server.stdin.flush()
            if is_answered:
                headers = list(iter(server.stdout.readline, b"\r\n"))
                return json.loads(server.stdout.read(int(headers[0].split()[1])))

        def send(method, **fields):
            body = json.dumps({"jsonrpc": "2.0", "method": method, **fields})
            return exchange(body.encode(), "id" in fields)

        assert send("isoline/features", id=0)["error"]["code"] == -32002
        nulls = dict.fromkeys(["processId", "rootUri", "workspaceFolders", "initializationOptions"])
        assert "result" in send("initialize", id=0, params={"capabilities": {}, **nulls})
        send.server, send.exchange = server, exchange
        yield send


def test_bad_requests_get_errors_and_the_server_lives(raw):
    for body in (b"{nonsense", b'"\xff"'):
        assert raw.exchange(body)["error"]["code"] == -32700
    for body in (b"[]", b"3", b"{}", b'{"jsonrpc":"2.0","id":1,"method":4}'):
        assert raw.exchange(body)["error"]["code"] == -32600
    raw("textDocument/didChange", params={"nonsense": 1})
    assert raw("textDocument/hover", id=1, params={"position": 3})["error"]["code"] == -32602
    assert raw("isoline/targets", id=2)["error"]["code"] == -32602
    assert raw("isoline/nothing", id=3)["error"]["code"] == -32601
    assert raw("shutdown", id=4)["result"] is None
    assert raw("isoline/features", id=5)["error"]["code"] == -32600
    raw("exit")
    assert raw.server.wait(60) == 0


def test_exit_without_shutdown_is_a_failure(raw):
    raw("exit")
    assert raw.server.wait(60) == 1

"""The rewriter through the protocol. Every request goes to a mock that starts here, on loopback."""

import ast
import asyncio

import pytest
from editor import EVERYTHING, between, plain, start_editor
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from isoline.lsp.rewriter.installer import foreseen_steps
from mock_services import PERMISSION, REPLIES, STALLS_AT, Services

pytest.importorskip("openai")

URI = "file:///rules.md"
STALLING = f"The {STALLS_AT} ramifications necessitate a comprehensive reappraisal thereof."
UNCHECKABLE = "The municipality has promulgated stringent regulations concerning refurbishment."
TEXT = "\n\n".join(["I like my dog.", PERMISSION, STALLING, UNCHECKABLE])
WINDOW = {"showMessage": {}, "workDoneProgress": True}


def line(number):
    return between((number, 1), (number, 1))


def test_each_default_model_has_its_size_and_licence(monkeypatch, tmp_path):
    monkeypatch.setenv("ISOLINE_REWRITER_DIR", str(tmp_path))
    assert [step.n_bytes > 1e8 and step.licence for step in foreseen_steps(True)] == [
        "apache-2.0",
        "mit",
    ]


async def test_from_install_to_a_choice(monkeypatch, tmp_path):
    """In one session, since a server takes seconds to start."""
    with Services() as services:
        monkeypatch.setenv("ISOLINE_REWRITER_DIR", str(tmp_path))
        monkeypatch.setenv("HF_ENDPOINT", services.url)
        monkeypatch.setenv("ISOLINE_ENDPOINT", f"{services.url}/v1")
        monkeypatch.setenv("ISOLINE_ENDPOINT_MODEL", "small")
        projects = {"endpoint": f"{services.url}/project", "endpointModel": "theirs"}
        async with start_editor({"target": "B1", "rewriter": projects}, window=WINDOW) as editor:
            editor.open(URI, TEXT)
            notice = await installs(editor)
            await needs_the_notice(editor, services, notice)
            await holds_nothing_up_and_can_be_cancelled(editor, services, notice)
            await works_as_a_code_action(editor, services)
            assert all(request.startswith("/v1/") for request in services.asked)


async def rewriter_actions(editor, number):
    actions = await editor.actions(URI, number, 1)
    return [a for a in actions if a["title"].startswith(("Rewrite for", "A2: ", "B1: "))]


async def installs(editor):
    status = await editor.request("isoline/rewriterStatus", endpoint=None)
    assert "lsp rewriter install" in status["problem"] and len(status["missing"]) == 1
    assert not await rewriter_actions(editor, 2)
    status = await editor.request("isoline/installRewriter", progressToken="install")
    assert (status["problem"], status["missing"]) == (None, [])
    assert editor.received[types.PROGRESS][-1]["value"]["percentage"] == 100
    return status["notice"]


async def needs_the_notice(editor, services, notice):
    hard = (await editor.request("isoline/hardSentences", URI, range=EVERYTHING))["sentences"]
    assert [one["source"] for one in hard] == [PERMISSION, STALLING, UNCHECKABLE]
    with pytest.raises(JsonRpcException, match="notice"):
        await editor.request("isoline/rewriteSentence", URI, range=line(2))
    assert not services.asked
    found = await editor.request("isoline/rewriteSentence", URI, range=line(2), notice=notice)
    assert [choice["source"] for choice in found["choices"]] == REPLIES["authorisation"]
    olds, news = zip(*found["choices"][0]["diff"], strict=True)
    assert ("".join(olds), "".join(news)) == (PERMISSION, REPLIES["authorisation"][0])
    found = await editor.request("isoline/rewriteSentence", URI, range=line(6), notice=notice)
    assert found["reasons"] and not found["choices"]


async def holds_nothing_up_and_can_be_cancelled(editor, services, notice):
    params = {"textDocument": {"uri": URI}, "range": line(4), "notice": notice}
    send = editor.client.protocol.send_request
    slow = asyncio.wrap_future(send("isoline/rewriteSentence", params, msg_id="slow"))
    await editor.until(lambda: STALLS_AT in services.asked[-1])
    editor.edit(URI, between((0, 0), (0, 0)), "We run. ")
    assert await editor.diagnostics(URI)
    assert (await editor.request("isoline/rewrites", URI, range=line(2)))["rewrites"]
    assert not slow.done()
    editor.notify(types.CANCEL_REQUEST, id="slow")
    with pytest.raises(JsonRpcException, match=r"(?i)cancel"):
        await slow


async def works_as_a_code_action(editor, services):
    edits, features = [], editor.client.protocol.fm.features
    features[types.WINDOW_SHOW_MESSAGE_REQUEST] = lambda params: params.actions[1]
    features[types.WORKSPACE_APPLY_EDIT] = lambda params: (
        edits.append(plain(params)) or types.ApplyWorkspaceEditResult(True)
    )

    async def choose(number):
        [action] = await rewriter_actions(editor, number)
        assert action["title"] == f"Rewrite for B1… (sends text to {services.url}/v1)"
        # lsprotocol's client turns an action's command into a string.
        command = ast.literal_eval(action["command"])
        await editor.run(command["command"].removeprefix("isoline."), *command["arguments"])

    def progress(kind):
        return [
            p["token"] for p in editor.received[types.PROGRESS] if p["value"].get("kind") == kind
        ]

    await choose(4)
    [token] = await editor.until(lambda: progress("report"))
    editor.notify(types.WINDOW_WORK_DONE_PROGRESS_CANCEL, token=token)
    await editor.until(lambda: token in progress("end"))
    await choose(2)
    await editor.until(lambda: edits)
    [edit] = edits[0]["edit"]["changes"][URI]
    whole = between((2, 0), (2, len(PERMISSION)))
    assert edit == {"range": whole, "newText": REPLIES["authorisation"][1]}
    assert ["edit" in action for action in await rewriter_actions(editor, 2)] == [True, True]

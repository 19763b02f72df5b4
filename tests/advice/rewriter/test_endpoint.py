"""Every request here goes to a mock that the test starts on loopback."""

import json
import logging
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from isoline.advice.rewriter.endpoint import Endpoint, users_endpoint
from isoline.advice.rewriter.proposer import Cancelled, Message, Reply, Request, RewriterError

KEY = "sk-secret-123"
REQUEST = Request((Message("user", "Hard."),), 50, 0.7, 1)
STALL = object()


def said(content, finish_reason="stop"):
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]}


def failed(status, **error):
    return status, {"error": error}


class Mock(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        response = server.responses[min(len(server.seen), len(server.responses) - 1)]
        server.seen.append((self.headers, body))
        server.was_asked.set()
        if response is STALL:
            server.is_over.wait()
            return
        status, content = response
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.send_header("Location", f"{server.url}/elsewhere")
        self.end_headers()
        self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Mock) as mock:
        mock.url = f"http://127.0.0.1:{mock.server_port}/v1"
        mock.seen, mock.was_asked, mock.is_over = [], Event(), Event()
        Thread(target=mock.serve_forever, args=[0.01], daemon=True).start()
        yield mock
        mock.is_over.set()
        mock.shutdown()


@pytest.fixture
def ask(server):
    pytest.importorskip("openai")
    from isoline.advice.rewriter.remote import RemoteModel

    def reply(*responses, key=KEY, cancel=None, timeout=30):
        server.responses = responses
        model = RemoteModel(Endpoint(server.url, "small", key), timeout)
        return model.reply(REQUEST, cancel or Event())

    return reply


def test_a_request_has_the_model_and_the_key_and_the_log_has_no_key(ask, server, caplog):
    caplog.set_level(logging.DEBUG)
    assert ask(said("<think>Hm.</think>Easy.")) == Reply("Easy.")
    [(headers, body)] = server.seen
    assert (headers["Authorization"], body["model"]) == (f"Bearer {KEY}", "small")
    assert caplog.text and KEY not in caplog.text


def test_settings_meant_for_other_servers_are_not_used(ask, server, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "theirs")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer theirs\nX-Key: theirs")
    ask(said("Easy."), key="")
    assert "theirs" not in str(server.seen[0][0])


@pytest.mark.parametrize(
    "response",
    [said("Eas", "length"), said(None, "content_filter"), failed(400, code="content_filter")],
)
def test_a_reply_that_is_cut_off_or_withheld_is_not_whole(ask, response):
    assert not ask(response).is_whole


def test_it_waits_and_asks_again_when_the_server_is_busy(ask):
    assert ask(failed(429), failed(503), said("Easy.")).text == "Easy."


def test_options_that_a_reasoning_model_refuses_are_left_out(ask, server):
    ask(failed(400, param="max_tokens"), failed(400, param="temperature"), said("Easy."))
    assert set(server.seen[-1][1]) == {"model", "messages", "seed", "max_completion_tokens"}


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (failed(429), "too busy"),
        (failed(429, code="insufficient_quota"), "quota"),
        (failed(401, message=f"Wrong key {KEY}"), "refused the key"),
        (failed(404, message=f"No model “small” for {KEY}"), "No model “small”"),
        (failed(307), "sends requests elsewhere"),
        ((200, b"<html>"), "does not answer as"),
        ((200, {"choices": []}), "does not answer as"),
    ],
)
def test_a_failure_is_explained_without_the_key(ask, response, message):
    with pytest.raises(RewriterError, match=message) as failure:
        ask(response)
    assert KEY not in str(failure.value) and failure.value.__context__ is None


def test_a_silent_server_is_given_up_on(ask, monkeypatch):
    monkeypatch.setattr("isoline.advice.rewriter.remote._RETRIES", 0)
    with pytest.raises(RewriterError, match="no answer in"):
        ask(STALL, timeout=0.05)


def test_cancelling_does_not_wait_for_the_server(ask, server):
    with pytest.raises(Cancelled):
        ask(STALL, cancel=server.was_asked)


@pytest.mark.parametrize(
    "url", ["", "localhost:1", "http://", "ftp://a.invalid", f"http://me:{KEY}@a.invalid/v1"]
)
def test_a_bad_address_is_refused_and_not_repeated(url):
    with pytest.raises(RewriterError) as failure:
        Endpoint(url, "small")
    assert KEY not in str(failure.value)


def test_the_key_goes_only_to_the_address_that_it_was_set_for(monkeypatch):
    assert users_endpoint() is None
    monkeypatch.setenv("ISOLINE_ENDPOINT", "http://a.invalid/v1")
    monkeypatch.setenv("ISOLINE_ENDPOINT_MODEL", "small")
    monkeypatch.setenv("ISOLINE_ENDPOINT_KEY", KEY)
    own, other = users_endpoint(), users_endpoint("https://b.invalid/v1")
    assert (own.key, other.key) == (KEY, "") and KEY not in repr(own)
    assert "without encryption" in own.notice and "without" not in other.notice

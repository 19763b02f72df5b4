"""Installing, from files and from a mock of the hub that the test starts on loopback."""

import hashlib
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from isoline.advice.rewriter import home, installing
from isoline.advice.rewriter.proposer import Cancelled, RewriterError

pytest.importorskip("xllamacpp")

from isoline.advice.rewriter.hub import HubFile, download

CONTENT = bytes(range(256)) * 10_000


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        asked = re.match(r"bytes=(\d+)-", self.headers.get("Range", ""))
        start = int(asked[1]) if asked and self.server.can_resume else 0
        self.server.starts.append(start)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(CONTENT) - start))
        self.end_headers()
        self.wfile.write(CONTENT[start : self.server.breaks_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr("huggingface_hub.get_token", lambda: None)
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as mock:
        mock.starts, mock.can_resume, mock.breaks_at = [], True, None
        url, tag = f"http://127.0.0.1:{mock.server_port}/m", hashlib.sha256(CONTENT).hexdigest()
        mock.file = HubFile("model.safetensors", url, len(CONTENT), tag)
        Thread(target=mock.serve_forever, args=[0.01], daemon=True).start()
        yield mock
        mock.shutdown()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ISOLINE_REWRITER_DIR", str(tmp_path / "home"))
    return tmp_path / "home"


def gguf_plan(path, content=b"GGUF 1"):
    path.write_bytes(content)
    return installing.plan(str(path), None)


@pytest.mark.parametrize("can_resume", [True, False])
def test_a_broken_download_goes_on_where_it_stopped(hub, tmp_path, can_resume):
    hub.breaks_at, hub.can_resume, path = 1_500_000, can_resume, tmp_path / "part"
    with pytest.raises(RewriterError, match="install again"):
        download(hub.file, path, lambda _: None)
    hub.breaks_at, seen = None, []
    download(hub.file, path, seen.append)
    assert path.read_bytes() == CONTENT and seen[-1] == len(CONTENT)
    assert bool(hub.starts[1]) == can_resume


def test_a_damaged_download_is_thrown_away(hub, tmp_path):
    (path := tmp_path / "part").write_bytes(b"wrong")
    with pytest.raises(RewriterError, match="damaged"):
        download(hub.file, path, lambda _: None)
    assert not path.exists()


def test_a_model_is_replaced_only_when_the_new_one_is_ready(folder, tmp_path):
    installing.install(gguf_plan(tmp_path / "a.gguf"))
    first, cancel = home.installed(), Event()
    steps = gguf_plan(tmp_path / "b.gguf", b"GGUF 2")
    with pytest.raises(Cancelled):
        installing.install(steps, lambda *_: cancel.set(), cancel)
    assert home.installed() == first
    installing.install(steps)
    assert home.installed().identity != first.identity
    assert home.installed().language_model_file.read_bytes() == b"GGUF 2"
    assert not (folder / home.DOWNLOADS).exists()


def test_removing_leaves_the_users_own_files(folder, tmp_path):
    installing.install(gguf_plan(tmp_path / "a.gguf"))
    (folder / "notes.txt").write_text("Mine.")
    assert installing.remove() and home.installed().language_model is None
    assert (folder / "notes.txt").exists() and (tmp_path / "a.gguf").exists()


@pytest.mark.parametrize(
    ("config", "message"),
    [(None, "has no config.json"), ("{", "damaged"), ('{"model_type": "t5"}', r"give a \.gguf")],
)
def test_a_folder_with_no_usable_model_is_refused_at_once(folder, tmp_path, config, message):
    if config:
        (tmp_path / "config.json").write_text(config)
    with pytest.raises(RewriterError, match=message):
        installing.plan(str(tmp_path), None)


def test_a_mistyped_path_is_not_sent_to_the_hub(folder, tmp_path):
    for name in (str(tmp_path / "missing"), "models/missing.gguf"):
        with pytest.raises(RewriterError, match="no such"):
            installing.plan(name, None)


def test_a_full_disk_is_noticed_before_any_work(folder, tmp_path):
    [step] = gguf_plan(tmp_path / "a.gguf")
    with pytest.raises(RewriterError, match="ISOLINE_REWRITER_DIR"):
        installing.install([step._replace(n_bytes=10**18)])

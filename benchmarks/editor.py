"""The least that an editor does, over stdio, so that the time measured is the server's."""

import json
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import psutil

Json = dict[str, Any]

URI = "untitled:benchmark.md"
_TYPED = " really quite"
_SCREEN_LINES = 50


class Place(NamedTuple):
    line: int
    character: int


def places(text: str, n_places: int, seed: int = 0) -> list[Place]:
    """Gaps between words, anywhere in the text."""
    gaps = [
        Place(number, gap.start())
        for number, line in enumerate(text.split("\n"))
        for gap in re.finditer(r"(?<=[a-z]) (?=[a-z])", line)
    ]
    return random.Random(seed).choices(gaps, k=n_places)


def between(start: Place, end: Place) -> Json:
    return {"start": start._asdict(), "end": end._asdict()}


class Editor:
    """Its methods that return a number give the seconds that they took."""

    def __init__(self, cache: Path) -> None:
        self.started = time.perf_counter()
        self._process = subprocess.Popen(
            [sys.executable, "-m", "isoline", "serve"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "ISOLINE_CACHE_DIR": str(cache)},
        )
        self._last_id = 0
        self._versions: dict[str, int] = {}
        self._analysed: dict[str, int] = {}
        self.answers: dict[int, Json] = {}
        """Those that have been read, to requests that nothing has waited for."""
        capabilities = {
            "experimental": {"isoline": True},
            "workspace": {"applyEdit": True, "inlayHint": {"refreshSupport": True}},
        }
        options = {"target": "B1"}
        self.request("initialize", capabilities=capabilities, initializationOptions=options)
        self._notify("initialized")

    def __enter__(self) -> "Editor":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    @property
    def megabytes(self) -> float:
        return float(psutil.Process(self._process.pid).memory_info().rss / 1e6)

    def open(self, text: str, uri: str = URI) -> None:
        self._versions[uri] = self._versions.get(uri, 0) + 1
        item = {"uri": uri, "languageId": "markdown", "version": self._versions[uri], "text": text}
        self._notify("textDocument/didOpen", textDocument=item)

    def close(self, uri: str = URI) -> None:
        self._notify("textDocument/didClose", textDocument={"uri": uri})

    def is_analysed(self, uri: str = URI) -> bool:
        return self._analysed.get(uri) == self._versions[uri]

    def wait_until_analysed(self, uri: str = URI) -> None:
        while not self.is_analysed(uri):
            self._read()

    def edit(self, start: Place, end: Place, text: str) -> None:
        self._versions[URI] += 1
        self._notify(
            "textDocument/didChange",
            textDocument={"uri": URI, "version": self._versions[URI]},
            contentChanges=[{"range": between(start, end), "text": text}],
        )

    def keystroke(self, start: Place, end: Place, text: str) -> float:
        """Until this version's diagnostics have been read and decoded."""
        began = time.perf_counter()
        self.edit(start, end, text)
        wanted = URI, self._versions[URI]
        self._wait_for(
            "textDocument/publishDiagnostics", lambda p: (p["uri"], p.get("version")) == wanted
        )
        return time.perf_counter() - began

    def type_and_delete(self, place: Place, with_hints: bool = False) -> list[float]:
        """Only the typing is timed: deleting brings back a sentence that the server knows."""
        times = []
        for column, key in enumerate(_TYPED, place.character):
            at = Place(place.line, column)
            times.append(self.keystroke(at, at, key) + (self.hints(at) if with_hints else 0))
        self.keystroke(place, Place(place.line, place.character + len(_TYPED)), "")
        return times

    def hover(self, place: Place) -> float:
        return self._timed("textDocument/hover", position=place._asdict())

    def hints(self, place: Place) -> float:
        """For the screen around a place."""
        top = max(place.line - _SCREEN_LINES // 2, 0)
        screen = between(Place(top, 0), Place(top + _SCREEN_LINES, 0))
        return self._timed("textDocument/inlayHint", is_needed=True, range=screen)

    def code_actions(self, place: Place) -> float:
        context: Json = {"diagnostics": []}
        return self._timed("textDocument/codeAction", range=between(place, place), context=context)

    def ask(self, method: str, **params: Any) -> int:
        """Gives the request's id, and does not wait."""
        self._last_id += 1
        self._send(id=self._last_id, method=method, params=params)
        return self._last_id

    def request(self, method: str, **params: Any) -> Any:
        request = self.ask(method, **params)
        while request not in self.answers:
            self._read()
        return self.answers.pop(request)["result"]

    def _timed(self, method: str, is_needed: bool = False, **params: Any) -> float:
        began = time.perf_counter()
        result = self.request(method, textDocument={"uri": URI}, **params)
        assert result or not is_needed, f"{method} gave nothing"
        return time.perf_counter() - began

    def _wait_for(self, method: str, is_wanted: Callable[[Json], bool]) -> None:
        while (message := self._read()).get("method") != method or not is_wanted(message["params"]):
            pass

    def _notify(self, method: str, **params: Any) -> None:
        self._send(method=method, params=params)

    def _send(self, **message: Any) -> None:
        assert self._process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._process.stdin.flush()

    def _read(self) -> Json:
        assert self._process.stdout
        headers = dict(line.split(b": ") for line in iter(self._process.stdout.readline, b"\r\n"))
        message: Json = json.loads(self._process.stdout.read(int(headers[b"Content-Length"])))
        if "method" not in message:
            self.answers[message["id"]] = message
        elif "id" in message:
            self._send(id=message["id"], result=None)
        elif message["method"] == "isoline/didAnalyze" and message["params"]["complete"]:
            self._analysed[message["params"]["uri"]] = message["params"]["version"]
        return message

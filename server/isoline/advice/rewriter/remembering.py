"""Keeps the models' answers, so that a run can be repeated or resumed at no cost.

The judges always look again, so what is kept never depends on them.
"""

import hashlib
import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from cachetools import LRUCache

from isoline.base.outputs import PRIVATE, Kind, OutputError, OutputFile
from isoline.scoring.disk_cache import default_folder

MAX_ANSWERS = 20_000
_IN_MEMORY = 500
_FOLDER = "rewriter-answers-1"
_ANSWER = Kind("an answer", Path.is_file)


class Answers:
    def __init__(self, cache_folder: Path | None, max_answers: int = MAX_ANSWERS) -> None:
        """With no folder, the latest are kept in memory."""
        self._recent: LRUCache[str, Any] = LRUCache(_IN_MEMORY)
        self._lock = Lock()
        self._folder = cache_folder and cache_folder / _FOLDER
        self._max_answers, self._n_put = max_answers, 0

    def get(self, question: object, ask: Callable[[], Any]) -> Any:
        """Both the question and its answer are JSON."""
        key = hashlib.sha256(json.dumps(question).encode()).hexdigest()[:32]
        if self._folder is None:
            return self._from_memory(key, ask)
        path = self._folder / f"{key}.json"
        with suppress(OSError, ValueError):
            return json.loads(path.read_bytes())
        answer = ask()
        with suppress(OSError, OutputError):  # Losing an answer only costs time.
            self._put(path, answer)
        return answer

    def _from_memory(self, key: str, ask: Callable[[], Any]) -> Any:
        with self._lock:
            answer = self._recent.get(key)
        if answer is None:
            answer = ask()
            with self._lock:
                self._recent[key] = answer
        return answer

    def _put(self, path: Path, answer: object) -> None:
        # The answers hold the user's words, so others may not read them.
        path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(mode=0o700, exist_ok=True)
        OutputFile(path, _ANSWER).write(json.dumps(answer).encode(), PRIVATE)
        if self._n_put % (self._max_answers // 10 + 1) == 0:
            files = sorted(path.parent.glob("*.json"), key=lambda file: file.stat().st_mtime_ns)
            for file in files[: -self._max_answers]:
                file.unlink()
        self._n_put += 1


def forget_answers() -> None:
    if folder := default_folder():
        shutil.rmtree(folder / _FOLDER, ignore_errors=True)

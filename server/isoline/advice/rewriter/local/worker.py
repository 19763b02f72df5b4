"""The models' own process. It answers lines of JSON, and leaves when its input ends.

Its arguments are the language model's file, the entailment model's folder, and any adapter.
"""

import json
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

import psutil

from isoline.advice.rewriter.proposer import Message, Request

if TYPE_CHECKING:
    from isoline.advice.rewriter.local.entailment import EntailmentModel
    from isoline.advice.rewriter.local.language_model import LanguageModel

_MAX_THREADS = 8
"""Memory cannot feed more."""
_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5)


class _Models:
    """Each loads when it is first asked something."""

    def __init__(self, language_model: Path, entailment: Path, adapter: Path | None = None) -> None:
        self._paths, self._adapter = (language_model, entailment), adapter
        self._n_threads = _n_free_cores()
        # One thread leaves the other cores to the editor, and would crawl if it gave way too.
        if self._n_threads > 1:
            with suppress(psutil.AccessDenied):  # It was started with a lower one.
                psutil.Process().nice(_LOW_PRIORITY)

    @cached_property
    def language(self) -> "LanguageModel":
        from isoline.advice.rewriter.local.language_model import LanguageModel

        return LanguageModel(self._paths[0], self._adapter, self._n_threads)

    @cached_property
    def _entailment(self) -> "EntailmentModel":
        from isoline.advice.rewriter.local.entailment import EntailmentModel

        return EntailmentModel(self._paths[1])

    def chances(self, pairs: list[list[str]]) -> list[float]:
        with ThreadPoolExecutor(self._n_threads) as pool:
            return list(pool.map(self._entailment.chance, *zip(*pairs, strict=True)))


def _n_free_cores() -> int:
    idle = sum(100 - busy for busy in psutil.cpu_percent(0.3, percpu=True)) / 100
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else _MAX_THREADS
    physical = max(psutil.cpu_count(logical=False) or 1, 2)
    return max(1, min(round(idle), allowed, physical, _MAX_THREADS))


def _read(questions: "SimpleQueue[dict[str, Any]]") -> None:
    for line in sys.stdin.buffer:
        questions.put(json.loads(line))
    os._exit(0)  # Even in the middle of a reply: nobody is left to read it.


def _answer(models: _Models, question: dict[str, Any], waiting: "SimpleQueue[Any]") -> Any:
    if "pairs" in question:
        return models.chances(question["pairs"])
    if "messages" in question:
        return models.language.odds_of_yes(list(map(Message._make, question["messages"])))
    messages, *options = question["request"]
    request = Request(tuple(map(Message._make, messages)), *options)
    # One question is asked at a time, so anything that comes after it cancels it.
    return models.language.reply(request, lambda: not waiting.empty())


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command to handle.
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # llama.cpp prints.
    questions: SimpleQueue[dict[str, Any]] = SimpleQueue()
    threading.Thread(target=_read, args=[questions], daemon=True).start()
    models = _Models(*map(Path, sys.argv[1:]))
    while True:
        if question := questions.get():
            try:
                outcome = {"answer": _answer(models, question, questions)}
            except Exception as error:
                outcome = {"error": str(error) or type(error).__name__}
            print(json.dumps({"id": question["id"], **outcome}), file=answers)


if __name__ == "__main__":
    main()

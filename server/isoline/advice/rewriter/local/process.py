"""Starts the models' process when it is needed, talks to it through pipes, and lets it go."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread, Timer
from typing import Any

from isoline.advice.rewriter.home import ADAPTER, Installed
from isoline.advice.rewriter.proposer import Cancelled, Message, Reply, Request, RewriterError

IDLE_SECONDS = 600
_POLL_SECONDS = 0.05
_ENVIRONMENT = {
    # By default a thread spins while it waits for another, which crawls once any core is busy.
    "GOMP_SPINCOUNT": "2000",
    "OMP_WAIT_POLICY": "PASSIVE",
    "OPENBLAS_NUM_THREADS": "1",
}


class _Worker:
    def __init__(self, arguments: Sequence[str]) -> None:
        self.process = subprocess.Popen(
            # With -P, no module is taken from the folder that the user happens to be in.
            [sys.executable, "-P", "-m", "isoline.advice.rewriter.local.worker", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _ENVIRONMENT,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.has_language_model = False
        self.answers: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        Thread(target=self._listen, name="rewriter", daemon=True).start()

    def send(self, question: dict[str, Any]) -> None:
        assert self.process.stdin
        with suppress(OSError, ValueError):  # The listener reports that it has gone.
            self.process.stdin.write(json.dumps(question).encode() + b"\n")
            self.process.stdin.flush()

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def _listen(self) -> None:
        assert self.process.stdout
        with suppress(OSError), self.process:
            for line in self.process.stdout:
                self.answers.put(json.loads(line))
        self.answers.put(None)


class LocalModels:
    """A `Proposer`, a `Critic` and an `Entailment`. Threads may share it, and take turns."""

    def __init__(self, installed: Installed, idle_seconds: float = IDLE_SECONDS) -> None:
        self._installed, self._idle_seconds = installed, idle_seconds
        self._worker: _Worker | None = None
        self._timer: Timer | None = None
        self._turn, self._ids = Lock(), count()

    @property
    def identity(self) -> str:
        return self._installed.identity

    @property
    def is_tuned(self) -> bool:
        return self._installed.adapter is not None

    @property
    def is_ready(self) -> bool:
        return bool((worker := self._worker) and worker.has_language_model)

    @property
    def pid(self) -> int | None:
        """None while there is no process."""
        return worker.process.pid if (worker := self._worker) else None

    def reply(self, request: Request, cancel: Event) -> Reply:
        return Reply(*self._ask({"request": request}, cancel))

    def odds_of_yes(self, messages: Sequence[Message], cancel: Event) -> float:
        return float(self._ask({"messages": messages}, cancel))

    def chances(self, pairs: Sequence[tuple[str, str]], cancel: Event) -> list[float]:
        return list(self._ask({"pairs": pairs}, cancel))

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if self._timer:
            self._timer.cancel()
        if worker:
            worker.stop()

    def _ask(self, question: dict[str, Any], cancel: Event) -> Any:
        while not self._turn.acquire(timeout=_POLL_SECONDS):
            if cancel.is_set():
                raise Cancelled
        try:
            if self._timer:
                self._timer.cancel()
            if self._worker is None or self._worker.process.poll() is not None:
                self._worker = _Worker(self._arguments())
            worker = self._worker
            answer = self._exchange(worker, {"id": next(self._ids), **question}, cancel)
            worker.has_language_model |= "pairs" not in question
            return answer
        finally:
            self._timer = Timer(self._idle_seconds, self._leave)
            self._timer.daemon = True
            self._timer.start()
            self._turn.release()

    def _arguments(self) -> list[str]:
        installed = self._installed
        paths = [installed.language_model_file, installed.entailment_folder]
        paths += [adapter.path_of(ADAPTER)] if (adapter := installed.adapter) else []
        return list(map(str, paths))

    def _exchange(self, worker: _Worker, question: dict[str, Any], cancel: Event) -> Any:
        worker.send(question)
        while not cancel.is_set():
            try:
                answer = worker.answers.get(timeout=_POLL_SECONDS)
            except Empty:
                continue
            if answer is None:
                raise RewriterError(
                    f"the rewriter's process stopped with status {worker.process.returncode}; "
                    "it needs 3 GB of free memory and, on x86, a processor with AVX2"
                )
            if answer["id"] != question["id"]:
                continue  # That of a question which was cancelled.
            if "error" in answer:
                self.close()
                raise RewriterError(
                    f"the rewriter's model failed: {answer['error']}; "
                    "if its files are damaged, run `lsp rewriter remove` and install it again"
                )
            return answer["answer"]
        worker.send({})
        raise Cancelled

    def _leave(self) -> None:
        if self._turn.acquire(blocking=False):
            self.close()
            self._turn.release()

"""Installs the models in a process of its own, since preparing one takes a core and much memory."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from isoline.advice.rewriter import home, installing
from isoline.advice.rewriter.proposer import RewriterError
from isoline.base.errors import IsolineError

_LOCAL = "--language-model"
_DEFAULTS = {
    "HuggingFaceTB/SmolLM3-3B": ("apache-2.0", 6_167_501_701),
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli": ("mit", 878_832_946),
}
"""Their licences and sizes, so that an editor can ask before it fetches anything at all."""


def foreseen_steps(is_local: bool) -> list[installing.Step]:
    wanted = zip((home.LANGUAGE_MODEL, home.ENTAILMENT), _missing_models(is_local), strict=True)
    return [
        installing.Step(part, name, _DEFAULTS[name][0], [], _DEFAULTS[name][1])
        for part, name in wanted
        if name
    ]


def _missing_models(is_local: bool) -> tuple[str | None, str | None]:
    """The language model and the entailment model. One that the user chose is not replaced."""
    present = home.installed()
    return (
        installing.DEFAULT_MODEL if is_local and not present.language_model else None,
        None if present.entailment else installing.DEFAULT_ENTAILMENT,
    )


async def install(is_local: bool, on_progress: Callable[[str, int], None]) -> None:
    """`on_progress` is told what is being done, and its percentage. A download can resume."""
    # With -P, no module is taken from the folder that the editor happens to be in.
    process = await asyncio.create_subprocess_exec(
        *[sys.executable, "-P", "-m", __name__, *[_LOCAL] * is_local],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert process.stdout
    try:
        async for line in process.stdout:
            if isinstance(report := json.loads(line), str):
                raise RewriterError(report)
            on_progress(*report)
        if status := await process.wait():
            raise RewriterError(f"installing stopped with status {status}; see the log")
    finally:
        with suppress(ProcessLookupError):
            process.kill()


@lru_cache(maxsize=1)  # So that each percentage is sent once.
def _send(report: str | tuple[str, int]) -> None:
    print(json.dumps(report), flush=True)


if __name__ == "__main__":
    try:
        installing.install(
            installing.plan(*_missing_models(_LOCAL in sys.argv)),
            lambda doing, done, total: _send((doing, 100 * done // max(total, 1))),
        )
    except IsolineError as error:
        _send(str(error))

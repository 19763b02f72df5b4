"""A file's text in Git's last commit."""

import os
import subprocess
from functools import lru_cache
from pathlib import Path

from isoline.base.errors import IsolineError
from isoline.prose.files import decode


def committed_text(path: Path) -> str:
    path = path.resolve()
    blob = _git(path.parent, "rev-parse", "--verify", "--quiet", f"HEAD:./{path.name}")
    return _text_of(path, blob.decode().strip())


@lru_cache(maxsize=32)
def _text_of(path: Path, blob: str) -> str:
    return decode(_git(path.parent, "cat-file", "blob", blob), path.name).text


def _git(folder: Path, *arguments: str) -> bytes:
    try:
        done = subprocess.run(
            ["git", "-C", str(folder), *arguments],
            stdin=subprocess.DEVNULL,  # Ours is the editor's stream of messages.
            capture_output=True,
            env={**os.environ, "GIT_NO_LAZY_FETCH": "1"},
        )
    except FileNotFoundError as error:
        raise IsolineError("Git is not installed") from error
    if done.returncode:
        reason = done.stderr.decode(errors="replace").partition("\n")[0].removeprefix("fatal: ")
        raise IsolineError(f"Git says: {reason}" if reason else "It does not hold this file")
    return done.stdout

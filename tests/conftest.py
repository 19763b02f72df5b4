import os
import subprocess
import sys

import pytest

from isoline.languages.raters import Raters


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["ISOLINE_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def no_rewriter(tmp_path_factory):
    """No test may use the developer's own models, or send text to their endpoint."""
    os.environ["ISOLINE_REWRITER_DIR"] = str(tmp_path_factory.mktemp("no-rewriter"))
    for name in ("ISOLINE_ENDPOINT", "ISOLINE_ENDPOINT_MODEL", "ISOLINE_ENDPOINT_KEY"):
        os.environ.pop(name, None)


@pytest.fixture(scope="session")
def raters():
    return Raters()


@pytest.fixture
def lsp(tmp_path):
    """Runs the real command in a temporary folder."""

    def run(*arguments, stdin=None, cwd=tmp_path, **environment):
        return subprocess.run(
            [sys.executable, "-m", "isoline", *map(str, arguments)],
            input=stdin,
            cwd=cwd,
            env={**os.environ, "COLUMNS": "200", **environment},
            capture_output=True,
            encoding="utf-8",
        )

    return run

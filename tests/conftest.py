import os
import subprocess
import sys

import pytest

from isoline.languages.raters import Raters


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["ISOLINE_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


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

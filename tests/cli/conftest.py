import io
import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest

from isoline.cli import main
from isoline.languages.en import English
from isoline.parsing.choice import SHIPPED_PARSER


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def paths(self):
        return [file["path"] for file in self.json["files"]]

    @property
    def flagged(self):
        """The text of each hard sentence, in every file."""
        return [
            file["sentences"][diagnostic["sentence"]]["text"]
            for file in self.json["files"]
            for diagnostic in file["diagnostics"]
            if diagnostic["code"] == "hard-sentence"
        ]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    # Git sets some of these for its hooks, where they would point at this repository.
    inherited = [name for name in os.environ if name.startswith(("GIT_", "GITHUB_"))]
    for name in ["FORCE_COLOR", "NO_COLOR", *inherited]:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cli(raters, monkeypatch, capsys):
    """Runs the command in this process, with the models that the suite has already loaded."""
    shipped, open_parser = raters.english.parser, English.open_parser

    def open_once(language, choice, *models):
        return shipped if choice.name == SHIPPED_PARSER else open_parser(language, choice, *models)

    monkeypatch.setattr(English, "open_parser", open_once)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["lsp", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as exit:
            main()
        return Outcome(exit.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def check(cli):
    return lambda *arguments, **more: cli("check", "--format", "json", *arguments, **more)


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def git(in_empty_folder, monkeypatch):
    """Makes the folder a repository."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")

    def run(*arguments):
        identity = ["-c", "user.name=Writer", "-c", "user.email=writer@example.com"]
        subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)

    run("init", "--initial-branch=main")
    return run


@pytest.fixture
def commit(git):
    def commit_all():
        git("add", ".")
        git("commit", "--message=Edit")

    return commit_all

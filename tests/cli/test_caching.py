import os
import shutil
import subprocess
import sys

import pytest

from isoline.base.identity import scoring_identity
from isoline.engine.document import Document
from isoline.project import result_cache
from samples import ALSO_HARD, EASY, HARD

MODELS = {"spacy", "onnxruntime", "tokenizers"}
SLOW_TO_IMPORT = MODELS | {"numpy", "pyromark", "jinja2", "distributed", "pygls", "pydantic"}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch, write):
    write("a.md", f"{HARD}\n\n> {ALSO_HARD}\n\n{EASY}")
    monkeypatch.setenv("ISOLINE_CACHE_DIR", str(tmp_path / ".cache"))
    return tmp_path / ".cache"


def start(**environment):
    command = [sys.executable, "-m", "isoline", "check", ".", "--format", "json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=os.environ | environment, encoding="utf-8", **pipes)


def imported_by_a_run():
    _, imports = start(PYTHONPROFILEIMPORTTIME="1").communicate()
    names = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "click" in names
    return names


def test_concurrent_runs_share_a_cache_that_spares_later_runs_the_work(check, write, cache):
    expected = check(".", "--no-cache").out
    assert not cache.exists()
    runs = [start(), start()]
    assert [run.communicate() for run in runs] == [(expected, "")] * 2
    assert not imported_by_a_run() & SLOW_TO_IMPORT
    write("a.md", f"{EASY} {HARD}")
    assert not imported_by_a_run() & MODELS
    assert cache.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("format", ["text", "json", "sarif", "github", "gitlab"])
def test_a_remembered_result_prints_the_same(cli, monkeypatch, format):
    arguments = ("check", ".", "--format", format, "--max-level", "A1")
    first = cli(*arguments)
    monkeypatch.delattr(Document, "prepare")
    assert cli(*arguments) == first


@pytest.mark.parametrize(
    "setting",
    ['target = "C2"', "window = 1", 'known-words = ["peripatetic"]', "check-quotations = false"],
)
def test_a_new_setting_is_never_answered_from_the_cache(check, write, setting):
    before = check(".")
    write("isoline.toml", setting)
    assert before != check(".") == check(".", "--no-cache")


def test_a_new_model_is_never_answered_from_the_cache(check, write, tmp_path, monkeypatch):
    monkeypatch.setattr(
        result_cache, "scoring_identity", lambda: scoring_identity(tmp_path / "models")
    )
    write("models/en/manifest.json", "old")
    check("a.md")
    monkeypatch.delattr(Document, "prepare")
    assert check("a.md").paths == ["a.md"]
    write("models/en/manifest.json", "newer")
    assert check("a.md").paths == []


def test_old_results_make_room(check, write, cache, monkeypatch):
    monkeypatch.setattr(result_cache, "MAX_BYTES", 2 * result_cache._DISK_BLOCK)
    for count in range(4):
        write("a.md", f"{EASY} " * count)
        check(".")
    assert len(list(cache.glob("results-*/*"))) == 2


@pytest.mark.parametrize(
    "damage",
    [lambda old: b"rubbish" * 999, lambda old: old[:-9], lambda old: old[:99] + b"?" + old[100:]],
    ids=["replaced", "cut", "changed"],
)
def test_a_damaged_cache_changes_nothing(check, cache, tmp_path, monkeypatch, damage):
    expected = check(".")
    # A copy, because this process may still have the database open.
    damaged = shutil.copytree(cache, tmp_path / ".damaged")
    for file in filter(os.path.isfile, damaged.rglob("*")):
        file.write_bytes(damage(file.read_bytes()))
    monkeypatch.setenv("ISOLINE_CACHE_DIR", str(damaged))
    assert check(".") == check(".") == expected


def test_a_cache_folder_that_cannot_be_made_changes_nothing(check, cache):
    cache.write_text("A file in the way stops even root.")
    assert check(".") == check(".", "--no-cache")

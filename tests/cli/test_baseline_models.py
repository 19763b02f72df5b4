"""A baseline stays green when the model changes, and still fails on new sentences."""

import json
from pathlib import Path

import pytest

from isoline.base.levels import Level
from isoline.project.baseline import Baseline
from samples import ALSO_HARD, HARD

PATH = Path("b.json")


def stored():
    return json.loads(PATH.read_text())


def change(**fields):
    PATH.write_text(json.dumps(stored() | fields))


def test_only_another_model_accepts_all_that_was_there(check, write):
    write("a.md", HARD)
    check("a.md", "--write-baseline", PATH)
    change(files={})  # As if the model of that day had found it easy.
    assert check("a.md", "--baseline", PATH).status == 1
    change(model="0.0.1+0")
    assert check("a.md", "--baseline", PATH).status == 0
    write("a.md", f"{HARD}\n\n{ALSO_HARD}\n\n{HARD}")
    assert check("a.md", "--baseline", PATH).flagged == [ALSO_HARD, HARD]


def test_a_stricter_target_is_not_the_models_doing(check, write):
    write("a.md", HARD)
    check("a.md", "--target", "C2", "--write-baseline", PATH)
    change(model="0.0.1+0")
    assert check("a.md", "--target", "B1", "--baseline", PATH).flagged == [HARD]


def test_the_model_is_kept_until_every_file_is_written_again(check, write):
    write("a.md", HARD)
    write("b.md", ALSO_HARD)
    check(".", "--write-baseline", PATH)
    current = stored()["model"]
    change(model="0.0.1+0")
    check("a.md", "--write-baseline", PATH)
    assert stored()["model"] == "0.0.1+0"
    check(".", "--write-baseline", PATH)
    assert stored()["model"] == current


def test_two_baselines_written_at_once_both_count(write):
    runs = {name: Baseline(PATH, may_be_missing=True) for name in ("a.md", "b.md")}
    for name, baseline in runs.items():
        baseline.record(write(name, HARD), {"key": 1}, Level.B1, ["key"])
        baseline.write()
    assert list(stored()["files"]) == ["a.md", "b.md"]


@pytest.fixture
def first_release(write, commit):
    """A baseline that missed one sentence, and a later commit that adds two."""
    write("a.md", HARD)
    write("same.md", HARD)
    write(PATH.name, '{"version": 1, "files": {}}')
    commit()
    write("a.md", f"{HARD}\n\n{ALSO_HARD}")
    write("new.md", HARD)
    commit()


def diagnosed(outcome):
    files = outcome.json["files"]
    return {f["path"]: sorted({d["sentence"] for d in f["diagnostics"]}) for f in files}


def test_git_tells_what_a_first_release_baseline_saw(check, first_release):
    outcome = check(".", "--baseline", PATH)
    assert diagnosed(outcome) == {"a.md": [1], "new.md": [0], "same.md": []}


def test_a_shallow_clone_excuses_nothing(check, git, first_release, monkeypatch):
    git("clone", "--depth=1", Path.cwd().as_uri(), "clone")
    monkeypatch.chdir("clone")
    outcome = check(".", "--baseline", PATH)
    assert diagnosed(outcome) == {"a.md": [0, 1], "new.md": [0], "same.md": [0]}
    assert "--write-baseline" in outcome.err

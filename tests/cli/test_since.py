"""`--since` in repositories as teams really have them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from samples import ALSO_HARD, EASY, HARD

SINCE = (".", "--since", "HEAD")


@pytest.mark.parametrize(
    ("old", "configuration"),
    [
        ("drafts/a.md", 'exclude = ["drafts/"]'),
        ("drafts/a.md", '[[overrides]]\npaths = ["drafts/"]\ntarget = "C2"'),
        (".drafts/a.md", ""),
        ("node_modules/a.md", ""),
        ("a.draft", ""),
    ],
)
def test_a_file_moved_in_from_where_it_was_not_judged_is_new(
    check, write, git, commit, old, configuration
):
    write("isoline.toml", configuration)
    write(old, HARD)
    commit()
    git("mv", old, "a.md")
    assert check(*SINCE).flagged == [HARD]


def test_a_new_link_to_an_excluded_file_is_new(check, write, commit):
    write("isoline.toml", 'exclude = ["drafts/"]')
    write("drafts/a.md", HARD)
    commit()
    Path("a.md").symlink_to("drafts/a.md")
    assert check(*SINCE).flagged == [HARD]


@pytest.fixture
def submodule(write, git, commit):
    write("theme/a.md", f"{HARD}\n")
    write("theme/same.md", HARD)
    for arguments in (["init", "--initial-branch=trunk"], ["add", "."], ["commit", "-mStart"]):
        git("-C", "theme", *arguments)
    commit()


def test_an_unchanged_submodule_is_left_alone(check, submodule):
    assert check(".").paths == ["theme/a.md", "theme/same.md"]
    assert check(*SINCE).paths == []


@pytest.mark.parametrize("path", [".", "theme", "theme/a.md"])
@pytest.mark.parametrize("is_committed", [False, True])
def test_only_a_submodules_new_sentences_are_new(check, write, git, submodule, path, is_committed):
    write("theme/a.md", f"{HARD}\n\n{ALSO_HARD}\n")
    if is_committed:
        git("-C", "theme", "commit", "-amEdit")
    result = check(path, "--since", "main")
    assert (result.paths, result.flagged) == (["theme/a.md"], [ALSO_HARD])


def test_a_hook_in_a_linked_worktree_judges_only_new_sentences(write, git, commit):
    write("docs/a.md", f"{HARD}\n")
    commit()
    git("worktree", "add", "linked")
    hook = f'#!/bin/sh\nexec "{sys.executable}" -m isoline check docs/a.md --since HEAD\n'
    write(".git/hooks/pre-commit", hook).chmod(0o755)
    write("linked/docs/a.md", f"{HARD}\n\n{EASY}\n")
    git("-C", "linked", "commit", "-amEasy")
    write("linked/docs/a.md", f"{HARD}\n\n{ALSO_HARD}\n")
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        git("-C", "linked", "commit", "-amHard")
    assert b"1 new" in refusal.value.stderr


def test_a_repository_that_is_kept_elsewhere(check, write, commit, monkeypatch, tmp_path_factory):
    write("docs/a.md", f"{HARD}\n")
    commit()
    moved = Path(".git").rename(tmp_path_factory.mktemp("elsewhere") / "repository")
    monkeypatch.setenv("GIT_DIR", str(moved))
    monkeypatch.setenv("GIT_WORK_TREE", os.curdir)
    write("docs/a.md", f"{HARD}\n\n{ALSO_HARD}\n")
    assert check("docs", "--since", "HEAD").flagged == [ALSO_HARD]


def test_the_old_version_goes_through_gits_filters(check, write, git, commit):
    for direction in ("clean", "smudge"):
        git("config", f"filter.turn.{direction}", "tr a-z n-za-m")
    write(".gitattributes", "*.md filter=turn")
    write("a.md", f"{HARD}\n")
    commit()
    write("a.md", f"{HARD}\n\n{ALSO_HARD}\n")
    assert check(*SINCE).flagged == [ALSO_HARD]


def test_everything_is_new_in_a_first_commit(check, write, git):
    write("a.md", EASY)
    assert check(*SINCE)[::2] == (0, "")
    write("b.md", HARD)
    assert check(*SINCE).flagged == [HARD]

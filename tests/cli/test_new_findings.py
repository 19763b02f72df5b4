"""The two ways to judge only what is new: a baseline and --since."""

import json
from pathlib import Path

import pytest

from samples import ALSO_EASY, ALSO_HARD, EASY, HARD

BASELINE = "baseline.json"
REWRAPPED = HARD.replace(" the ", "\nthe ").replace("peripatetic", "*peripatetic*")


def test_a_baseline_survives_moving_and_rewrapping(cli, check, write):
    write("a.md", f"{HARD} {EASY}")
    assert cli("check", ".", "--write-baseline", BASELINE).status == 0
    write("a.md", f"# New\n\n{EASY}\n\n{REWRAPPED}\n")
    assert check(".", "--baseline", BASELINE).status == 0
    write("a.md", f"{ALSO_HARD}\n\n{HARD}")
    assert check(".", "--baseline", BASELINE).flagged == [ALSO_HARD]
    assert "2 of 2 sentences above B2, 1 new" in cli("check", ".", "--baseline", BASELINE).out


def test_a_further_copy_of_an_accepted_sentence_is_new(check, write):
    write("a.md", HARD)
    check(".", "--write-baseline", BASELINE)
    write("a.md", f"{HARD} {HARD}")
    write("b.md", HARD)
    assert check(".", "--baseline", BASELINE).flagged == [HARD, HARD]


def test_a_baseline_works_from_any_folder(check, write, monkeypatch):
    write("docs/a.md", HARD)
    check(".", "--write-baseline", BASELINE)
    monkeypatch.chdir("docs")
    assert check("a.md", "--baseline", f"../{BASELINE}").status == 0


def test_writing_a_baseline_keeps_unchecked_files_and_drops_deleted_ones(check, write):
    for name in ("fixed.md", "gone.md", "kept.md"):
        write(name, HARD)
    check(".", "--write-baseline", BASELINE)
    write("fixed.md", EASY)
    Path("gone.md").unlink()
    check("fixed.md", "--write-baseline", BASELINE)
    stored = json.loads(Path(BASELINE).read_text())
    assert (stored["version"], list(stored["files"])) == (1, ["kept.md"])


@pytest.mark.parametrize("flag", ["--baseline", "--write-baseline"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [("# Notes", "not a baseline"), ("[]", "not a baseline"), ('{"version": 2}', "version 2")],
)
def test_another_file_is_never_taken_for_a_baseline(check, write, flag, content, cause):
    path = write(BASELINE, content)
    status, out, err = check(".", flag, BASELINE)
    assert (status, out, path.read_text()) == (2, "", content)
    assert err.startswith(f"error: {BASELINE}: ")
    assert cause in err


def test_since_judges_only_changed_sentences_and_new_files(check, write, commit):
    write("edited.md", f"{HARD} {EASY}")
    write("same.md", HARD)
    write("binary.md", bytes(range(256)) * 8)
    commit()
    assert check(".", "--since", "HEAD")[::2] == (0, "")
    write("edited.md", f"{ALSO_HARD}\n\n{REWRAPPED}")
    write("néw file.md", ALSO_HARD)
    result = check(".", "--since", "HEAD")
    assert (result.status, result.paths) == (1, ["edited.md", "néw file.md"])
    assert result.flagged == [ALSO_HARD, ALSO_HARD]


def test_since_follows_a_renamed_file_from_any_folder(check, write, git, commit, monkeypatch):
    write("docs/old.md", f"{HARD}\n\n{EASY}\n")
    commit()
    git("mv", "docs/old.md", "docs/new.md")
    write("docs/new.md", f"{HARD}\n\n{ALSO_EASY}\n")
    monkeypatch.chdir("docs")
    result = check(".", "--since", "main")
    assert (result.status, result.paths) == (0, ["new.md"])


def test_since_does_not_blame_a_branch_for_what_main_has_fixed(check, write, git, commit):
    write("a.md", HARD)
    commit()
    git("branch", "topic")
    write("a.md", EASY)
    commit()
    git("switch", "topic")
    write("b.md", ALSO_HARD)
    commit()
    assert check(".", "--since", "main").flagged == [ALSO_HARD]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (". --since nowhere", "Git knows no commit 'nowhere'"),
        ("- --since HEAD", "cannot read standard input"),
        (". --since HEAD --write-baseline b.json", "records every finding"),
        ("missing.md --since HEAD", "missing.md: no such file"),
        ("missing/a.md --since HEAD", "missing/a.md: no such file"),
        (". --baseline b.json", "b.json: no such file"),
        (". --write-baseline missing/b.json", "the folder missing does not exist"),
    ],
)
def test_mistakes_get_one_line(check, write, commit, arguments, cause):
    write("a.md", EASY)
    commit()
    status, _, err = check(*arguments.split())
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err


def test_since_needs_a_repository(check, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    monkeypatch.setenv("LC_ALL", "C")
    assert check(".", "--since", "HEAD").err.startswith("error: --since: not a git repository")


def test_plain_language_findings_fail_only_when_chosen_and_new(cli, check, write, commit):
    old = "# Remuneration\n\nWe left early in order to catch the bus.\n"
    write("a.md", old)
    commit()
    preset = ("a.md", "--preset", "plain-language")
    assert (check("a.md").status, check(*preset).status) == (0, 1)
    assert "a.md:3:15  “in order to” is wordy. Try “to”. wordy-phrase" in cli("check", *preset).out
    issues = cli("check", *preset, "--format", "gitlab").json
    assert [issue["check_name"] for issue in issues] == ["hard-heading", "wordy-phrase"]
    check(*preset, "--write-baseline", "known.json")
    write("a.md", f"{old}\n# Promulgation\n")
    for only_new in (("--baseline", "known.json"), ("--since", "HEAD")):
        (found,) = check(*preset, *only_new).json["files"][0]["diagnostics"]
        assert (found["sentence"], found["heading"]) == (None, "Promulgation")

"""Each command that writes a file spares the others, and shows no one more than they could see."""

import subprocess
from pathlib import Path

import pytest

from samples import EASY, HARD, SPLITTABLE

FEATURES = "features a.md --features W,MLT"
COMMANDS = {
    "out.csv": f"{FEATURES} -o",
    "out.jsonl": f"{FEATURES} --per sentence -o",
    "out.parquet": f"{FEATURES} --per window -o",
    "out.png": f"{FEATURES} --plot",
    "out.svg": f"{FEATURES} --plot",
    "out.pdf": f"{FEATURES} --plot",
    "out.html": "report a.md -o",
    "out.json": "check a.md --write-baseline",
}


def mode(name):
    return Path(name).stat().st_mode & 0o777


@pytest.mark.parametrize("name", COMMANDS)
def test_an_output_replaces_only_its_own_kind_and_is_private(cli, write, name):
    write("a.md", HARD).chmod(0o600)
    command, marks = [*COMMANDS[name].split(), name], "name,mark\nAna,17\n"
    write(name, marks)
    refused = cli(*command)
    assert (refused.status, Path(name).read_text()) == (2, marks)
    assert f"error: {name}: " in refused.err
    Path(name).unlink()
    assert (cli(*command).status, mode(name)) == (0, 0o600)
    Path(name).chmod(0o644)
    assert (cli(*command).status, mode(name)) == (0, 0o600)
    assert sorted(path.name for path in Path().iterdir()) == ["a.md", name]


def test_a_table_that_gained_a_column_is_the_users(cli, write):
    write("a.md", EASY)
    write("out.csv", "name,W,MLT,mark\na.md,6,6,17\n")
    assert "left alone" in cli(*FEATURES.split(), "-o", "out.csv").err


def test_a_report_on_standard_input_and_a_profile_are_private(cli):
    cli("report", "-", stdin=EASY.encode())
    cli("reader", "create", "r.json")
    cli("reader", "record", "egg", "--reader", "r.json")
    assert mode("isoline-report.html") == mode("r.json") == 0o600


@pytest.mark.parametrize("target", ["../outside", "../empty", "inside"])
@pytest.mark.parametrize(
    ("command", "name"), [("report a.md", "isoline-report.html"), ("init", "isoline.toml")]
)
def test_a_link_at_a_default_name_writes_nothing(cli, write, monkeypatch, command, name, target):
    write("empty", "")
    monkeypatch.chdir(write("project/a.md", EASY).parent)
    Path(name).symlink_to(target)
    outcome = cli(*command.split())
    assert (outcome.status, name in outcome.err) == (2, True)
    assert not Path(target).exists() or Path(target).read_text() == ""


def test_a_link_that_the_user_named_is_followed(cli, write, monkeypatch):
    monkeypatch.chdir(write("project/a.md", EASY).parent)
    Path("isoline-report.html").symlink_to("../outside")
    assert cli("report", "a.md", "-o", "isoline-report.html").status == 0
    assert EASY in Path("../outside").read_text("utf-8")


@pytest.mark.parametrize("tool", [["git", "apply"], ["patch", "-p1", "--batch", "-i"]])
def test_a_patch_applies_whatever_the_name(cli, write, git, tool):
    names = ["my notes.md", 'a "b".md', "café.md", "a\tb.md", "a\\b.md", "a\nb.md"]
    paths = [write(name, f"{SPLITTABLE}\n") for name in names]
    write("change.patch", cli("fix", ".", "--target", "A2").out)
    subprocess.run([*tool, "change.patch"], check=True, capture_output=True)
    assert not [path.name for path in paths if SPLITTABLE in path.read_text()]

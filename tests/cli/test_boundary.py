"""A cloned project cannot lead Isoline to the user's other files, or speak in its output."""

import os
import stat
from pathlib import Path

import pytest

from samples import EASY, HARD

SECRET = "The password of the peripatetic archivist is notwithstanding."


@pytest.fixture
def clone(write, monkeypatch):
    write("private/notes.md", SECRET)
    write("clone/a.md", EASY)
    monkeypatch.chdir("clone")


@pytest.mark.parametrize("command", [["check"], ["report"], ["fix", "--write"]])
@pytest.mark.parametrize(
    ("link", "target"),
    [("notes.md", "../private/notes.md"), ("more", "../private"), ("notes.md", ".git/config")],
)
def test_a_link_that_leads_outside_is_named_and_passed_over(
    cli, write, clone, command, link, target
):
    write("clone/.git/config", SECRET)
    Path(link).symlink_to(target)
    status, out, err = cli(*command, ".")
    assert status == 0
    assert f"{link}: is passed over: it is a link that leads outside the project" in err
    assert "archivist" not in out + "".join(p.read_text() for p in Path().glob("*.html"))


def test_a_link_is_followed_within_the_project_or_when_it_is_named(check, write, clone):
    write("clone/isoline.toml", "")
    Path("docs").mkdir()
    Path("docs/a.md").symlink_to("../a.md")
    Path("notes.md").symlink_to("../private/notes.md")
    assert check("docs", "notes.md").paths == ["docs/a.md", "notes.md"]


def test_the_home_folder_is_no_project(check, write, clone, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    write(".git/config", "")
    Path("notes.md").symlink_to("../private/notes.md")
    assert check(".").paths == ["a.md"]


def test_a_linked_configuration_is_not_echoed(check, clone):
    Path("isoline.toml").symlink_to("../private/notes.md")
    status, out, err = check(".")
    assert status == 2
    assert "isoline.toml: is a link that leads outside the project" in err
    assert "password" not in out + err


@pytest.mark.parametrize("path", ["../ana.json", "linked.json"])
def test_a_projects_reader_must_be_inside_it(cli, check, write, clone, path):
    assert cli("reader", "create", "../ana.json", "--level", "A2").status == 0
    Path("linked.json").symlink_to("../ana.json")
    write("clone/isoline.toml", f'reader = "{path}"')
    status, _, err = check(".")
    assert status == 2
    assert f"reader: '{path}' is outside the project" in err
    assert check(".", "--reader", path).json["files"][0]["reader"]["level"] == "A2"


@pytest.mark.parametrize("name", ["::error::a.md", "a\x1b[2J.md", "a\n::error::b.md", "a\u202e.md"])
@pytest.mark.parametrize(
    "command",
    [
        "check NAME",
        "check NAME --format github",
        "targets NAME",
        "prose NAME",
        "diff old.md NAME",
        "diff old.md NAME --format markdown",
    ],
)
def test_a_files_name_stays_text(cli, write, name, command):
    write("old.md", EASY)
    write(name, HARD)
    _, out, err = cli(*(name if word == "NAME" else word for word in command.split()))
    assert ".md" in out
    assert not {"\x1b", "\u202e"} & set(out + err)
    assert not [line for line in (out + err).split("\n") if line.strip().startswith("::error")]


def test_the_cache_is_private_even_in_a_public_folder(check, write, tmp_path, monkeypatch):
    (folder := tmp_path / "cache").mkdir(mode=0o755)
    monkeypatch.setenv("ISOLINE_CACHE_DIR", str(folder))
    check(write("a.md", HARD))
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert len(files) >= 2
    assert {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600}


@pytest.mark.parametrize("command", ["check", "targets"])
def test_no_home_folder_means_no_cache(cli, write, monkeypatch, command):
    for name in ("ISOLINE_CACHE_DIR", "XDG_CACHE_HOME", "HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(os, "getuid", lambda: 2**31 - 7)
    assert cli(command, write("a.md", EASY))[::2] == (0, "")
    assert os.listdir() == ["a.md"]  # noqa: PTH208


def test_importing_isoline_turns_onnxruntimes_telemetry_off(lsp, write):
    watch = (
        "import os, sys\n"
        "def report(event, details):\n"
        "    if event == 'import' and details[0] == 'onnxruntime':\n"
        "        print('telemetry off:', os.environ['ORT_DISABLE_TELEMETRY'], file=sys.stderr)\n"
        "sys.addaudithook(report)\n"
    )
    folder = write("watch/sitecustomize.py", watch).parent
    environment = {"PYTHONPATH": str(folder), "ORT_DISABLE_TELEMETRY": "0"}
    done = lsp("check", write("a.md", EASY), "--no-cache", **environment)
    assert set(done.stderr.splitlines()) == {"telemetry off: 1"}

"""The command on a faked Windows."""

import pytest

from samples import EASY


@pytest.fixture
def on_windows(monkeypatch, write):
    monkeypatch.setattr("isoline.cli._is_windows", lambda: True)
    for name in ["a.md", "b1.md", "b[1].md", "c.txt", "deep/er/d.md", "old [2]/e.md"]:
        write(name, EASY)


@pytest.mark.parametrize(
    ("argument", "names"),
    [
        ("*.md", ["a.md", "b1.md", "b[1].md"]),
        ("?.*", ["a.md", "c.txt"]),
        ("**/d.md", ["deep/er/d.md"]),
        ("b[1].md", ["b[1].md"]),
        ("old [2]/*.md", ["old [2]/e.md"]),
        ("~/deep/*/*.md", ["deep/er/d.md"]),
    ],
)
def test_wildcards_are_expanded(on_windows, check, monkeypatch, tmp_path, argument, names):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert {tmp_path / path for path in check(argument).paths} == {tmp_path / n for n in names}


def test_a_pattern_that_matches_nothing_is_an_error(on_windows, cli):
    status, _, err = cli("check", "*.docx")
    assert status == 2
    assert "*.docx" in err


def test_words_lock_file_is_not_a_document(on_windows, check, write):
    write("~$c.txt", b"\x06writer\0\0")
    assert check("*.txt").paths == ["c.txt"]


def test_a_name_is_not_taken_for_an_option(on_windows, check, write):
    write("--baseline=x.rst", EASY)
    assert check("*.rst").paths == ["--baseline=x.rst"]


def test_a_shell_that_expands_has_the_last_word(cli, write, monkeypatch):
    monkeypatch.setattr("isoline.cli._is_windows", lambda: False)
    write("a.md", EASY)
    assert cli("check", "*.md").status == 2


@pytest.mark.parametrize("library", ["onnxruntime", "tokenizers"])
@pytest.mark.parametrize("command", ["check", "targets"])
def test_a_missing_visual_cpp_runtime_is_named(lsp, write, library, command):
    failure = "DLL load failed while importing state: The specified module could not be found."
    broken = write(f"broken/{library}.py", f"raise ImportError({failure!r})")
    result = lsp(command, write("a.md", EASY), "--no-cache", PYTHONPATH=str(broken.parent))
    assert result.returncode == 2
    assert "Microsoft Visual C++ Redistributable" in result.stderr
    assert "Traceback" not in result.stderr

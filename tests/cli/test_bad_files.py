import codecs
import os
import re
from pathlib import Path

import pytest

from isoline.engine.document import Document
from isoline.prose.files import MAX_FILE_BYTES
from samples import EASY, HARD

TEXT = f"# Café\n\nShe said “it’s a café” – and left.\n\n{HARD}\n"
PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 8


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
    ],
    ids=["bom", "utf-16-le", "utf-16-be", "cp1252", "crlf"],
)
def test_the_way_a_file_was_saved_changes_nothing(check, write, content):
    write("stdin.md", TEXT)
    expected = check("stdin.md")
    assert expected.flagged == [HARD]
    write("stdin.md", content)
    outcome = check("stdin.md")
    assert outcome == check("-", stdin=content)
    outcome = outcome._replace(out=outcome.out.replace(', "encoding": "Windows-1252"', ""))
    text = TEXT.replace("\n", "\r\n") if b"\r\n" in content else TEXT
    assert _with_words_for_offsets(outcome, text) == _with_words_for_offsets(expected, TEXT)


def _with_words_for_offsets(outcome, text):
    """Offsets count every character of the file, so they must name the same words."""
    offsets = r'"start": (\d+), "end": (\d+)'
    return outcome._replace(out=re.sub(offsets, lambda m: text[int(m[1]) : int(m[2])], outcome.out))


def _oversize(path):
    path.touch()
    os.truncate(path, MAX_FILE_BYTES + 1)


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("bad.md", lambda path: path.write_bytes(PNG), "binary"),
        ("bad.md", lambda path: path.symlink_to("gone.md"), "broken link"),
        ("bad.md", lambda path: path.symlink_to("bad.md"), "symbolic links"),
        ("bad.md", lambda path: os.mkfifo(path), "not an ordinary file"),
        ("bad.md", _oversize, "limit of 20 MB"),
        ("bad.docx", lambda path: path.write_text("Not a zip."), "Word"),
    ],
    ids=["binary", "broken", "loop", "pipe", "oversize", "docx"],
)
def test_a_bad_file_gets_one_line_and_the_run_goes_on(check, write, name, make, cause):
    write("a.md", EASY)
    write("z.md", HARD)
    make(Path(name))
    result = check(".")
    assert (result.status, result.paths) == (2, ["a.md", "z.md"])
    (error,) = result.json["errors"]
    assert cause in error["message"]
    assert result.err == f"error: {name}: {error['message']}\n"


@pytest.mark.skipif(os.geteuid() == 0, reason="root can read everything")
def test_what_may_not_be_read_is_named(check, write):
    write("a.md", EASY).chmod(0)
    write("locked/b.md", EASY).parent.chmod(0)
    write("z.md", EASY)
    result = check(".")
    Path("locked").chmod(0o700)
    assert result.paths == ["z.md"]
    assert result.err.splitlines() == [
        f"error: {name}: cannot be read: permission denied" for name in ("a.md", "locked")
    ]


def test_a_loop_of_folders_is_walked_once(check, write):
    write("docs/a.md", EASY)
    Path("docs/back").symlink_to("..")
    Path("alias").symlink_to("docs")
    result = check(".", "docs/a.md")
    assert (result.status, result.paths) == (0, ["docs/a.md"])
    assert "note: docs/back: leads to a folder that is already being checked" in result.err


@pytest.mark.parametrize("paths", [(".", "docs/a.md"), ("docs/a.md", "."), ("docs/a.md",) * 2])
def test_a_file_that_is_given_twice_is_checked_once(check, write, paths):
    write("docs/a.md", EASY)
    assert check(*paths).paths == ["docs/a.md"]


def test_a_path_through_a_loop_is_an_error_like_any_other(check, write):
    write("a.md", EASY)
    Path("loop").symlink_to("loop")
    result = check("loop/b.md", "a.md")
    assert (result.status, result.paths) == (2, ["a.md"])
    assert result.err.startswith("error: loop/b.md: cannot be read: ")


def test_a_folder_without_documents_is_an_error(check, write):
    write("src/main.c", "int main;")
    write("docs/a.md", EASY)
    assert check("docs", "src")[::2] == (2, "error: src: holds no document to check\n")
    assert check("docs/a.md", "docs", ".").status == 0


def test_a_document_in_a_format_that_is_not_read_is_named(check, write):
    write("a.md", EASY)
    write("b.PDF", "%PDF")
    assert check(".").err == "note: b.PDF: is passed over: Isoline does not read .pdf files\n"


def test_a_bug_met_in_one_document_spares_the_others(check, write, monkeypatch):
    prepare = Document.prepare
    monkeypatch.setattr(Document, "prepare", lambda d, t: 1 / 0 if t == HARD else prepare(d, t))
    write("a.md", HARD)
    write("b.md", EASY)
    result = check(".", "--no-cache")
    assert (result.status, result.paths) == (2, ["b.md"])
    assert "a.md: could not be analysed, which is a bug" in result.err

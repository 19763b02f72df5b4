"""`lsp targets`, `lsp fix` and `lsp diff`."""

import codecs
import re
from pathlib import Path

import pytest

from samples import ALSO_EASY, ALSO_HARD, EASY, HARD, SPLITTABLE

TEXT = f"# Café\n\n{SPLITTABLE}\n\nIt’s a nice day.\n"
FIX = ("fix", "--target", "A2")


def test_targets_are_ranked_and_limited(cli, write):
    write("a.md", f"{EASY} {SPLITTABLE} {HARD} {ALSO_HARD}")
    ranked = cli("targets", "a.md", "--target", "A2", "--format", "json").json["targets"]
    assert {target["text"] for target in ranked} == {SPLITTABLE, HARD, ALSO_HARD}
    gains = [target["gain"] for target in ranked]
    assert gains == sorted(gains, reverse=True)
    top = cli("targets", "a.md", "--target", "A2", "--top", "1", "--format", "json")
    assert top.json["targets"] == ranked[:1]


def test_targets_give_reasons_and_rewrites(cli):
    status, out, _ = cli("targets", "-", "--target", "A2", stdin=TEXT.encode())
    assert status == 0
    assert re.search(r"1\. stdin.md:3:1 .*Why: .*Try: ", out, re.DOTALL)


@pytest.mark.parametrize("command", ["targets a.md", "fix a.md", "diff a.md a.md"])
def test_a_missing_file_is_named(cli, command):
    assert cli(*command.split()) == (2, "", "error: a.md: no such file\n")


@pytest.mark.parametrize(
    "content",
    [TEXT, TEXT.replace("\n", "\r\n"), SPLITTABLE, f"\ufeff{TEXT}"],
    ids=["lf", "crlf", "no-final-line-end", "bom"],
)
def test_fix_only_prints_a_patch_that_does_what_write_does(cli, write, git, content):
    path = write("docs/a b.md", content)
    write("change.patch", cli(*FIX, path).out)
    assert path.read_bytes() == content.encode()
    git("apply", "change.patch")
    patched = path.read_bytes()
    write("docs/a b.md", content)
    assert cli(*FIX, "docs", "--write").status == 0
    assert patched == path.read_bytes() != content.encode()


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_write_keeps_the_encoding_and_the_line_ends(cli, write, mark, encoding, line_end):
    plain = write("plain.md", TEXT)
    other = write("other.md", mark + TEXT.replace("\n", line_end).encode(encoding))
    assert cli(*FIX, ".", "--write").status == 0
    fixed = plain.read_text("utf-8")
    assert fixed != TEXT
    assert other.read_bytes() == mark + fixed.replace("\n", line_end).encode(encoding)


def test_write_keeps_links_and_permissions_and_spares_easy_files(cli, write):
    real, easy = write("real.md", TEXT), write("easy.md", EASY)
    real.chmod(0o640)
    Path("link.md").symlink_to("real.md")
    inode = easy.stat().st_ino
    assert cli(*FIX, "missing.md", "link.md", "easy.md", "--write").status == 2
    assert real.read_text("utf-8") != TEXT
    assert (real.stat().st_mode & 0o777, easy.stat().st_ino) == (0o640, inode)


def test_write_refuses_standard_input(cli):
    assert cli("fix", "-", "--write").err == "error: --write needs files, not standard input\n"


@pytest.fixture
def versions(write):
    write("old.md", f"{HARD}\n\n{EASY}\n")
    write("new.md", f"We pay @you \\| \\<b>well.\n\n{EASY}\n\n{ALSO_EASY}\n")


def test_diff_as_json(cli, versions):
    (file,) = cli("diff", "old.md", "new.md", "--format", "json").json["files"]
    edited, added = file["changes"]
    assert (file["path"], file["verdict"]) == ("new.md", "easier")
    assert (edited["old"], edited["verdict"]) == ([HARD], "easier")
    assert edited["delta"] == pytest.approx(edited["after"] - edited["before"])
    assert (added["new"], added["verdict"], added["delta"]) == ([ALSO_EASY], "added", None)
    assert added["range"]["start"] == {"line": 4, "character": 0}


def test_diff_as_text(cli, versions):
    status, out, _ = cli("diff", "new.md", "old.md")
    assert status == 0
    assert re.match(r"old.md:1:1  harder, \w\d → C\d \(\+\d\.\d\)\n  - We pay", out)
    assert out.endswith("Changes: 1 harder, 1 removed. 2 may change the meaning.\n")


def test_diff_as_markdown_keeps_the_words_from_being_markup(cli, versions):
    out = cli("diff", "old.md", "new.md", "--format", "markdown").out
    rows = [line for line in out.splitlines() if line.startswith("|")]
    assert [row.count("|") for row in rows] == [5] * 4
    assert "We pay" in out
    assert not re.search("<b>|@you", out)


def test_diff_since_lists_only_files_whose_sentences_changed(cli, write, commit):
    for name in ("edited.md", "rewrapped.md", "same.md"):
        write(name, HARD)
    commit()
    assert cli("diff", "--since", "HEAD").out == "No sentence has changed.\n"
    write("edited.md", EASY)
    write("new.md", EASY)
    write("rewrapped.md", HARD.replace(" the ", "\nthe "))
    files = cli("diff", "--since", "HEAD", "--format", "json").json["files"]
    assert {f["path"]: f["verdict"] for f in files} == {"edited.md": "easier", "new.md": "added"}


def test_diff_names_a_change_of_meaning_in_every_format_and_can_fail_on_it(cli, write):
    write("old.md", "You are required to run `a|b` within thirty days.")
    write("same.md", "You must run `a|b` within 30 days.")
    write("new.md", "You may run `<c>` within 30 days.")
    assert cli("diff", "old.md", "same.md", "--fail-on-meaning").status == 0
    assert cli("diff", "same.md", "new.md").status == 0
    status, out, _ = cli("diff", "same.md", "new.md", "--fail-on-meaning")
    assert status == 1
    assert "  ! “must” became “may”\n  ! “a|b” became “<c>”\n" in out
    table = cli("diff", "same.md", "new.md", "--format", "markdown").out
    assert "**Meaning:** “must” became “may”; “a&#124;b” became “&#60;c&#62;” |" in table
    (file,) = cli("diff", "same.md", "new.md", "--format", "json").json["files"]
    assert file["changes"][0]["meaning"][0] == {
        "kind": "obligation",
        "before": "must",
        "after": "may",
        "message": "“must” became “may”",
    }


def test_diff_needs_two_versions(cli):
    assert cli("diff", "a.md").err == "error: give two files, OLD and NEW, or --since GIT_REF\n"


def test_a_text_that_its_other_sentences_hold_up_is_said_to_stay(cli, write):
    write("a.md", "\n\n".join([SPLITTABLE, *[HARD, ALSO_HARD] * 4]))
    assert "the text is still C2, leaving" in cli(*FIX, "a.md").err

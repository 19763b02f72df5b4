import re

import pytest

import isoline
from samples import ALSO_EASY, ALSO_HARD, EASY, GERMAN, HARD


def test_text_shows_the_place_the_level_the_sentence_and_a_summary(cli, write):
    write("guide.md", f"# Title\n\n{EASY} {HARD}\n\n```\ncode\n```\n\n{GERMAN}\n")
    status, out, err = cli("check", "guide.md")
    assert (status, err) == (1, "")
    assert re.search(r"guide.md  \d\.\d [▁-█]+  1 of 3 sentences above B2", out)
    assert re.search(rf"guide.md:3:{len(EASY) + 2}  C[12] \d\.\d", out)
    assert HARD in " ".join(out.replace("│", "").split())
    assert re.search(r"Not analysed: 1 sentence \(not in English\), \d+ characters of code", out)
    assert "Checked 1 file" in out


def test_colour_is_only_for_terminals_unless_asked_for(cli, write, monkeypatch):
    write("a.md", HARD)
    assert "\x1b[" not in cli("check", ".").out
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[" in cli("check", ".").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in cli("check", ".").out


def test_a_file_name_cannot_steer_the_terminal(cli, write):
    write("a\x1b[2J\n::error::b.md", HARD)
    out = cli("check", ".").out
    assert r"a\x1b[2J\n::error::b.md" in out


def test_json_agrees_with_the_library_and_counts_in_utf16(check, write):
    text = f"I like 🐈 a lot. **{HARD}**\n"
    write("a.md", text)
    result = check("a.md", "--target", "b1").json
    (file,), report = result["files"], isoline.analyze(text, format="markdown", target="B1")
    assert (result["schema"], result["errors"]) == (1, [])
    assert (file["path"], file["language"], file["target"]) == ("a.md", "en", "B1")
    assert (file["level"], file["score"]) == (report.level, report.score)
    assert file["contour"] == list(report.contour)
    assert file["sentences"][1]["text"] == HARD
    assert file["sentences"][1]["range"]["start"] == {"line": 0, "character": 17}


@pytest.mark.parametrize("text", ["", "\n\n", "# Only a heading\n"])
def test_a_document_with_nothing_to_grade_passes(cli, check, write, text):
    write("a.md", text)
    assert check("a.md").json["files"][0]["level"] is None
    status, out, _ = cli("check", "a.md", "--max-level", "A1", "--max-hard-percent", "0")
    assert status == 0
    assert "no sentence to grade" in out


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("easy.md", 0),
        ("hard.md", 1),
        ("hard.md --target C2", 0),
        ("hard.md --exit-zero", 0),
        ("hard.md missing.md", 2),
        ("missing.md --exit-zero", 2),
        ("easy.md --target Z9", 2),
        ("", 2),
    ],
)
def test_exit_status(cli, write, arguments, status):
    write("easy.md", EASY)
    write("hard.md", HARD)
    assert cli("check", *arguments.split()).status == status


def test_standard_input_takes_its_format_and_settings_from_the_name_given(check, write):
    write("legal/isoline.toml", 'target = "C1"')
    text = f"<p>{EASY}</p>\n\n% {ALSO_EASY}\n".encode()
    assert check("-", stdin=text).paths == ["stdin.md"]
    (file,) = check("-", "--stdin-filename", "legal/a.tex", stdin=text).json["files"]
    assert (file["path"], file["target"], len(file["sentences"])) == ("legal/a.tex", "C1", 1)


def test_the_window_sets_the_contour(check, write):
    write("a.md", f"{EASY} {HARD} {ALSO_EASY}")
    (file,) = check("a.md", "--window", "1").json["files"]
    assert file["contour"] == [sentence["score"] for sentence in file["sentences"]]


@pytest.mark.parametrize(
    ("gate", "complaint"),
    [
        ("--max-level C2", None),
        ("--max-level A1", "above the limit of A1"),
        ("--max-hard-percent 50", None),
        ("--max-hard-percent 49", "a.md has 50.0% hard sentences, above the limit of 49%"),
        ("--max-level C2 --max-hard-percent 0", "above the limit of 0%"),
    ],
)
def test_a_gate_replaces_findings_as_the_reason_to_fail(check, write, gate, complaint):
    write("a.md", f"{EASY} {HARD} {ALSO_EASY} {ALSO_HARD} {GERMAN}")
    result = check("a.md", *gate.split())
    assert result.flagged == [HARD, ALSO_HARD]
    assert result.status == bool(complaint)
    assert complaint in result.err if complaint else not result.err

"""`lsp profile` and `lsp glossary`."""

import csv
import io
import sys
from pathlib import Path

import pytest

import isoline
from isoline.languages.en import glossing
from languages.tongues import HARD_TRADITIONAL, HARD_ZH, needs_chinese
from samples import EASY, HARD

TEXT = """# The quarrel

Maria has been waiting for 3 hours. The obdurate men finally buried the hatchet.

We saw a laconic man and two laconic women.
"""


@pytest.fixture(autouse=True)
def story(in_empty_folder, write):
    write("story.md", TEXT)


@pytest.fixture
def profile(cli):
    return lambda *arguments: cli("profile", "--format", "json", *arguments).json["files"]


def rows_of(text, **dialect):
    return list(csv.reader(io.StringIO(text), **dialect))


def test_a_profile_accounts_for_every_word(profile):
    (found,) = profile("story.md", "--target", "B1")
    bands = {band["name"]: band for band in found["bands"]}
    assert found["n_words"] == sum(band["n_words"] for band in bands.values()) == 23
    assert bands["names and numbers"]["n_words"] == 2
    assert bands["C2"]["examples"][0] == "laconic"
    above = sum(band["share"] for band in bands.values() if (band["level"] or "") > "B1")
    assert found["known_share"] == pytest.approx(1 - above)
    assert any("has been waiting" in one["example"] for one in found["grammar"])
    (phrase,) = found["phrases"]
    assert (phrase["name"], phrase["range"]["start"]["line"]) == ("bury the hatchet", 2)


def test_known_words_raise_the_share_known_and_keep_their_level(profile, write):
    (before,) = profile("story.md")
    write("isoline.toml", 'known-words = ["laconic"]\n')
    (after,) = profile("story.md")
    assert after["bands"] == before["bands"]
    assert after["known_share"] == pytest.approx(before["known_share"] + 2 / 23)


def test_a_folder_is_listed_easiest_first_despite_a_bad_file(cli, write):
    for name, text in {"a.md": HARD, "b.md": "", "c.md": EASY, "d.docx": "not Word"}.items():
        write(f"texts/{name}", text)
    outcome = cli("profile", "texts")
    assert [line[-4:] for line in outcome.out.splitlines()[1:]] == ["c.md", "a.md", "b.md"]
    assert (outcome.status, "d.docx" in outcome.err) == (2, True)


def test_the_terminal_and_the_report_show_it_without_the_definitions(cli, monkeypatch):
    glossing.open_lexicon.cache_clear()
    monkeypatch.setattr(glossing, "Definitions", None)
    assert cli("report", "story.md").status == 0
    for shown in (cli("profile", "story.md").out, Path("isoline-report.html").read_text("utf-8")):
        assert "Reading 23 words takes about 1 minute" in shown
        assert "bury the hatchet" in shown


@pytest.mark.parametrize("command", [["glossary"], ["reader", "glossary"]])
def test_a_level_is_enough_for_a_glossary(cli, command):
    listed = cli(*command, "story.md", "--target", "B1", "--format", "json").json
    first, (phrase,) = listed["words"][0], listed["phrases"]
    assert (first["word"], first["part_of_speech"], first["uses"]) == ("laconic", "adjective", 2)
    assert "few words" in first["definitions"][0]
    assert listed["words"][-1]["known_share"] == 1
    assert (phrase["word"], phrase["part_of_speech"]) == ("bury the hatchet", "idiom")


def test_a_handout_follows_the_text_and_explains_an_idiom_as_a_whole(cli):
    assert cli("glossary", "story.md", "--target", "B1", "-o", "words.CSV").status == 0
    assert Path("words.CSV").read_bytes().startswith(b"\xef\xbb\xbfword,")
    rows = rows_of(Path("words.CSV").read_text("utf-8-sig"))
    assert [row[0] for row in rows] == ["word", "obdurate", "bury the hatchet", "laconic"]


def test_scraps_of_words_are_not_taught(cli):
    text = b"Smith v. Jones was a laconic and pro- or anti-war book."
    words = [w["word"] for w in cli("glossary", "-", "--format", "json", stdin=text).json["words"]]
    assert "laconic" in words and not {"v.", "pro-"} & set(words)


def test_a_form_with_its_own_meaning_is_the_headword(cli):
    listed = cli("glossary", "-", "--target", "A2", stdin=b"You must leave the premises today.")
    assert "1. premises" in listed.out


def test_the_cards_are_in_ankis_format(cli):
    lines = cli("glossary", "story.md", "--target", "B1", "--format", "anki").out.splitlines()
    headers = dict(line[1:].split(":") for line in lines[:4])
    assert headers == {
        "separator": "Tab",
        "html": "true",
        "columns": "Front\tBack\tTags",
        "tags column": "3",
    }
    front, back, tags = rows_of("\n".join(lines[4:]), delimiter="\t")[-1]
    assert front.startswith("<b>laconic</b>") and "a <u>laconic</u> man" in front
    assert ("few words" in back, tags) == (True, "isoline C2")


def test_the_texts_own_marks_stay_text(cli, write):
    write("marks.txt", '=1 is what the "laconic" man wrote <img src=x> in [sound:a.mp3] today.')
    page, table, cards = (
        cli("glossary", "marks.txt", "--format", format).out for format in ("html", "csv", "anki")
    )
    assert "&lt;img" in page and "&lt;img" in cards
    assert "<img" not in page + cards and "[sound:" not in cards
    assert rows_of(table)[1][5].startswith('\'=1 is what the "laconic"')


def test_a_handout_replaces_only_an_earlier_one(cli, write):
    write("mine.html", "<p>My lesson</p>")
    assert "left alone" in cli("glossary", "story.md", "-o", "mine.html").err
    assert [cli("glossary", "story.md", "-o", "g.html").status for _ in range(2)] == [0, 0]
    assert "<h1>The quarrel</h1>" in Path("g.html").read_text("utf-8")
    assert "--format" in cli("glossary", "story.md", "-o", "g.pdf").err
    assert "no sentence to grade" in cli("glossary", "-", "-o", "g.html").err
    assert "laconic" in Path("g.html").read_text("utf-8")


def test_python_takes_a_reader_as_the_command_does(cli, check):
    cli("reader", "create", "r.json", "--level", "B1")
    cli("reader", "record", "laconic", "--reader", "r.json")
    report = isoline.analyze(TEXT, "markdown", reader=Path("r.json"))
    (file,) = check("story.md", "--reader", "r.json").json["files"]
    marked = [TEXT[d.start : d.end] for d in report.diagnostics if d.code == "unknown-word"]
    assert "obdurate" in marked and "laconic" not in marked
    assert (report.target, report.score) == ("B1", file["score"])
    assert report.known_share == pytest.approx(file["reader"]["known_share"], abs=1e-3)
    assert isoline.analyze(TEXT, target="C1", reader="r.json").target == "C1"
    for wrong in ("absent.json", 3):
        with pytest.raises(isoline.IsolineError):
            isoline.analyze(TEXT, reader=wrong)


@needs_chinese
def test_chinese_has_hsk_levels_and_pinyin_in_its_own_script(cli, profile, write, monkeypatch):
    for text, word in ((HARD_ZH, "严峻"), (HARD_TRADITIONAL, "嚴峻")):
        write("zh.txt", text)
        entries = {
            w["word"]: w for w in cli("glossary", "zh.txt", "--format", "json").json["words"]
        }
        assert (entries[word]["pronunciation"], entries[word]["grade"]) == ("yán jùn", "HSK 7–9")
    write("cut.txt", "他经常把新鲜的西红柿送给我们。")
    assert "柿送" not in cli("glossary", "cut.txt", "--target", "A1").out.split()
    assert profile("zh.txt")[0]["bands"][-1]["name"] == "HSK 7–9"
    monkeypatch.setitem(sys.modules, "pypinyin", None)
    assert "needs pypinyin" in cli("glossary", "zh.txt").err

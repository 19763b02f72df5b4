import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from isoline.reader.profile import read_profile
from samples import EASY, HARD

TEXT = "The old man sat by the window. We saw a laconic man and two laconic, obdurate women.\n"


@pytest.fixture
def reader(cli, write):
    assert cli("reader", "create", "r.json", "--level", "b1", "--name", "R").status == 0
    write("isoline.toml", 'reader = "r.json"\n')
    write("texts/a.md", TEXT)
    return lambda *arguments, **more: cli("reader", *arguments, **more)


def unknown(outcome):
    (file,) = outcome.json["files"]
    return [
        d["message"].split("“")[1].split("”")[0]
        for d in file["diagnostics"]
        if d["code"] == "unknown-word"
    ]


def scores(outcome):
    return [sentence["score"] for sentence in outcome.json["files"][0]["sentences"]]


def history():
    return [(str(o.date), o.word, o.known) for o in read_profile(Path("r.json")).history]


def test_a_new_profile_marks_words_and_changes_no_level(reader, check):
    personal, general = check("texts"), check("texts", "--reader", "")
    assert scores(personal) == scores(general)
    assert unknown(personal) == ["laconic", "laconic", "obdurate"]
    assert (personal.status, personal.json["files"][0]["target"]) == (1, "B1")
    assert personal.json["files"][0]["reader"]["known_share"] == pytest.approx(14 / 17)
    assert "reader" not in general.json["files"][0]
    assert not unknown(general)


def test_records_move_marks_and_levels_despite_the_cache(reader, check, cli):
    before = scores(check("texts"))
    reader("record", "Laconic", "obdurate")
    reader("record", "--missed", "window", "sit")
    after = check("texts")
    assert unknown(after) == ["sat", "window"]
    assert scores(after)[0] > before[0]
    assert scores(after)[1] < before[1]
    shown = cli("check", "texts").out
    assert "R should know 88.2% of the words" in shown
    assert (
        f"a.md:1:24  R probably does not know “window” (A1; last missed on {date.today()})" in shown
    )


def test_the_reader_sets_the_target_unless_one_is_set_beside_or_after_it(reader, check, write):
    assert check("texts", "--target", "C1").json["files"][0]["target"] == "C1"
    write("isoline.toml", 'reader = "r.json"\ntarget = "C2"\n')
    assert check("texts").json["files"][0]["target"] == "C2"
    assert check("texts", "--reader", "r.json").json["files"][0]["target"] == "B1"


def test_the_path_starts_from_the_configuration(reader, check, monkeypatch):
    monkeypatch.chdir("texts")
    assert reader("record", "laconic").status == 0
    assert unknown(check("a.md")) == ["obdurate"]


def test_the_readers_own_miss_outranks_the_projects_known_words(reader, check, write):
    write("isoline.toml", 'reader = "r.json"\nknown-words = ["laconic", "obdurate"]\n')
    reader("record", "--missed", "obdurate")
    assert unknown(check("texts")) == ["obdurate"]


def test_comments_baselines_and_severity_silence_words(reader, check, write):
    write("texts/a.md", f"<!-- isoline: ignore-file -->\n\n{TEXT}")
    assert check("texts").status == 0
    write("texts/a.md", EASY + " I like my window.")
    reader("record", "--missed", "window")
    assert (check("texts").flagged, unknown(check("texts"))) == ([], ["window"])
    check("texts", "--write-baseline", "accepted.json")
    assert check("texts", "--baseline", "accepted.json").status == 0
    write("isoline.toml", 'reader = "r.json"\nseverity = { unknown-word = "off" }\n')
    assert check("texts").status == 0


def test_substitutes_are_for_unknown_words_and_are_known(reader, cli, write):
    def substitutes():
        (target,) = cli("targets", "b.md", "--target", "A1", "--format", "json").json["targets"]
        return [
            r["title"].split("“")[2].split("”")[0]
            for r in target["rewrites"]
            if "“commence”" in r["title"]
        ]

    write("b.md", "The government will commence the construction of the new bridge in the spring.")
    reader("record", "--missed", "commence")
    first, *others = substitutes()
    reader("record", "--missed", first)
    assert substitutes() == others
    reader("record", "commence")
    assert substitutes() == []


def test_sarif_lists_the_rule_only_with_a_reader(reader, cli):
    for flags, is_listed in (([], True), (["--reader", ""], False)):
        (run,) = cli("check", "texts", "--format", "sarif", *flags).json["runs"]
        assert ("unknown-word" in [r["id"] for r in run["tool"]["driver"]["rules"]]) == is_listed


def test_the_glossary_puts_the_most_used_word_first(reader):
    listed = reader("glossary", "texts/a.md", "--format", "json").json
    assert [(w["word"], w["uses"]) for w in listed["words"]] == [("laconic", 2), ("obdurate", 1)]
    assert [w["known_share"] for w in listed["words"]] == pytest.approx([16 / 17, 1])
    assert "1. laconic" in reader("glossary", "texts/a.md").out
    assert "no sentence to grade" in reader("glossary", "-").out


def test_the_quiz_keeps_each_answer_and_review_lists_the_misses(reader):
    outcome = reader("quiz", stdin=b"y\nperhaps\nN\n")
    (_, _, first), (_, missed, second) = history()
    assert (outcome.status, first, second) == (0, True, False)
    assert [w["word"] for w in reader("review", "--format", "json").json["words"]] == [missed]
    assert missed in reader("review").out


def test_importing_a_list(reader, write):
    write("week.txt", "# Week 1\n- Window\nto borrow\tprestar\nbread, egg (n.)\ngive up\nwindow\n")
    outcome = reader("import", "week.txt", "--missed")
    assert [o[1:] for o in history()] == [(w, False) for w in ("window", "borrow", "bread", "egg")]
    assert "not one word: 'give up'" in outcome.err
    assert "4 new" in reader("import", "week.txt").out
    assert "4 new" in reader("import", "week.txt", "--missed").out
    assert "0 new" in reader("import", "week.txt", "--missed").out


def test_importing_results_again_adds_only_new_rows(reader, write):
    rows = "Results\nDate;Word;Result\n2025-03-04 10:00;Café;Wrong\n2025/3/4;cafe\u0301.;0.0\n"
    write("r.csv", rows.encode("utf-16"))
    reader("import", "r.csv")
    write("r.csv", rows + "2025-03-05;café;TRUE\n")
    reader("import", "r.csv")
    assert history() == [("2025-03-04", "café", False)] * 2 + [("2025-03-05", "café", True)]


def test_importing_other_columns_and_dates(reader, write):
    write("r.csv", "term,ok,on\negg,yes,04/03/2025\n")
    columns = ["--word-column", "term", "--result-column", "ok", "--date-column", "on"]
    assert "--date-format" in reader("import", "r.csv", *columns).err
    reader("import", "r.csv", *columns, "--date-format", "%d/%m/%Y")
    reader("import", "r.csv", "--word-column", "term", "--missed")
    assert history() == [("2025-03-04", "egg", True), (str(date.today()), "egg", False)]


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("tree,0.5,2025-01-01", "line 3: the result '0.5'"),
        ("tree,1,2025-13-01", "not a date"),
        ("tree,1,2999-01-01", "in the future"),
        ("tree,1,", "date is missing"),
        (",1,2025-01-01", "word is missing"),
    ],
)
def test_one_bad_row_imports_nothing(reader, write, row, complaint):
    write("r.csv", f"word,result,date\negg,1,2025-01-01\n{row}\n")
    outcome = reader("import", "r.csv")
    assert (outcome.status, history()) == (2, [])
    assert complaint in outcome.err


def test_a_missing_or_damaged_profile_is_an_error(reader, cli, write):
    assert "no reader is set" in reader("review", "--reader", "").err
    assert "no such reader profile" in cli("check", "texts", "--reader", "other.json").err
    write("r.json", "{")
    for outcome in (cli("check", "texts"), reader("record", "egg"), reader("quiz", stdin=b"y\n")):
        assert (outcome.status, "is damaged" in outcome.err) == (2, True)
    assert Path("r.json").read_text() == "{"


def test_no_reader_loads_none_of_its_code(write):
    write("a.md", HARD)
    command = [sys.executable, "-X", "importtime", "-m", "isoline", "check", "--no-cache", "a.md"]
    imports = subprocess.run(command, capture_output=True, text=True).stderr
    assert "isoline.engine.findings" in imports
    assert set(re.findall(r"isoline\.reader\.(\w+)", imports)) <= {"loading"}

"""The shipped pack, as a teacher meets it."""

import csv
import io
import json
import subprocess
import sys
from dataclasses import asdict

import pytest
from writing import MIDDLE, STRONG, WEAK

import isoline
from samples import GERMAN


@pytest.mark.parametrize("text", [WEAK, " ".join(MIDDLE[:5]), STRONG])
def test_a_correct_sentence_does_not_lower_the_score(text):
    score = isoline.assess(text).score
    for sentence in ("I like it.", "We went home and had dinner.", MIDDLE[6], MIDDLE[7]):
        assert isoline.assess(f"{text} {sentence}").score >= score - 0.05


def test_levels_and_traits_follow_proficiency():
    weak, middle, strong = map(isoline.assess, (WEAK, " ".join(MIDDLE), STRONG))
    assert weak.score < middle.score < strong.score
    assert weak.level <= isoline.Level.A2 and strong.level >= isoline.Level.B2
    assert weak.score_range[0] <= weak.score < weak.score_range[1]
    assert len(weak.traits) == 6
    assert all(1 <= weak.traits[name] < strong.traits[name] <= 5 for name in weak.traits)


def test_weaknesses_quote_the_writer():
    assert any("“becuase” → “because”" in weakness for weakness in isoline.assess(WEAK).weaknesses)
    strong = isoline.assess(STRONG)
    assert strong.strengths and not any("Spelling" in remark for remark in strong.weaknesses)


def test_length_alone_does_not_make_a_weak_writer_good():
    assert isoline.assess(" ".join([WEAK] * 8)).score < isoline.assess(WEAK).score + 0.5


def test_a_text_longer_than_any_essay_is_judged_in_parts():
    essay = " ".join([STRONG, *MIDDLE] * 5)
    whole, thrice = isoline.assess(essay), isoline.assess(" ".join([essay] * 3))
    assert whole.words <= 1_000 and (thrice.score, thrice.traits) == (whole.score, whole.traits)


def test_what_cannot_be_judged_says_why():
    short, foreign = isoline.assess("I like cats."), isoline.assess(f"{GERMAN} " * 9)
    assert short.level is short.score is foreign.level is None
    assert "too short to judge (3 words" in short.unrated_because
    assert "English" in foreign.unrated_because


def test_a_folder_gives_one_table_that_agrees_with_python(lsp, tmp_path):
    (tmp_path / "4b").mkdir()
    for name, text in (("ana.txt", STRONG), ("bo.md", WEAK), ("cy.txt", "Hi there.")):
        (tmp_path / "4b" / name).write_text(text)
    shown = lsp("assess", "4b")
    writers, errors = shown.stdout.split("\n\n")
    assert len(writers.splitlines()) == 4 and "too short" in writers
    assert errors.startswith("Commonest errors") and "“becuase” → “because”" in errors
    assert "high-stakes" in shown.stderr and "non-commercial" in shown.stderr
    rows = list(csv.DictReader(io.StringIO(lsp("assess", "4b", "--format", "csv").stdout)))
    assert [row["score"] for row in rows[1:]] == [str(isoline.assess(WEAK).score), ""]
    first = json.loads(lsp("assess", "4b", "--format", "json").stdout)["texts"][0]
    assert first == json.loads(json.dumps({"name": "4b/ana.txt", **asdict(isoline.assess(STRONG))}))


def test_readers_load_none_of_this_and_writers_no_training_code():
    script = (
        f"import isoline, sys, isoline.cli.app, isoline.lsp.handlers; isoline.analyze({WEAK!r});"
        f"print(*sys.modules); isoline.assess({WEAK!r}); print(*sys.modules)"
    )
    lines = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    reading, assessing = (set(line.split()) for line in lines)
    assert not reading & {"spellchecker", "isoline.languages.catalog"}
    assert not assessing & {"sklearn", "onnx", "lab.training"}

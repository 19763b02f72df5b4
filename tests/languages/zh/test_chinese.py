"""Chinese from the text to the terminal, with the real parser."""

import csv
import json
import shutil

import pytest

import isoline
from isoline.base.packs import SHIPPED
from isoline.engine.document import Document
from isoline.languages.raters import Raters
from isoline.parsing.record import Parse
from isoline.prose.formats import FORMATS
from isoline.research.manifest import amend
from languages.tongues import BEGINNER_ZH, EASY_ZH, HARD_TRADITIONAL, HARD_ZH, needs_chinese
from samples import EASY, HARD

pytestmark = needs_chinese


def test_levels_rise_with_difficulty_whatever_the_script_or_wrapping():
    wrapped = f"{HARD_ZH[:3]}\n{HARD_ZH[3:]}"
    easy, hard, *same = (
        isoline.analyze(text, "markdown") for text in (EASY_ZH, HARD_ZH, HARD_TRADITIONAL, wrapped)
    )
    assert easy.level <= "A2" < "C1" <= hard.level
    assert [report.score for report in same] == [hard.score] * 2


def test_tokens_keep_the_writers_characters(raters):
    text = "我特別喜 歡 X 咖啡。"
    parse = Parse.unpack(text, raters.of("zh").rate([text])[text].packed_parse)
    assert all(text[token.start : token.end] == token.text for token in parse.tokens)
    assert ("喜 歡", "喜欢") in [(token.text, token.lemma) for token in parse.tokens]


def test_hard_words_are_marked_where_they_stand_and_can_be_known():
    text = f"😀 **{HARD_TRADITIONAL}**"
    report = isoline.analyze(text, "markdown")
    marked = {text[d.start : d.end]: d.message for d in report.diagnostics if d.code == "hard-word"}
    assert marked["嚴峻"] == "“嚴峻” is HSK 7–9."
    eased = isoline.analyze(text, "markdown", known_words=["严峻", "宏觀"])
    assert eased.score < report.score
    assert not any("嚴峻" in d.message or "宏觀" in d.message for d in eased.diagnostics)


def test_each_language_of_a_bilingual_text_scores_as_it_does_alone():
    parts = [HARD, EASY_ZH, EASY, HARD_ZH]
    together = isoline.analyze("\n\n".join(parts)).sentences
    alone = [isoline.analyze(part).sentences[0] for part in parts]
    assert [(s.score, s.score_range) for s in together] == [(s.score, s.score_range) for s in alone]
    only_chinese = isoline.analyze(f"{EASY}\n\n{EASY_ZH}", language="zh").sentences
    assert [s.unrated_because for s in only_chinese] == ["not in Chinese", None]


def test_edits_that_change_a_sentences_language_equal_a_fresh_analysis(raters):
    document, either = Document(raters, FORMATS["markdown"]), "東京大学。"
    for text in (EASY, either, f"{either}これはペンです。", f"{either}{EASY_ZH}\n\n{EASY}", EASY):
        edited, fresh = document.analyse(text), Document(raters, document.format).analyse(text)
        assert [s.rating for s in edited] == [s.rating for s in fresh]
        assert (edited.profiles, edited.score) == (fresh.profiles, fresh.score)


def test_a_pack_warns_of_another_parser(tmp_path):
    for pack in SHIPPED.iterdir():
        if pack.name != "zh":
            (tmp_path / pack.name).symlink_to(pack)
    shutil.copytree(SHIPPED / "zh", tmp_path / "zh")
    amend(tmp_path / "zh", "parameters", {"parser": "stanza", "parser_version": "1.10.1"})
    analysis = Document(Raters(models=tmp_path), FORMATS["text"]).analyse(EASY_ZH)
    (notice,) = analysis.notices
    assert "trained with stanza 1.10.1, so its levels may be off with zh_core_web_sm" in notice
    assert analysis.score == isoline.analyze(EASY_ZH).score


def test_check_assess_and_features(lsp, tmp_path):
    (tmp_path / "hard.md").write_text(HARD_TRADITIONAL, "utf-8")
    (tmp_path / "letter.txt").write_text(BEGINNER_ZH, "utf-8")
    (tmp_path / "other.txt").write_text(EASY)
    checked = lsp("check", "hard.md", "--format", "json")
    (file,) = json.loads(checked.stdout)["files"]
    assert (checked.returncode, checked.stderr) == (1, "")
    assert (file["language"], file["model"]) == ("zh", "zh-1.0")

    assessed = lsp("assess", "letter.txt", "--format", "json")
    (text,) = json.loads(assessed.stdout)["texts"]
    assert (text["level"], text["language"], text["warning"]) == ("A2", "zh", None)
    assert text["score"] == isoline.assess(BEGINNER_ZH).score
    assert "TOCFL" in assessed.stderr

    measured = lsp("features", "hard.md", "letter.txt", "other.txt")
    hard, letter, other = csv.DictReader(measured.stdout.splitlines())
    assert float(hard["zh_hsk_mean"]) > 4 > 2 > float(letter["zh_hsk_mean"])
    assert other["zh_hsk_mean"] == ""
    assert "other.txt: it is not in Chinese" in measured.stderr


@pytest.mark.parametrize("text", ["好", "X 好。", "𠀀𠀁。", "好\u200b好\ufffd！", "好，" * 1_400])
def test_odd_sentences_get_a_level(text):
    assert 1 <= isoline.analyze(text).score <= 6

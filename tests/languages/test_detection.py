"""Which language a text is read in, and what is said when its parser is absent."""

import json
import subprocess
import sys

import pytest

import isoline
from isoline.base.errors import SettingsError
from isoline.base.settings import Audience, Settings
from isoline.engine.document import Document
from isoline.languages.registry import language_for, languages_of
from isoline.parsing.choice import ParserChoice
from isoline.prose.formats import FORMATS
from languages.tongues import ABSENT_PIPELINE, EASY_ZH, HARD_ZH
from samples import EASY

MARKDOWN = FORMATS["markdown"]


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        (f"{EASY}\n\n{EASY_ZH}", "en zh"),
        (f"{HARD_ZH}{EASY}", "zh en"),
        ("请运行 `npm install` 和 git pull origin main。", "zh"),
        (f"{HARD_ZH}然后运行 git pull", "zh zh"),
        ("The state is called 中华人民共和国 here.", "en"),
        ("東京大学。これは日本語の文です。", "en en"),
        ("&#25105;&#21916;&#27426;&#20320;", "zh"),
    ],
)
def test_each_paragraph_is_detected(text, languages):
    assert languages_of(MARKDOWN.extract(text, True).sentences, None) == languages.split()


def test_chinese_sentences_end_in_quotations_and_not_in_titles():
    text = "他说：“我不去。你去吧！”你好吗?我读了《你好！中国》。"
    assert [sentence.text for sentence in MARKDOWN.extract(text, True).sentences] == [
        "他说：“我不去。",
        "你去吧！”",
        "你好吗?",
        "我读了《你好！中国》。",
    ]


@pytest.mark.parametrize(
    ("format", "opening", "language"),
    [
        ("markdown", "---\nlang: fr-CA\n---", "fr"),
        ("markdown", '+++\nlanguage = "French"\n+++', "fr"),
        ("asciidoc", ":lang: fr", "fr"),
        ("markdown", "---\nlanguage: go\n---", "nl"),
        ("markdown", "---\ncode:\n  lang: fr\n---", "nl"),
    ],
)
def test_front_matter_outranks_the_setting(raters, format, opening, language):
    analysis = Document(raters, FORMATS[format], Audience(language="nl")).analyse(
        f"{opening}\n\n{EASY}"
    )
    assert [profile.language for profile in analysis.profiles] == [language]
    assert analysis.score is None
    assert "has no reading levels" in analysis[0].rating.unrated_because
    assert analysis.notices == []


def test_editing_the_front_matter_reads_the_whole_text_again(raters):
    document, body = Document(raters, MARKDOWN), f"\n\n{EASY}" * 3
    for language in ("en", "fr", "zh", "en"):
        text = f"---\nlang: {language}\n---{body}"
        fresh, edited = Document(raters, MARKDOWN).analyse(text), document.analyse(text)
        assert [s.rating for s in edited] == [s.rating for s in fresh]
        assert (edited.score is not None) == (language == "en")


@pytest.mark.parametrize("values", [{"language": "Klingon!"}, {"language": 3}, {"parser": "../x"}])
def test_bad_settings_are_refused(values):
    with pytest.raises(SettingsError, match="is not"):
        Settings().updated(values)


def test_a_pipeline_applies_to_its_own_language_and_must_be_a_pipeline():
    assert language_for("en").choose_parser("zh_core_web_md") == language_for("en").choose_parser()
    assert language_for("zh").choose_parser("zh_core_web_md").name == "zh_core_web_md"
    assert ParserChoice("de", "json").missing.startswith("German needs json")


def test_without_its_parser_chinese_gets_one_message_and_no_level(lsp, tmp_path):
    (tmp_path / "isoline.toml").write_text(f'parser = "{ABSENT_PIPELINE}"')
    (tmp_path / "a.md").write_text(HARD_ZH + EASY_ZH, "utf-8")
    (tmp_path / "b.md").write_text(f"{EASY_ZH}\n\n{EASY}", "utf-8")
    for _ in ("fresh", "cached"):
        result = lsp("check", "a.md", "b.md", "--format", "json")
        (message,) = result.stderr.splitlines()
        assert f"python -m spacy download {ABSENT_PIPELINE}" in message
    chinese, both = json.loads(result.stdout)["files"]
    assert (result.returncode, chinese["language"], chinese["level"]) == (1, "zh", None)
    assert [s["level"] for s in both["sentences"]] == [None, isoline.analyze(EASY).level]
    measured = lsp("features", "a.md")
    assert (measured.returncode, measured.stdout) == (2, "")
    assert "spacy download" in measured.stderr
    assert "spacy download" in lsp("assess", "a.md").stdout


def test_english_loads_nothing_for_other_languages():
    text = f"{EASY} “Café” — yes."
    script = f"import isoline, sys; isoline.analyze({text!a}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "isoline.engine" in loaded
    others = ("chinese", "opencc", "pkuseg", "stanza", "unscored")
    assert [name for name in loaded if any(other in name for other in others)] == []

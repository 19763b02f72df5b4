"""HSK levels as targets, and beside the CEFR level."""

import json

import pytest

import isoline
from isoline.base.levels import HskLevel, Level, cefr_of, hsk_of, levels_above, parse_target
from isoline.languages.zh.reading import difficulty_of
from languages.tongues import EASY_ZH, HARD_ZH, needs_chinese
from samples import EASY


def test_spellings():
    assert {parse_target(name) for name in ("HSK3", "hsk 3", " HSK-3 ")} == {"HSK 3"}
    assert {parse_target(name) for name in ("HSK7", "HSK9", "HSK7-9", "HSK 7–9")} == {"HSK 7–9"}
    for name in ("HSK", "HSK0", "HSK10", "HSK3-4", 3):
        with pytest.raises(ValueError, match="HSK1 to HSK9"):
            parse_target(name)


def test_words_sentences_and_targets_share_one_scale():
    assert [hsk_of(difficulty_of(n)) for n in range(1, 8)] == list(HskLevel)
    assert " ".join(map(cefr_of, HskLevel)) == "A1 A2 A2 B1 B2 B2 C2"
    assert (levels_above(HskLevel.HSK2, 3.0), levels_above(Level.A2, 3.0)) == (2, 1)


@needs_chinese
def test_two_hsk_levels_of_one_cefr_level_are_different_targets():
    two, three = (isoline.analyze("我爱足球。", target=target) for target in ("HSK2", "HSK3"))
    assert (two.target, two.hsk_target, three.target) == ("A2", "HSK 2", "A2")
    assert "“足球” is HSK 3." in [diagnostic.message for diagnostic in two.diagnostics]
    assert three.diagnostics == []


@needs_chinese
def test_only_chinese_has_an_hsk_level():
    report = isoline.analyze(f"---\nisoline-target: HSK 5\n---\n{HARD_ZH}\n\n{EASY}", "markdown")
    assert [sentence.hsk for sentence in report.sentences] == ["HSK 7–9", None]
    assert "(HSK 7–9), which is hard for HSK 5 readers" in report.diagnostics[0].message


@needs_chinese
def test_the_configuration_and_the_command_line(lsp, tmp_path):
    (tmp_path / "isoline.toml").write_text('target = "HSK3"')
    (tmp_path / "a.md").write_text(EASY_ZH + HARD_ZH, "utf-8")
    gated = lsp("check", "a.md", "--max-level", "HSK5")
    assert gated.returncode == 1
    assert " · HSK 7–9" in gated.stdout
    assert "1 of 2 sentences above HSK 3" in gated.stdout
    (file,) = json.loads(lsp("check", "a.md", "--target=hsk5", "--format=json").stdout)["files"]
    assert (file["target"], file["hsk_target"]) == ("B2", "HSK 5")
    assert file["sentences"][1]["hsk"] == "HSK 7–9"

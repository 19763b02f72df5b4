"""Chinese in the editor."""

from editor import between, start_editor
from lsprotocol import types

import isoline
from languages.tongues import (
    ABSENT_PIPELINE,
    BEGINNER_ZH,
    EASY_ZH,
    HARD_TRADITIONAL,
    HARD_ZH,
    needs_chinese,
)
from samples import EASY

SAYING = "言必信，行必果。"


@needs_chinese
async def test_levels_hover_targets_contour_and_delta():
    text = f"{HARD_TRADITIONAL}{EASY_ZH}\n\n{EASY}\n\n{SAYING}"
    expected = isoline.analyze(text, "markdown", window=1)
    async with start_editor({"target": "A1", "window": 1}) as editor:
        uri = editor.open("untitled:both", text)
        assert "hard-word" in [d["code"] for d in await editor.diagnostics(uri)]
        labels = [" · ".join(filter(None, [s.level, s.hsk])) for s in expected.sentences]
        assert await editor.hints(uri) == labels
        assert editor.received["isoline/didAnalyze"][-1]["hsk"] == expected.hsk
        assert f"Level {labels[0]}" in await editor.hover(uri, 0, 3)
        assert editor.received["isoline/didAnalyze"][-1]["languages"] == ["zh", "en"]
        assert "(HSK 7–9)" in await editor.hover(uri, 0, 3)
        assert "Classical wording" in await editor.hover(uri, 4, 3)

        first, *_ = (await editor.request("isoline/targets", uri))["targets"]
        assert (first["text"], first["rewrites"]) == (HARD_TRADITIONAL, [])
        assert first["reasons"][0]["kind"] == "hard-words"
        assert (await editor.request("isoline/contour", uri))["values"] == expected.contour
        assert "zh_hsk_mean" in [f["name"] for f in await editor.request("isoline/features", uri)]
        hsk = (await editor.request("isoline/contour", uri, feature="zh_hsk_mean"))["values"]
        assert hsk[0] > hsk[1] > hsk[2] == 0

        easier = "經濟不太好。有關部門要採取措施。"
        editor.edit(uri, between((0, 0), (0, len(HARD_TRADITIONAL))), easier)
        await editor.diagnostics(uri)
        assert "easier" in await editor.hover(uri, 0, 8)
        assert editor.messages == []


async def test_a_missing_parser_is_announced_once():
    async with start_editor({"parser": ABSENT_PIPELINE}) as editor:
        for name in ("untitled:one", "untitled:two"):
            uri = editor.open(name, HARD_ZH + EASY_ZH)
            assert [mark["code"] for mark in await editor.diagnostics(uri)] == ["ungraded-text"]
            assert await editor.hints(uri) == []
        (lens,) = await editor.request(types.TEXT_DOCUMENT_CODE_LENS, uri)
        assert f"in Chinese, which needs {ABSENT_PIPELINE}" in lens["command"]["title"]
        (message,) = editor.messages
        assert f"python -m spacy download {ABSENT_PIPELINE}" in message


@needs_chinese
async def test_learner_mode_takes_the_model_for_the_texts_language():
    expected = isoline.assess(BEGINNER_ZH)
    async with start_editor({"mode": "learner"}) as editor:
        editor.open("untitled:letter", BEGINNER_ZH)
        summaries = await editor.until(lambda: editor.received["isoline/didAnalyze"])
        writer = summaries[-1]["writer"]
        assert (writer["model"], writer["score"]) == ("zh-writers-1.0", expected.score)

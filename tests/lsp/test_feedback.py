"""What a writer sees. These tests share one server, each with its own document."""

import json
import re

import pytest
import pytest_asyncio
from editor import EVERYTHING, at, between, start_editor
from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from samples import ALSO_HARD, CASES, EASY, GERMAN, HARD, ROOT, SPLIT, SPLITTABLE

pytestmark = pytest.mark.asyncio(loop_scope="module")
FIRST_LINE = between((0, 0), (0, 9999))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def editor():
    async with start_editor({"target": "B1"}) as editor:
        yield editor
        assert editor.messages == []


def hard_lines(diagnostics):
    return [d["range"]["start"]["line"] for d in diagnostics if d["code"] == "hard-sentence"]


async def test_diagnostics_follow_edits_in_an_unsaved_buffer(editor):
    case = CASES["lsp-untitled-uri"]
    uri = editor.open(case["uri"], case["text"])
    diagnostics = await editor.diagnostics(uri)
    assert hard_lines(diagnostics) == [0]
    assert {d["severity"] for d in diagnostics} == {3, 4}
    editor.edit(uri, between((0, 0), (0, 0)), f"{EASY}\n\n")
    assert hard_lines(await editor.diagnostics(uri)) == [2]
    editor.edit(uri, None, EASY)
    assert await editor.diagnostics(uri) == []


async def test_the_editor_and_the_command_line_agree_after_edits(editor, lsp):
    text = (ROOT / "examples/5-on-measurement.md").read_text("utf-8")
    uri = editor.open("untitled:agree", text)
    await editor.diagnostics(uri)
    for addition in ("😀 ", f"{HARD}\n\n", "- "):
        editor.edit(uri, between((0, 0), (0, 0)), addition)
        text = addition + text
        shown = await editor.diagnostics(uri)
    checked = json.loads(lsp("check", "-", "--target", "B1", "--format", "json", stdin=text).stdout)
    ours, theirs = (
        sorted(json.dumps([d["code"], d["message"], d["range"]], sort_keys=True) for d in found)
        for found in (shown, checked["files"][0]["diagnostics"])
    )
    assert ours == theirs
    assert "hard-passage" in {d["code"] for d in shown}


async def test_hover_explains_a_sentence(editor):
    uri = editor.open("untitled:hover", f"{HARD}\n\n{EASY}\n\n{GERMAN}\n\n# Heading")
    hover = await editor.hover(uri, 0, 5)
    for expected in ("**Level C", "likely range", "Target B1", "sentence 1 of 2", "“peripatetic”"):
        assert expected in hover
    assert "within reach" in await editor.hover(uri, 2, 3)
    assert "not in English" in await editor.hover(uri, 4, 3)
    assert await editor.hover(uri, 6, 4) is None


async def test_hover_names_a_misspelling(editor):
    uri = editor.open("untitled:slip", "My frend lives in a small house.")
    assert "“frend” looks like a misspelling of “friend”" in await editor.hover(uri, 0, 4)


async def test_hover_gives_reasons_first_and_figures_that_agree(editor):
    text = (ROOT / "examples/4-tenancy-notice.md").read_text("utf-8")
    uri = editor.open("untitled:figures", text)
    for sentence in (await editor.request("isoline/sentences", uri, range=EVERYTHING))["sentences"]:
        start = sentence["range"]["start"]
        hover = await editor.hover(uri, start["line"], start["character"] + 1)
        score, distance = re.search(r"score (\S+).*Target B1[^(]*\((.*?)\)", hover, re.S).groups()
        assert float(score) - 3 == pytest.approx(float(distance.replace("−", "-")))
        assert hover.find("What makes it hard") < hover.find("Target B1")


async def test_a_short_sentence_is_marked_for_its_word(editor):
    uri = editor.open("untitled:short", "It is a big boon.")
    (mark,) = await editor.diagnostics(uri)
    assert (mark["code"], mark["range"]) == ("hard-word", between((0, 12), (0, 16)))
    assert "apart from “boon”" in await editor.hover(uri, 0, 1)
    assert "Ignore this sentence" in [action["title"] for action in await editor.actions(uri, 0, 1)]


async def test_hover_names_grammar_and_phrases_with_their_levels(editor):
    uri = editor.open("untitled:grammar", "Had I known, I would not have put up with it.")
    hover = await editor.hover(uri, 0, 1)
    assert hover.count("inverted conditional with had") == 1
    assert "“put up with” (B2) means “accept" in hover
    assert "**Other grammar:** would have (B1)" in hover
    easy = await editor.hover(editor.open("untitled:easy", "I have to get up at six."), 0, 1)
    assert "**Grammar:** have to (A2)" in easy and "**Phrases:** get up (A1) = " in easy
    titles = [action["title"] for action in await editor.actions(uri, 0, 1)]
    assert titles[0].startswith("Replace “Had I known” with “If I had known”")


async def test_ungraded_text_is_marked_once_unless_some_is_graded(editor):
    foreign = f"{GERMAN}\n\n" * 7
    uri = editor.open("untitled:foreign", foreign)
    assert [mark["code"] for mark in await editor.diagnostics(uri)] == ["ungraded-text"]
    editor.edit(uri, None, foreign + EASY)
    assert [mark["code"] for mark in await editor.diagnostics(uri)] == ["ungraded-text"] * 7
    for n_typed in range(1, len(EASY)):
        editor.edit(uri, None, EASY[:n_typed])
        assert "ungraded-text" not in str(await editor.diagnostics(uri)), EASY[:n_typed]


async def test_a_term_is_offered_whole(editor, tmp_path):
    text = "Metformin can precipitate lactic acidosis in patients with renal impairment."
    uri = editor.open((tmp_path / "a.md").as_uri(), text)
    titles = [action["title"] for action in await editor.actions(uri, 0, text.index("dosis"))]
    assert "My readers know “lactic acidosis”" in titles
    await editor.run("addKnownWord", uri, "lactic acidosis")
    await editor.until(lambda: not re.search("lactic|acidosis", str(editor.published(uri)[-1])))


async def test_the_old_contour_is_matched_by_sentence(editor):
    uri = editor.open("untitled:aligned", f"{EASY} {SPLITTABLE} {HARD}")
    editor.edit(uri, None, f"We sing. {EASY} {SPLIT} {HARD} We dance.")
    contour = await editor.request("isoline/contour", uri, window=1)
    assert contour["savedAt"] == [None, 0, 1, 1, 2, None]


async def test_a_feature_is_counted_in_the_standard_form(editor):
    uri = editor.open("untitled:ligature", "The ﬁrst ofﬁce is ﬁne. The first office is fine.")
    for feature in (await editor.request("isoline/features"))[::6]:
        contour = await editor.request("isoline/contour", uri, window=1, feature=feature["name"])
        assert contour["values"][0] == contour["values"][1], feature


async def test_hover_keeps_the_writers_text_as_text(editor):
    clause = "because ![a](b) <img src=c> www.example.org appeared in the committee's documentation"
    uri = editor.open("untitled:text", f"{HARD[:-1]} {clause}.", "plaintext")
    hover = await editor.hover(uri, 0, 5)
    assert "<img" not in hover.replace("\\<", "")
    assert "![" not in hover


async def test_deltas_are_against_the_text_as_opened(editor):
    uri = editor.open("untitled:delta", f"{HARD}\n\n{EASY}")
    before, _ = await editor.hints(uri)
    editor.edit(uri, FIRST_LINE, "We pay the teachers.")
    changed, same = await editor.hints(uri)
    assert changed.startswith(f"{before} → A")
    assert same == "A1"
    assert f"easier, {changed}" in await editor.hover(uri, 0, 2)
    (lens,) = await editor.request(types.TEXT_DOCUMENT_CODE_LENS, uri)
    assert "Level A" in lens["command"]["title"]
    assert "easier since opened" in lens["command"]["title"]


async def test_a_quick_fix_splits_a_sentence_and_the_delta_follows_it(editor):
    uri = editor.open("untitled:fix", SPLITTABLE)
    actions = await editor.actions(uri, 0, 1)
    action = next(a for a in actions if a["title"].startswith("Split in two:"))
    (edit,) = action["edit"]["changes"][uri]
    editor.edit(uri, edit["range"], edit["newText"])
    answer = await editor.request("isoline/sentences", uri, range=EVERYTHING)
    assert " ".join(sentence["text"] for sentence in answer["sentences"]) == SPLIT
    assert all(sentence["delta"] < 0 for sentence in answer["sentences"])
    assert "split into 2 sentences" in await editor.hover(uri, 0, 1)


async def test_actions_add_a_known_word_and_a_comment(editor, tmp_path):
    (tmp_path / "isoline.toml").write_text('# Ours.\ntarget = "B1"\n')
    uri = editor.open((tmp_path / "a.md").as_uri(), HARD)
    actions = {a["title"]: a for a in await editor.actions(uri, 0, HARD.index("peripatetic"))}
    assert "“peripatetic”" in str(await editor.diagnostics(uri))
    # lsprotocol's client reads an action's command as a string.
    assert "isoline.addKnownWord" in actions["My readers know “peripatetic”"]["command"]
    command = {"command": "isoline.addKnownWord", "arguments": [uri, "peripatetic"]}
    seen = len(editor.published(uri))
    await editor.request(types.WORKSPACE_EXECUTE_COMMAND, **command)
    assert "“peripatetic”" not in str(await editor.diagnostics(uri, after=seen))
    expected = '# Ours.\ntarget = "B1"\nknown-words = ["peripatetic"]\n'
    assert (tmp_path / "isoline.toml").read_text() == expected
    (edit,) = actions["Ignore this sentence"]["edit"]["changes"][uri]
    editor.edit(uri, edit["range"], edit["newText"])
    assert await editor.diagnostics(uri) == []


async def test_targets_and_the_command_that_visits_them(editor, lsp):
    text = f"{EASY}\n\n{SPLITTABLE}\n\n{HARD}\n"
    uri = editor.open("untitled:targets", text)
    targets = (await editor.request("isoline/targets", uri))["targets"]
    listed = lsp("targets", "-", "--target", "B1", "--format", "json", stdin=text)
    assert targets == json.loads(listed.stdout)["targets"]
    place = None
    for target in [*targets, targets[0]]:
        arguments = {"command": "isoline.nextTarget", "arguments": [uri, place]}
        shown = await editor.request(types.WORKSPACE_EXECUTE_COMMAND, **arguments)
        assert shown["range"] == target["range"]
        place = shown["range"]["start"]
    assert len(editor.client.shown_documents) == 3


async def test_the_contour_of_the_score_or_of_a_feature(editor):
    uri = editor.open("untitled:contour", f"{EASY}\n\n# Part\n\n{HARD} {ALSO_HARD}")
    editor.edit(uri, FIRST_LINE, "We sing.")
    contour = await editor.request("isoline/contour", uri, window=2)
    assert contour["values"][0] < contour["values"][1] == contour["saved"][1]
    assert contour["headings"] == [{"text": "Part", "depth": 1, "sentence": 1}]
    name = (await editor.request("isoline/features"))[0]["name"]
    lengths = await editor.request("isoline/contour", uri, window=1, feature=name)
    assert lengths["values"] == [2, len(HARD.split()), len(ALSO_HARD.split())]
    with pytest.raises(JsonRpcInvalidParams):
        await editor.request("isoline/contour", uri, feature="nonsense")


async def test_a_long_document_comes_in_steps_and_says_what_is_held_back(editor):
    uri = editor.open("untitled:long", "".join(f"In {n}, t{ALSO_HARD[1:]}\n\n" for n in range(230)))
    summaries = editor.received["isoline/didAnalyze"]
    await editor.until(lambda: any(s["uri"] == uri and s["complete"] for s in summaries))
    first, *_, last = (p["diagnostics"] for p in editor.published(uri))
    assert 0 < len(hard_lines(first)) < len(hard_lines(last)) == 100
    assert "130 more hard sentences" in next(d for d in last if d["code"] == "held-back")["message"]
    assert editor.received[types.PROGRESS][0]["value"]["kind"] == "begin"
    seen = len(editor.published(uri))
    await editor.request(types.TEXT_DOCUMENT_HOVER, uri, position=at(458, 0))
    assert 458 in hard_lines(await editor.diagnostics(uri, after=seen))


async def test_nothing_stale_is_published_after_a_close(editor):
    text = CASES["lsp-stale-after-close"]["text"]
    uri = editor.open("file:///nowhere/closing.md", text)
    assert await editor.diagnostics(uri)
    editor.edit(uri, between((0, 0), (0, 0)), "Truly ")
    editor.notify(types.TEXT_DOCUMENT_DID_CLOSE, textDocument={"uri": uri})
    # Work is done in order, so once this is published the closed document's has ended.
    await editor.diagnostics(editor.open("untitled:later", ALSO_HARD))
    assert editor.published(uri)[-1]["diagnostics"] == []
    assert await editor.diagnostics(editor.open(uri, text))


async def test_a_project_is_found_through_an_encoded_path_and_reloaded(editor, tmp_path):
    case = CASES["lsp-percent-encoded-path"]
    config = tmp_path / "class notes" / "isoline.toml"
    config.parent.mkdir()
    config.write_text('target = "A2"')
    uri = editor.open(case["uri"].format(tmp=tmp_path), case["text"])
    assert "hard for A2 readers" in (await editor.diagnostics(uri))[0]["message"]
    config.write_text('target = "C2"\n')
    await editor.until(lambda: editor.published(uri)[-1]["diagnostics"] == [])

"""A project's configuration, as the editor shows and changes it."""

import pytest
import pytest_asyncio
from editor import between, start_editor
from lsprotocol import types

from samples import HARD

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def editor():
    async with start_editor() as editor:
        yield editor


@pytest.fixture
def config(editor, tmp_path):
    """In the workspace's only folder."""
    folders = [{"uri": tmp_path.as_uri(), "name": "project"}]
    method = types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS
    editor.notify(method, event={"added": folders, "removed": []})
    yield tmp_path / "isoline.toml"
    editor.notify(method, event={"added": [], "removed": folders})


async def marks_after(editor, config, text):
    seen = len(editor.published(config.as_uri()))
    config.write_text(text)
    return (await editor.until(lambda: editor.published(config.as_uri())[seen:]))[-1]["diagnostics"]


async def test_a_mistake_is_marked_on_its_key_each_time_it_is_made(editor, config):
    for _ in range(2):
        (mark,) = await marks_after(editor, config, '# taget = 1\ntaget = "A2"\n')
        assert mark["range"] == between((1, 0), (1, 5))
        assert "'taget'" in mark["message"]
        assert await marks_after(editor, config, 'target = "A2"\n') == []


async def test_good_settings_hold_beside_a_refused_path(editor, config):
    text = 'target = "A2"\n[[overrides]]\npaths = ["*.md"]\nreader = "../r.json"\n'
    (mark,) = await marks_after(editor, config, text)
    assert mark["range"] == between((3, 0), (3, 6))
    assert "outside the project" in mark["message"]
    uri = editor.open(config.with_name("a.md").as_uri(), HARD)
    assert "target A2" in await editor.headline(uri)
    assert "isoline.toml, line 4" in (await editor.diagnostics(uri))[-1]["message"]

    assert await editor.headline(editor.open(config.as_uri(), text, "plaintext")) is None
    assert editor.published(config.as_uri())[-1]["diagnostics"] == [mark]


async def test_an_untitled_buffer_is_of_the_project_and_an_excluded_file_is_bare(editor, config):
    config.write_text('target = "A2"\nexclude = ["old.md"]\n')
    assert "target A2" in await editor.headline(editor.open("untitled:a", HARD))
    uri = editor.open(config.with_name("old.md").as_uri(), HARD)
    assert await editor.headline(uri) is None
    assert (await editor.request("isoline/targets", uri))["targets"] == []
    assert await editor.diagnostics(uri) == await editor.hints(uri) == []


async def test_the_target_is_saved_where_it_is_decided(editor, config):
    uri = editor.open(config.with_name("a.md").as_uri(), HARD)
    assert await editor.run("saveTarget", uri, "B1") == config.as_uri()
    assert "target B1" in await editor.headline(uri)
    config.write_text('target = "B1"\n[[overrides]]\npaths = ["a.md"]\ntarget = "C1" # Law.\n')
    expected = config.read_text().replace("C1", "C2")
    await editor.run("saveTarget", uri, "C2")
    assert config.read_text() == expected


async def test_the_projects_terms_are_offered_and_added(editor, config):
    config.with_name("b.md").write_text("Run `gusset` now.")
    config.with_name("a.md").write_text("")
    uri = editor.open(config.with_name("a.md").as_uri(), "Open the gusset.")
    assert await editor.diagnostics(uri)
    assert "Find this project's terms…" in [a["title"] for a in await editor.actions(uri, 0, 10)]
    term = {"term": "gusset", "uses": 1, "documents": 1, "example": "Open the gusset."}
    assert await editor.run("findTerms", uri) == {"uri": uri, "terms": [term]}

    answers = [None, types.MessageActionItem("Add")]
    editor.client.protocol.fm.features[types.WINDOW_SHOW_MESSAGE_REQUEST] = lambda _: answers.pop(0)
    await editor.run("addTerms", uri)
    assert not config.exists()
    await editor.run("addTerms", uri)
    assert 'known-words = ["gusset"]' in config.read_text()
    await editor.until(lambda: editor.published(uri)[-1]["diagnostics"] == [])


async def test_plain_language_marks_follow_edits_elsewhere(editor, config):
    config.write_text('preset = "plain-language"\n')
    text = "# Remuneration\n\nAsk the DWP in order to get it.\n\nThank you.\n"
    uri = editor.open(config.with_name("a.md").as_uri(), text)
    codes = {mark["code"] for mark in await editor.diagnostics(uri)}
    assert codes == {"hard-heading", "wordy-phrase", "undefined-abbreviation"}
    titles = {action["title"] for action in await editor.actions(uri, 2, 14)}
    assert {"Replace “in order to” with “to”", "My readers know “DWP”"} <= titles
    editor.edit(uri, between((4, 0), (4, 10)), "The office (DWP) sends your remuneration to you.")
    codes = {mark["code"] for mark in await editor.diagnostics(uri)}
    assert codes - {"hard-sentence", "hard-word"} == {"wordy-phrase"}

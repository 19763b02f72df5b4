"""The note on what an edit did to the meaning."""

import pytest
import pytest_asyncio
from editor import EVERYTHING, start_editor
from lsprotocol import types

pytestmark = pytest.mark.asyncio(loop_scope="module")

BEFORE = "Tenants must furnish the requisite documentation prior to the commencement of occupancy."
CHANGED = "Tenants may give the papers that we need before they move in."
FAITHFUL = CHANGED.replace("may", "must")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def editor():
    async with start_editor() as editor:
        yield editor


async def test_the_note_follows_a_pause_and_goes_when_the_slip_is_mended(editor):
    uri = editor.open("untitled:pause", BEFORE)
    editor.edit(uri, None, CHANGED)
    assert "became" not in (await editor.hints(uri))[0]
    refreshes = editor.received[types.WORKSPACE_INLAY_HINT_REFRESH]
    refreshes.clear()
    await editor.until(lambda: refreshes)
    assert " · Easier, but “must” became “may”" in (await editor.hints(uri))[0]
    (sentence,) = (await editor.request("isoline/sentences", uri, range=EVERYTHING))["sentences"]
    assert sentence["note"].startswith("Easier, but “must” became “may”")
    editor.edit(uri, None, FAITHFUL)
    assert "“must”" not in (await editor.hints(uri))[0]
    assert "“must”" not in await editor.hover(uri, 0, 1)


async def test_the_hover_lists_each_change_as_plain_words(editor):
    uri = editor.open("untitled:hover", "You must run `[a](b)` within 30 days.")
    editor.edit(uri, None, "You must run `<i>` within 60 days.")
    assert (
        "**Check the meaning:**\n- “30 days” became “60 days”\n- “\\[a\\](b)” became “\\<i\\>”"
        in await editor.hover(uri, 0, 1)
    )


async def test_an_editor_that_cannot_refresh_gets_notes_at_once_but_none_for_drafting():
    async with start_editor({"hints": "above-target"}, workspace={"configuration": True}) as editor:
        uri = editor.open("untitled:plain", "We open at nine. We sell bread.")
        editor.edit(uri, None, "We open at ten. We sell bread and cheese. Dogs wait outside.")
        (hint,) = await editor.hints(uri)
        assert hint.endswith(" · “nine” became “ten”")

"""Learner mode in the editor."""

from editor import start_editor
from lsprotocol import types

import isoline
from samples import HARD

ESSAY = f"{HARD} My frend have a dog becuase he like it. " * 3


async def lens(editor, uri):
    (only,) = await editor.request(types.TEXT_DOCUMENT_CODE_LENS, uri)
    return only["command"]["title"]


async def test_the_writers_level_is_live_and_replaces_advice_to_simplify():
    async with start_editor({"mode": "learner"}) as editor:
        uri = editor.open("untitled:essay", "I like cats.")
        assert "too short to judge" in await lens(editor, uri)
        editor.edit(uri, None, ESSAY)
        expected = isoline.assess(ESSAY)
        marks = await editor.diagnostics(uri)
        assert [mark["code"] for mark in marks[:2]] == ["spelling", "agreement"]
        assert len(marks) == len(expected.errors)
        column = ESSAY.index("frend")
        (fix,) = await editor.actions(uri, 0, column)
        assert fix["title"] == "Change “frend” to “friend”"
        assert await editor.hints(uri) == await editor.actions(uri, 0, 5) == []
        assert (await lens(editor, uri)).startswith(f"Writing level {expected.level}")
        assert "“becuase”" in await editor.hover(uri, 0, 5)
        assert editor.received["isoline/didAnalyze"][-1]["writer"]["score"] == expected.score
        first = editor.received["isoline/didAnalyze"][-1]["writer"]["errors"][0]
        assert first["range"] == marks[0]["range"]
        assert first["range"]["start"] == {"line": 0, "character": column}

        book = editor.open("untitled:book", "We go. " * 1_001)
        assert "too long" in await lens(editor, book)

        n_published = len(editor.published(uri))
        editor.configure({"mode": "learner", "model": "no-such-pack"})
        assert await editor.diagnostics(uri, n_published) == marks
        assert "no-such-pack is not a folder" in await lens(editor, uri)
        editor.configure({"mode": "reader"})
        assert (await editor.diagnostics(uri, n_published + 1))[0]["code"] == "hard-sentence"

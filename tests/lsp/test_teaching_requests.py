"""`isoline/profile` and `isoline/glossary`."""

import pytest
from editor import start_editor
from pygls.exceptions import JsonRpcException


async def test_the_profile_follows_edits_and_the_glossary_is_a_whole_file():
    async with start_editor({"target": "B1"}) as editor:
        uri = editor.open("untitled:lesson", "We saw an old man.")
        assert (await editor.request("isoline/profile", uri))["profile"]["known_share"] == 1
        editor.edit(uri, None, "We saw a laconic man.")
        assert "80%" in (await editor.request("isoline/profile", uri))["verdict"]
        glossary = await editor.request("isoline/glossary", uri, format="html")
        assert glossary["entries"] == 1 and "<h1>lesson</h1>" in glossary["content"]
        with pytest.raises(JsonRpcException, match="unknown format"):
            await editor.request("isoline/glossary", uri, format=["pdf"])

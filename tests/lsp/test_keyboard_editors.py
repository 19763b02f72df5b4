"""What an editor without our extension gets through the standard protocol."""

from editor import start_editor
from lsprotocol import types

from samples import EASY, HARD, SPLITTABLE


async def test_the_level_and_the_ranked_sentences():
    async with start_editor({"target": "B1"}, {"clientInfo": {"name": "helix"}}) as editor:
        uri = editor.open("untitled:a", f"{EASY}\n\n{SPLITTABLE}\n\n{HARD}")
        targets = (await editor.request("isoline/targets", uri))["targets"]
        headline, *listed = await editor.request(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL, uri)
        assert "target B1 · 2 hard sentences" in headline["name"]
        assert (await editor.hints(uri))[-1] == f" [{headline['name']}]"
        assert [symbol["location"]["range"] for symbol in listed] == [t["range"] for t in targets]

        marks = sorted(await editor.diagnostics(uri), key=lambda mark: mark["message"])
        assert [mark["range"] for mark in marks] == [target["range"] for target in targets]
        assert marks[0]["message"].startswith("No. 1 to simplify.")

        for target in [*targets, targets[0]]:
            assert (await editor.run("nextTarget"))["range"] == target["range"]

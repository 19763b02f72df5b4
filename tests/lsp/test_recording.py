import asyncio

from editor import start_editor
from lsprotocol import types

from isoline.base.levels import Level
from isoline.reader.profile import Profile, create_profile, read_profile

TEXT = "The old man sat by the window.\n\nHe was a *laconic* man.\n"


async def marks_become(editor, uri, expected):
    def marked():
        diagnostics = (editor.published(uri) or [{"diagnostics": []}])[-1]["diagnostics"]
        ranges = [d["range"] for d in diagnostics if d["code"] == "unknown-word"]
        lines = TEXT.splitlines()
        return [
            lines[r["start"]["line"]][r["start"]["character"] : r["end"]["character"]]
            for r in ranges
        ]

    await editor.until(lambda: marked() == expected)


def record(editor, uri, word, known):
    command = {"command": "isoline.recordWord", "arguments": [uri, word, known]}
    return editor.request(types.WORKSPACE_EXECUTE_COMMAND, **command)


async def test_two_editors_share_one_reader(tmp_path):
    profile = tmp_path / "r.json"
    create_profile(profile, Profile("R", Level.A2))
    (tmp_path / "isoline.toml").write_text('reader = "r.json"\n')
    from_editor = {"reader": str(profile), "target": "B2"}
    async with start_editor() as first, start_editor(from_editor) as second:
        uri, untitled = (
            first.open((tmp_path / "a.md").as_uri(), TEXT),
            second.open("untitled:1", TEXT),
        )
        await marks_become(first, uri, ["laconic"])
        (summary, *_) = await second.until(lambda: second.received["isoline/didAnalyze"])
        assert (summary["target"], summary["targetSource"]) == ("A2", "reader")
        assert summary["reader"] == {"name": "R", "knownShare": 1 - 1 / 12}

        titles = [action["title"] for action in await first.actions(uri, 0, 13)]
        assert titles == ["R does not know “sit”", "R knows “sit”"]
        offered = {action["title"]: action for action in await first.actions(uri, 2, 12)}
        assert "isoline.recordWord" in offered["R knows “laconic”"]["command"]

        await asyncio.gather(
            record(first, uri, "laconic", True), record(second, untitled, "sit", False)
        )
        assert {o.word for o in read_profile(profile).history} == {"laconic", "sit"}
        await marks_become(first, uri, ["sat"])
        await marks_become(second, untitled, ["sat"])
        await record(first, uri, "sit", True)
        (lens,) = await first.request(types.TEXT_DOCUMENT_CODE_LENS, uri)
        assert "R should know 100% of the words" in lens["command"]["title"]

        good = profile.read_text()
        profile.write_text(newer := good.replace('"version": 1', '"version": 99'))
        await record(first, uri, "window", False)
        assert [m for m in first.messages if "could not save" in m and "newer Isoline" in m]
        assert profile.read_text() == newer
        assert "Level" in await first.hover(uri, 0, 1)
        profile.write_text(good)
        await record(first, uri, "window", False)
        await marks_become(first, uri, ["window"])

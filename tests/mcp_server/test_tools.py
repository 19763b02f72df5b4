import os
import sys

import pytest
from mcp import Client, StdioServerParameters

from isoline.mcp.server import create_server
from isoline.mcp.tools import MAX_CHARACTERS

HARD = "Residents must obtain authorisation prior to the commencement of any alterations."
EASY = "Residents must get permission before they start any changes."


@pytest.fixture
def call(raters, tmp_path):
    async def call_tool(name, **arguments):
        async with Client(create_server(raters, tmp_path)) as client:
            result = await client.call_tool(name, arguments)
        return result.content[0].text if result.is_error else result.structured_content

    return call_tool


async def test_grade_finds_each_sentence_and_obeys_the_project(call, tmp_path):
    (tmp_path / "isoline.toml").write_text('target = "A2"')
    result = await call("grade", text=f"I like **my** dog.\n\n```\ncode\n```\n\n{HARD}")
    assert (result["target"], result["n_hard"], list(result["skipped"])) == ("A2", 1, ["code"])
    found = [(one["source"], one["line"], one["is_hard"]) for one in result["sentences"]]
    assert found == [("I like **my** dog.", 1, False), (HARD, 7, True)]


async def test_a_target_has_reasons_and_whole_replacements(call):
    (target,) = (await call("list_targets", text=f"I am here. {HARD}", target="B1"))["targets"]
    assert target["reasons"] and "commencement" in target["hard_words"]
    assert target["suggestions"][0]["source"].endswith(".")
    assert "before" in target["suggestions"][0]["source"]


@pytest.mark.parametrize(
    ("original", "rewrite", "problem"),
    [
        (HARD, EASY, None),
        (HARD, EASY.replace("must", "may"), "must"),
        (HARD.replace("Residents", "[Residents](who.md)"), EASY, "who.md"),
    ],
)
async def test_a_rewrite_passes_only_if_it_keeps_the_meaning(call, original, rewrite, problem):
    result = await call("check_rewrite", original=original, rewrite=rewrite, target="B2")
    assert (result["verdict"], result["passes"]) == ("easier", problem is None)
    assert (problem or "") in " ".join(result["problems"])


@pytest.mark.parametrize("rewrite", [HARD, f"<!-- isoline: off -->\n\n{HARD}"])
async def test_a_rewrite_that_is_still_hard_does_not_pass(call, rewrite):
    result = await call("check_rewrite", original=HARD, rewrite=rewrite, target="B1")
    assert not result["passes"]


async def test_bad_input_gets_its_cause(call):
    assert "rewrite has no sentence" in await call("check_rewrite", original=HARD, rewrite="")
    assert "'B1'" in await call("grade", text=HARD, target="B3")
    assert str(MAX_CHARACTERS) in await call("grade", text="a" * (MAX_CHARACTERS + 1))


async def test_the_command_serves_on_standard_input_and_output(tmp_path):
    arguments = ["-m", "isoline", "mcp"]
    program = StdioServerParameters(
        command=sys.executable, args=arguments, cwd=tmp_path, env=dict(os.environ)
    )
    async with Client(program) as client:
        names = [tool.name for tool in (await client.list_tools()).tools]
        result = await client.call_tool("grade", {"text": HARD})
    assert names == ["grade", "list_targets", "check_rewrite"]
    assert result.structured_content["n_sentences"] == 1

"""What an edit is compared with, and what that is called."""

import subprocess

import pytest
import pytest_asyncio
from editor import start_editor

from samples import ALSO_HARD, EASY, HARD

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def editor():
    async with start_editor() as editor:
        yield editor


@pytest.fixture
def file(tmp_path):
    (tmp_path / "a.md").write_text(HARD)
    return tmp_path / "a.md"


async def open_and_simplify(editor, file):
    uri = editor.open(file.as_uri(), HARD)
    editor.edit(uri, None, EASY)
    assert "easier since opened" in await editor.headline(uri)
    return uri


def commit(file):
    git = ["git", "-C", file.parent, "-c", "user.name=A", "-c", "user.email=a@example.org"]
    for command in (["init", "-q"], ["add", file.name], ["commit", "-qm", "Draft"]):
        subprocess.run([*git, *command], check=True)


async def test_saving_keeps_the_change_unless_the_last_save_is_chosen(editor, file):
    uri = await open_and_simplify(editor, file)
    file.write_text(EASY)
    editor.save(uri)
    assert "easier since opened" in await editor.headline(uri)
    await editor.run("compareWithSaved", uri)
    assert "since" not in await editor.headline(uri)
    editor.edit(uri, None, HARD)
    assert "harder since saved" in await editor.headline(uri)


async def test_an_edit_heard_of_after_its_save_is_no_reload(editor, file):
    uri = editor.open(file.as_uri(), HARD)
    await editor.headline(uri)
    file.write_text(EASY)
    editor.edit(uri, None, EASY)
    editor.save(uri)
    assert "easier since opened" in await editor.headline(uri)


async def test_a_reloaded_file_starts_afresh(editor, file):
    uri = await open_and_simplify(editor, file)
    file.write_bytes(f"\ufeff{ALSO_HARD}\r\n".encode())
    editor.edit(uri, None, f"{ALSO_HARD}\n")
    assert "since" not in await editor.headline(uri)
    editor.edit(uri, None, EASY)
    assert "easier since reloaded" in await editor.headline(uri)


async def test_the_change_survives_a_rename_and_a_restart(editor, file):
    uri = await open_and_simplify(editor, file)
    file.write_text(EASY)
    editor.save(uri)
    editor.close(uri)
    await editor.headline(uri)
    renamed = editor.open(file.rename(file.with_name("b.md")).as_uri(), EASY)
    assert "easier since opened" in await editor.headline(renamed)

    memories = {told["uri"]: told["memory"] for told in editor.received["isoline/didRemember"]}
    file.write_text(EASY)
    async with start_editor(None, {"initializationOptions": {"memories": memories}}) as restarted:
        assert "easier since opened" in await restarted.headline(restarted.open(renamed, EASY))
        unsaved = file.with_name("c.md")
        unsaved.write_text(EASY)
        assert "harder since" in await restarted.headline(restarted.open(unsaved.as_uri(), HARD))


async def test_a_pinned_moment_and_the_last_commit(editor, file):
    uri = await open_and_simplify(editor, file)
    await editor.run("pinText", uri)
    editor.edit(uri, None, HARD)
    assert "harder since pinned" in await editor.headline(uri)

    await editor.run("compareWithHead", uri)
    assert "cannot compare with the last commit" in editor.messages[-1]
    file.write_text(EASY)
    commit(file)
    await editor.run("compareWithHead", uri)
    assert "harder since the last commit" in await editor.headline(uri)
    file.write_text(HARD)
    commit(file)
    await editor.until(lambda: editor.received["isoline/didAnalyze"][-1]["delta"] is None)


async def test_after_a_large_replacement_levels_come_first_and_changes_follow(editor):
    old, new = (
        "".join(f"We saw {n} {what}.\n\n" for n in range(160)) for what in ("birds", "fish")
    )
    uri = editor.open("untitled:replaced.md", f"{HARD}\n\n{old}")
    editor.edit(uri, None, f"{EASY}\n\n{new}")
    await editor.diagnostics(uri)
    n_refreshes = len(refreshes := editor.received["workspace/inlayHint/refresh"])
    assert "Since opened" not in await editor.hover(uri, 2, 0)
    await editor.until(lambda: len(refreshes) > n_refreshes)
    assert "Since opened" in await editor.hover(uri, 2, 0)


async def test_the_document_that_is_typed_in_goes_before_others_that_are_opening(editor):
    uri = editor.open("untitled:typed.md", EASY)
    await editor.diagnostics(uri)
    others = [
        editor.open(f"untitled:{i}.md", "".join(f"Bus {i}{n} is late. " for n in range(60)))
        for i in range(4)
    ]
    editor.edit(uri, None, HARD)
    await editor.diagnostics(uri)
    for other in others:
        await editor.diagnostics(other)
    order = [p["uri"] for p in editor.received["textDocument/publishDiagnostics"]]
    assert order[-5:].index(uri) <= 1

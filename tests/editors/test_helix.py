"""Real Helix, set up with the very snippets that the manual shows."""

import shutil

import pytest
from terminal import snippets, terminal

from samples import EASY, HARD, SPLITTABLE

pytestmark = pytest.mark.skipif(
    not (shutil.which("hx") and shutil.which("tmux")), reason="hx or tmux is not on PATH"
)
NEXT_TARGET = ":lsp-workspace-command isoline.nextTarget"


def test_the_level_the_ranking_and_the_change(tmp_path):
    (tmp_path / "helix").mkdir()
    for name, snippet in zip(("languages", "config"), snippets("toml"), strict=True):
        (tmp_path / "helix" / f"{name}.toml").write_text(snippet)
    (tmp_path / "draft.md").write_text(f"{EASY}\n\n{SPLITTABLE}\n\n{HARD}\n")
    (tmp_path / "plain.txt").write_text("We go home.\n")
    with terminal(tmp_path, "hx", "draft.md") as screen:
        screen.see("● 3 ")
        screen.press("l")  # Helix asks for hints only after a key.
        screen.see(r"garden\. A1 \[Level \w\d .* target B1 · 2 hard sentences\]")
        screen.see(r"regulations\. C\d")
        screen.press("Space", "s")
        screen.see(r"1\. C. Notwithstanding.* 2\. \w\d The committee")
        screen.press("C-c")
        for line in (5, 3):
            screen.press(NEXT_TARGET, "Enter")
            screen.see(rf"1 sel {line}:1\b")
        screen.see(r"No\. 2 to simplify")
        screen.press("]", "d", "Space", "k")
        screen.see("What makes it hard")
        screen.press("C-c", "d")
        screen.see(r"1 hard sentence · easier\W+since\W+opened")
        screen.press(":open plain.txt", "Enter")
        screen.see(r"We go home\. A1 \[Level A1")

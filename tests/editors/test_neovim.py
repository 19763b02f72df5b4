"""Real Neovim, set up with the very snippet that the manual shows."""

import re
import shutil
import subprocess

import msgpack
import pytest
from terminal import environment, eventually, snippets, terminal

from samples import SPLITTABLE

pytestmark = pytest.mark.skipif(not shutil.which("nvim"), reason="nvim is not on PATH")

EASY = "I like my little dog."
HARD = (
    "Notwithstanding the aforementioned stipulations, the epistemological ramifications of "
    "institutional heterogeneity necessitate a comprehensive reappraisal in order to utilise them."
)
REQUEST, RESPONSE = 0, 1


class Neovim:
    """Speaks just enough of Neovim's RPC to type and to see what a user would see."""

    def __init__(self, process):
        self._process = process
        self._messages = msgpack.Unpacker(process.stdout)

    def call(self, method, *arguments):
        self._process.stdin.write(msgpack.packb([REQUEST, 0, method, arguments]))
        _, _, error, result = next(m for m in self._messages if m[0] == RESPONSE)
        assert error is None, error
        return result

    def lua(self, code):
        return self.call("nvim_exec_lua", code, [])

    def type(self, keys):
        assert self.call("nvim_input", keys) == len(keys.encode())

    def text(self):
        return "\n".join(self.call("nvim_buf_get_lines", 0, 0, -1, True))

    def hard_sentences(self):
        """The text under each mark. Neovim counts columns in bytes."""
        return self.lua("""
            return vim.iter(vim.diagnostic.get(0))
              :filter(function(d) return d.code == "hard-sentence" end)
              :map(function(d) return vim.fn.getline(d.lnum + 1):sub(d.col + 1, d.end_col) end)
              :totable()""")

    def hints(self):
        return self.lua("""
            return vim.tbl_map(
              function(hint) return hint.inlay_hint.label end,
              vim.lsp.inlay_hint.get({ bufnr = 0 }))""")

    def lens(self):
        return self.lua("""
            local found = vim.lsp.codelens.get({ bufnr = 0 })[1]
            return found and found.lens.command.title or ''""")

    def choose_action(self, title):
        self.lua(f"""
            vim.lsp.buf.code_action({{
              apply = true,
              filter = function(action) return action.title == "{title}" end,
            }})""")

    def popup(self):
        return self.lua("""
            local window = vim.b.lsp_floating_preview
            if not (window and vim.api.nvim_win_is_valid(window)) then return "" end
            return table.concat(vim.fn.getbufline(vim.fn.winbufnr(window), 1, "$"), "\\n")""")


@pytest.fixture
def nvim(tmp_path):
    (snippet,) = snippets("lua")
    (tmp_path / "init.lua").write_text(snippet)
    (tmp_path / "draft.md").write_text(f"{EASY}\n")
    with subprocess.Popen(
        ["nvim", "--embed", "--headless", "-n", "-u", "init.lua", "draft.md"],
        cwd=tmp_path,
        env=environment(tmp_path),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
    ) as process:
        try:
            editor = Neovim(process)
            eventually(editor.hints, bool)
            yield editor
        finally:
            process.terminate()


def test_marks_hints_and_hover_follow_typing(nvim):
    assert nvim.hints() in (["A1"], ["A2"])
    assert nvim.hard_sentences() == []

    # The accent and the emoji would shift the mark if the two sides counted columns differently.
    nvim.type(f"A We eat in a café 🙂. {HARD}<Esc>")
    eventually(nvim.hard_sentences, [HARD].__eq__)
    eventually(nvim.hints, lambda hints: len(hints) == 3 and re.search("C[12]", hints[2]))

    nvim.type("K")
    popup = eventually(nvim.popup, bool)
    assert re.search("Level C[12]", popup)
    assert "Target B1" in popup

    eventually(nvim.lens, lambda title: "harder since opened" in title)
    nvim.choose_action("Pin the text as it is now, and compare with that")
    eventually(nvim.lens, lambda title: title and "since" not in title)
    nvim.type("0/Notwith<CR>CWe go home and we eat.<Esc>:write<CR>")
    eventually(nvim.hard_sentences, [].__eq__)
    eventually(nvim.hints, lambda hints: hints and re.fullmatch("C[12] → A[12]", hints[-1]))
    nvim.type("K")
    assert "Since pinned:** easier" in eventually(nvim.popup, lambda text: "Level A" in text)


def test_a_project_file_and_a_code_action_change_the_marks(nvim, tmp_path):
    (tmp_path / "isoline.toml").write_text('target = "C2"\n')
    nvim.type(f"o<CR>{HARD}<Esc>")
    eventually(nvim.hints, lambda hints: len(hints) == 2)
    eventually(nvim.hard_sentences, [].__eq__)
    (tmp_path / "isoline.toml").write_text('target = "A2"\n')
    eventually(nvim.hard_sentences, [HARD].__eq__)

    nvim.choose_action("Ignore this sentence")
    eventually(nvim.hard_sentences, [].__eq__)
    assert "<!-- isoline: ignore-sentence -->" in nvim.text()
    assert HARD in nvim.text()


@pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not on PATH")
def test_the_screen_shows_the_level_and_what_to_simplify_first(tmp_path):
    (tmp_path / "init.lua").write_text(*snippets("lua"))
    (tmp_path / "draft.txt").write_text(f"{EASY}\n\n{SPLITTABLE}\n\n{HARD}\n")
    with terminal(tmp_path, "nvim", "-n", "-u", "init.lua", "draft.txt") as screen:
        screen.see(r"Level \w\d .* target B1 · 2 hard sentences")
        screen.press("]d", "]d")
        screen.see(r"draft.txt .* 5,1 ")
        screen.press("gg", "grs")
        screen.see(r"1\. C. Notwithstanding .* 2\. \w\d The committee")
        screen.press("j", "Enter", "C-w", "d")
        screen.see(r"No\. 1 to simplify")
        screen.press("dd")
        screen.see("1 hard sentence · easier since opened")

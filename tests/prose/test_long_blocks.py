"""A very long paragraph or table is read in parts, which must read as the whole does."""

import os
import random

import pytest
from reading import read

from isoline.prose import formats
from isoline.prose.context import keys_of
from isoline.prose.formats import FORMATS

SENTENCES = [f"We saw {number} birds by the lake today." for number in range(200)]


def rows(form):
    return "".join(form.format(sentence.ljust(40)) for sentence in SENTENCES)


GRID, SIMPLE = f"+---+{'-' * 40}+\n", f"=== {'=' * 40}\n"
BLOCKS = [
    *((name, " ".join(SENTENCES)) for name in FORMATS),
    ("markdown", "- " + "\n  ".join(SENTENCES)),
    ("html", f"<p>{' '.join(SENTENCES)}</p>"),
    ("markdown", "| A | B |\n| - | - |\n" + rows("| `a` | {} |\n")),
    ("asciidoc", "[cols=2]\n|===\n" + rows("|a\n|{}\n\n") + "|===\n"),
    ("latex", "\\begin{tabular}{ll}\n" + rows("a & {} \\\\\n") + "\\end{tabular}\n"),
    ("rst", GRID + rows("| a |{}|\n" + GRID)),
    ("rst", SIMPLE + rows("a   {}\n") + SIMPLE),
    ("rst", ".. list-table::\n   :widths: 1 9\n\n" + rows("   * - a\n     - {}\n")),
]
MARKUP = {
    "markdown": ["*§*", "**§**", "`§`", "[§](a)", "[a](b '§')", "<!-- § -->", "<b>§</b>", "_§_"],
    "html": ["<b>§</b>", "<code>§</code>", "<!-- § -->", '<a title="§">a</a>'],
    "latex": [r"\emph{§}", "$§$", "% §\n", r"\footnote{§}", "``§''", r"\iffalse § \fi"],
    "rst": ["*§*", "``§``", "`§ <a>`_", "|§|"],
    "asciidoc": ["*§*", "`§`", "footnote:[§]", "+§+", "link:a[§]", '"`§`"'],
    "text": [],
}
PUNCTUATION = ['"§"', "“§”", "'§'", "(§)", "Ask Dr. Who.", "It costs $5.", "a (b", "2 * 3", "and\n"]


def summary(reading):
    return reading.texts, reading.ranges, [s.quoted for s in reading.sentences], reading.skipped


def read_whole(name, text, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(formats, "LONG_BLOCK", len(text))
        return read(name, text)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(("name", "block"), BLOCKS, ids=[name for name, _ in BLOCKS])
def test_an_edit_changes_one_small_part(name, block, line_end, monkeypatch):
    block = block.replace("\n", line_end)
    before, after = (FORMATS[name].chunks(t) for t in (block, block.replace("120 b", "120 (")))
    (changed,) = set(keys_of(after)) - set(keys_of(before))
    assert len(changed) < 300
    assert summary(read(name, block)) == summary(read_whole(name, block, monkeypatch))


@pytest.mark.parametrize("name", MARKUP)
def test_markup_that_spans_sentences_is_not_cut(name, monkeypatch):
    n_parts, runs = 0, int(os.environ.get("FUZZ_RUNS", "300")) // 30
    for seed in range(runs):
        generator = random.Random(seed)
        forms = generator.choices(["§"] * 20 + MARKUP[name] + PUNCTUATION, k=150)
        text = "So " + " ".join(form.replace("§", "It is late. We go home.") for form in forms)
        text = " ".join(SENTENCES[:40]) + " " + text.replace("\n ", "\nSo ")
        assert summary(read(name, text)) == summary(read_whole(name, text, monkeypatch)), seed
        n_parts += len(FORMATS[name].chunks(text))
    assert n_parts > 20 * runs

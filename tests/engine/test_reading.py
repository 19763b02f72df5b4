"""Chunks that need the rest of their file, and baselines that were written from other readings."""

import pytest

from isoline.advice.fixing import fix
from isoline.advice.silencing import silencing_comment
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review, fingerprint
from isoline.prose.formats import FORMATS

HARD = "Notwithstanding protracted deliberations, remuneration remains contingent upon promulgation"
LONG = " ".join(f"We saw {number % 9} birds by the lake today." for number in range(130))


def analyse(raters, name, text):
    return Document(raters, FORMATS[name]).analyse(text)


def test_editing_a_macro_changes_its_uses(raters):
    document = Document(raters, FORMATS["latex"])
    for animal in ("bees", "cats", "bees"):
        text = f"\\newcommand{{\\pets}}{{{animal}}}\n\nWe go home.\n\nWe keep \\pets.\n"
        assert document.analyse(text).texts == ["We go home.", f"We keep {animal}."]


def test_a_divided_paragraph_is_still_one_block(raters):
    analysis = analyse(raters, "markdown", f"Go.\n\n{LONG}\n\nStay.")
    assert len(analysis.chunks) > 50
    assert len({sentence.block for sentence in analysis}) == 3
    text = f"<!-- isoline: ignore-block -->\n{LONG} {HARD}.\n\n{HARD}."
    assert Review(analyse(raters, "markdown", text), Settings()).hard == [131]


def test_a_row_of_a_divided_table_can_be_silenced(raters):
    text = "| A | B |\n|-|-|\n" + "| Go. | We saw two birds by the lake. |\n" * 130
    analysis = analyse(raters, "markdown", text := f"{text}| Go. | {HARD}. |\n| Go. | Go. |\n")
    (number,) = Review(analysis, Settings()).hard
    offset, comment, _ = silencing_comment(analysis, analysis[number])
    silenced = analyse(raters, "markdown", text[:offset] + comment + text[offset:])
    assert (silenced.texts, Review(silenced, Settings()).hard) == (analysis.texts, [])


def test_a_fix_never_breaks_a_drawn_table(raters):
    cell = "We subsequently endeavoured to ascertain whether they would commence the work."
    settings = Settings().updated({"target": "A2"})
    border = f"+{'-' * len(cell)}+---+\n"
    simple = f"{'=' * len(cell)} ===\n"
    tables = f"{border}|{cell}|Go.|\n{border}\n{simple}{cell} Go.\n{simple}\n"
    fixed = fix(Document(raters, FORMATS["rst"]), tables + cell, settings).after.analysis.text
    assert fixed.startswith(tables)
    assert not fixed.endswith(cell)


@pytest.mark.parametrize(
    ("name", "text", "recorded"),
    [
        ("text", f"{HARD} of 3.13.5. uv is {HARD}.", f"{HARD} of 3.13.5. uv is {HARD}."),
        (
            "text",
            f"{HARD} of a well-\nknown appli-\ncation.",
            f"{HARD} of a well- known appli- cation.",
        ),
        (
            "latex",
            f"\\def\\tool{{the hive}}\n\n{HARD} of \\tool{{}} in \\LaTeX.",
            f"{HARD} of X in LaTeX.",
        ),
    ],
)
def test_a_baseline_outlasts_a_better_reading(raters, name, text, recorded):
    accepted = {fingerprint(recorded): 1}
    assert Review(analyse(raters, name, text), Settings(), accepted).hard == []
    edited = analyse(raters, name, text.replace("protracted", "interminable", 1))
    assert 0 in Review(edited, Settings(), accepted).hard

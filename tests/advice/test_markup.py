import re

import pytest

from isoline.advice.markup import to_source
from isoline.prose.formats import FORMATS
from isoline.scoring.draft import Draft, Keep, Part, Swap


def edit(chunk: str, *steps: str | tuple[str, str], format: str = "markdown") -> str | None:
    """Rewrite the first sentence. `<words>` keeps them, a pair swaps, and the rest is new."""
    sentence = FORMATS[format].extract(chunk, True).sentences[0]
    parts: list[Part] = []
    for step in steps:
        if isinstance(step, tuple):
            start = sentence.text.index(step[0])
            parts.append(Swap(start, start + len(step[0]), step[1]))
        elif kept := re.fullmatch(r"<(.*)>", step):
            start = sentence.text.index(kept[1])
            parts.append(Keep(start, start + len(kept[1])))
        else:
            parts.append(step)
    draft = Draft("split", "", tuple(parts), (0, 1))
    source = to_source(draft, sentence, chunk)
    if source is None:
        return None
    edited = chunk[: sentence.start] + source + chunk[sentence.end :]
    prose = " ".join(s.text for s in FORMATS[format].extract(edited, True).sentences)
    assert prose.startswith(draft.render(sentence.text))
    return edited


SWAP = ("<We >", ("commence", "start"), "< work today.>")
PHRASE = ("<We left >", ("prior to", "before"), "< the end.>")
SPLIT = ("<The rain fell>", (",", "."), " ", ("w", "W"), "<e stayed in.>")
ACTIVE = ("<Ada>", " ", ("written", "wrote"), " ", ("T", "t"), "<he long guide>", "<.>")
LIFT = ("<Ada>", " ", "<won the prize.>", " ", "<Ada>", " ", "<lives here>", ".")


@pytest.mark.parametrize(
    ("chunk", "steps", "expected"),
    [
        ("We **commence** work today.", SWAP, "We **start** work today."),
        ("We [commence work](a.md) today.", SWAP, "We [start work](a.md) today."),
        ("We commence&#32;w&#111;rk today.", SWAP, "We start&#32;w&#111;rk today."),
        ("We commence [work] today.", SWAP, "We start [work] today."),
        ("We left prior\nto the end.", PHRASE, "We left before\nthe end."),
        ("The *rain fell*, and **we** stayed in.", SPLIT, "The *rain fell*. **We** stayed in."),
        ("**The rain fell,** and we stayed in.", SPLIT, "**The rain fell.** We stayed in."),
        ("The *rain fell, and we* stayed in.", SPLIT, "The *rain fell. We* stayed in."),
        ("The rain fell,\nand we stayed in.", SPLIT, "The rain fell.\nWe stayed in."),
        ("> The rain fell, and\n> we stayed in.", SPLIT, "> The rain fell.\n> We stayed in."),
        ("> The rain fell, and we\n> *stayed* in.", SPLIT, "> The rain fell. We\n> *stayed* in."),
        ("- The rain fell,\r\n  and we stayed in.", SPLIT, "- The rain fell.\r\n  We stayed in."),
        (
            "The [long guide](g.md) was written by *Ada*.",
            ACTIVE,
            "*Ada* wrote the [long guide](g.md).",
        ),
        ("*The long guide was written by Ada.*", ACTIVE, "*Ada wrote the long guide.*"),
        ("The long guide was\nwritten by Ada.", ACTIVE, "Ada wrote the long\nguide."),
        (
            "[Ada](a.md), who lives here, won the prize.",
            LIFT,
            "[Ada](a.md) won the prize. Ada lives here.",
        ),
        (
            "> Ada, who lives here,\n> won the prize.",
            LIFT,
            "> Ada won the prize.\n> Ada lives here.",
        ),
    ],
)
def test_markup_follows_the_words(chunk, steps, expected):
    assert edit(chunk, *steps) == expected


def test_plain_text_keeps_its_wrapping():
    edited = edit("The rain fell, and\r\n  we stayed in.", *SPLIT, format="text")
    assert edited == "The rain fell.\r\n  We stayed in."


@pytest.mark.parametrize(
    ("format", "template"),
    [
        ("rst", "The rain fell{} stayed `in <https://example.org>`_."),
        ("latex", "The \\emph{{rain}} fell{} stayed in."),
        ("asciidoc", "The _rain_ fell{} stayed in."),
        ("html", '<p>The <a href="a b">rain</a> fell{} stayed in.</p>'),
    ],
)
def test_other_formats(format, template):
    assert edit(template.format(", and\nwe"), *SPLIT, format=format) == template.format(".\nWe")


def test_a_move_never_cuts_html_markup():
    chunk = "<p>The <b>long <i>guide</i> was written</b> by Ada.</p>"
    assert edit(chunk, *ACTIVE, format="html") is None


def test_code_moves_whole():
    steps = ("<Ada>", " ", ("written", "wrote"), " ", "<X>", "<.>")
    assert edit("`a, b` was written by Ada.", *steps) == "Ada wrote `a, b`."


@pytest.mark.parametrize(
    ("chunk", "steps"),
    [
        pytest.param("The rain fell, *and* we stayed in.", SPLIT, id="emphasis on a dropped word"),
        pytest.param("The rain fell,  \nand we stayed in.", SPLIT, id="hard break"),
        pytest.param("We left *prior* to the end.", PHRASE, id="emphasis inside a swap"),
        pytest.param("The long *guide was written* by Ada.", ACTIVE, id="emphasis cut by a move"),
        pytest.param("Ada, who lives [here, won](a.md) the prize.", LIFT, id="link cut by a move"),
        pytest.param("We [commence work] today.", SWAP, id="link found by its text"),
        pytest.param("We `run` it.", ("<We >", ("X", "go"), "< it.>"), id="swapped code"),
        pytest.param("We `run` it.", ("<We>", "< it.>"), id="dropped code"),
    ],
)
def test_no_edit_when_markup_cannot_follow(chunk, steps):
    assert edit(chunk, *steps) is None

import pytest

from isoline.advice.fixing import fix
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.prose.formats import FORMATS

FIRST = (
    "We go to the park with the dog every day after school in the summer with all of our friends"
)
SECOND = (
    "my mother stays at home with the cat and the baby in the big room at the top of the house."
)


@pytest.fixture
def fixed(raters):
    def run(text, **values):
        settings = Settings().updated({"preset": "plain-language", **values})
        document = Document(raters, FORMATS["markdown"], settings.audience)
        return fix(document, text, settings).after.analysis.text

    return run


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("We left *early* in order to catch `bus`.", "We left *early* to catch `bus`."),
        ("In the event that it rains, stay at home.", "If it rains, stay at home."),
        ("Work in compliance with\nthe rules.", "Work in line with\nthe rules."),
        ("Please note that the shop is closed.", "The shop is closed."),
        (
            "It includes a warm coat, some old boots, some cold water, a good map, and two pens.",
            "It includes: - a warm coat, - some old boots, - some cold water, - a good map, and "
            "- two pens.",
        ),
        (f"{FIRST}; {SECOND}", f"{FIRST}. {SECOND.capitalize()}"),
    ],
)
def test_a_finding_below_the_line_is_fixed(fixed, before, after):
    assert fixed(before).split() == after.split()
    assert fixed(before, preset="none") == before


@pytest.mark.parametrize(
    "text",
    [
        "Put the books in order to save time.",
        "The data is in the event that the server sends.",
        "It fails with the exception of type X.",
        "The delay is due to the fact that it rains.",
        "She said “we left in order to catch the bus” to us.",
        "<!-- isoline: ignore-sentence -->\nWe left in order to catch the bus.",
    ],
)
def test_what_is_not_safe_is_left(fixed, text):
    assert fixed(text, target="C2") == text


@pytest.mark.parametrize("key", ["known-words", "never-offer"])
def test_a_listed_phrase_is_never_swapped(fixed, key):
    text = "Work in compliance with the rules."
    assert fixed(text, **{key: ["in compliance with"]}) == text

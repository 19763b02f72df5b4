import pytest
from reading import check, check_sources, read

CASES = {
    "wrapped": (
        "We met on\nMonday at the\ngate. It rained.",
        "We met on Monday at the gate. | It rained.",
    ),
    "paragraphs without stops": ("we came home\n\nwe ate well", "we came home | we ate well"),
    "bullets": (
        "Bring these:\n• a warm\n  coat\n• some food",
        "Bring these: | a warm coat | some food",
    ),
    "numbers": ("1. Open the door\n2) Sit down\n(c) Wait", "Open the door | Sit down | Wait"),
    "wrapped year": ("It opened in\n1962. Few came.", "It opened in 1962. | Few came."),
    "wrapped dash": ("It was cold\n- very cold - that day.", "It was cold - very cold - that day."),
    "underlined title": ("Our trip\n========\nWe left early.", "We left early."),
    "bare title": ("The Long Road\n\nWe left early.", "We left early."),
    "addresses": (
        "See https://a.org/b_(c)?d=1. Write to me@a.org now.",
        "See X. | Write to X now.",
    ),
    "invisible characters": ("A hy\xadphen\u200b and\xa0a space.", "A hyphen and a space."),
    "other line separators": (
        "One came.\x0cTwo came.\x85Three came.",
        "One came. | Two came. | Three came.",
    ),
    "broken words": (
        "A well-\nknown neigh-\nbour of pre-\nand post-war times orga\xad\nnises non-\nEU trips.",
        "A well-known neighbour of pre- and post-war times organises non-EU trips.",
    ),
    "lone surrogate": ("A \ud800 came.", "A \ufffd came."),
    "no words": ("123 ... !!!\n\n* * *\n", ""),
}


@pytest.mark.parametrize("name", CASES)
def test_prose(name):
    check("text", *CASES[name])


def test_ranges():
    check_sources("text", "\ufeff  ⟦We had 🎂\r\n today.⟧  ⟦Good!⟧\r\r- ⟦Go home⟧\r")


def test_a_quoted_reply_is_a_quotation():
    reading = read("text", "> You said\n> this.\nI agree.")
    assert [(s.text, s.quoted) for s in reading.sentences] == [
        ("You said this.", True),
        ("I agree.", False),
    ]

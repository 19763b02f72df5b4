import random

import pytest

from isoline.base.settings import PLAIN_LANGUAGE, Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review, fingerprint
from isoline.prose.formats import FORMATS
from samples import EASY, GERMAN, HARD

LONG = "We go to the park " + "and we play with the dog " * 6 + "all day."
WORDY = "We left early in order to catch the bus."
SERIES = "Bring a warm coat, your old boots, some cold water, a good map, and two pens."
UNEXPLAINED = "Send the form to the DWP today."
ALL = f"# Remuneration\n\n{LONG}\n\n{WORDY}\n\n{SERIES}\n\n{UNEXPLAINED}\n\n{f'{EASY} ' * 26}"


@pytest.fixture
def found(raters):
    def find(text, accepted=None, **values):
        settings = Settings().updated({"preset": "plain-language", **values})
        analysis = Document(raters, FORMATS["markdown"], settings.audience).analyse(text)
        findings = Review(analysis, settings, accepted).findings()
        return [(f.code, text[f.start : f.end]) for f in findings if f.code in PLAIN_LANGUAGE]

    return find


def test_each_rule_marks_its_place(found):
    assert found(ALL) == [
        ("hard-heading", "# Remuneration"),
        ("long-sentence", LONG),
        ("wordy-phrase", "in order to"),
        ("long-series", SERIES),
        ("undefined-abbreviation", "DWP"),
        ("long-paragraph", "The cat is"),
    ]


def test_the_rules_are_off_until_chosen(found):
    assert found(ALL, preset="none") == []
    chosen = found(ALL, preset="none", severity={"wordy-phrase": "error"})
    assert chosen == [("wordy-phrase", "in order to")]
    assert set(found(ALL)) - set(found(ALL, severity={"wordy-phrase": "off"})) == set(chosen)


@pytest.mark.parametrize(
    "text",
    [
        "Do not write “in order to” in a letter.",
        "Run `in order to` now.",
        "It goes in order to the end of the list.",
        "The levels are A1, A2, B1, B2, C1 and C2.",
        "If it rains, we stay in, we read a book, we make some tea, and we go to bed.",
        f"Ask the Department for Work and Pensions.\n\n{UNEXPLAINED}",
        f"{UNEXPLAINED}\n\nAsk the pensions office (DWP).",
        f"{UNEXPLAINED}\n\nDWP stands for the pensions office.",
        "A content delivery network is fast. Use a CDN.",
        "You MUST send the PDF to Henry VIII, as ISO 8601 says.",
        "# Remuneration\n\nYour remuneration is the money that we pay to you each month.",
        "# The `remuneration` option\n\n# Kubernetes",
        "<!-- isoline: ignore-block -->\n# Remuneration",
        f"<!-- isoline: off -->\n\n{ALL}",
        f"{ALL}\n\n<!-- isoline: ignore-file -->",
        "- The cat is in the garden.\n" * 30,
        f"{GERMAN} " * 20,
    ],
)
def test_what_is_fair_is_left_alone(found, text):
    assert found(text) == []


def test_known_words_need_no_explaining(found):
    assert (
        found(f"# Remuneration\n\n{UNEXPLAINED}", **{"known-words": ["remuneration", "DWP"]}) == []
    )


def test_an_abbreviation_is_marked_once(found):
    assert len(found(f"{UNEXPLAINED}\n\nThe DWP will write to you.")) == 1


def test_the_longest_sentence_follows_the_target(found):
    text = "We go to the park " + "and we play with the dog " * 3 + "all day."
    assert (found(text, target="A2"), found(text)) == ([("long-sentence", text)], [])


def test_a_hard_sentence_is_not_also_long_unless_that_is_graver(found):
    text = f"{HARD[:-1]}, and {HARD[:-1].lower()}, and {HARD.lower()}"
    assert found(text) == []
    assert found(text, severity={"long-sentence": "error"}) == [("long-sentence", text)]


def test_accepted_text_raises_nothing(found):
    accepted = {fingerprint(WORDY): 1, fingerprint("Remuneration", is_heading=True): 1}
    assert found(f"# Remuneration\n\n{WORDY}\n\n{WORDY}", accepted) == [
        ("wordy-phrase", "in order to")
    ]


def test_edits_give_what_a_fresh_reading_gives(raters):
    settings, generator = Settings(preset="plain-language"), random.Random(0)
    choices = [*ALL.split("\n\n"), "Ask the pensions office (DWP).", "We pay your remuneration."]
    document, paragraphs = Document(raters, FORMATS["markdown"]), choices[:5]
    for _ in range(25):
        paragraphs[generator.randrange(5)] = generator.choice(choices)
        text = "\n\n".join(paragraphs)
        edited, fresh = (d.analyse(text) for d in (document, Document(raters, document.format)))
        assert Review(edited, settings).findings() == Review(fresh, settings).findings()


@pytest.mark.parametrize(
    ("text", "is_hard"),
    [
        ("Install Isoline.\n\nThen you can ask Isoline to read a file for you.", False),
        ("Remuneration.\n\n" + "We pay your remuneration each month. " * 2, False),
        ("Draw Isolines.\n\nAn isoline is a line that you can see on a map.", True),
        ("Remuneration.", True),
        ("REMUNERATION", True),
        ("VS Code", False),
        ("annaberlinical", False),
        ("big-cauldron-shop", False),
        ("CC BY-SA 4.0", False),
        ("Pandoc, Quarto, Obsidian", False),
        ("Use --global, e.g:", False),
    ],
)
def test_a_documents_own_term_is_no_hard_word(raters, text, is_hard):
    review = Review(Document(raters, FORMATS["markdown"]).analyse(text), Settings())
    assert (0 in review.marked) == is_hard

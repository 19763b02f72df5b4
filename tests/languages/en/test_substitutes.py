import pytest

from isoline.base.packs import SHIPPED, open_pack
from isoline.languages.en.rating.encoder import Encoder
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.languages.en.substitutes import drafts
from isoline.parsing.shipped import ShippedParser


@pytest.fixture(scope="module")
def suggest():
    parser = ShippedParser(open_pack(SHIPPED / "en-parser"))
    vocabulary = Vocabulary(open_pack(SHIPPED / "en-words"))
    encoder = Encoder(open_pack(SHIPPED / "en"))
    return lambda text: drafts(parser.parse([text])[0], vocabulary, encoder)


def unmarked(marked):
    """The text and the span of `[words]` in it."""
    span = marked.index("["), marked.index("]") - 1
    return marked.replace("[", "").replace("]", ""), span


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("They [purchased] a house.", "They bought a house."),
        ("The work has [commenced].", "The work has begun."),
        ("She [utilizes] the new tool.", "She uses the new tool."),
        ("Three [individuals] were hurt.", "Three people were hurt."),
        ("It was an [enormous] house.", "It was a huge house."),
        ("[Approximately] ten people came.", "About ten people came."),
        ("We met [prior to] the show.", "We met before the show."),
        ("You must [comply with] the rules.", "You must follow the rules."),
        ("He is the [wealthiest] man in town.", "He is the richest man in town."),
        ("We need a [more rapid] answer.", "We need a faster answer."),
        ("[The majority of] voters agreed.", "Most voters agreed."),
        ("[A number of] the voters agreed.", "Several of the voters agreed."),
        ("[Hence,] we left early.", "So we left early."),
    ],
)
def test_the_new_words_fit_their_place(suggest, marked, expected):
    text, focus = unmarked(marked)
    assert expected in [draft.render(text) for draft in suggest(text) if draft.focus == focus]


@pytest.mark.parametrize(
    "marked",
    [
        pytest.param("She works at [Rapid] Transit.", id="name"),
        pytest.param("It is a [rapid]-fire debate.", id="compound"),
        pytest.param("Call the [obtain]_token function.", id="identifier"),
        pytest.param("The word “[commence]” is formal.", id="mention"),
        pytest.param("They [employ] ten people.", id="other sense"),
        pytest.param("Crews [contained] the fire.", id="fixed expression"),
        pytest.param("They will [abandon] it and leave.", id="echo"),
        pytest.param("The [regulation] committee met.", id="term"),
    ],
)
def test_words_that_are_left_alone(suggest, marked):
    text, (start, _) = unmarked(marked)
    assert [draft.title for draft in suggest(text) if draft.focus[0] == start] == []


def test_a_particle_never_comes_before_a_pronoun(suggest):
    text = "The workers will dismantle it."
    assert [draft for draft in suggest(text) if " " in draft.replacement] == []


def test_a_draft_describes_itself(suggest):
    word, phrase = suggest("We utilize it in order to save time.")
    assert (word.kind, word.replacement) == ("word", "use")
    assert word.title == "Replace “utilize” with “use”"
    assert (phrase.kind, phrase.focus, phrase.replacement) == ("phrase", (14, 25), "to")


def test_a_word_beyond_the_encoders_reach_is_still_ranked(suggest):
    assert suggest("We ran and " * 80 + "then we purchased a house.")


@pytest.mark.parametrize("text", ["", "...", "X", "utilize", "a"])
def test_fragments_raise_nothing(suggest, text):
    assert all(draft.render(text) for draft in suggest(text))

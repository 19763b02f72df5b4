import pytest
from writing import ADVANCED, MIDDLE

from isoline.features.counts import merge
from isoline.languages.catalog import count, value
from isoline.languages.en.features.families import SANTOS_FEATURES


def measured(raters, names, *sentences):
    counts = merge(count(parse, names) for parse in raters.english.parser.parse(sentences))
    return {name: value(name, counts) for name in names}


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("I stayed at home becuase it rained.", "spelling"),
        ("We dont like it.", "spelling"),
        ("My mother have a car.", "agreement"),
        ("They was very happy.", "agreement"),
        ("We can learned a lot.", "verb_form"),
        ("She wants to goes home.", "verb_form"),
        ("He ate a apple.", "noun_phrase"),
        ("I met these student.", "noun_phrase"),
        ("Then i went home.", "capital"),
        ("It rained,so we left.", "punctuation"),
    ],
)
def test_a_mistake_is_counted_under_its_kind(raters, text, kind):
    values = measured(raters, ["error_rate", f"{kind}_error_rate"], text)
    assert values[f"{kind}_error_rate"] == values["error_rate"] > 0


@pytest.mark.parametrize(
    "text",
    [
        *MIDDLE,
        *ADVANCED,
        "My neighbours organised a colourful programme at the theatre.",
        "We met Wojciechowski in Antananarivo.",
        "A lot of people have a university degree and an honest face.",
        "Write to ana@exmpl.org, or don’t.",
    ],
)
def test_good_english_has_no_error(raters, text):
    assert measured(raters, ["all_errors"], text) == {"all_errors": 0}


def test_santos_features(raters):
    texts = ["We can learned a lot.", "She left becuase she was tired.", "I know that he sings."]
    values = measured(raters, SANTOS_FEATURES, *texts)
    assert (values["verb_form_errors"], values["lexical_errors"], values["all_errors"]) == (1, 1, 2)
    values = measured(raters, SANTOS_FEATURES, "She left early.", "I know that he sings.")
    assert values["simple_sentences"] == 1 / 2
    assert values["present_tense"] == 2 / 3


def test_only_chunks_that_english_uses_are_correct(raters):
    usual = measured(raters, SANTOS_FEATURES, "They made decisions.")
    odd = measured(raters, SANTOS_FEATURES, "They drank decisions.")
    assert usual["correct_chunks"] == usual["all_chunks"] > 0
    assert (odd["correct_chunks"], odd["all_chunks"]) == (0, 1)


def test_a_misspelling_is_not_an_advanced_word(raters):
    names = ["advanced_words"]
    assert measured(raters, names, "We like the restaurent.") == {"advanced_words": 0}
    assert measured(raters, names, "We like the observatory.") == {"advanced_words": 0.5}

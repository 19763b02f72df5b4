"""Errors at their places in the source, and remarks that a learner can trust."""

import re

import pytest
from writing import BEGINNER, MIDDLE, STRONG, WEAK

import isoline


def changes(text, format="text"):
    errors = isoline.assess(text, format).errors
    return [(text[error.start : error.end], error.correction) for error in errors]


def test_offsets_survive_markup_accents_and_windows_line_ends():
    text = "# Café 😀\r\n\r\nAt the **café** my *frend* and I talk.\r\nShe don’t like tea.\r\n"
    assert changes(text, "markdown") == [("frend", "friend"), ("don’t", "doesn’t")]


def test_a_correction_never_replaces_markup():
    assert changes("It is more better now.", "markdown") == [("more better", "better")]
    assert changes("It is more *better* now.", "markdown") == [("more *better", None)]


def test_a_guess_gives_way_to_a_word_that_the_writer_uses():
    assert changes("We need a good diert.") == [("diert", "dirt")]
    text = "We need a good diert. My diet is good. A diet can help."
    assert changes(text) == [("diert", None)]


def test_the_items_of_a_list_need_no_capital():
    assert changes("We need these:\n\n- some bread for lunch\n- a bag of rice\n", "markdown") == []
    assert changes("We need bread. we need rice.") == [("we", "We")]


@pytest.mark.parametrize("text", [WEAK, f"{WEAK} {MIDDLE[3]}", " ".join(MIDDLE), STRONG])
def test_a_strength_quotes_words_that_hold_no_error(text):
    result = isoline.assess(text)
    assert result.strengths or text.startswith(WEAK)
    for strength in result.strengths:
        quotes = re.findall("“(.*?)”", strength)
        assert quotes
        for start, end in ((text.index(quote), text.index(quote) + len(quote)) for quote in quotes):
            assert not [error for error in result.errors if error.start < end and start < error.end]


def test_grammar_that_is_also_used_wrongly_is_not_praised():
    text = "I will live in a big city. " + "My home is near the sea and it is small. " * 3
    assert "future with will" in " ".join(isoline.assess(text).strengths)
    assert "will" not in " ".join(isoline.assess(f"{text}I will works in a shop.").strengths)


@pytest.mark.parametrize(
    "lead", ["I can buy a house when", "I knew", "If I could,", "If I won, I would go."]
)
def test_will_in_the_place_of_another_form_is_not_praised(lead):
    text = f"{lead} I will be at home. " + "My home is near the sea. " * 5
    assert "will" not in " ".join(isoline.assess(text).strengths)


def test_a_quote_does_not_stop_inside_a_pair():
    text = "I will bring some food and drink. " + "My home is near the sea. " * 5
    assert "“I will bring some food and drink”" in " ".join(isoline.assess(text).strengths)


def test_a_long_quote_is_not_trusted_where_errors_are_many():
    text = "I hope we will meet us before the party. " + "My frend dont live near the sea. " * 4
    assert "will" not in " ".join(isoline.assess(text).strengths)


def test_a_strong_writer_is_not_praised_for_a_beginners_grammar():
    assert "(can)" not in " ".join(isoline.assess(f"{STRONG} We can see the sea.").strengths)


def test_another_persons_words_are_not_praised():
    text = 'She said "You have to get out of the house". ' + "My home is near the sea. " * 5
    assert "have to" in " ".join(
        isoline.assess(text.replace('She said "', "").replace('"', "")).strengths
    )
    assert "have to" not in " ".join(isoline.assess(text).strengths)


def test_a_weakness_counts_its_errors():
    weaknesses = isoline.assess(" ".join([*MIDDLE[:4], "My frend is kind."])).weaknesses
    assert weaknesses == ["Spelling, in 1 place: “frend” → “friend”."]


def test_a_text_that_is_too_short_for_a_level_is_still_marked():
    result = isoline.assess(BEGINNER[3])
    assert result.level is None and [error.correction for error in result.errors] == ["were"]


@pytest.mark.parametrize(("form", "is_praised"), [("going to", True), ("gonna", False)])
def test_a_form_that_is_only_spoken_is_not_praised(form, is_praised):
    text = f"It is {form} be a good day. " + "My home is near the sea. " * 5
    assert ("(going to)" in " ".join(isoline.assess(text).strengths)) == is_praised

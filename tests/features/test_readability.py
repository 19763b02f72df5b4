import pytest

from isoline.features.readability import DEFINITIONS, flesch_kincaid, flesch_reading_ease, syllables
from isoline.languages.catalog import count, value
from isoline.parsing.record import Parse

WORDS_BY_SYLLABLES = {
    0: ["", "?", "n't", "'s"],
    1: ["the", "make", "walked", "played", "league", "don't", "1984", "咖啡"],
    2: ["table", "wanted", "boxes", "going", "lately", "didn't", "well-known", "Zürich"],
    3: ["radio", "idea", "easier", "everyone"],
    5: ["university", "readability"],
}


@pytest.mark.parametrize("expected", WORDS_BY_SYLLABLES)
def test_syllables(expected):
    words = WORDS_BY_SYLLABLES[expected]
    assert {word: syllables(word) for word in words} == dict.fromkeys(words, expected)


def test_formulas():
    assert flesch_kincaid(100, 5, 150) == pytest.approx(9.91)
    assert flesch_reading_ease(100, 5, 150) == pytest.approx(59.635)
    assert flesch_kincaid(0, 0, 0) == flesch_reading_ease(0, 0, 0) == 0


def test_formulas_take_words_as_written():
    counts = count(Parse("I don't owe 1,200 well-known men.", ()), DEFINITIONS)
    assert value("flesch_kincaid", counts) == flesch_kincaid(words=6, sentences=1, syllables=7)

import pytest

import isoline
from isoline.base.levels import Level
from isoline.base.settings import Audience
from isoline.scoring.rating import Rating

HARD_IN_EASY_WORDS = [
    "Had I known, I would not have come.",
    "By June, she will have been working here for ten years.",
    "It is high time you went home.",
    "He kicked the bucket.",
    "Never have I seen such a big dog.",
    "Should you need help, call me.",
]


def level(text, **options):
    return isoline.analyze(text, **options).sentences[0].level


@pytest.mark.parametrize("text", HARD_IN_EASY_WORDS)
def test_hard_grammar_or_a_hard_phrase_keeps_a_sentence_from_being_easy(text):
    assert level(text) >= Level.B2
    assert level(text, known_words=text.rstrip(".").replace(",", "").split()) >= Level.B2


@pytest.mark.parametrize(
    "text", ["It is time for bed.", "Should I open the window?", "He ate a piece of cake."]
)
def test_an_easy_look_alike_stays_easy(text):
    assert level(text) <= Level.A2


@pytest.mark.parametrize("entry", ["kick the bucket", "Kicked the  bucket"])
def test_a_phrase_that_is_listed_as_known_does_not_count(entry):
    assert level("He kicked the bucket.", known_words=[entry]) <= Level.A2


def test_the_floor_holds_for_one_reader(raters):
    class KnowsEveryWord:
        def memory_of(self, lemma, written=""):
            return "known"

        def knows(self, difficulty, memory=None):
            return memory is not None

    text = "Had I anticipated it, I would not have come."
    rating = raters.english.rate([text])[text]
    personal = raters.english.for_audience(text, rating, Audience(reader=KnowsEveryWord()))
    assert personal.model_score < min(rating.model_score, 3.5)
    assert personal.score == 3.5


def test_constructions_and_phrases_survive_the_cache(raters):
    text = "Had I known, I would not have put up with it."
    rating = raters.english.rate([text])[text]
    assert rating.constructions and rating.phrases
    restored = Rating.unpack(rating.pack())
    assert restored == rating
    assert restored.phrases[0].level.number == rating.phrases[0].level.number

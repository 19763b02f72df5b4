"""Which definition a word gets."""

import pytest

from isoline.base.packs import SHIPPED
from isoline.languages.en.glossing import open_lexicon
from isoline.languages.en.glossing.definitions import PACK_NAME
from isoline.scoring.lexicon import Use
from lab.training.definitions.shortening import shorten
from lab.training.definitions.written import read_written


@pytest.fixture
def define(raters):
    def definitions(marked):
        (parse,) = raters.english.parser.parse([marked.replace("*", "")])
        lexicon = open_lexicon(SHIPPED)
        (word,) = (word for word in lexicon.words(parse) if word.start == marked.index("*"))
        (gloss,) = lexicon.glosses([Use(parse, word)], {})
        return gloss.definitions

    return definitions


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("The drug makes the blood *vessels wider.", ["tube"]),
        ("The fishing *vessel sank in a storm at sea.", ["ship"]),
        ("She *declined to comment.", ["refuse"]),
        ("We must *address the problem.", ["deal with"]),
        ("We saw a sharp *decline.", ["a fall"]),
        ("It was a *colony.", ["land ruled", "group of animals"]),
        ("You must leave the *premises today.", ["building"]),
        ("There was a bad *odour.", ["smell"]),
        ("The letter was *unsigned.", ["not signed"]),
        ("The dog has *crooked legs.", ["bend"]),
        ("It was a *leaderless group.", ["without “leader”"]),
        ("He played the *oboe.", ["instrument"]),
        ("It is a *nonvolatile liquid.", ["not"]),
        ("Visitors can *raft a small river.", ["from the noun “raft”"]),
        ("The stone was *quarried nearby.", ["from the noun “quarry”"]),
        ("It slows the *lipolysis in cells.", []),
    ],
)
def test_the_sense_fits_or_two_are_given(define, marked, expected):
    found = define(marked)
    assert len(found) == len(expected)
    assert all(part in definition for part, definition in zip(expected, found, strict=True))


def test_words_that_lost_a_space_are_no_words():
    words = ["withintheir", "othergroups", "lipolysis", "nevertheless", "heartfelt"]
    assert list(filter(open_lexicon(SHIPPED).is_word, words)) == words[2:]


def test_the_pack_is_small_and_holds_the_written_definitions_as_they_stand():
    assert sum(file.stat().st_size for file in (SHIPPED / PACK_NAME).iterdir()) < 4_000_000
    definitions = open_lexicon(SHIPPED)._definitions
    for word, senses in read_written().items():
        packed = [sense.definition for sense in definitions.senses(word) if sense.is_written]
        assert packed == [sense.definition for sense in senses]


@pytest.mark.parametrize(
    ("gloss", "synonyms", "short"),
    [
        ("of or relating to rivers (and lakes)", [], "to do with rivers"),
        ("a small boat; once built in the north for use on lakes", [], "a small boat"),
        ("in a perfunctory manner", ["quickly"], "quickly"),
    ],
)
def test_a_gloss_is_shortened(gloss, synonyms, short):
    assert shorten(gloss, synonyms, lambda word: 6 if word == "perfunctory" else 1) == short

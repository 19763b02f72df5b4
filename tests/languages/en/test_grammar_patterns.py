import random
from pathlib import Path

import pytest

from isoline.languages.en.grammar import find_constructions, load_catalogue
from isoline.languages.en.grammar.notation import Notation, encode

ENTRIES = load_catalogue()
SENTENCES = Path(__file__).parents[2] / "data" / "constructions.txt"


@pytest.fixture(scope="module")
def find(raters):
    def names_and_words(text):
        found = find_constructions(raters.english.parser.parse([text])[0])
        return {c.name: text[c.start : c.end] for c in found}

    return names_and_words


@pytest.mark.parametrize("name", ENTRIES)
def test_the_example_is_found_and_the_near_miss_is_not(find, name):
    assert name in find(ENTRIES[name].example)
    assert name not in find(ENTRIES[name].near_miss)


def test_most_sentences_written_apart_from_the_patterns_are_recognised(raters):
    rows = [line.split(" | ") for line in SENTENCES.read_text("utf-8").splitlines()[1:]]
    assert {name for name, *_ in rows} == set(ENTRIES)
    names, texts = zip(*((name, text) for name, *texts in rows for text in texts), strict=True)
    found = [
        {c.name for c in find_constructions(parse)} for parse in raters.english.parser.parse(texts)
    ]
    assert sum(name in named for name, named in zip(names, found, strict=True)) > 0.9 * len(names)


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("Had I known, I would not have come.", "inverted conditional with had", "Had I known"),
        (
            "It is high time you went home.",
            "it is time + past tense",
            "It is high time you went",
        ),
        ("⚠️ Sadly, she’d never seen the café.", "past perfect", "’d never seen"),
        ("NEVER HAVE I seen it.", "inversion after a negative", "NEVER HAVE I"),
        ("The oﬃce is  being cleaned.", "continuous passive", "is  being cleaned"),
    ],
)
def test_a_construction_points_at_its_words_however_they_are_typed(find, text, name, words):
    assert find(text)[name] == words


def test_the_easier_parts_of_a_construction_are_not_named_again(find):
    found = find("By June, she will have been working here for ten years.")
    assert found == {"future perfect continuous": "will have been working"}


def test_what_lies_in_the_gap_of_a_construction_is_named(find):
    found = find("If I had a dog that could swim, I would live by the sea.")
    assert {"second conditional", "relative clause"} <= set(found)


@pytest.mark.parametrize(
    "text",
    [
        "It is time for bed.",
        "Should I open the window?",
        "Should I open the window",
        "Were you at school, or at home?",
        "Had a good day?",
        "Never mind.",
        "Sorry, should I go back.",
        "A woman should some day write it.",
        "So what is the time?",
        "Only Tom has a car.",
        "I had a little time.",
    ],
)
def test_easy_look_alikes_hold_nothing_above_a2(find, text):
    assert all(ENTRIES[name].level <= "A2" for name in find(text))


def test_any_jumble_of_words_gives_spans_inside_the_sentence(raters):
    words = [word for entry in ENTRIES.values() for word in entry.example.split()]
    choose = random.Random(0)
    texts = [" ".join(choose.choices(words, k=choose.randint(1, 40))) for _ in range(100)]
    for parse in raters.english.parser.parse([*texts, "'d", "'s", "?", "😀"]):
        assert all(0 <= c.start < c.end <= len(parse.text) for c in find_constructions(parse))


@pytest.mark.parametrize(
    ("pattern", "text", "matches"),
    [
        ("a <later>", "a c", True),
        ("a !<later>", "a c", False),
        ("a ( b c / d )? e", "a d e", True),
        ("a not( b c ) b", "a b c", False),
        ("a .. c", "a b , c", False),
        ("a ... c", "a b , c", True),
        ("<twice> ?", "a a ?", True),
        ("a&b", "a b", False),
    ],
)
def test_the_notation(pattern, text, matches):
    expression = Notation({"later": "b c"}, {"twice": "a{2,2}"}).read(pattern).expression
    assert bool(expression.search(encode([word] for word in text.split()))) == matches

"""Errors in learners' English. The sentences are model-written."""

import pytest

import isoline
from isoline.base.packs import SHIPPED
from isoline.languages.en.mistakes import rules
from isoline.languages.en.mistakes.finding import find_mistakes
from isoline.languages.en.rating.vocabulary import open_vocabulary

RULES = rules.load_rules()


def mended(text, errors):
    for error in reversed(errors):
        if error.correction is not None:
            text = text[: error.start] + error.correction + text[error.end :]
    return text


def test_each_rule_finds_its_example_and_accepts_its_own_correction(raters):
    parse, vocabulary = raters.english.parser.parse, open_vocabulary(SHIPPED)
    failures = []
    for rule, parsed in zip(RULES, parse([rule.example for rule in RULES]), strict=True):
        found = [m for m in rules.find(parsed, vocabulary) if m.message == rule.message][:1]
        if not found or (found[0].correction is None) != (rule.correction == "?"):
            failures.append(rule.example)
        elif found[0].correction:
            (after,) = parse([mended(rule.example, [found[0].in_whole_words(rule.example)])])
            failures += [after.text for m in rules.find(after, vocabulary) if m.kind == rule.kind]
    assert failures == []


@pytest.mark.parametrize(
    ("kind", "wrong", "right"),
    [
        ("spelling", "I stayed becuase it rained.", "I stayed because it rained."),
        ("spelling", "The goverment must act.", "The government must act."),
        ("spelling", "I dont like rain.", "I don't like rain."),
        ("spelling", "I do not wont to go.", "I do not want to go."),
        ("spelling", "They wont be late.", "They won't be late."),
        ("spelling", "She does't like rain.", "She doesn't like rain."),
        ("spelling", "We don t like rain.", "We don't like rain."),
        ("spelling", "The fist step is hard.", "The first step is hard."),
        ("spelling", "I read a news paper every day.", "I read a newspaper every day."),
        ("spelling", "I live in Belguim with my son.", "I live in Belgium with my son."),
        ("spelling", "We went to the muséum.", "We went to the museum."),
        ("spelling", "We flew to morroco in May.", "We flew to Morocco in May."),
        ("agreement", "My sister don't live here.", "My sister doesn't live here."),
        ("agreement", "The students in my class is kind.", "The students in my class are kind."),
        ("verb form", "I will works in a shop.", "I will work in a shop."),
        ("verb form", "We buyed a car.", "We bought a car."),
        ("tense", "Last year I have visited Rome.", "Last year I visited Rome."),
        ("article", "She ate a apple.", "She ate an apple."),
        ("article", "It was best day of my life.", "It was the best day of my life."),
        ("preposition", "It depends of the weather.", "It depends on the weather."),
        ("number", "I have two brother.", "I have two brothers."),
        ("word form", "It is more better now.", "It is better now."),
        ("word order", "It is a such nice place.", "It is such a nice place."),
        ("run-on sentence", "I love my town, it is quiet.", "I love my town. It is quiet."),
        ("capital letter", "Today i speak english.", "Today I speak English."),
        ("punctuation", "secondly it is cheap.", "Secondly, it is cheap."),
        ("punctuation", "I have a lot of thing's to do.", "I have a lot of things to do."),
        ("punctuation", "However it is cheap .", "However, it is cheap."),
    ],
)  # fmt: skip
def test_an_error_is_named_and_corrected(kind, wrong, right):
    errors = isoline.assess(wrong).errors
    assert {error.kind for error in errors} == {kind}
    assert mended(wrong, errors) == right


@pytest.mark.parametrize(
    "text",
    [
        "During our stay we visited a museum.",
        "Have you ever been to the mountains?",
        "The first advice I can give is to see the big picture.",
        "My neighbour's favourite colour is grey, and she organises the programme.",
        "We met Wojciechowski in Antananarivo, near the café.",
        "Does he go to school, or do you let it go?",
        "Write to ana.perez@exampel.com or see www.exampel.com/frend for details.",
        "It was an honest answer from a European university.",
        "The doctor insisted that she stay in bed for a few days.",
        "She has a two-year contract and an hour to sign it.",
        "If it rains, we will stay at home.",
        "He hit the table with his fist, and then it was quiet.",
        "Prices rose by ten per cent, and we bought a villa in Spain.",
        'My favourite book is "La rose et le monde" by Jean Clottes.',
        "British food is better than people say.",
        "I stayed for 1 month in the city.",
        "Tim is up. Mat is here.",
        "Dear Ana, You are very kind.",
        "These block an enzyme in the liver.",
        "Many people take statins every day.",
        "My sister, Ann, like me, is tall.",
        "We have to by law report it.",
        "Most bottles can be re-used at home.",
        "One has to admit: these actually brought us apart.",
        "Before, glass was used to pack goods and glass is easy to recycle.",
        "People who drink too much are often tired.",
        "The roads are old. This results in long delays.",
        "She sat as close as she could by the fire.",
    ],
)
def test_good_english_is_left_alone(text):
    assert isoline.assess(text).errors == []


def test_a_verb_that_may_be_about_the_past_gets_no_correction():
    (error,) = isoline.assess("It was late and she go home.").errors
    assert (error.text, error.correction) == ("go", None)


def test_a_word_that_is_like_no_other_gets_no_correction():
    (error,) = isoline.assess("I saw a blorvish thing.").errors
    assert (error.text, error.correction) == ("blorvish", None)


def test_marks_never_overlap_and_lie_within_the_sentence(raters):
    texts = [rule.example[:-1].lower() + " , " + rule.example for rule in RULES[::5]]
    for parse in raters.english.parser.parse([*texts, "a", ",", "i .", "the the", "😀 i go"]):
        edges = [edge for mark in find_mistakes(parse).marks for edge in (mark.start, mark.end)]
        assert edges == sorted(edges) and all(0 <= edge <= len(parse.text) for edge in edges)


def test_a_slip_for_its_is_not_taken_for_a_new_sentence():
    errors = isoline.assess("We like the old town very much, it's harbour and the beach.").errors
    assert "run-on sentence" not in {error.kind for error in errors}

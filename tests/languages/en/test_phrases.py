import re

import pytest

from isoline.base.levels import Level
from isoline.languages.en.phrases import find_phrases, look_up, safe_swap, safe_swaps
from isoline.languages.en.phrases.base_forms import base_forms
from isoline.languages.en.phrases.context import read_context
from isoline.languages.en.phrases.entries import Kind, all_entries
from isoline.languages.en.substitutes.inflection import inflect


@pytest.fixture
def parse(raters):
    return lambda text: raters.english.parser.parse([text])[0]


@pytest.mark.parametrize(
    ("marked", "name"),
    [
        ("He [kicked the bucket].", "kick the bucket"),
        ("HE [KICKED THE BUCKET].", "kick the bucket"),
        ("She finally [bit the bullet] and paid.", "bite the bullet"),
        ("Who [spilt the beans]?", "spill the beans"),
        ("Then [the hatchet was buried].", "bury the hatchet"),
        ("He [let the proverbial cat out of the bag].", "let the cat out of the bag"),
        ("Are you [pulling my leg]?", "pull someone's leg"),
        ("That [stole my sister’s thunder].", "steal someone's thunder"),
        ("We [took our parents for granted].", "take for granted"),
        ("Clean water is [taken for granted] here.", "take for granted"),
        ("They were [left in the lurch].", "leave someone in the lurch"),
        ("The exam was [a piece of cake].", "a piece of cake"),
        ("😀 The café was a [stone’s throw] away.", "stone's throw"),
        ("Those are [red herrings].", "red herring"),
        ("It is a [state-of-the-art] lab.", "state of the art"),
        ("Now [the ball's in your court].", "the ball is in someone's court"),
        ("They [called off] the game.", "call off"),
        ("They [called the game off].", "call off"),
        ("The game was [called off].", "call off"),
        ("I can't [put up with] the noise.", "put up with"),
        ("She [ran up] a huge debt.", "run up"),
        ("[Look up] the word in a dictionary.", "look up"),
        ("She [talked him into] buying it.", "talk into"),
        ("He [nodded off].", "nod off"),
        ("She [pulled herself together].", "pull oneself together"),
        ("He [handed in] his homework.", "hand in"),
        ("We [footed the enormous bill].", "foot the bill"),
        ("[Keep that in mind].", "keep in mind"),
        ("It is the book that I [stumbled on].", "stumble on"),
    ],
)
def test_a_phrase_is_found_with_its_span(parse, marked, name):
    text = re.sub(r"[][]", "", marked)
    found = [(phrase.name, phrase.start, phrase.end) for phrase in find_phrases(parse(text))]
    assert found == [(name, marked.index("["), marked.index("]") - 1)]


@pytest.mark.parametrize(
    "text",
    [
        "He ate a piece of cake.",
        "There is a piece of cake in the fridge.",
        "She ran up the hill.",
        "Look up at the sky.",
        "He kicked the bucket of water.",
        "He kicked the red bucket.",
        "The bucket was kicked.",
        "The car hit the road sign.",
        "I spilled the beans on the floor.",
        "The cat sat on the fence.",
        "She is in the red car.",
        "He rang a bell.",
        "Take the book off the shelf.",
        "We walked up and down.",
        "The dog ran into the garden.",
        "It grows on Madeira.",
        "They stumbled on.",
        "She pulled the papers together.",
        "Go to the check-in desk.",
        "At the end of the day, we went home.",
        "",
    ],
)
def test_literal_words_are_no_phrase(parse, text):
    assert find_phrases(parse(text)) == []


@pytest.mark.parametrize(
    ("text", "level", "meaning"),
    [
        ("Take off your coat.", Level.A2, "remove clothes"),
        ("The plane took off.", Level.A2, "leave the ground"),
        ("Her career took off.", Level.B1, "suddenly do well"),
        ("He turned the radio down.", Level.B1, "quieter"),
        ("He turned the offer down.", Level.B2, "say no"),
        ("He turned it down.", Level.B1, "say no to, or make lower"),
    ],
)
def test_the_context_chooses_the_sense(parse, text, level, meaning):
    [phrase] = find_phrases(parse(text))
    assert phrase.level == level
    assert meaning in phrase.meaning


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She puts up with the noise.", "She accepts the noise."),
        ("She has put up with the noise.", "She has accepted the noise."),
        ("They called the game off.", "They cancelled the game ."),
        ("The offer was turned down.", "The offer was refused."),
        ("They never saw eye to eye.", "They never agreed."),
        ("It stopped all of a sudden.", "It stopped suddenly."),
    ],
)
def test_a_swap_can_be_inflected_into_the_sentence(parse, text, expected):
    parsed = parse(text)
    [phrase] = find_phrases(parsed)
    swap = safe_swap(parsed, phrase)
    for span, new in ((swap.dropped, ""), (swap.span, inflect(swap.replacement, swap.tag))):
        if span:
            text = text[: parsed.tokens[span[0]].start] + new + text[parsed.tokens[span[-1]].end :]
    assert text.replace("canceled", "cancelled") == expected


@pytest.mark.parametrize(
    "text",
    [
        "He turned it down.",
        "They called off the search.",
        'What does "all of a sudden" mean?',
        "We got there just in the nick of time.",
        "She steered well clear of him.",
    ],
)
def test_no_swap_where_it_could_go_wrong(parse, text):
    assert find_phrases(parse(text))
    assert safe_swaps(parse(text)) == []


def test_an_entry_is_looked_up_by_its_name():
    assert [entry.swap for entry in look_up("Put  up with")] == ["accept"]
    assert look_up("pull someone’s leg")[0].level == Level.C1
    assert len(look_up("take off")) > 1
    assert look_up("no such phrase") == ()


@pytest.mark.parametrize(
    ("form", "base", "other"),
    [("hoped", "hope", "hop"), ("lay", "lie", "lye"), ("vying", "vie", "vye")],
)
def test_base_forms_follow_the_spelling_rules(form, base, other):
    assert base in base_forms(form)
    assert other not in base_forms(form)


def test_the_lists_are_large_and_well_formed():
    entries = all_entries()
    phrasal = {entry.name for entry in entries if entry.kind is Kind.PHRASAL_VERB}
    assert len(phrasal) >= 600
    assert len({entry.name for entry in entries} - phrasal) >= 2000
    assert len({(entry.pattern, entry.context) for entry in entries}) == len(entries)
    for entry in entries:
        assert entry.meaning and read_context(entry.context), entry
        assert re.fullmatch(r"[\w ,'-]+", entry.name), entry


def test_every_tenth_verb_is_found_in_the_past_tense(raters):
    verbs = (Kind.VERB_IDIOM, Kind.PHRASAL_VERB)
    entries = [entry for entry in all_entries() if entry.kind in verbs and not entry.context][::10]
    fillers = {"someone's": "Tom's", "one's": "his", "oneself": "himself", "someone": "the man"}
    texts = []
    for entry in entries:
        words = re.sub(r" \((?!some)[^)]*\)|/[^ ,']+|[+()]", "", entry.pattern).split()
        base = " ".join(fillers.get(word, word) for word in words).replace("something", "the plan")
        texts.append(f"He {inflect(base, 'VBD')}.")
    for entry, parsed in zip(entries, raters.english.parser.parse(texts), strict=True):
        assert entry.name in [phrase.name for phrase in find_phrases(parsed)], parsed.text

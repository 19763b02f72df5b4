"""Lemmas, senses, misspellings and the names of products."""

import pytest

import isoline
from isoline.base.levels import level_of
from isoline.languages.en.rating.reading import read
from isoline.languages.en.rating.senses import sense_of
from isoline.languages.en.substitutes.irregular import PLURALS, VERBS


@pytest.fixture
def unit_of(raters):
    def find(marked):
        text = marked.replace("[", "").replace("]", "")
        (parse,) = raters.english.parser.parse([text])
        reading = read(parse, raters.english.vocabulary)
        return next(unit for unit in reading if unit.start <= marked.index("[") < unit.end)

    return find


def test_every_irregular_form_has_its_bases_level(raters):
    look_up = raters.english.vocabulary.look_up
    forms = [(base, form, "VERB", "VBD") for base, some in VERBS.items() for form in some]
    forms += [(base, form, "NOUN", "NNS") for base, form in PLURALS.items()]
    found = {form: look_up(form, form, pos, tag).lemma for _, form, pos, tag in forms}
    wrong = {form for base, form, *_ in forms if found[form] != base}
    assert wrong == {"people"}


@pytest.mark.parametrize(
    ("marked", "lemma", "level"),
    [
        ("We [swam] in the lake.", "swim", "A1"),
        ("The old tree is [dying].", "die", "A2"),
        ("I [sometimes] walk to work.", "sometimes", "A1"),
        ("She [lives] near the sea.", "live", "A1"),
        ("He [leaves] at six.", "leave", "A1"),
        ("Put your [clothes] on.", "clothes", "A1"),
        ("We are [hoping] for rain.", "hope", "A2"),
        ("They [mourn] their dead.", "mourn", "B2"),
        ("Each [user] has a key.", "user", "A2"),
        ("Get the new [version].", "version", "A2"),
    ],
)
def test_lemmas_and_levels(unit_of, marked, lemma, level):
    unit = unit_of(marked)
    assert (unit.lemma, level_of(unit.difficulty)) == (lemma, level)


@pytest.mark.parametrize(
    ("easy", "hard"),
    [
        ("Write your [address] here.", "We must [address] the problem."),
        ("I am [fine] today.", "She had to pay a [fine]."),
        ("He goes to [primary] school.", "This is the [primary] reason."),
        ("We [met] our friends.", "We [met] the requirements."),
        ("They gave a big [party].", "We tell no third [party]."),
        ("I like this [house].", "The building will [house] a library."),
    ],
)
def test_a_harder_sense_has_a_higher_level(unit_of, easy, hard):
    assert unit_of(easy).difficulty < 2.5
    assert unit_of(hard).difficulty >= unit_of(easy).difficulty + 1
    assert unit_of(hard).sense


def test_every_cue_names_a_place_that_can_be_looked_at(raters):
    (parse,) = raters.english.parser.parse(["Cats sleep."])
    senses = [sense for some in raters.english.vocabulary.senses.values() for sense in some]
    for place in {place for sense in senses for place in sense.cues}:
        probe = senses[0]._replace(pos=parse.tokens[0].pos, cues={place: ["nothing"]})
        assert sense_of(parse, 0, [probe]) is None


def test_a_finding_says_which_sense_is_hard():
    report = isoline.analyze("Please address the problem.", target="A2")
    assert "“address” is a B2 word when it means “deal with”." in [
        d.message for d in report.diagnostics
    ]


@pytest.mark.parametrize(
    ("marked", "meant"),
    [
        ("My [frend] is here.", "friend"),
        ("I like [teh] park.", "the"),
        ("We [reccomend] the fish.", "recommend"),
        ("It is an [importnat] day.", "important"),
        ("The two [citys] are big.", "cities"),
        ("Look at the [elefant].", "elephant"),
    ],
)
def test_a_misspelling_is_read_as_the_word_meant(unit_of, marked, meant):
    unit = unit_of(marked)
    assert (unit.meant, unit.shown) == (meant, meant)


def test_a_misspelling_is_named_and_leaves_the_score_alone():
    text = "My frend and I walk to scool every day."
    report = isoline.analyze(text, target="A1")
    assert report.score == isoline.analyze("My friend and I walk to school every day.").score
    assert [(d.code, text[d.start : d.end]) for d in report.diagnostics] == [
        ("misspelling", "frend"),
        ("misspelling", "scool"),
    ]
    assert not isoline.analyze(text, known_words=["frend", "scool"]).diagnostics


@pytest.mark.parametrize(
    "marked",
    [
        "Install it with [npm].",
        "You can use [uv] for this.",
        "We test with [pytest].",
        "It needs [numpy] to run.",
        "Run [pip] again.",
        "The site runs on [nginx].",
        "COPYRIGHT ([C]) THE PEOPLE WHO WROTE THIS FILE.",
    ],
)
def test_a_product_is_a_name(unit_of, marked):
    assert unit_of(marked).kind == "name"


@pytest.mark.parametrize(
    "marked",
    [
        "The rash was [maculopapular].",
        "They study [automata] here.",
        "He swallowed a [pip].",
        "We saw an [okapi] there.",
    ],
)
def test_a_rare_word_is_neither_a_name_nor_a_misspelling(unit_of, marked):
    unit = unit_of(marked)
    assert (unit.kind, unit.meant) == ("word", "")
    assert unit.difficulty >= 3.5

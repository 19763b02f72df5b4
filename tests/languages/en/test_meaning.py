"""The guard names what a rewrite changed, and lets a paraphrase pass."""

import random

import pytest

from isoline.engine.meaning import changes_of_meaning
from lab.evaluation.meaning import read_pairs


@pytest.fixture
def guard(raters):
    return lambda *texts, terms=(): changes_of_meaning(raters.english, *texts, terms)


def versions(marked):
    """ "a [b|c]" gives "a b" and "a c"."""
    start, rest = marked.split("[")
    choices, end = rest.split("]")
    return [start + choice + end for choice in choices.split("|")]


@pytest.mark.parametrize(
    ("kind", "marked", "message"),
    [
        ("number", "Pay within [30|60] days.", "“30 days” became “60 days”"),
        ("number", "Take 5 [mg|g] with water.", "“5 mg” became “5 g”"),
        ("number", "We open at 8 [am|pm] today.", "“8 am” became “8 pm”"),
        ("name", "She flew to [Chile|China] by night.", "“Chile” became “China”"),
        ("negation", "We [do not |]sell your data.", "“not sell” became “sell”"),
        ("negation", "Prices [rose|fell] last year.", "“rose” became “fell”"),
        ("obligation", "You [must|may] sign it.", "“must” became “may”"),
        ("obligation", "You [need not|must not] sign it.", "“need not” became “must not”"),
        ("condition", "We pay [unless|if] you cancel.", "“unless” became “if”"),
        ("condition", "We pay[ if you cancel|].", "“if you cancel” is gone"),
        ("quantity", "[Some|All] fees are fixed.", "“Some” became “All”"),
        ("quantity", "Use [at least |]two bolts.", "“at least two” became “two”"),
        ("order", "Eat [before|after] you swim.", "“before” became “after”"),
        ("order", "It shut [and|because] the owner left.", "“because” is new"),
        (
            "roles",
            "The [boy was chased by|boy chased] the dog.",
            "the roles changed: “boy was chased by the dog” became “boy chased the dog”",
        ),
        ("word", "People with [diabetes|asthma] need a test.", "“diabetes” became “asthma”"),
        ("added", "It restarts at night[| to save electricity].", "“to save electricity” is new"),
        ("dropped", "It covers rent[, heating|] and travel.", "“heating” is gone"),
    ],
)
def test_a_change_is_named_once(guard, kind, marked, message):
    assert [(c.kind, c.message) for c in guard(*versions(marked))] == [(kind, message)]


@pytest.mark.parametrize(
    "marked",
    [
        "You [are required to|must] pay.",
        "We [shall|will] not sell it.",
        "Reply within [thirty|30] days.",
        "It lasts [an hour and a half|90 minutes].",
        "[One in four|25% of] pupils walk.",
        "It cost [£2.5m|2,500,000 pounds] in all.",
        "[Parking is prohibited|You must not park] here.",
        "It is [not safe|dangerous] to touch.",
        "We wait [unless you|if you do not] call.",
        "[The form is signed by the tenant|The tenant signs the form].",
        "The river[, which floods each spring, is| floods each spring. It is] wide.",
        "You [can’t change the colour|cannot change the color].",
    ],
)
def test_a_paraphrase_passes(guard, marked):
    before, after = versions(marked)
    assert guard(before, after) == guard(after, before) == []


def test_two_changes_are_both_named(guard):
    found = guard("You must reply within 30 days.", "You may reply within 60 days.")
    assert [(c.before, c.after) for c in found] == [("must", "may"), ("30 days", "60 days")]


def test_a_term_may_be_inflected_but_not_swapped(guard):
    before = "We need your consent to settle a dispute."
    swapped = "We need your permission to settle a dispute."
    assert guard(before, swapped) == []
    assert [(c.kind, c.before) for c in guard(before, swapped, terms=["Consent"])] == [
        ("name", "consent")
    ]
    assert guard(before, "We need your consent to settle disputes.", terms=["dispute"]) == []


@pytest.mark.parametrize("n_repeats", [20, 2_000])
def test_what_is_too_much_to_check_does_not_pass(guard, n_repeats):
    found = guard("We do not go " * n_repeats, "You do not eat " * n_repeats)
    assert [change.kind for change in found] == ["unchecked"]


def test_a_language_without_a_guard_reports_nothing(raters):
    assert changes_of_meaning(raters.of("zh"), "我有三本书。", "我有五本书。") == []


def test_any_jumble_of_words_is_judged_without_error(guard):
    words = [word for pair in read_pairs("dev") for word in pair["before"].split()]
    words += ["£", "1/0", "9" * 80, "half", "a", "-", "twenty", "(", "😀", "n't", "…"] * 30
    draw = random.Random(0)
    for _ in range(60):
        before = draw.choices(words, k=draw.randrange(14))
        after = draw.sample(before, len(before) * 3 // 4) + draw.choices(words, k=draw.randrange(4))
        assert guard(" ".join(before), " ".join(before)) == []
        for change in guard(" ".join(before), " ".join(after)):
            assert change.before or change.after

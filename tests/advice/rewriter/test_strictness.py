"""The checks that a model's rewrite has to pass, and a person's does not."""

import pytest

from isoline.advice.rewriter.faults import faults
from isoline.advice.rewriter.joints import cut_links
from isoline.advice.rewriter.keeping import free_spans, reworded_terms
from isoline.advice.rewriter.reach import widened
from isoline.advice.rewriter.straying import strays
from isoline.advice.rewriter.tidying import tidied
from isoline.engine.meaning import changes_of_meaning
from isoline.languages.en.meaning.paraphrases import paraphrases
from scripted import judge_of, scripted_rewriter

LONG = (
    "The committee has approved a plan for the old railway station in the north of the city, "
    "including a market hall with room for forty traders and a garden on the roof"
)
AT_RISK = "They are at high risk from nuts but not from bees."


def strict_changes(raters, old, new):
    rater = judge_of(raters, old).rater
    return [change.message for change in changes_of_meaning(rater, old, new, (), is_strict=True)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Each organism needs water.", "Each living thing needs water."),
        ("The form is incomplete.", "The form is not complete."),
        ("Older people are prone to falls.", "Older people are likely to have falls."),
        ("Cold air can exacerbate the cough.", "Cold air can make the cough worse."),
        (
            "Permission is granted to anyone to use this map, and to copy it.",
            "Anyone may use this map. They may also copy it.",
        ),
        ("The organisation of the files is poor.", "The way the files are organised is poor."),
        ("We follow closely developments in law.", "We watch closely developments in law."),
        ("Retain the receipt for a fortnight.", "Keep the receipt for two weeks."),
    ],
)
def test_a_listed_plain_wording_answers_a_hard_word(raters, old, new):
    assert strict_changes(raters, old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "word"),
    [
        ("We share aggregated data with our partners.", "We share data with our partners.", "aggr"),
        (
            "The drug can cause renal impairment.",
            "The drug can cause kidney failure.",
            "impairment",
        ),
        ("The form is incomplete.", "The form is complete.", "incomplete"),
        ("The milk may have deteriorated.", "The milk may have changed.", "deteriorated"),
        ("We call the descriptor method.", "We call the description method.", "descriptor"),
        ("The licence remains in force.", "The licence remains.", "force"),
        ("We keep the existing rules.", "We keep the rules.", "existing"),
        ("The road is narrow.", "The road is wide.", "narrow"),
        ("She has an acute illness.", "She has a sharp illness.", "acute"),
        ("She has a mood disorder.", "She has a mood illness.", "disorder"),
        ("An inspection team will inspect it.", "A team will inspect it.", "inspection"),
    ],
)
def test_a_word_that_is_dropped_or_blurred_is_named(raters, old, new, word):
    assert word in " ".join(strict_changes(raters, old, new))


def test_a_person_may_trim_what_a_model_may_not(raters):
    old, new = "We share aggregated data with our partners.", "We share data with our partners."
    assert not changes_of_meaning(judge_of(raters, old).rater, old, new)


def test_every_wording_has_words():
    assert all(all(entry.wordings) and entry.wordings for entry in paraphrases().values())


@pytest.mark.parametrize(
    ("new", "is_fault"),
    [("We check the list from time to time.", False), ("We check the list and the list.", True)],
)
def test_a_noun_said_twice_is_a_fault_unless_it_is_an_idiom(raters, new, is_fault):
    before, after = raters.english.parser.parse(["We inspect the list periodically.", new])
    assert any(faults(before, [after])) == is_fault


@pytest.mark.parametrize(
    "texts",
    [
        ["We allow guests to park here.", "We let guests to park here."],
        ["In the case of a storm coming, we stay at home.", "If a storm coming, we stay at home."],
    ],
)
def test_a_plain_word_may_not_fit_the_old_grammar(raters, texts):
    before, after = raters.english.parser.parse(texts)
    assert "not good grammar" in " ".join(faults(before, [after]))


def test_what_leads_into_a_list_stays_a_whole_sentence(raters):
    answer = f"{LONG.replace(', including', '. This includes')}. However, subject to these rules:"
    judge = judge_of(raters, f"{LONG}, subject to these rules:")
    assert "not a whole sentence" in " ".join(scripted_rewriter(answer).rewrite(judge, 1).reasons)


@pytest.mark.parametrize(
    ("old", "new", "is_cut"),
    [
        ("As the road is wet, we must slow down.", "The road is wet.|We must slow down.", True),
        ("As the road is wet, we must slow down.", "The road is wet.|So we must slow down.", False),
        ("We save money by walking to work.", "We save money.|We walk to work.", True),
        ("Dogs that bite must wear a muzzle.", "Dogs bite.|They must wear a muzzle.", True),
        (
            "We saw more cats and fewer dogs than Jo.",
            "We saw more cats.|We saw fewer dogs than Jo.",
            True,
        ),
        (
            "Tests run at night, in the big hall.",
            "Tests run at night.|They are in the big hall.",
            True,
        ),
        (
            "Dogs bark when, in rare cases, cats sing, and then birds fly.",
            "Dogs bark when cats sing.|In rare cases, birds then fly.",
            True,
        ),
        (
            "Because the road is wet, we walk, with our big dog.",
            "The road is wet.|We walk because we have our big dog.",
            True,
        ),
        ("Do not park without a permit.", "Do not park.|You must have a permit.", True),
        ("Do not park without a permit.", "Do not park.|You may only with a permit.", False),
        (
            "Cars with no roof and runs that end late cost more.",
            "Cars with no roof cost more.|It runs that end late.",
            True,
        ),
        ("The car is old and runs on gas.", "The car is old.|It runs on gas.", False),
        ("We pay a fee as set by law.", "We pay a fee.|It is set by law.", False),
        ("Jobs include cooking and washing.", "Jobs include cooking.|This is by washing.", True),
        (
            "We sell maps to help you walk if it snows.",
            "We sell maps.|They help you walk.|We do this if it snows.",
            True,
        ),
        ("Rex, who bites, must wear a muzzle.", "Rex bites.|He must wear a muzzle.", False),
    ],
)
def test_a_split_says_again_how_the_clauses_were_linked(raters, old, new, is_cut):
    before, *after = raters.english.parser.parse([old, *new.split("|")])
    assert any(cut_links(before, after)) == is_cut


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("Staff must (a) get a permit, and tell the office if they move.", "“(b)” is gone"),
        ("Staff must (a) get a permit. (b) tell the office if they move.", "cut off from its list"),
        ("Staff must (a) get a permit. In (b) all cases, if they move.", "not a whole sentence"),
    ],
)
def test_the_items_of_a_clause_keep_their_labels_and_their_verb(raters, answer, reason):
    text = "Staff must (a) obtain a permit, and (b) notify the office if they relocate."
    outcome = scripted_rewriter(answer).rewrite(judge_of(raters, text, target="A2"), 1)
    assert reason in " ".join(outcome.reasons)


def test_a_contracts_you_keeps_its_capital():
    assert tidied("If you go, tell us.", "Should You depart, notify us.") == "If You go, tell us."


@pytest.mark.parametrize(
    ("asked", "answer", "expected"),
    [
        (
            "Report such behavior by e-mail.",
            "Tell us of such behaviour by email.",
            "behavior by e-mail",
        ),
        ("Select a colour.", "Choose a color.", "a colour"),
        ("Inspect the cheque and check it.", "Look at it and check it.", "and check it"),
    ],
)
def test_a_rewrite_keeps_the_writers_spelling(asked, answer, expected):
    assert expected in tidied(answer, asked)


def test_the_sentence_before_is_not_said_again():
    before = "The hall has a new roof."
    assert tidied(f"{before} This keeps us dry.", "This ensures dryness.", before) == (
        "This keeps us dry."
    )


@pytest.mark.parametrize(
    ("new", "fault"),
    [
        ("We sell cars. They are red and blue).", "bracket"),
        ("We sell cars. These runs on gas.", "grammar"),
    ],
)
def test_a_split_leaves_no_broken_piece(raters, new, fault):
    old = "We sell cars (red and blue) that run on gas."
    before, *after = raters.english.parser.parse([old, *new.replace(". ", ".|").split("|")])
    assert fault in " ".join(faults(before, after))


def test_a_noun_in_a_set_phrase_is_no_term(raters):
    text = "In response to complaints, the committee scrutinises complaints and issues a response."
    assert free_spans(judge_of(raters, text)) == ((3, 11),)


@pytest.mark.parametrize(
    ("old", "new", "is_a_slip"),
    [
        ("Due to the fact that costs rose, rents rose.", "Costs rose, rents rose.", True),
        ("Due to the fact that costs rose, rents rose.", "Costs rose, so rents rose.", False),
        ("Tests suggest that it may work.", "Tests show that it may work.", True),
        (
            "It is open to all, regardless of age.",
            "It is open to all. We do not care about age.",
            True,
        ),
        ("It is open to all, regardless of age.", "It is open to all, whatever their age.", False),
        ("This is considered normal.", "This is normal.", True),
        ("We must pay any damages.", "We must pay for any damage.", True),
        ("We must remit any damages.", "We must pay any damages.", False),
    ],
)
def test_a_reason_and_a_telling_plural_stay(raters, old, new, is_a_slip):
    before, after = raters.english.parser.parse([old, new])
    assert any(strays(before, [after])) == is_a_slip


@pytest.mark.parametrize(
    ("old", "new", "is_wider"),
    [
        (AT_RISK, "They are not at risk from bees.", True),
        (AT_RISK, "They are not at high risk from bees.", False),
        ("We keep pets such as cats and dogs.", "These are cats and dogs.", True),
        ("We keep pets such as cats and dogs.", "These include cats and dogs.", False),
        ("We deliberately do not lock it.", "We do not lock it on purpose.", True),
    ],
)  # fmt: skip
def test_a_word_may_not_come_to_cover_more(raters, old, new, is_wider):
    before, after = raters.english.parser.parse([old, new])
    assert any(widened(before, [after])) == is_wider


@pytest.mark.parametrize(
    ("who", "opening"),
    [
        ("the owner", "They have"),
        ("Sam", "They have"),
        ("the nurse for MS", "They have"),
        ("Mr Li", "He has"),
        ("the father", "He has"),
    ],
)
def test_nobodys_sex_is_guessed(who, opening):
    answer = tidied(f"Ask {who}. He has a key.", f"Ask {who}, who has a key.")
    assert answer == f"Ask {who}. {opening} a key."


def test_examples_are_given_as_examples():
    answer = tidied("We keep pets. These are cats and dogs.", "We keep pets such as cats and dogs.")
    assert answer == "We keep pets. These include cats and dogs."


@pytest.mark.parametrize(("second", "is_reworded"), [("the extra rights", True), ("them", False)])
def test_a_term_stays_each_time_that_it_is_used(second, is_reworded):
    old = "If you have additional rights, you may sell the additional rights."
    new = f"If you have additional rights, you may sell {second}."
    assert any(reworded_terms(["additional rights"], old, new)) == is_reworded


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("While it was slow, the plan worked.", "It was slow, the plan worked.", "together"),
        ("You shall—at a minimum—pay the fee.", "You must at least—pay the fee.", "dash"),
        ("We sell red wine, red plonk and tea.", "We sell red wine, red wine and tea.", "itself"),
    ],
)
def test_a_plainer_sentence_is_still_well_made(raters, old, new, fault):
    before, after = raters.english.parser.parse([old, new])
    assert fault in " ".join(faults(before, [after]))


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("You may park. As long as you pay.", "You may park, as long as you pay."),
        ("You may stop here. As long as you pay.", "You may stop here. As long as you pay."),
        (
            "You may park. As long as you pay, it is safe.",
            "You may park. As long as you pay, it is safe.",
        ),
    ],
)
def test_a_tail_goes_back_only_to_the_word_that_it_followed(answer, expected):
    assert tidied(answer, "You are permitted to park, as long as you pay.") == expected


@pytest.mark.parametrize(
    ("old", "new", "is_cut"),
    [
        ("The pipe leaks, thus wasting water.", "The pipe leaks. This wastes water.", False),
        ("The pipe leaks, thus wasting water.", "The pipe leaks. We waste water.", True),
        ("The pipe is thus old, and it leaks.", "The pipe is old. This leaks.", True),
    ],
)
def test_this_can_carry_a_result(raters, old, new, is_cut):
    before, *after = raters.english.parser.parse([old, *new.replace(". ", ".|").split("|")])
    assert any(cut_links(before, after)) == is_cut


@pytest.mark.parametrize(
    ("old", "is_a_slip"),
    [
        ("The test is important.", True),
        ("The test is extremely important.", False),
        ("The test is crucial.", False),
    ],
)
def test_a_word_is_not_made_stronger(raters, old, is_a_slip):
    before, after = raters.english.parser.parse([old, "The test is very important."])
    assert any(strays(before, [after])) == is_a_slip


@pytest.mark.parametrize(("last", "is_cut"), [("It also drills", True), ("This also cuts", False)])
def test_what_a_part_is_for_is_not_said_of_the_whole(raters, last, is_cut):
    old, *news = raters.english.parser.parse(
        [
            "The box has a tool for cutting wood and drilling metal.",
            "The box has a tool for cutting wood.",
            f"{last} metal.",
        ]
    )
    assert any("drilling" in change.message for change in cut_links(old, news)) == is_cut


@pytest.mark.parametrize(("word", "is_a_slip"), [("a novel", False), ("a", True)])
def test_a_thing_is_not_made_new(raters, word, is_a_slip):
    old, new = raters.english.parser.parse([f"We list {word} format.", "We list a new format."])
    assert bool(list(strays(old, [new]))) == is_a_slip


@pytest.mark.parametrize(("first", "is_idle"), [("It must be paid.", True), ("It is due.", False)])
def test_each_sentence_says_something_of_its_own(raters, first, is_idle):
    old, *news = raters.english.parser.parse(
        ["The sum that is due must be paid by May.", first, "It must be paid by May."]
    )
    assert ("it repeats itself" in faults(old, news)) == is_idle


@pytest.mark.parametrize(
    ("rewrite", "is_wider"),
    [
        ("You may use a car or stay in an official flat.", True),
        ("You may use an official car or stay in an official flat.", False),
        ("You may use an official car or stay in a flat that is official.", False),
        ("You may use a formal car or stay in an official flat.", False),
    ],
)
def test_an_adjective_that_limits_two_nouns_stays_with_both(raters, rewrite, is_wider):
    original = "You may utilise an official car or reside in an official flat."
    old, new = raters.english.parser.parse([original, rewrite])
    assert any(widened(old, [new])) == is_wider


@pytest.mark.parametrize(
    ("second", "is_at_fault"),
    [
        ("Or a date that you choose.", True),
        ("Or a date that you choose is used.", False),
        ("This is waiting for your choice.", True),
        ("This is according to your choice.", False),
    ],
)
def test_what_is_split_off_reads_as_a_sentence(raters, second, is_at_fault):
    original = "We use the first free date, or a date chosen by you, pending your choice."
    old, *news = raters.english.parser.parse([original, "We use the first free date.", second])
    assert any(faults(old, news)) == is_at_fault


@pytest.mark.parametrize(
    ("asked", "answer", "expected"),
    [
        ("It won’t commence.", "It will not start.", "It won’t start."),
        (
            "You're sure we can't assist.",
            "You are sure we cannot help.",
            "You're sure we can't help.",
        ),
        (
            "We do not go if you don't.",
            "We do not go if you do not.",
            "We do not go if you do not.",
        ),
        ("Say if you're absent.", "Say where you are.", "Say where you are."),
    ],
)
def test_nothing_is_gained_by_spelling_out_a_contraction(asked, answer, expected):
    assert tidied(answer, asked) == expected

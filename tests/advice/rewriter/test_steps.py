import pytest

from isoline.advice.rewriter.steps.accounting import unaccounted
from isoline.advice.rewriter.steps.joints import cut_links
from isoline.advice.rewriter.steps.swaps import swaps_in
from scripted import judge_of, scripted_rewriter

TEXT = "The manual gives explicit rules for every component of the synthetic floor."
PLAIN = "The manual gives clear rules for every part of the artificial floor."
LONG = (
    "The committee has approved a plan for the old railway station in the north of the city, "
    "including a market hall with room for forty traders and a garden on the roof."
)
SPLIT = LONG.replace(", including", ". The plan includes")


def rewritten(raters, text, *replies, target="A2", format="text"):
    rewriter = scripted_rewriter(*replies, is_small=True)
    outcome = rewriter.rewrite(judge_of(raters, text, format, target=target), 1)
    return [choice.rewrite.text for choice in outcome.choices], outcome, rewriter.proposer


def test_the_hard_words_are_marked_and_a_sound_rewording_is_taken(raters):
    offers, _, model = rewritten(raters, TEXT, PLAIN)
    assert offers == [PLAIN]
    assert "[explicit]" in model.briefs[0] and "[floor]" not in model.briefs[0]


def test_the_sound_swaps_of_a_wrong_rewording_are_kept(raters):
    offers, *_ = rewritten(raters, TEXT, PLAIN.replace("artificial", "special"))
    assert offers == [PLAIN.replace("artificial", "synthetic")]


def test_a_summary_gives_nothing_and_says_what_it_lost(raters):
    offers, outcome, _ = rewritten(raters, TEXT, "The manual gives rules for the floor.")
    assert not offers and "“explicit” is gone" in outcome.reasons


def test_the_model_goes_on_from_the_rules_and_code_stays(raters):
    text = "Prior to the test, `setup()` checks every component of the explicit plan."
    answer = "Before the test, X1 checks every component of the clear plan."
    _, outcome, model = rewritten(raters, text, answer, format="markdown")
    assert "Before the test, X1 checks" in model.briefs[0]
    assert "`setup()` checks every component of the clear" in outcome.choices[0].rewrite.source


def test_a_split_that_drops_words_is_asked_for_again_with_the_complaint(raters):
    short = SPLIT.replace(" old railway", "")
    known = {"known-words": ["committee", "approve", "trader"], "target": "A2"}
    rewriter = scripted_rewriter(short, short, SPLIT, is_small=True)
    [choice] = rewriter.rewrite(judge_of(raters, LONG, **known), 1).choices
    assert choice.rewrite.text == SPLIT
    assert "“railway” is gone" in rewriter.proposer.briefs[1] + rewriter.proposer.briefs[2]


def test_a_sentence_with_nothing_to_try_says_so(raters):
    _, outcome, model = rewritten(raters, "Not only did he go, he ran.", "")
    assert not model.requests and "too short to split" in outcome.reasons[0]


def test_what_leads_into_a_list_stays_a_whole_sentence(raters):
    text = f"{LONG[:-1]}, subject to the following rules:"
    answer = f"{SPLIT} However, subject to the following rules:"
    rewriter = scripted_rewriter(answer)
    assert "not a whole sentence" in " ".join(rewriter.rewrite(judge_of(raters, text), 1).reasons)


def test_no_question_is_asked_twice(raters):
    _, outcome, model = rewritten(raters, TEXT, TEXT)
    assert outcome.n_tries == len(set(model.requests)) == 1


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ("Each organism needs water.", "Each living thing needs water.", []),
        ("They are ineligible for it.", "They are not eligible for it.", []),
        ("We offer a reimbursement.", "We offer a payment.", ["gone", "new"]),
        ("We share aggregated data.", "We share data.", ["gone"]),
        ("The doors are open.", "The doors were open.", ["changed"]),
        ("You may petition the court.", "You may ask the court.", []),
        ("The road is narrow.", "The road is wide.", ["gone", "new"]),
    ],
)
def test_every_word_is_accounted_for(raters, old, new, changes):
    before, after = raters.english.parser.parse([old, new])
    assert [change.split()[-1] for change in unaccounted([before], [after])] == changes


@pytest.mark.parametrize(
    ("old", "new", "is_cut"),
    [
        (
            "As the road is wet, we must drive slowly.",
            "The road is wet.|We must drive slowly.",
            True,
        ),
        (
            "As the road is wet, we must drive slowly.",
            "The road is wet.|So we must drive slowly.",
            False,
        ),
        ("We save money by walking to work.", "We save money.|We walk to work.", True),
        ("Dogs that bite must wear a muzzle.", "Dogs bite.|They must wear a muzzle.", True),
        ("Rex, who bites, must wear a muzzle.", "Rex bites.|He must wear a muzzle.", False),
    ],
)
def test_a_split_says_again_how_the_clauses_were_linked(raters, old, new, is_cut):
    before, *after = raters.english.parser.parse([old, *new.split("|")])
    assert any(cut_links([before], after)) == is_cut


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Keep a clear record of it.", "Keep a clear record of it."),
        ("You should keep a clear list of it.", "Keep an explicit record of it."),
        ("Keep what is clear record of it.", "Keep an explicit record of it."),
    ],
)
def test_only_a_hard_word_that_was_replaced_in_place_is_swapped(answer, expected):
    text = "Keep an explicit record of it."
    for swap in swaps_in(text, answer, [(8, 16)]):
        text = swap.made_in(text)
    assert text == expected

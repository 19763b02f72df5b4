import pytest

from isoline.advice.rewriter.mending import mended, reopened
from scripted import judge_of, scripted_rewriter

TEXT = "Residents must subsequently obtain an official permit prior to any alterations."
LOSSY = "Residents must then get a permit before any changes."
WHOLE = "Residents must then get an official permit before any changes."


@pytest.mark.parametrize(
    ("old", "new", "lost", "expected"),
    [
        ("We need an official permit now.", "We need a permit now.", "official", None),
        ("We found a kidney stone there.", "We found a kidney problem there.", "stone", None),
        ("We sell tea, milk, or jam.", "We sell tea, or jam.", "milk", None),
        ("We sing and dance there.", "We sing there.", "dance", None),
        ("We sing and dance there.", "We sang there.", "dance", "We sang there."),
        (
            "We left, waving at them.",
            "We left, smiled at them.",
            "waving",
            "We left, smiled at them.",
        ),
    ],
)
def test_a_word_is_put_back_only_where_it_fits(raters, old, new, lost, expected):
    before, after = raters.english.parser.parse([old, new])
    assert mended(before, [after], {lost}) == (expected or old)


@pytest.mark.parametrize(
    ("old", "new", "opening"),
    [
        ("Afterwards we sing and dance there.", "Then we sing there.", "Then we sing and dance"),
        ("So we saw an old dance.", "Then we saw a play.", "Then we saw an old dance"),
        ("It is late; we dance and go.", "It is late.|We go.", "It is late. We dance"),
        (
            "It got worse by far at the dance.",
            "It got much worse.",
            "It got worse by far at the dance",
        ),
    ],
)
def test_a_new_start_runs_up_to_the_lost_word(raters, old, new, opening):
    before, *after = raters.english.parser.parse([old, *new.split("|")])
    assert reopened(before, after, {"dance"}).rstrip(".") == opening


def test_a_mended_answer_is_offered_without_another_try(raters):
    text = "Residents must subsequently obtain a yellow permit prior to any alterations."
    outcome = scripted_rewriter(LOSSY).rewrite(judge_of(raters, text), 1)
    assert [choice.rewrite.text for choice in outcome.choices] == [
        LOSSY.replace("a permit", "a yellow permit")
    ]
    assert outcome.n_tries == 1


@pytest.mark.parametrize(("is_tuned", "has_examples"), [(True, False), (False, True)])
def test_only_an_untuned_model_is_shown_examples(raters, is_tuned, has_examples):
    rewriter = scripted_rewriter(WHOLE, is_tuned=is_tuned)
    rewriter.rewrite(judge_of(raters, TEXT), 1)
    roles = [message.role for message in rewriter.proposer.requests[0].messages]
    assert ("assistant" in roles) == has_examples


def test_a_remark_in_brackets_is_put_back(raters):
    old, new = "The rules (see part 2) apply to all guests.", "The rules apply to all guests."
    before, after = raters.english.parser.parse([old, new])
    assert mended(before, [after], {"part"}) == old


def test_a_word_is_put_back_before_a_split(raters):
    texts = ["Ask the surveyor, who has a key.", "Ask the builder.", "They have a key."]
    before, *after = raters.english.parser.parse(texts)
    assert mended(before, after, {"surveyor"}) == "Ask the surveyor. They have a key."

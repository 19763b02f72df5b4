import pytest

from isoline.advice.fixing import fix
from isoline.advice.reasons import explain
from isoline.advice.targets import rank_targets
from isoline.base.levels import Level
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.languages.en.causes import find_causes
from isoline.languages.en.rating.reading import read
from isoline.prose.formats import FORMATS
from samples import ALSO_HARD, EASY, HARD

A2 = Settings(target=Level.A2)


@pytest.mark.parametrize(
    ("kind", "marked"),
    [
        ("noun-stack", "We need a new [water quality control system] for the town."),
        ("nominalisation", "They began the [examination] of the old papers."),
        ("series", "You need [a warm coat, strong boots, a good map, and some food]."),
        ("passive", "The plan [was rejected] by the council."),
        ("clauses", "We stayed at home all day [because the roads were covered in snow]."),
        (
            "subject-verb-gap",
            "The report, [which the council had sent to all of its members in May], was wrong.",
        ),
    ],
)
def test_each_cause_has_its_own_range(raters, kind, marked):
    text = marked.replace("[", "").replace("]", "")
    (parse,) = raters.english.parser.parse([text])
    causes = {
        cause.kind: cause
        for cause in find_causes(parse, read(parse, raters.english.vocabulary), [])
    }
    assert causes[kind].spans == [(marked.index("["), marked.index("]") - 1)]


@pytest.mark.parametrize(
    ("text", "can_leave"),
    [
        ("You may keep the flat as long as you pay the rent on time.", False),
        ("You must not enter the flat unless the owner has agreed to it.", False),
        ("We will write to you when the builders have finished all the work.", False),
        ("We will only pay the people who have finished all of the work.", False),
        ("We did not leave the town because the roads were covered in snow.", False),
        ("We stayed at home all day because the roads were covered in snow.", True),
        ("We went to see the castle, which the king had built in 1300.", True),
    ],
)
def test_only_a_clause_that_can_leave_is_said_to(raters, text, can_leave):
    (parse,) = raters.english.parser.parse([text])
    causes = find_causes(parse, read(parse, raters.english.vocabulary), [])
    (message,) = [cause.message for cause in causes if cause.kind == "clauses"]
    assert ("its own sentence" in message) == can_leave


def test_a_noun_with_no_verb_hides_no_action(raters):
    (parse,) = raters.english.parser.parse(["We saw no evidence of a portion of the money."])
    assert find_causes(parse, read(parse, raters.english.vocabulary), []) == []


def test_a_lone_passive_with_no_agent_is_left_alone(raters):
    (parse,) = raters.english.parser.parse(["The bridge was built in 1962."])
    assert find_causes(parse, read(parse, raters.english.vocabulary), []) == []


def test_at_most_three_reasons_come_in_order_of_effect(raters):
    text = f"{HARD[:-1]}, which were rejected by the water quality control board when it met."
    review = Review(Document(raters, FORMATS["text"]).analyse(text), A2)
    reasons = explain(raters, review, review.analysis[0])
    effects = [reason.effect for reason in reasons]
    assert 2 <= len(reasons) <= 3
    assert effects == sorted(effects, reverse=True)
    assert reasons[0].kind == "hard-words"


def test_the_longer_of_two_hard_sentences_is_the_first_target(raters):
    long = f"{HARD[:-1]}, and t{ALSO_HARD[1:]}"
    review = Review(Document(raters, FORMATS["text"]).analyse(f"{EASY} {HARD} {long}"), A2)
    assert [target.sentence.text for target in rank_targets(review)] == [long, HARD]


def test_fixing_leaves_quoted_words_alone(raters):
    quote = "we will commence the comprehensive investigation"
    text = f"The spokesman subsequently informed numerous journalists that “{quote}”."
    result = fix(Document(raters, FORMATS["text"]), text, A2)
    assert result.rewrites
    assert quote in result.after.analysis.text

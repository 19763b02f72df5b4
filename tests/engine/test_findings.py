import pytest

from isoline.advice.silencing import silencing_comment
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.prose.formats import FORMATS
from samples import ALSO_EASY, ALSO_HARD, EASY, HARD


@pytest.fixture
def review(raters):
    def run(text, format="markdown", **values):
        settings = Settings().updated({k.replace("_", "-"): v for k, v in values.items()})
        analysis = Document(raters, FORMATS[format], settings.audience).analyse(text)
        return Review(analysis, settings)

    return run


def marked(review, code):
    return [review.analysis.text[f.start : f.end] for f in review.findings() if f.code == code]


def test_hard_sentences_and_their_words_are_marked(review):
    result = review(f"{EASY} {HARD.replace('peripatetic', '**peripatetic**')}")
    assert result.hard == [1]
    assert "peripatetic" in marked(result, "hard-word")


def test_a_run_of_hard_windows_is_one_passage(review):
    result = review(" ".join([EASY] * 4 + [HARD, ALSO_HARD] * 2 + [ALSO_EASY] * 4), window=3)
    assert marked(result, "hard-passage") == [" ".join([HARD, ALSO_HARD] * 2)]


def test_one_hard_sentence_is_no_passage(review):
    assert marked(review(f"{EASY} {HARD} {EASY}", window=1), "hard-passage") == []


def test_quiet_marks_cover_only_the_opening(review):
    assert marked(review(HARD, marks="quiet"), "hard-sentence") == [HARD[:41]]


def test_a_few_words_are_flagged_only_for_a_hard_one(review):
    result = review("- Epistemological ramifications\n- The big house\n", target="B1")
    assert len(result.analysis.rated) == 2
    assert result.marked == [0]


def test_a_rule_can_be_switched_off(review):
    result = review(HARD, severity={"hard-word": "off", "hard-sentence": "error"})
    assert [(f.code, f.severity) for f in result.findings()] == [("hard-sentence", "error")]


def test_known_words_stop_raising_the_score(review):
    known = review(
        HARD, known_words=["Remuneration", "peripatetic", "promulgation", "deliberation"]
    )
    assert known.analysis.score < review(HARD).analysis.score - 0.2
    assert not {"peripatetic", "deliberations"} & set(marked(known, "hard-word"))


def test_quotations_can_be_left_unchecked(review):
    text = f"> {HARD}\n\n“{HARD}”\n\n{ALSO_HARD}"
    assert review(text).hard == [0, 1, 2]
    assert review(text, check_quotations=False).hard == [2]


@pytest.mark.parametrize(
    ("comment", "still_hard"),
    [("ignore-sentence", [0, 2, 3]), ("ignore-block", [0, 3]), ("off", [0]), ("ignore-file", [])],
)
def test_comments_silence(review, comment, still_hard):
    text = f"{HARD}\n\n<!-- isoline: {comment} -->\n{HARD} {ALSO_HARD}\n\n{HARD}\n"
    assert review(text).hard == still_hard


def test_on_ends_off(review):
    assert review(f"<!-- isoline: off -->\n\n{HARD}\n\n<!-- isoline: on -->\n\n{HARD}").hard == [1]


@pytest.mark.parametrize("number", range(4))
@pytest.mark.parametrize(
    ("format", "template"),
    [
        ("markdown", "{0} {1}\n\n- {0}\n- {1}\n"),
        ("markdown", "> {0}\r\n> {1}\r\n\r\n| a | b |\r\n|---|---|\r\n| {0} | {1} |\r\n"),
        ("html", "<p>{0} {1}</p>\n<ul><li>{0}</li><li>{1}</li></ul>"),
        ("latex", "{0} {1}\n\n{0}\n{1}\n"),
        ("rst", "{0}\n\n{1}\n\n.. note::\n\n   {0}\n\n{1}\n"),
        ("asciidoc", "{0}\n{1}\n\n* {0}\n* {1}\n"),
    ],
)
def test_the_offered_comment_silences_that_sentence_alone(review, format, template, number):
    text = template.format(HARD, ALSO_HARD)
    before = review(text, format)
    chosen = before.hard[number]
    offset, comment, _ = silencing_comment(before.analysis, before.analysis[chosen])
    after = review(text[:offset] + comment + text[offset:], format)
    assert after.analysis.texts == before.analysis.texts
    assert after.hard == [n for n in before.hard if n != chosen]


def test_front_matter_sets_the_target(review):
    assert review(f"---\nisoline-target: c2\n---\n{HARD}", target="A2").hard == []
    bad = review(f"---\nisoline-target: Z9\n---\n{HARD}")
    assert bad.hard == [0]
    assert "'Z9' is not a CEFR level" in bad.problems[0][0]

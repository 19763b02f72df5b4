import pytest

from isoline.advice.rewriter.masking import Mask
from isoline.advice.rewrites import Rewrite, apply_rewrites
from scripted import judge_of

FRAME = "Residents must subsequently obtain {} prior to the commencement of alterations."
PLAIN = "Residents must then get {} before they start changes."


def written(raters, text, answer, format="markdown"):
    """The new source, or None if the answer is dropped."""
    judge = judge_of(raters, text, format)
    draft = Mask(judge).draft(answer)
    rewrite = None if isinstance(draft, tuple) else judge.weigh(draft)
    return apply_rewrites(text, [rewrite]) if isinstance(rewrite, Rewrite) else None


@pytest.mark.parametrize(
    ("format", "source", "shown"),
    [
        ("markdown", "the [blue form](https://example.org/a_b)", "the blue form"),
        ("markdown", "the **blue *paper* form**", "the blue paper form"),
        ("markdown", "`a.key` and $x^2$", "X1 and X2"),
        ("markdown", "the [`a.key` file](a.md)", "the X1 file"),
        ("markdown", "a form[^1]", "a form"),
        ("markdown", "the “blue form”", "the “blue form”"),
        ("html", "the <a href='a'><b>blue</b> form</a> &amp; pen", "the blue form & pen"),
        ("latex", r"5\% of \emph{the form} and $x$", "5% of the form and X1"),
        ("rst", "the ``a.key`` *form*", "the X1 form"),
        ("text", "{form_name} and %(pen)s", "X1 and X2"),
    ],
)
def test_markup_comes_back_intact(raters, format, source, shown):
    assert Mask(judge_of(raters, FRAME.format(source), format)).text == FRAME.format(shown)
    assert written(raters, FRAME.format(source), PLAIN.format(shown), format) == PLAIN.format(
        source
    )


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("the [blue form](a.md)", "the form"),
        ("the *blue* form and a blue pen", "the blue form and a pen"),
        ("`a` from `b`", "X2 from X1"),
        ("`a` from `b`", "X1"),
        ("`a`", "X1 and X2"),
        ("`a`", "X12"),
        ("the form", "the [form](https://example.org)"),
        ("the form", "the <b>form</b>"),
        ("the “blue form”", "the “form”"),
    ],
)
def test_an_answer_that_loses_moves_or_adds_markup_is_dropped(raters, source, shown):
    assert written(raters, FRAME.format(source), PLAIN.format(shown)) is None


def test_quotation_marks_that_the_model_left_out_are_put_back(raters):
    text = FRAME.format("the “blue form”")
    assert written(raters, text, PLAIN.format("the blue form")) == PLAIN.format("the “blue form”")


def test_a_link_may_move_to_the_start(raters):
    text = "Subsequent authorisation is obtainable from [the office](a.md)."
    assert written(raters, text, "The office can say yes later.") == (
        "[The office](a.md) can say yes later."
    )


def test_a_footnote_stays_after_the_last_full_stop(raters):
    answer = "Residents must then get it. They can then start changes."
    assert written(raters, FRAME.format("it") + "[^1]", answer) == answer + "[^1]"


def test_wrapped_lines_stay_wrapped(raters):
    text = (
        "- Residents must subsequently obtain\r\n  it prior to the commencement of alterations.\r\n"
    )
    assert written(raters, text, PLAIN.format("it")) == (
        "- Residents must then get it before\r\n  they start changes.\r\n"
    )


def test_the_writers_own_x1_is_not_taken_for_code(raters):
    mask = Mask(judge_of(raters, FRAME.format("model X1 from `a`"), "markdown"))
    assert mask.text == FRAME.format("model X1 from Z1")

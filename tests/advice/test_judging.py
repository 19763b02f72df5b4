import pytest

from isoline.advice.fixing import fix
from isoline.advice.judging import Judge, Policy, Refusal
from isoline.advice.rules import by_rules, sound_rewrites
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.prose.formats import FORMATS, Format
from isoline.scoring.draft import Draft
from samples import EASY, HARD

A1 = Settings().updated({"target": "A1"})
WORDY = "We will purchase the tickets prior to the dinner."


@pytest.fixture
def judge_of(raters):
    def build(text, number=0, format="markdown", **policy):
        review = Review(Document(raters, FORMATS[format]).analyse(text), A1)
        return Judge(raters, review, review.analysis[number], Policy(**policy))

    return build


def whole(text):
    return Draft("edit", "Rewrite", (text,), (0, 1))


@pytest.mark.parametrize(
    ("text", "new", "ground"),
    [
        ("You may subsequently withdraw your consent.", "You may take back your word.", "term"),
        ("We purchased it. “Buy” means to pay us.", "We buy it.", "term"),
        ("We purchased `it`.", "We got it.", "markup"),
        ("We got a big house.", "We procured a big house.", "level"),
        ("You must procure numerous tickets.", "You may get many tickets.", "meaning"),
    ],
)
def test_any_proposer_is_told_why_a_draft_fails(judge_of, text, new, ground):
    outcome = judge_of(text).weigh(whole(new))
    assert isinstance(outcome, Refusal)
    assert outcome.ground == ground


def test_another_proposer_plugs_into_the_loop(raters):
    def propose(judge):
        if judge.sentence.text == WORDY:
            yield judge.weigh(whole("We will buy the tickets before the dinner."))

    document = Document(raters, FORMATS["text"])
    result = fix(document, f"{EASY} {WORDY}", A1, proposers=[propose])
    assert result.after.analysis.text == f"{EASY} We will buy the tickets before the dinner."


def test_small_gains_are_offered_only_together(judge_of):
    singles = sound_rewrites(judge_of(WORDY))
    beyond_each = 0.01 - min(rewrite.gain.delta for rewrite in singles)
    (offer,) = by_rules(judge_of(WORDY, min_gain=beyond_each))
    assert offer.draft.kind == "several"
    assert offer.title.startswith("Replace “purchase” with “")
    assert "purchase" not in offer.text
    assert "prior" not in offer.text


def test_every_offer_is_a_clear_gain(judge_of):
    offers = by_rules(judge_of(f"{HARD[:-1]}, and {WORDY.lower()}"))
    assert {offer.gain.verdict for offer in offers} == {"easier"}


@pytest.mark.parametrize(
    "text",
    [
        "We will purchase the tickets, and they will purchase the seats.",
        "We will purchase the tickets. They will purchase the seats.",
        "# Purchase\n\nWe will purchase the tickets.",
    ],
)
def test_one_of_two_uses_is_never_changed(judge_of, text):
    assert all("buy" not in rewrite.text for rewrite in sound_rewrites(judge_of(text)))
    assert "buy" in sound_rewrites(judge_of(WORDY.replace("prior to", "for")))[0].text


@pytest.mark.parametrize(
    ("format", "opening", "line"),
    [
        ("markdown", "", "{} "),
        ("markdown", "", "> {}\n"),
        ("markdown", "| a | b |\n|---|---|\n", "| one | {} |\n"),
        ("html", "<p>", "<b>{}</b> "),
        ("latex", "", "{}\n"),
    ],
)
def test_a_draft_is_not_read_back_with_its_whole_block(
    judge_of, monkeypatch, format, opening, line
):
    text = opening + line.format(EASY) * 300 + line.format(WORDY) + line.format(EASY) * 300
    analysis = judge_of(text, format=format).review.analysis
    judge = judge_of(text, analysis.texts.index(WORDY), format)
    sizes, extract = [], Format.extract
    monkeypatch.setattr(Format, "extract", lambda *a: sizes.append(len(a[1])) or extract(*a))
    rewrite = by_rules(judge)[0]
    assert text[rewrite.start : rewrite.end] in WORDY
    assert max(sizes) < 1_500

import random

import pytest

from isoline.base.errors import InputError
from isoline.base.settings import Settings
from isoline.engine.document import MAX_CHARACTERS, Document
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS
from isoline.scoring import rater as rater_module
from samples import ALSO_EASY, ALSO_HARD, CASES, EASY, GERMAN, HARD, ROOT

MARKDOWN = FORMATS["markdown"]
INSERTIONS = [
    "", "a", " ", ". ", "\n", "\n\n", "\r\n", "```\n", "`", "# ", "- ", "> ", "*", '"', "---\n",
    "<!--", "-->", "$$\n", "[link](x)", "😀", "    ", "<!-- isoline: off -->\n", EASY, HARD,
]  # fmt: skip


def outcome(analysis):
    sentences = [(s.text, s.start, s.end, s.rating) for s in analysis]
    findings = Review(analysis, Settings(window=3)).findings()
    return sentences, analysis.score, analysis.contour(3).tolist(), findings, analysis.skipped


@pytest.fixture
def parsed(raters, monkeypatch):
    """Every sentence that reaches the parser, starting from an empty cache."""
    calls = []
    parse = raters.english.parser.parse
    monkeypatch.setattr(
        raters.english.parser, "parse", lambda texts: calls.extend(texts) or parse(texts)
    )
    raters.english._recent.clear()
    return calls


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("format", ["markdown", "text"])
def test_any_edits_give_the_same_result_as_a_fresh_analysis(raters, format, seed):
    draw = random.Random(seed)
    text = (ROOT / "examples/3-backup-guide.md").read_text("utf-8")
    document = Document(raters, FORMATS[format])
    for step in range(20):
        start = draw.randrange(len(text))
        text = text[:start] + draw.choice(INSERTIONS) + text[start + draw.choice([0, 1, 30]) :]
        edited = document.analyse(text)
        if step % 10 == 9:
            raters.english._recent.clear()  # So that sentences are also parsed in other batches.
        assert outcome(edited) == outcome(Document(raters, FORMATS[format]).analyse(text))


def test_an_edit_parses_only_the_sentence_that_changed(raters, parsed):
    document = Document(raters, MARKDOWN)
    document.analyse(f"{EASY} {HARD}\n\n{ALSO_EASY}\n")
    assert sorted(parsed) == sorted([EASY, HARD, ALSO_EASY])
    parsed.clear()
    raters.english._recent.clear()  # The document must remember, however small this cache.
    document.analyse(f"{EASY.replace('cat', 'dog')} {HARD}\n\n{ALSO_EASY}\n")
    assert parsed == ["The dog is in the garden."]


def test_moving_wrapping_and_marking_up_parse_nothing(raters, parsed):
    document = Document(raters, MARKDOWN)
    document.analyse(f"{EASY} {HARD}\n\n{ALSO_EASY}\n")
    parsed.clear()
    wrapped = HARD.replace(" of ", "\nof ")
    analysis = document.analyse(f"# Title\n\n{ALSO_EASY}\n\n{wrapped}\n\n- *{EASY}*\n")
    assert analysis.texts == [ALSO_EASY, HARD, EASY]
    assert parsed == []


def test_a_budget_analyses_the_focus_first_and_ends_with_the_same_result(raters):
    text = "".join(f"We saw {n} birds today.\n\n" for n in range(40))
    document = Document(raters, MARKDOWN)
    analysis = document.analyse(text, focus=(len(text) - 5, len(text)), budget=4)
    assert not analysis.complete
    assert "We saw 39 birds today." in analysis.texts
    assert "We saw 20 birds today." not in analysis.texts
    while not analysis.complete:
        analysis = document.analyse(text, budget=4)
    assert outcome(analysis) == outcome(Document(raters, MARKDOWN).analyse(text))


def test_steps_follow_each_other_for_as_long_as_they_may(raters):
    text = "".join(f"We saw {n} birds today.\n\n" for n in range(40))
    document, answers = Document(raters, MARKDOWN), iter([True, True, False])
    assert len(document.analyse(text, budget=4, may_go_on=answers.__next__)) == 12
    assert document.analyse(text, budget=4, may_go_on=lambda: True).complete


def test_parting_a_paragraph_fits_in_one_step(raters):
    half = " ".join(f"We saw {n} birds today." for n in range(10))
    document = Document(raters, MARKDOWN)
    document.analyse(f"{half} {half}")
    assert document.analyse(f"{half}\n\n{half}", budget=4).complete


def test_the_cache_is_bounded(raters, monkeypatch):
    monkeypatch.setattr(rater_module, "_CACHED_SENTENCES", 3)
    rater = Raters().english
    rater.parser = raters.english.parser
    assert len(rater.rate(f"I have {n} pens." for n in range(9))) == 9
    assert len(rater._recent) == 3


def test_one_failing_sentence_leaves_the_others_their_levels(raters, parsed, monkeypatch):
    parse = raters.english.parser.parse
    monkeypatch.setattr(
        raters.english.parser, "parse", lambda texts: 1 / 0 if HARD in texts else parse(texts)
    )
    analysis = Document(raters, MARKDOWN).analyse(f"{EASY} {HARD}")
    raters.english._recent.clear()
    assert [s.level is None for s in analysis] == [False, True]
    assert Review(analysis, Settings()).unrated == {"could not be analysed": 1}


def test_other_languages_get_no_level(raters):
    case = CASES["lang-mixed"]
    analysis = Document(raters, MARKDOWN).analyse(case["text"])
    for sentence in analysis:
        is_foreign = any(words in sentence.text for words in case["no_level_for"])
        assert (sentence.level is None) == is_foreign
    assert len(analysis) == 4
    assert analysis.score == analysis[0].rating.score


def test_an_endless_sentence_is_reported_rather_than_dropped(raters):
    analysis = Document(raters, MARKDOWN).analyse("and then we " * 500)
    assert Review(analysis, Settings()).unrated == {"too long to be one sentence": 1}


def test_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="over the limit"):
        Document(Raters(), MARKDOWN).analyse("a" * (MAX_CHARACTERS + 1))


@pytest.mark.parametrize("seed", range(10))
def test_a_documents_score_lies_within_its_sentences_and_ignores_length(raters, seed):
    draw = random.Random(seed)
    text = " ".join([EASY, *draw.choices([EASY, ALSO_EASY, HARD, ALSO_HARD, GERMAN], k=seed)])
    analysis = Document(raters, MARKDOWN).analyse(text)
    scores = analysis.scores[analysis.rated]
    assert scores.min() <= analysis.score <= scores.max()
    longer = Document(raters, MARKDOWN).analyse(f"{text}\n\n" * 7)
    assert longer.score == pytest.approx(analysis.score, abs=0.011)

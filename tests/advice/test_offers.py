"""What is offered for whole documents: right senses, lists and explanations."""

import json

import pytest

from isoline.advice.explaining import explanations
from isoline.advice.fixing import fix
from isoline.advice.judging import Judge, Policy
from isoline.advice.rewrites import apply_rewrites
from isoline.advice.rules import by_rules, find_rewrites, sound_rewrites
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.prose.formats import FORMATS
from samples import ROOT

CASES = list(map(json.loads, (ROOT / "tests/data/rewrites.jsonl").read_text("utf-8").splitlines()))
LEAD = "Common symptoms include"
ITEMS = ["fever,", "persistent cough,", "shortness of breath,", "muscle pain, and", "fatigue."]
SERIES = f"{LEAD} {' '.join(ITEMS)}"


def reviewed(raters, text, format="markdown", target="A2"):
    settings = Settings().updated({"target": target})
    return Review(Document(raters, FORMATS[format]).analyse(text), settings)


def offers(raters, text, format="markdown", target="A2", **policy):
    review = reviewed(raters, text, format, target)
    judges = (Judge(raters, review, sentence, Policy(**policy)) for sentence in review.analysis)
    return [apply_rewrites(text, [r]) for judge in judges for r in sound_rewrites(judge)]


@pytest.mark.parametrize("case", CASES, ids=[case["never"][0] for case in CASES])
def test_known_mistakes(raters, case):
    found = offers(raters, case["text"], "text", case["target"])
    assert [text for text in found if any(never in text for never in case["never"])] == []


@pytest.mark.parametrize(
    ("text", "word", "is_offered"),
    [
        ("These lamps consume very little energy.", "use", True),
        ("You may appeal pursuant to section 4.", "under", True),
        ("They consume a lot of novels.", "use", False),
        ("We anticipate that the bus will be late.", "expect", True),
        ("The new town is considerably larger.", "much", True),
        ("The town has grown considerably since then.", "much", False),
        ("The change results in some files being lost.", "causes", False),
        ("You are solely responsible for the costs.", "only", False),
        ("It is used in primary lactose intolerance.", "main", False),
        ("There are substantially more red cars than blue ones.", "much", False),
        ("A permit is required in order to park here.", "required to", False),
    ],
)
def test_a_sense_needs_its_evidence(raters, text, word, is_offered):
    assert any(f" {word} " in offer for offer in offers(raters, text)) == is_offered


@pytest.mark.parametrize(
    ("text", "is_offered"),
    [
        ("We will commence the work prior to the winter.", True),
        ("She said, “We will commence the work prior to the winter.”", False),
        (
            'She said, "It is time. We will commence the work prior to the winter. It is cold."',
            False,
        ),
        ("She said, “It is time.” We will commence the work prior to the winter.", True),
    ],
)
def test_the_editor_does_not_reword_a_quotation(raters, text, is_offered):
    review = reviewed(raters, text)
    assert any(find_rewrites(raters, review, s) for s in review.analysis) == is_offered


def test_that_a_word_fits_is_no_evidence_that_it_means_the_same(raters):
    text = "The two kings signed a treaty last year."
    assert any("agreement" in offer for offer in offers(raters, text))
    review = reviewed(raters, text)
    assert not by_rules(Judge(raters, review, review.analysis[0], Policy(min_gain=0)))


def test_a_near_swap_with_no_evidence_is_only_listed_and_only_in_everyday_text(raters):
    text = "The old man was a ruthless leader."
    assert any("cruel" in offer for offer in offers(raters, text))
    review = reviewed(raters, text)
    assert not by_rules(Judge(raters, review, review.analysis[0], Policy(min_gain=0)))
    settings = Settings().updated({"target": "A1"})
    assert not fix(Document(raters, FORMATS["text"]), text, settings).rewrites
    assert not offers(raters, f"{text} The plaintiff sued the defendant for negligence.")


@pytest.mark.parametrize(
    ("format", "frame", "opening", "item", "closing"),
    [
        ("markdown", "Rest. {} Call us.\n", "\n", "\n- {}", "\n\n"),
        ("markdown", "{}\r\n", "\r\n", "\r\n- {}", ""),
        ("rst", "{}\n\nCall us.\n", "\n", "\n- {}", ""),
        ("text", "{}\n", "", "\n- {}", ""),
        ("asciidoc", "{}\n", "\n", "\n* {}", ""),
        ("latex", "{}\n", "\n\\begin{itemize}", "\n  \\item {}", "\n\\end{itemize}"),
        ("html", "<p>{} Call us.</p>", "</p>\n<ul>", "\n  <li>{}</li>", "\n</ul>\n<p>"),
    ],
)
def test_a_list_is_in_the_documents_markup(raters, format, frame, opening, item, closing):
    listed = f"{LEAD}:{opening}{''.join(map(item.format, ITEMS))}{closing}"
    expected = frame.replace("{} ", "{}").format(listed)
    assert offers(raters, frame.format(SERIES), format, kinds={"list"}) == [expected]


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("markdown", f"- {SERIES}\n"),
        ("markdown", f"> {SERIES}\n"),
        ("markdown", f"a | b\n--|--\n{SERIES} | c\n"),
        ("markdown", f"{SERIES}\n\n- Another list.\n"),
        ("markdown", SERIES.replace("fever, persistent", "*fever, persistent*")),
        ("html", f"<td>{SERIES}</td>"),
        ("html", f"<p>{SERIES.replace('fever, persistent', '<b>fever, persistent</b>')}</p>"),
        ("latex", f"\\caption{{\n{SERIES}\n}}\n"),
    ],
)
def test_no_list_where_it_would_break_the_markup(raters, format, text):
    assert offers(raters, text, format, kinds={"list"}) == []


@pytest.mark.parametrize(
    ("first", "expected"),
    [
        ("We hope to avoid litigation.", "We hope to avoid litigation (taking a case to court)."),
        ("We hope to avoid litigation (a court case).", None),
        ("We hope to avoid [litigation](a.md).", None),
        ("“Litigation” means a case in court.", None),
        ("We pay no litigation costs.", None),
    ],
)
def test_a_term_is_explained_at_its_first_use(raters, first, expected):
    text = f"{first}\n\nThe court may stop the litigation."
    review = reviewed(raters, text)
    found = explanations(review, review.analysis[1])
    edited = [(text[: e.offset] + e.text + text[e.offset :]).split("\n")[0] for e in found]
    assert edited == [expected] * bool(expected)

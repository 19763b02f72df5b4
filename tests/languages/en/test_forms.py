"""How a word is typed neither hides nor invents difficulty."""

import json
import random
import unicodedata

import pytest

import isoline
from isoline.assessment.essays import read_essays
from isoline.languages.catalog import features_of
from isoline.languages.en.rating.detection import is_english
from isoline.languages.en.rating.reading import read
from isoline.prose.formats import FORMATS
from samples import ROOT

CASES = list(map(json.loads, (ROOT / "tests/data/levels.jsonl").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_cases(case):
    report = isoline.analyze(case["text"], target=case.get("target", "B2"))
    assert report.score is not None
    if "like" in case:
        assert report.score == pytest.approx(isoline.analyze(case["like"]).score, abs=0.1)
    else:
        assert bool(report.diagnostics) == case["flagged"]


@pytest.mark.parametrize(
    ("typed", "like"),
    [
        (unicodedata.normalize("NFD", "Zoë ran a naïve café."), "Zoe ran a naive cafe."),
        ("We read the 𝐛𝐢𝐠 ｎｅｗ book.", "We read the big new book."),
        ("The encyclopædia is on the shelf.", "The encyclopedia is on the shelf."),
        ("My neighbour's favourite tyres are grey.", "My neighbor's favorite tires are gray."),
        ("You may re-enter the pre-school later.", "You may reenter the preschool later."),
        ("Send an e-mail to the co-owner.", "Send an email to the co-owner."),
        ("It`s not Tom`s dog.", "It's not Tom's dog."),
        ("Wait 1½ hours for the bread.", "Wait 1 1/2 hours for the bread."),
        ("The doctors¹ like this Acme™ soap.", "The doctors like this Acme soap."),
        ("✅Bring your lunch🍎and a coat🙂.", "Bring your lunch and a coat."),
        ("He said--'go home'--and left.", "He said -- 'go home' -- and left."),
        ("Go home→then call me.", "Go home → then call me."),
    ],
)
def test_the_form_of_a_word_does_not_move_the_level(typed, like):
    assert abs(isoline.compare(like, typed).delta) <= 0.1


def test_the_form_of_a_word_does_not_move_a_feature(raters):
    plain = "The first office has a naive cafe, and I don't like its fish."
    typed = unicodedata.normalize(
        "NFD", "🙂The ﬁrst oﬃce has a naïve café, and I don´t like its ﬁsh."
    )
    one, other = read_essays(raters, [(text, FORMATS["text"]) for text in (plain, typed)])
    assert (one.n_words, one.parses()) == (other.n_words, other.parses())
    assert one.counts(tuple(features_of())) == other.counts(tuple(features_of()))


def test_tokens_cover_the_writers_own_characters(raters):
    draw = random.Random(0)
    parts = [*'ﬃ½²é🙂´—…→™\u0301\ufe0f"-', "--", "co-", "cat", "The", "1", " ", " ", " "]
    texts = [" ".join("".join(draw.choices(parts, k=9)).split()) or "a" for _ in range(300)]
    for text, parse in zip(texts, raters.english.parser.parse(texts), strict=True):
        assert all(text[token.start : token.end] == token.text for token in parse.tokens)
        covered = {i for token in parse.tokens for i in range(token.start, token.end)}
        assert all(i in covered for i, character in enumerate(text) if character != " ")
        assert sum(token.head == i for i, token in enumerate(parse.tokens)) == 1
        parse.in_standard_form()
        read(parse, raters.english.vocabulary)


def names_in(raters, text):
    (parse,) = raters.english.parser.parse([text])
    return [
        text[u.start : u.end] for u in read(parse, raters.english.vocabulary) if u.kind == "name"
    ]


@pytest.mark.parametrize(
    "text",
    [
        "The Licensee shall indemnify the Licensor against all Consequential Losses.",
        "Tell us if you take Warfarin, Apixaban or Ramipril, or have Acute Otitis Media.",
        "The Grantor conveys the Easement and the Chattels to the Trustee.",
        "IN NO EVENT SHALL THE AUTHORS BE LIABLE FOR ANY CLAIM, WHETHER IN TORT OR OTHERWISE.",
    ],
)
def test_capitals_hide_no_word(raters, text):
    assert names_in(raters, text) == []
    assert abs(isoline.compare(text.capitalize(), text).delta) <= 0.3


@pytest.mark.parametrize(
    "names",
    [
        ["Hunter Mason", "Emily Blunt", "Verity Lark", "Dr. Stern"],
        ["Yellowstone National Park", "Golden Gate Bridge", "Manchester United"],
        ["Oracle", "Phoenix", "Excel", "NATO", "npm", "Côte d'Ivoire"],
    ],
)
def test_real_names_stay_names(raters, names):
    assert names_in(raters, f"We like {', '.join(names)} and you.") == names


def test_a_hard_word_beside_a_name_is_graded(raters):
    assert names_in(raters, "She has Hodgkin Lymphoma.") == ["Hodgkin"]


def test_a_defined_term_is_never_swapped():
    sentence = "We must {} because the procedure requires numerous additional documents."
    assert any(
        s.original == "purchase" for s in isoline.suggest(sentence.format("purchase it"), "A1")
    )
    offers = isoline.suggest(sentence.format("keep our Legitimate Interests"), "A1")
    assert offers
    assert all("Legitimate Interests" in offer.rewritten for offer in offers)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Give amlodipine ramipril bisoprolol atorvastatin apixaban daily.", True),
        ("Ecchymoses petechiae purpura epistaxis haematuria melaena occur.", True),
        ("Install npm, uv, pip, ruff, mypy, tox.", True),
        ("Mutatis mutandis, estoppel precludes ultra vires novation.", True),
        ("Per os dosing potentiates de novo lipogenesis.", True),
        ("Ex vivo perfusion precedes in situ cannulation.", True),
        ("O comboio parte de novo amanhã de manhã.", False),
        ("Mae'r amgueddfa ar agor bob dydd yn yr haf.", False),
        ("Watoto wanacheza katika bustani kila siku.", False),
        ("Lorem ipsum dolor sit amet, consectetur adipiscing elit.", False),
    ],
)
def test_rare_words_alone_are_no_evidence_of_another_language(raters, text, expected):
    assert is_english(text, raters.english.vocabulary) == expected


def hard_words(text, **options):
    report = isoline.analyze(text, "markdown", "A2", **options)
    return [text[d.start : d.end] for d in report.diagnostics if d.code == "hard-word"]


def test_items_and_cells_have_their_hard_words_flagged():
    text = "- Urticaria\n- A cold\n\n| Name | Use |\n|---|---|\n| Bad dyspnoea | npm |\n"
    assert hard_words(text) == ["Urticaria", "dyspnoea"]


@pytest.mark.parametrize(
    ("entry", "text", "expected"),
    [
        ("punitive damages", "Expect punitive damages.", []),
        ("punitive damages", "Expect punitive sanctions.", ["punitive", "sanctions"]),
        ("punitive damages", "Expect punitive, damages.", ["punitive", "damages"]),
        ("Load-Balancer", "We like load balancers.", []),
        ("Crohn's ileitis", "I have Crohn’s ileitis.", []),
        ("Crohn's ileitis", "I have ileitis.", ["ileitis"]),
        ("co-ordinate", "They coordinated it.", []),
        ("hemorrhage", "It is a haemorrhage.", []),
        ("purée", "We like purees.", []),
    ],
)
def test_a_known_phrase_excuses_only_the_whole(entry, text, expected):
    assert hard_words(text) != []
    assert hard_words(text, known_words=[entry]) == expected

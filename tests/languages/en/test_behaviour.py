"""What any teacher would expect of the scores."""

import csv

import pytest

import isoline
from isoline.languages.en.rating.detection import is_english
from isoline.languages.en.rating.reading import read
from samples import HARD, ROOT


def deltas(kind):
    with (ROOT / "tests/data/behaviour.tsv").open(encoding="utf-8") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    pairs = [(row["before"], row["after"]) for row in rows if row["kind"] == kind]
    assert len(pairs) >= 20
    return {after: isoline.compare(before, after).delta for before, after in pairs}


@pytest.mark.parametrize("kind", ["name", "number"])
def test_swapping_a_name_or_a_number_hardly_moves_a_score(kind):
    assert {text: delta for text, delta in deltas(kind).items() if abs(delta) >= 0.2} == {}


@pytest.mark.parametrize("kind", ["clause", "synonym"])
def test_a_further_clause_or_a_rarer_word_does_not_lower_a_score(kind):
    changes = list(deltas(kind).values())
    assert sum(delta >= 0 for delta in changes) / len(changes) >= 0.95


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Run `ls` before you go.", "Run `find . -name '*.o' | xargs rm` before you go."),
        ("\"It's the council's job,\" she said.", "“It’s the council’s job,” she said."),
        (HARD, HARD.replace(" of ", "\r\nof ")),
    ],
)
def test_code_quotes_and_wrapping_move_nothing(before, after):
    assert isoline.compare(before, after, format="markdown").delta == 0


def test_the_examples_span_the_scale_in_order():
    paths = sorted((ROOT / "examples").glob("*.md"))
    reports = [isoline.analyze(path.read_text("utf-8"), "markdown") for path in paths]
    assert [r.score for r in reports] == sorted(r.score for r in reports)
    assert reports[0].level == "A1"
    assert reports[-1].level in ("C1", "C2")


def graded(raters, text):
    (parse,) = raters.english.parser.parse([text])
    return {text[u.start : u.end]: u.difficulty for u in read(parse, raters.english.vocabulary)}


def test_inflections_take_their_lemmas_level(raters):
    base = graded(raters, "We must scrutinize each child and carry the anomaly.")
    inflected = graded(raters, "We scrutinized the children while carrying the anomalies.")
    assert [inflected[w] for w in ("scrutinized", "children", "carrying", "anomalies")] == [
        base[w] for w in ("scrutinize", "child", "carry", "anomaly")
    ]
    assert base["child"] < 1.5 < 3.5 < base["anomaly"]


def test_a_words_level_depends_on_its_part_of_speech(raters):
    noun, verb = (
        raters.english.vocabulary.look_up("book", pos=pos).difficulty for pos in ("NOUN", "VERB")
    )
    assert noun < verb


def test_names_numbers_and_identifiers_are_not_hard_words(raters):
    words = graded(
        raters,
        "Wojciechowski put max_retries and 1,284.5 sq km in Antananarivo for getUserId, "
        "n and log(x).",
    )
    assert max(words.values()) < 1.5


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Kubelet reconciles pods.", True),
        ("Sauté chorizo; add orzo.", True),
        ("Wojciechowski visited Antananarivo.", True),
        ("She called it a coup de grâce and left.", True),
        ("Install numpy, scipy, pandas.", True),
        ("Le musée est gratuit le dimanche.", False),
        ("El museo no abre los lunes.", False),
        ("Het museum is op zondag gratis voor iedereen.", False),
        ("Die Kinder spielen im Garten.", False),
        ("Il museo è chiuso.", False),
        ("博物馆星期天免费。", False),
    ],
)
def test_language(raters, text, expected):
    assert is_english(text, raters.english.vocabulary) == expected

import math

import pytest
from handmade import RELATIVE, SIMPLE, parse_of

from isoline.features.counts import Counts
from isoline.features.hashed import HashedTable, pack_table
from isoline.features.tables import Usage
from isoline.features.words import ngram_words
from isoline.languages.catalog import count, value
from isoline.languages.en.features.families import families
from isoline.languages.en.tables import ORDERS, REGISTERS, Tables, shipped_tables
from isoline.research.manifest import seal
from lab.training import tables as training
from lab.training.reference import sample_evenly

CAT = {"word": "cat", "aoa": 2, "familiarity": 6, "concreteness": 7, "imageability": 7}


@pytest.fixture
def tables(tmp_path):
    text = {register: ["one two three four five"] * 2 for register in REGISTERS}
    text["fiction"] += ["The cat sat."] * 3 + ["The dog ran."]
    text["news"] += ["The dog won."]
    words = {register: list(map(ngram_words, lines)) for register, lines in text.items()}
    triples = training.count_constructions([SIMPLE, SIMPLE, RELATIVE])
    ratings = [
        {**CAT, "sense": None},
        {**CAT, "sense": "whip", "aoa": 7},
        {**CAT, "word": "dog", "sense": "animal", "aoa": 2},
        {**CAT, "word": "dog", "sense": "follow", "aoa": 6},
    ]
    rows = {
        **{f"ngrams-{order}": training.ngram_rows(words, order) for order in ORDERS},
        "constructions": training.construction_rows(triples),
        "lemmas": training.lemma_rows(triples),
        "norms": training.norm_rows(ratings),
    }
    for name, table in rows.items():
        training.write_table(tmp_path, name, table)
    seal(tmp_path, parameters={"constructions": triples.total()})
    return Tables(tmp_path)


def counted(tables, family):
    return Counts(({family: families(tables)[family].tally(SIMPLE)},))


def test_a_packed_table_returns_its_rows_and_hides_its_keys():
    rows = {f"word{n}": [n % 256, 1] for n in range(5000)}
    packed = pack_table(rows)
    table = HashedTable(packed)
    assert {key: table.get(key) for key in rows} == rows
    assert table.get("absent") == [0, 0]
    assert b"word" not in packed


def test_ngram_words_ignore_how_text_was_typed_or_tokenised():
    assert ngram_words("Don’t pay 250, it's well-known") == ngram_words(
        "do n't pay 7 it 's well known"
    )


def test_pooled_frequency(tables):
    assert tables.ngram_log_frequency("The cat") == pytest.approx(math.log(3), abs=0.03)
    assert tables.ngram_log_frequency("the dog") == pytest.approx(math.log(2))
    for phrase in ("dog ran", "cat the", "", "one two three four five six"):
        assert tables.ngram_log_frequency(phrase) == 0


def test_ngram_feature_follows_the_papers_formula(tables):
    counts = counted(tables, "ngrams")
    # Of four distinct words, fiction lists "the" (4 times) and "cat" (3); "dog" is a singleton.
    assert value("fiction_1gram", counts) == pytest.approx(2 * math.log(4 * 3) / 4, abs=0.03)
    assert value("news_1gram", counts) == 0


def test_mutual_information(tables):
    # Of 15 constructions, "see" governs 4 and "dog" depends in 2.
    usage = tables.construction("see", "obj", "dog")
    assert usage.frequency == 2
    assert usage.mutual_information == pytest.approx(math.log(2 * 15 / (4 * 2)), abs=0.06)
    assert tables.construction("see", "obj", "cat") == Usage(0, 0.0)


def test_norms_prefer_the_rating_without_a_sense(tables):
    assert tables.norms("cat").age_of_acquisition == pytest.approx(2)
    assert tables.norms("dog").age_of_acquisition == pytest.approx(4)
    assert tables.norms("see") is None
    counts = counted(tables, "norms")
    assert value("age_of_acquisition", counts) == pytest.approx(3)
    assert value("rated_words", counts) == pytest.approx(2 / 3)


def test_a_sample_spans_the_register():
    sentences = [f"this is sentence {n}" for n in range(100)]
    assert sample_evenly(sentences, 100) == sentences[3::4]
    assert sample_evenly(sentences, 1000) == sentences


def test_shipped_tables_know_usual_english():
    tables = shipped_tables()
    assert tables.ngram_log_frequency("a lot of") > tables.ngram_log_frequency("a lot for")
    usual, odd = (tables.construction(verb, "obj", "decision") for verb in ("make", "eat"))
    assert usual.frequency > odd.frequency
    assert usual.mutual_information > 1
    assert tables.norms("dog").concreteness > tables.norms("truth").concreteness


def test_names_and_numbers_are_not_sophisticated():
    parse = parse_of("Zbigniew/NNP/2/nsubj has/VBZ/0/root/have 8231/CD/2/obj")
    assert value("outside_general_2000", count(parse, ["outside_general_2000"])) == 0

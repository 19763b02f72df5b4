import math
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from handmade import COMPOUND, EMPTY, PASSIVE, RELATIVE, SIMPLE, SYMBOLS, parse_of

from isoline.base.errors import ModelError
from isoline.features.counts import Counts, merge
from isoline.languages.catalog import count, feature_contour, features_of, value
from isoline.languages.en.features import families
from isoline.languages.en.tables import Tables

TEXT = [SIMPLE, RELATIVE, SYMBOLS, COMPOUND, PASSIVE, SIMPLE]


def measure(name, *parses):
    return value(name, merge(count(parse, [name]) for parse in parses))


def test_contour_features_are_the_papers_57():
    assert Counter(features_of()[name].family for name in families.CONTOUR_FEATURES) == {
        "syntactic": 16,
        "lexical": 8,
        "sophistication": 5,
        "ngrams": 25,
        "kolmogorov": 3,
    }


def test_no_two_families_define_one_name():
    assert len(features_of()) == sum(
        len(family.definitions) for family in families.families(None).values()
    )


def test_the_reference_page_defines_exactly_the_features():
    page = (Path(__file__).parents[2] / "docs" / "features.md").read_text(encoding="utf-8")
    page = re.sub(r"(?s)## Short names.*?\n## ", "", page)
    cells = [cell for line in page.splitlines() if line[:1] == "|" for cell in line.split("|")]
    assert set(re.findall(r"`([a-z0-9_]+)`", " ".join(cells))) == set(features_of())


def test_worked_example_of_dependency_distance():
    parse = parse_of(
        "我/PRP/3/nsubj 特别/RB/3/advmod 喜欢/VB/0/root 热/JJ/5/amod 咖啡/NN/3/obj 。/./3/punct"
    )
    assert measure("dependency_distance_mean", parse) == 1.5
    assert measure("dependency_distance_max", parse) == 2
    assert measure("construction_variety", parse) == 4 / math.sqrt(4)
    assert measure("amod_share", parse) == 1 / 4
    assert measure("tree_depth", parse) == 3


def test_punctuation_adds_no_distance():
    parse = parse_of("Well/UH/3/discourse ,/,/1/punct go/VB/0/root")
    assert measure("dependency_distance_max", parse) == 1


@pytest.mark.parametrize(
    ("name", "parse", "expected"),
    [
        ("words_per_t_unit", COMPOUND, 12 / 2),
        ("premodifier_words_per_noun_phrase", PASSIVE, 1 / 3),
        ("postmodifier_words_per_noun_phrase", PASSIVE, 2 / 3),
        ("type_token_ratio", SIMPLE, 4 / 5),
        ("lexical_density", SIMPLE, 3 / 5),
        ("uber_index", SIMPLE, math.log10(5) ** 2 / math.log10(5 / 4)),
        ("noun_variation", SIMPLE, 2 / 3),
        ("determiner_density", SIMPLE, 2 / 5),
        ("wh_word_density", RELATIVE, 1 / 8),
        ("subordinate_clauses_per_sentence", RELATIVE, 1),
        ("prepositional_phrases_per_sentence", PASSIVE, 2),
        ("words_per_prepositional_phrase", PASSIVE, (5 + 2) / 2),
        ("words_per_noun_phrase", PASSIVE, (2 + 4 + 1) / 3),
        ("words_per_verb_phrase", PASSIVE, 8),
        ("passive_verbs", PASSIVE, 1),
        ("perfect_verbs", PASSIVE, 1),
        ("derived_words", PASSIVE, 2 / 4),
        ("irregular_forms", PASSIVE, 2 / 4),
        ("outside_ngsl", SIMPLE, 0),
        ("outside_ngsl", PASSIVE, 1 / 9),
    ],
    ids=lambda case: case if isinstance(case, str) else "",
)
def test_known_values(name, parse, expected):
    assert measure(name, parse) == pytest.approx(expected)


def test_a_window_divides_sums_and_does_not_average_ratios():
    assert measure("words_per_clause", SIMPLE, COMPOUND) == (5 + 12) / (1 + 3)


def test_a_window_counts_a_type_once():
    assert measure("different_words", SIMPLE, SIMPLE) == 4
    assert measure("different_words_in_50", *[SIMPLE] * 40) == pytest.approx(4, abs=0.001)


def test_a_window_pools_measurements():
    cat, ranked = parse_of("cat/NN/0/root"), parse_of("ranked/VBD/0/root")
    gap = measure("word_frequency_mean", cat) - measure("word_frequency_mean", ranked)
    assert measure("word_frequency_variance", cat, ranked) == pytest.approx((gap / 2) ** 2)
    assert measure("dependency_distance_max", SIMPLE, COMPOUND) == 6


@pytest.mark.parametrize("window", [1, 3, len(TEXT)])
def test_contours_equal_counting_each_window_afresh(window):
    counts = [count(parse, features_of()) for parse in TEXT]
    for name in features_of():
        afresh = [measure(name, *TEXT[n : n + window]) for n in range(len(TEXT) - window + 1)]
        assert feature_contour(name, counts, window) == afresh, name
        assert value(name, sum(counts[:window], Counts())) == afresh[0], name


def test_contours_of_short_texts():
    name = "words_per_sentence"
    counts = [count(parse, [name]) for parse in (SIMPLE, RELATIVE)]
    assert feature_contour(name, counts, 5) == [6.5]
    assert feature_contour(name, [], 5) == []
    with pytest.raises(ValueError, match="at least one sentence"):
        feature_contour(name, counts, 0)


@pytest.mark.parametrize("parses", [[], [EMPTY], [SYMBOLS]])
def test_every_feature_of_no_words_is_zero(parses):
    assert {name for name in features_of() if measure(name, *parses) != 0} == set()


@pytest.mark.parametrize("word", ["Go", "42", "咖啡", "a\ud800"], ids=ascii)
def test_every_feature_of_one_word_is_finite(word):
    counts = count(parse_of(f"{word}/VB/0/root"), features_of())
    assert all(math.isfinite(value(name, counts)) for name in features_of())


def test_a_family_that_was_not_counted_is_refused():
    with pytest.raises(ValueError, match="lexical features were not counted"):
        value("lexical_density", count(SIMPLE, ["words_per_clause"]))


def test_only_features_that_need_tables_open_them(tmp_path):
    without_tables = families.families(Tables(tmp_path))
    for name in ("syntactic", "lexical", "constructions"):
        without_tables[name].tally(SIMPLE)
    with pytest.raises(ModelError):
        without_tables["ngrams"].tally(SIMPLE)


def test_importing_the_catalog_loads_no_heavy_library():
    code = "import sys, isoline.languages.catalog; print({'numpy', 'spacy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

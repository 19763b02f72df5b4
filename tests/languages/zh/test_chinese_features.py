"""Chinese features on given trees, so that no parser is needed."""

import math
import re

import pytest

from isoline.assessment.essays import Essay
from isoline.base.errors import SettingsError
from isoline.languages.catalog import EVERY_FEATURE, count, features_of, value
from isoline.languages.feature_sets import choose
from isoline.languages.registry import language_for
from isoline.languages.zh.features.constructions import find_constructions
from isoline.languages.zh.features.tables import chinese_tables
from isoline.parsing.record import Parse
from lab.evaluation.chinese import cut_to
from languages.tongues import tree
from samples import ROOT

COFFEE = tree(
    "我/PN/3/nsubj 特别/AD/3/advmod 喜欢/VV/0/root 热/JJ/5/amod 咖啡/NN/3/dobj 。/PU/3/punct"
)
CHAINED = tree(
    "因为/P/3/case 他/PN/3/nsubj 累/VA/8/dep ，/PU/8/punct 今天/NT/8/nmod:tmod ，/PU/8/punct"
    " 他/PN/8/nsubj 回家/VV/0/root ，/PU/8/punct 睡觉/VV/8/conj 。/PU/8/punct"
)


def measured(parse):
    names = features_of("zh")
    counts = count(parse, names)
    return {name.removeprefix("zh_"): value(name, counts) for name in names}


def test_the_papers_worked_example():
    assert [found.distance for found in find_constructions(COFFEE)] == [2, 1, 1, 2]
    values = measured(COFFEE)
    assert (values["dependency_distance_mean"], values["dependency_distance_max"]) == (1.5, 2)
    assert (values["construction_variety"], values["tree_depth"]) == (2, 3)
    shares = {name: share for name, share in values.items() if name.endswith("_share") and share}
    relations = ("root", "nsubj", "advmod", "amod", "dobj")
    assert shares == {f"{relation}_share": 0.2 for relation in relations}
    assert values["construction_frequency_mean"] > 0


def test_the_sets_have_the_papers_sizes():
    assert len(choose(["zh_constructions"], "zh")) == 52
    assert len(choose(["zh_traditional"], "zh")) == 23


def test_clauses_t_units_and_topic_chains():
    values = measured(CHAINED)
    assert (values["clauses_per_sentence"], values["t_units_per_sentence"]) == (3, 2)
    assert (values["topic_chains"], values["topic_chain_length"]) == (1, 2)
    assert (values["chained_clauses"], values["omitted_subjects"]) == (2 / 3, 1 / 3)
    assert values["verb_density"] == 2 / 7


def test_the_tables_know_usual_pairings_and_word_levels():
    tables = chinese_tables()
    assert tables.construction("喝", "dobj", "咖啡").mutual_information > 3
    assert tables.construction("喝", "dobj", "桌子") == (0, 0)
    assert tables.log_frequency("我") > tables.log_frequency("咖啡") > tables.log_frequency("饕餮")
    assert [tables.grade(word) for word in ("我", "严峻")] == [(1, True), (7, True)]
    assert tables.grade("这个").hsk < 2 < 6 < tables.grade("亟须").hsk
    assert not tables.grade("亟须").is_listed


@pytest.mark.parametrize("language", ["zh", "de"])
@pytest.mark.parametrize("parse", [Parse("", ()), tree("。/PU/0/root")])
def test_nothing_measures_zero(language, parse):
    counts = count(parse, features_of(language))
    values = [value(name, counts) for name in features_of(language) if name != "sentences"]
    assert all(map(math.isfinite, values))
    assert set(values) == {0}


def test_features_of_one_language_are_refused_for_another():
    for wanted, language in (("l2sca", "de"), ("news_2gram", "zh"), ("zh_vocabulary", "en")):
        with pytest.raises(SettingsError, match="does not apply to"):
            choose([wanted], language)
    assert "noun_density" in choose(["word_classes"], "de")
    assert "modal_density" not in choose(["word_classes"], "de")


def test_the_page_names_every_feature_that_english_lacks():
    page = (ROOT / "docs" / "languages.md").read_text(encoding="utf-8")
    # A part in capitals stands for any relation, word class or level.
    names = re.findall(r"`(zh_\w+|[a-z]\w+)`", page)
    patterns = [re.sub("[A-Z]+", ".+", name) for name in names]
    others = EVERY_FEATURE.keys() - features_of().keys()
    assert [name for name in others if not any(re.fullmatch(p, name) for p in patterns)] == []


@pytest.mark.parametrize("n_words", [2, 5, 8])
def test_essays_are_cut_to_an_exact_length(n_words):
    sentences = tuple((parse.text, parse.pack()) for parse in (COFFEE, CHAINED))
    cut = cut_to(Essay(sentences, 0, language_for("zh").choose_parser()), n_words)
    assert cut.n_words == n_words
    assert all(t.head < len(parse.tokens) for parse in cut.parses() for t in parse.tokens)

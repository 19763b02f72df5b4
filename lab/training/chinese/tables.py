"""Counts the Chinese reference tables, and learns an HSK level for each word."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from isoline.base.packs import Pack
from isoline.features.tables import encode_count
from isoline.languages.zh.dictionary import TABLE
from isoline.languages.zh.features.constructions import find_constructions
from isoline.languages.zh.features.tables import PACK_NAME, STEPS_PER_LEVEL
from isoline.research.manifest import seal
from lab.training.chinese import sets
from lab.training.chinese.dictionary import dictionary_entries
from lab.training.chinese.word_levels import learn_levels, listed_levels
from lab.training.tables import Triples, construction_rows, lemma_rows, write_table


class Reference(NamedTuple):
    words: list[Counter[str]]
    """For each source."""
    names: Counter[str]
    """How often the parser took each word for a name."""
    triples: Triples


def build_tables(data: Path, models: Path) -> Pack:
    folder = models / PACK_NAME
    folder.mkdir(parents=True, exist_ok=True)
    by_source, names, triples = count_reference(data)
    words, listed = sum(by_source, Counter()), listed_levels(data)
    levels = learn_levels(listed, by_source)
    entries = dictionary_entries(data, levels, words, names)
    tables = {
        "constructions": construction_rows(triples),
        "lemmas": lemma_rows(triples),
        "words": {word: [encode_count(n)] for word, n in words.most_common()},
        "levels": {
            word: [round(level * STEPS_PER_LEVEL), word in listed] for word, level in levels.items()
        },
        TABLE: {word: entry.row(word) for word, entry in entries.items()},
    }
    parameters = {
        **sets.PARSER.record(),
        "constructions": triples.total(),
        "words": words.total(),
        "rows": {name: write_table(folder, name, rows) for name, rows in tables.items()},
    }
    return seal(folder, parameters=parameters)


@cache
def count_reference(data: Path) -> Reference:
    counted = Reference([], Counter(), Counter())
    for source in sets.REFERENCE_SOURCES:
        counted.words.append(words := Counter[str]())
        for parse in sets.reference(data, source):
            words.update(token.lemma for token in parse.tokens if token.is_word)
            counted.names.update(token.lemma for token in parse.tokens if token.pos == "PROPN")
            counted.triples.update(found[:3] for found in find_constructions(parse))
    return counted

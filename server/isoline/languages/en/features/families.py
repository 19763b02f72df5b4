"""The English features, and the sets of them that papers have used."""

from collections.abc import Callable
from functools import partial

from isoline.features import (
    association,
    composition,
    constructions,
    kolmogorov,
    lexical,
    readability,
    syntactic,
    variation,
    word_classes,
)
from isoline.features.counts import Tally
from isoline.features.family import Family
from isoline.languages.en.features import (
    accuracy,
    chunks,
    command,
    mistakes,
    morphology,
    ngrams,
    norms,
    phrases,
    repertoire,
    richness,
    sophistication,
    units,
)
from isoline.languages.en.tables import Tables
from isoline.parsing.record import Parse

# The 57 of Kerz et al. (2021).
CONTOUR_FEATURES = (
    *syntactic.DEFINITIONS,
    *lexical.DEFINITIONS,
    *sophistication.LIST_DEFINITIONS,
    *ngrams.DEFINITIONS,
    *kolmogorov.DEFINITIONS,
)
# After Yin, Zhang and Ding.
CONSTRUCTION_FEATURES = (*constructions.DEFINITIONS, *association.DEFINITIONS)
# After Vajjala and Meurers (2014).
READING_LEVEL_FEATURES = (
    *word_classes.DEFINITIONS,
    *variation.DEFINITIONS,
    *phrases.DEFINITIONS,
    *morphology.DEFINITIONS,
    *norms.DEFINITIONS,
    "tree_depth",
)
# The eight that Santos (2011) kept.
SANTOS_FEATURES = (
    "different_words",
    "correct_chunks",
    "all_chunks",
    "simple_sentences",
    "present_tense",
    "verb_form_errors",
    "lexical_errors",
    "all_errors",
)


def families(tables: Tables) -> dict[str, Family]:
    def with_tables(tally: Callable[..., Tally]) -> Callable[[Parse], Tally]:
        return partial(tally, tables=tables)

    return {
        "syntactic": Family(syntactic.DEFINITIONS, syntactic.tally),
        "lexical": Family(lexical.DEFINITIONS, lexical.tally),
        "sophistication": Family(sophistication.DEFINITIONS, with_tables(sophistication.tally)),
        "ngrams": Family(ngrams.DEFINITIONS, with_tables(ngrams.tally)),
        "kolmogorov": Family(kolmogorov.DEFINITIONS, kolmogorov.tally),
        "constructions": Family(constructions.DEFINITIONS, constructions.tally),
        "association": Family(association.DEFINITIONS, with_tables(_associations)),
        "word_classes": Family(word_classes.DEFINITIONS, word_classes.tally),
        "variation": Family(variation.DEFINITIONS, variation.tally),
        "phrases": Family(phrases.DEFINITIONS, phrases.tally),
        "morphology": Family(morphology.DEFINITIONS, morphology.tally),
        "norms": Family(norms.DEFINITIONS, with_tables(norms.tally)),
        "readability": Family(readability.DEFINITIONS, readability.tally),
        "units": Family(units.DEFINITIONS, units.tally),
        "richness": Family(richness.DEFINITIONS, with_tables(richness.tally)),
        "accuracy": Family(accuracy.DEFINITIONS, with_tables(accuracy.tally)),
        "chunks": Family(chunks.DEFINITIONS, with_tables(chunks.tally)),
        "repertoire": Family(repertoire.DEFINITIONS, with_tables(repertoire.tally)),
        "composition": Family(composition.DEFINITIONS, composition.tally),
        "command": Family(command.DEFINITIONS, command.tally),
        "mistakes": Family(mistakes.DEFINITIONS, mistakes.tally),
        "tagger": Family(mistakes.EXPECTED_DEFINITIONS, mistakes.tally_expected),
    }


def _associations(parse: Parse, tables: Tables) -> Tally:
    found = constructions.find_constructions(parse)
    return association.tally_of(tables.construction(*one[:3]) for one in found)

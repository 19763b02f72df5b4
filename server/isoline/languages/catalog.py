"""Every feature by name, and the way from parses to values and contours.

docs/features.md defines the features.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from isoline.features import (
    association,
    composition,
    constructions,
    forms,
    kolmogorov,
    lexical,
    readability,
    syntactic,
    variation,
    word_classes,
)
from isoline.features.counts import Counts, Tally, Window, merge
from isoline.features.formulas import Definition, Formula
from isoline.features.tables import Tables, shipped_tables
from isoline.languages.en.features import (
    accuracy,
    chunks,
    morphology,
    ngrams,
    norms,
    phrases,
    repertoire,
    richness,
    sophistication,
    units,
)
from isoline.languages.zh.features import constructions as zh_constructions
from isoline.languages.zh.features import register as zh_register
from isoline.languages.zh.features import traditional as zh_traditional
from isoline.languages.zh.features import vocabulary as zh_vocabulary
from isoline.parsing.record import Parse


@dataclass(frozen=True)
class Feature:
    name: str
    family: str
    label: str
    """A few plain words, in lower case unless they start with a name."""
    formula: Formula = field(repr=False)


class _Family(NamedTuple):
    definitions: Mapping[str, Definition]
    tally: Callable[[Parse, Tables], Tally]


def _table_free(definitions: Mapping[str, Definition], tally: Callable[[Parse], Tally]) -> _Family:
    return _Family(definitions, lambda parse, _: tally(parse))


_FAMILIES = {
    "syntactic": _table_free(syntactic.DEFINITIONS, syntactic.tally),
    "lexical": _table_free(lexical.DEFINITIONS, lexical.tally),
    "sophistication": _Family(sophistication.DEFINITIONS, sophistication.tally),
    "ngrams": _Family(ngrams.DEFINITIONS, ngrams.tally),
    "kolmogorov": _table_free(kolmogorov.DEFINITIONS, kolmogorov.tally),
    "constructions": _table_free(constructions.DEFINITIONS, constructions.tally),
    "association": _Family(association.DEFINITIONS, association.tally),
    "word_classes": _table_free(word_classes.DEFINITIONS, word_classes.tally),
    "variation": _table_free(variation.DEFINITIONS, variation.tally),
    "phrases": _table_free(phrases.DEFINITIONS, phrases.tally),
    "morphology": _table_free(morphology.DEFINITIONS, morphology.tally),
    "norms": _Family(norms.DEFINITIONS, norms.tally),
    "readability": _table_free(readability.DEFINITIONS, readability.tally),
    "units": _table_free(units.DEFINITIONS, units.tally),
    "richness": _Family(richness.DEFINITIONS, richness.tally),
    "accuracy": _Family(accuracy.DEFINITIONS, accuracy.tally),
    "chunks": _Family(chunks.DEFINITIONS, chunks.tally),
    "repertoire": _Family(repertoire.DEFINITIONS, repertoire.tally),
    "composition": _table_free(composition.DEFINITIONS, composition.tally),
}

_CHINESE_FAMILIES = {
    "zh_constructions": _table_free(zh_constructions.DEFINITIONS, zh_constructions.tally),
    "zh_traditional": _table_free(zh_traditional.DEFINITIONS, zh_traditional.tally),
    "zh_vocabulary": _table_free(zh_vocabulary.DEFINITIONS, zh_vocabulary.tally),
    "zh_register": _table_free(zh_register.DEFINITIONS, zh_register.tally),
}
_EVERY_FAMILY = {
    **_FAMILIES,
    **_CHINESE_FAMILIES,
    "forms": _table_free(forms.DEFINITIONS, forms.tally),
}

EVERY_FEATURE: Mapping[str, Feature] = MappingProxyType(
    {
        name: Feature(name, family, *definition)
        for family, (definitions, _) in _EVERY_FAMILY.items()
        for name, definition in definitions.items()
    }
)
FEATURES: Mapping[str, Feature] = MappingProxyType(
    {name: feature for name, feature in EVERY_FEATURE.items() if feature.family in _FAMILIES}
)
"""Those of English."""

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


def count(parse: Parse, names: Iterable[str], tables: Tables | None = None) -> Counts:
    """Count what the named features need in one sentence, and load no other family's tables."""
    tables = tables or shipped_tables()
    families = dict.fromkeys(EVERY_FEATURE[name].family for name in names)
    return Counts(({name: _EVERY_FAMILY[name].tally(parse, tables) for name in families},))


def value(name: str, counts: Counts) -> float:
    """Always finite, and 0 where there is nothing to measure."""
    feature = EVERY_FEATURE[name]
    return float(feature.formula(counts.window(feature.family)))


def feature_contour(name: str, counts: Sequence[Counts], window: int) -> list[float]:
    """The value at each position of a window moved one sentence at a time.

    A text shorter than the window has one value, and an empty text has none.
    """
    if window < 1:
        raise ValueError(f"a window holds at least one sentence, not {window}")
    feature = EVERY_FEATURE[name]
    tallies = merge(counts).window(feature.family).tallies
    starts = range(max(1, len(tallies) - window + 1) if tallies else 0)
    return [float(feature.formula(Window(tallies[start : start + window]))) for start in starts]

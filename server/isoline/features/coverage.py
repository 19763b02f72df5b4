"""Which features hold for which language."""

from collections.abc import Mapping
from functools import cache

from isoline.base.language_codes import CHINESE, ENGLISH
from isoline.features import constructions, forms, kolmogorov, lexical, variation
from isoline.languages.catalog import EVERY_FEATURE, FEATURES, Feature

_UNIVERSAL_CLASSES = (
    "noun", "proper_noun", "pronoun", "verb", "auxiliary", "adjective", "adverb", "preposition",
    "determiner", "conjunction", "subordinator", "interjection", "numeral", "function_word",
)  # fmt: skip
_IN_EVERY_LANGUAGE = (
    "words",
    "sentences",
    *(name for name in lexical.DEFINITIONS if name != "syllables_per_word"),
    *variation.DEFINITIONS,
    *kolmogorov.DEFINITIONS,
)
# Chinese has its own word classes, relations and punctuation, and no inflection.
_OUTSIDE_CHINESE = (
    "words_per_sentence",
    "sentence_length_spread",
    "comma_density",
    "opener_variety",
    "sentence_overlap",
    *(f"{name}_density" for name in _UNIVERSAL_CLASSES),
    *constructions.DEFINITIONS,
    *forms.DEFINITIONS,
)


@cache
def features_of(language: str) -> Mapping[str, Feature]:
    if language == ENGLISH:
        return FEATURES
    chinese = [name for name, feature in EVERY_FEATURE.items() if feature.family.startswith("zh_")]
    names = [*_IN_EVERY_LANGUAGE, *(chinese if language == CHINESE else _OUTSIDE_CHINESE)]
    return {name: EVERY_FEATURE[name] for name in names}

"""The features that need nothing from one language."""

from isoline.features import constructions, forms, kolmogorov, lexical, variation

_UNIVERSAL_CLASSES = (
    "noun", "proper_noun", "pronoun", "verb", "auxiliary", "adjective", "adverb", "preposition",
    "determiner", "conjunction", "subordinator", "interjection", "numeral", "function_word",
)  # fmt: skip
IN_EVERY_LANGUAGE = (
    "words",
    "sentences",
    *(name for name in lexical.DEFINITIONS if name != "syllables_per_word"),
    *variation.DEFINITIONS,
    *kolmogorov.DEFINITIONS,
)
WITH_UNIVERSAL_TAGS = (
    "words_per_sentence",
    "sentence_length_spread",
    "comma_density",
    "opener_variety",
    "sentence_overlap",
    *(f"{name}_density" for name in _UNIVERSAL_CLASSES),
    *constructions.DEFINITIONS,
    *forms.DEFINITIONS,
)
"""For a language with spaces and inflection, parsed in Universal Dependencies."""

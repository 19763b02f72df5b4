"""The words that a writer commands. Misspellings, which would pass for rare words, are left out."""

from statistics import fmean

from isoline.features.counts import Tally, Window, divide
from isoline.features.formulas import Definition, ratio
from isoline.features.words import LEXICAL_POS, vocabulary_tokens
from isoline.languages.en.features.accuracy.spelling import is_misspelt
from isoline.languages.en.features.ranges import range_of
from isoline.languages.en.tables import Tables
from isoline.parsing.record import Parse

_LONG_WORD = 8
_SEGMENT = 40


def tally(parse: Parse, tables: Tables) -> Tally:
    words = [w for w in vocabulary_tokens(parse) if not is_misspelt(w.text.lower(), tables)]
    content = [word for word in words if word.pos in LEXICAL_POS]
    lists = [tables.word_lists(w.text.lower()) | tables.word_lists(w.lemma) for w in content]
    advanced = [w.lemma for w, on in zip(content, lists, strict=True) if "general_2000" not in on]
    return Tally(
        {"words": len(words), "content": len(content), "advanced": len(advanced)},
        items={
            "forms": [word.text.lower() for word in words],
            "content": [word.lemma for word in content],
            "advanced": advanced,
            "long": [word.lemma for word in content if len(word.text) >= _LONG_WORD],
            "function": [word.lemma for word in words if word.pos not in LEXICAL_POS],
            "structures": [f"{word.tag} {word.relation}" for word in words],
        },
        samples={"content": [tables.ngram_log_frequency(word.text) for word in content]},
    )


def _type_frequency(window: Window) -> float:
    by_type = dict(zip(window.sequence("content"), window.samples("content"), strict=True))
    return fmean(by_type.values()) if by_type else 0.0


def _moving_ttr(window: Window) -> float:
    forms = window.sequence("forms")
    starts = range(max(len(forms) - _SEGMENT, 0) + 1)
    segments = (forms[start : start + _SEGMENT] for start in starts)
    return fmean(divide(len(set(segment)), len(segment)) for segment in segments)


DEFINITIONS = {
    "advanced_words": ratio("well-spelt words outside the top 2,000", "advanced", "content"),
    "advanced_word_range": range_of("less common words", "advanced"),
    "long_word_range": range_of("long words", "long"),
    "function_word_range": range_of("function words", "function"),
    "structure_range": range_of("grammatical roles", "structures"),
    "content_type_frequency": Definition("how common the different words are", _type_frequency),
    "moving_type_token_ratio": Definition("variety of words, 40 at a time", _moving_ttr),
}

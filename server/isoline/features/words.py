"""The senses of "word" that the families share."""

import re

from isoline.base.typography import plain
from isoline.parsing.record import Parse, Token

LEXICAL_POS = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})
_NOT_VOCABULARY_POS = frozenset({"PROPN", "NUM", "SYM", "X"})
_NGRAM_WORD = re.compile(r"\w+(?=n't\b)|n't\b|'(?:[smd]|re|ve|ll)\b|\w+")
_DIGITS = re.compile(r"\d+")


def word_tokens(parse: Parse) -> list[Token]:
    return [token for token in parse.tokens if token.is_word]


def vocabulary_tokens(parse: Parse) -> list[Token]:
    """The words that a reader has to have learnt, so not names, numbers or identifiers."""
    return [t for t in parse.tokens if t.text.isalpha() and t.pos not in _NOT_VOCABULARY_POS]


def ngram_words(text: str) -> list[str]:
    """Words as the n-gram tables spell them: lower case, clitics apart, every number as 0.

    No parser is involved, so the tables hold for any parser's tokens.
    """
    return _NGRAM_WORD.findall(_DIGITS.sub("0", plain(text).lower()))


def ngrams(words: list[str], order: int) -> list[str]:
    return [" ".join(words[start : start + order]) for start in range(len(words) - order + 1)]

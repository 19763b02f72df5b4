"""One error in one sentence."""

import re
from enum import StrEnum
from typing import NamedTuple

SPACING = (
    "Put no space before this punctuation mark.",
    "Put a space after this punctuation mark.",
)
"""These messages name one habit of typing, however often they come."""

_WORD_BEFORE = re.compile(r"[^\W_]+(?:'[^\W_]*)?$")
_WORD_AFTER = re.compile(r"(?:n?'[^\W_]+|[^\W_]+)*")
_LONGEST_WORD = 40


class Kind(StrEnum):
    SPELLING = "spelling"
    AGREEMENT = "agreement"
    VERB_FORM = "verb form"
    TENSE = "tense"
    ARTICLE = "article"
    PREPOSITION = "preposition"
    NUMBER = "number"
    WORD_FORM = "word form"
    WORD_CHOICE = "word choice"
    WORD_ORDER = "word order"
    MISSING_WORD = "missing word"
    EXTRA_WORD = "extra word"
    RUN_ON = "run-on sentence"
    CAPITAL = "capital letter"
    PUNCTUATION = "punctuation"


class Mistake(NamedTuple):
    kind: Kind
    start: int
    end: int
    """Never empty: a missing word is marked on its neighbour."""
    correction: str | None
    message: str
    probability: float = 1.0

    def in_whole_words(self, text: str) -> "Mistake":
        """The parser takes "don't" for two words, and a writer for one."""
        start, end = self.start, self.end
        if text[start].isalnum() or text[start] == "'":
            before = _WORD_BEFORE.search(text, max(start - _LONGEST_WORD, 0), start)
            start = before.start() if before else start
        if text[end - 1].isalnum() and (after := _WORD_AFTER.match(text, end)):
            end = after.end()
        correction = self.correction
        if correction is not None:
            correction = text[start : self.start] + correction + text[self.end : end]
        return self._replace(start=start, end=end, correction=correction)


def in_case_of(written: str, correction: str) -> str:
    return capitalised(correction) if written[:1].isupper() else correction


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]

"""Look-ups in the English reference tables (`models/en-tables`)."""

from functools import cache
from typing import NamedTuple

from isoline.base.packs import SHIPPED
from isoline.features.constructions import known_relation
from isoline.features.tables import LOG_COUNTS, CountedTables, Usage
from isoline.features.words import ngram_words, ngrams

PACK_NAME = "en-tables"
ORDERS = (1, 2, 3, 4, 5)
REGISTERS = ("spoken", "fiction", "magazine", "news", "academic")
WORD_LISTS = ("ngsl", "nawl", "reference_2000", "general_2000", "general_10000")

_RATING_STEP = 1 / 36


class Norms(NamedTuple):
    """Mean ratings, each from 1 to 7."""

    age_of_acquisition: float
    familiarity: float
    concreteness: float
    imageability: float


class Tables(CountedTables):
    def ngram_log_frequency(self, phrase: str) -> float:
        """Of one to five words, in all registers together; 0 if seen less than twice.

        Case and punctuation are ignored.
        """
        words = ngram_words(phrase)
        if len(words) not in ORDERS:
            return 0.0
        return self.log_frequencies(words, len(words))[0]

    def log_frequencies(self, words: list[str], order: int) -> list[float]:
        """The same for each n-gram of `words`, which come from `ngram_words`."""
        table = self._table(f"ngrams-{order}")
        return [LOG_COUNTS[table.get(ngram)[-1]] for ngram in ngrams(words, order)]

    def register_log_frequencies(self, ngram: str, order: int) -> list[float]:
        """In the order of `REGISTERS`, with 0 where the register's list lacks the n-gram."""
        return [LOG_COUNTS[code] for code in self._table(f"ngrams-{order}").get(ngram)[:-1]]

    def construction(self, governor: str, relation: str, dependent: str) -> Usage:
        """How two lemmas go together in a relation, as in `("make", "obj", "decision")`."""
        governor, dependent = governor.lower(), dependent.lower()
        return self._usage(governor, known_relation(relation), dependent)

    def word_lists(self, word: str) -> set[str]:
        """Which of `WORD_LISTS` hold a lower-case word."""
        flags = self._table("word-lists").get(word)
        return {name for name, flag in zip(WORD_LISTS, flags, strict=True) if flag}

    def norms(self, word: str) -> Norms | None:
        codes = self._table("norms").get(word)
        return Norms(*(code * _RATING_STEP for code in codes)) if any(codes) else None


@cache
def shipped_tables() -> Tables:
    return Tables(SHIPPED / PACK_NAME)


def encode_rating(rating: float) -> int:
    return round(rating / _RATING_STEP)

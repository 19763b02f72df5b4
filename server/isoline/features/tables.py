"""Look-ups in the reference tables (`models/en-tables`). Each file loads when first needed.

Logarithms are natural, and frequencies are counts in the reference text.
"""

import math
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from isoline.base.packs import SHIPPED, Pack, open_pack
from isoline.features.constructions import known_relation
from isoline.features.hashed import HashedTable
from isoline.features.words import ngram_words, ngrams

PACK_NAME = "en-tables"
ORDERS = (1, 2, 3, 4, 5)
REGISTERS = ("spoken", "fiction", "magazine", "news", "academic")
WORD_LISTS = ("ngsl", "nawl", "reference_2000", "general_2000", "general_10000")

# A byte then holds any count up to two million to within 3%, and exactly up to 17.
_LOG_STEP = math.log(2) / 12
LOG_COUNTS = tuple(max(0, code - 1) * _LOG_STEP for code in range(256))
_RATING_STEP = 1 / 36


class Norms(NamedTuple):
    """Mean ratings, each from 1 to 7."""

    age_of_acquisition: float
    familiarity: float
    concreteness: float
    imageability: float


class Usage(NamedTuple):
    frequency: int
    mutual_information: float
    """Above 0 where the words meet more often than chance; 0 where they never met."""


class CountedTables:
    """What the tables of every language have in common."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loaded: dict[str, HashedTable] = {}

    @cached_property
    def pack(self) -> Pack:
        return open_pack(self._folder)

    def _usage(self, governor: str, relation: str, dependent: str) -> Usage:
        key = construction_key(governor, relation, dependent)
        (joint,) = self._table("constructions").get(key)
        as_governor, _ = self._table("lemmas").get(governor)
        _, as_dependent = self._table("lemmas").get(dependent)
        if not (joint and as_governor and as_dependent):
            return Usage(0, 0.0)
        log_total = math.log(self.pack.parameters["constructions"])
        log_expected = LOG_COUNTS[as_governor] + LOG_COUNTS[as_dependent] - log_total
        return Usage(round(math.exp(LOG_COUNTS[joint])), LOG_COUNTS[joint] - log_expected)

    def _table(self, name: str) -> HashedTable:
        if name not in self._loaded:
            self._loaded[name] = HashedTable(self.pack.read(f"{name}.msgpack"))
        return self._loaded[name]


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


def construction_key(governor: str, relation: str, dependent: str) -> str:
    return f"{governor} {relation} {dependent}"


def encode_count(count: int) -> int:
    return min(255, 1 + round(math.log(count) / _LOG_STEP)) if count else 0


def encode_rating(rating: float) -> int:
    return round(rating / _RATING_STEP)

"""The words that a Chinese sentence is cut into, by simplified spelling."""

from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from isoline.base.packs import open_pack
from isoline.features.hashed import HashedTable
from isoline.languages.zh.features.tables import PACK_NAME

TABLE = "dictionary"
LONGEST_WORD = 7
_STEPS, _ZERO = 2, 16
"""A byte holds a logarithm to the nearest half."""


class Kind(IntEnum):
    LISTED = 0
    """In the HSK 3.0 syllabus."""
    ESTIMATED = 1
    NAME = 2
    """Or a number or a foreign word, which a reader need not have learnt either."""
    SCRAP = 3
    """A piece that we cannot vouch for as a word."""


class Entry(NamedTuple):
    kind: Kind
    hsk: int = 1
    ease: int = 1
    """The level that it counts as in a sentence. The syllabus lists some everyday words late."""
    is_idiom: bool = False
    rarity: float = 0
    """Minus the logarithm of its share of running text."""
    literary: float = 0
    """The log odds that a clause with this word is in Classical Chinese."""

    def is_word(self, word: str) -> bool:
        """Whether it is worth teaching. Of lone characters, only those in the syllabus are."""
        return self.kind == Kind.LISTED or (self.kind == Kind.ESTIMATED and len(word) > 1)

    def row(self, word: str) -> list[int]:
        logarithms = (round(value * _STEPS) + _ZERO for value in (self.rarity, self.literary))
        return [len(word), self.kind, self.hsk, self.ease, self.is_idiom, *logarithms]


class Dictionary:
    def __init__(self, packed: bytes) -> None:
        self._table = HashedTable(packed)
        self.get = lru_cache(maxsize=2**15)(self._get)

    def _get(self, word: str) -> Entry | None:
        length, kind, hsk, ease, is_idiom, *logarithms = self._table.get(word)
        if length != len(word):  # This also rules out most keys that only share a hash.
            return None
        rarity, literary = ((code - _ZERO) / _STEPS for code in logarithms)
        return Entry(Kind(kind), hsk, ease, bool(is_idiom), rarity, literary)


@cache
def open_dictionary(models: Path) -> Dictionary:
    return Dictionary(open_pack(models / PACK_NAME).read(f"{TABLE}.msgpack"))

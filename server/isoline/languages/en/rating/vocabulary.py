"""How hard each word is, on the same scale as sentences."""

import re
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgpack

from isoline.base.levels import clamp
from isoline.base.packs import Pack, open_pack
from isoline.languages.en.rating.dictionary import Dictionary

TABLE = "words.msgpack"
OTHER_LANGUAGES = "other-languages.msgpack"
STEPS_PER_UNIT = 30
"""Difficulty and frequency are stored in one byte each."""

_INFLECTED_TAGS = frozenset({"NNS", "NNPS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS", "RBR", "RBS"})
_ENDINGS = (
    ("ies", "y"), ("ied", "y"), ("ier", "y"), ("iest", "y"), ("ves", "f"), ("ves", "fe"),
    ("s", ""), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
    ("er", "e"), ("er", ""), ("est", "e"), ("est", ""),
)  # fmt: skip
_LIKELY_TAGS = (("ss", ""), ("us", ""), ("is", ""), ("s", "NNS"), ("ed", "VBN"), ("ing", "VBG"))
_PLAIN_PREFIX = re.compile("^(?:anti|co|mid|multi|non|pre|re|semi)(?=.{5})")
_RARE, _COMMON = 2.8, 4.0
# A real lemma is seldom much rarer than its inflection; a misspelt one is.
_MAX_LEMMA_RARITY = 1.2
_CACHED_WORDS = 10_000


class Entry(NamedTuple):
    lemma: str
    difficulty: float
    zipf: float
    """log10 of uses per billion words."""


def stems(word: str) -> list[str]:
    """Every base form that regular English spelling could have turned into `word`."""
    found = [word.removesuffix(end) + base for end, base in _ENDINGS if word.endswith(end)]
    found += [stem[:-1] for stem in found if len(stem) > 3 and stem[-1] == stem[-2]]
    return [stem for stem in found if len(stem) > 1]


def uninflected(word: str) -> list[str]:
    """For a word that the parser left whole, as it does the plurals of a project's own terms."""
    return stems(word) if word.endswith(("s", "ed", "ing")) else []


class Vocabulary:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.dictionary = Dictionary(open_pack(pack.folder.parent / "en-dictionary"))
        table = msgpack.unpackb(pack.read(TABLE))
        words = table["words"].split("\n")
        self._rows = dict(zip(words, range(len(words)), strict=True))
        self._difficulty: bytes = table["difficulty"]
        self._zipf: bytes = table["zipf"]
        self._ordinary: bytes = table["ordinary"]
        self._by_pos: dict[str, dict[str, int]] = table["by_pos"]
        self._unseen_difficulty: float = pack.parameters["unseen_difficulty"]
        self.look_up = lru_cache(_CACHED_WORDS)(self._look_up)

    @cached_property
    def other_languages(self) -> list[dict[str, float]]:
        """For each other language in the Latin script, the frequencies of its commonest words."""
        return list(msgpack.unpackb(self._pack.read(OTHER_LANGUAGES)).values())

    def _look_up(self, word: str, lemma: str = "", pos: str = "", tag: str = "") -> Entry:
        """`word` is in lower case. The rest is the parser's guess, which may be wrong."""
        base = self._base_form(word, lemma) if tag in _INFLECTED_TAGS else word
        steps = [
            self._by_pos.get(pos, {}).get(spelling, self._difficulty[self._rows[spelling]])
            for spelling in self._listed_spellings(base)
        ]
        difficulty = clamp(min(steps) / STEPS_PER_UNIT) if steps else self._unseen_difficulty
        # "Reenter" is rare only because most people write it with a hyphen.
        root = _PLAIN_PREFIX.sub("", base)
        if root != base and self.zipf(base) < _RARE and self.zipf(root) >= _COMMON:
            difficulty = min(difficulty, self.look_up(root, root, pos).difficulty + 1)
        return Entry(base, difficulty, self.zipf(base))

    def look_up_any_form(self, word: str) -> Entry:
        """For a word that the parser took for a name, and so did not analyse."""
        tag = next((tag for ending, tag in _LIKELY_TAGS if word.endswith(ending)), "")
        entries = self.look_up(word, word, "", tag), self.look_up(word)
        return min(entries, key=lambda entry: entry.difficulty)

    def zipf(self, word: str) -> float:
        steps = (self._zipf[self._rows[spelling]] for spelling in self._listed_spellings(word))
        return max(steps, default=0) / STEPS_PER_UNIT

    def is_ordinary(self, word: str) -> bool:
        """Whether this is an English word that is normally written in lower case."""
        row = self._rows.get(word)
        return row is not None and bool(self._ordinary[row])

    def _listed_spellings(self, word: str) -> list[str]:
        """A word is as easy in British spelling as in American."""
        other = self.dictionary.american.get(word) or self.dictionary.british.get(word, "")
        return [spelling for spelling in (word, other) if spelling in self._rows]

    def _base_form(self, word: str, lemma: str) -> str:
        floor = max(self.zipf(word) - _MAX_LEMMA_RARITY, 0.0)
        if f"{lemma}e" in stems(word):  # The parser can take "shining" for a form of "shin".
            lemma = max(lemma, f"{lemma}e", key=self.zipf)
        if lemma != word and self.zipf(lemma) > floor:
            return lemma
        stem = max(stems(word), key=self.zipf, default=word)
        return stem if self.zipf(stem) > floor else word


@cache
def open_vocabulary(models: Path) -> Vocabulary:
    return Vocabulary(open_pack(models / "en-words"))

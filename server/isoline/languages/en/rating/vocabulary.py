"""How hard each word is, on the same scale as sentences."""

import re
from array import array
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from sys import intern
from typing import NamedTuple

import msgpack

from isoline.base.levels import clamp
from isoline.base.packs import Pack, open_pack
from isoline.languages.en.rating.dictionary import open_dictionary
from isoline.languages.en.rating.senses import Sense
from isoline.languages.en.rating.word_index import WordIndex

TABLE = "words.msgpack"
OTHER_LANGUAGES = "other-languages.msgpack"
STEPS_PER_UNIT = 30
"""Difficulty and frequency are stored in one byte each."""

_INFLECTED_TAGS = frozenset({"NNS", "NNPS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS", "RBR", "RBS"})
_IRREGULAR_TAGS = _INFLECTED_TAGS - {"VBZ"} | {"VBP"}
_ENDINGS = (
    ("ies", "y"), ("ied", "y"), ("ier", "y"), ("iest", "y"), ("ves", "f"), ("ves", "fe"),
    ("s", ""), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
    ("er", "e"), ("er", ""), ("est", "e"), ("est", ""),
)  # fmt: skip
_LIKELY_TAGS = (("ss", ""), ("us", ""), ("is", ""), ("s", "NNS"), ("ed", "VBN"), ("ing", "VBG"))
_PLAIN_PREFIX = re.compile("^(?:anti|co|mid|multi|non|pre|re|semi)(?=.{5})")
_EASIEST_PREFIXED = 3.0
_DOUBLES = re.compile("(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
_SHORT = frozenset({"ad", "ax", "do", "go"})
_VOWEL_ENDINGS = ("ed", "ing", "er", "est")
_RARE, _COMMON = 2.8, 4.0
# A real lemma is seldom much rarer than its inflection; a misspelt one is.
_MAX_LEMMA_RARITY = 1.2
_CACHED_WORDS = 10_000


class Entry(NamedTuple):
    lemma: str
    difficulty: float
    zipf: float
    """log10 of uses per billion words."""


class Frequencies(NamedTuple):
    words: WordIndex
    zipfs: Sequence[float]

    def zipf(self, word: str, otherwise: float) -> float:
        return otherwise if (row := self.words.row_of(word)) is None else self.zipfs[row]


def stems(word: str) -> list[str]:
    """Every base form that regular English spelling could have turned into `word`."""
    found = [word.removesuffix(end) + base for end, base in _ENDINGS if word.endswith(end)]
    found += [stem[:-1] for stem in found if len(stem) > 3 and stem[-1] == stem[-2]]
    return [s for s in found if (len(s) > 2 or s in _SHORT) and _is_spelt_from(word, s)]


def _is_spelt_from(word: str, stem: str) -> bool:
    """Since "car" would have given "carring", it is not the stem of "caring"."""
    ending = word.removeprefix(stem)
    if ending == "es":
        return stem.endswith(("s", "x", "z", "ch", "sh", "o", "i"))
    return ending not in _VOWEL_ENDINGS or not _DOUBLES.fullmatch(stem)


def uninflected(word: str) -> list[str]:
    """For a word that the parser left whole, as it does the plurals of a project's own terms."""
    return stems(word) if word.endswith(("s", "ed", "ing")) else []


class Vocabulary:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.dictionary = open_dictionary(pack.folder.parent)
        table = msgpack.unpackb(pack.read(TABLE))
        self._words: str = table["words"]
        self._index = WordIndex(self._words.split("\n"))
        self._difficulty: bytes = table["difficulty"]
        self._zipf: bytes = table["zipf"]
        self._ordinary: bytes = table["ordinary"]
        self._by_pos: dict[str, dict[str, int]] = table["by_pos"]
        self._irregular: dict[str, str] = table["irregular"]
        self._homographs = frozenset(table["homographs"])
        self.senses = {word: [Sense(*s) for s in some] for word, some in table["senses"].items()}
        self.misspellings: dict[str, str] = table["misspellings"]
        self.programs = frozenset(table["programs"])
        self._unseen_difficulty: float = pack.parameters["unseen_difficulty"]
        self.look_up = lru_cache(_CACHED_WORDS)(self._look_up)
        self.zipf = lru_cache(_CACHED_WORDS // 5)(self._zipf_of)

    @cached_property
    def other_languages(self) -> list[Frequencies]:
        """For each other language in the Latin script, its commonest words."""
        tables = msgpack.Unpacker(BytesIO(self._pack.read(OTHER_LANGUAGES)))
        # One at a time: Python does not give back the memory that all would take together.
        named = ((tables.unpack(), tables.unpack()) for _ in range(tables.read_map_header()))
        return [Frequencies(WordIndex(zipfs), array("d", zipfs.values())) for _, zipfs in named]

    def __contains__(self, word: str) -> bool:
        return bool(self._listed_spellings(word))

    def _look_up(self, word: str, lemma: str = "", pos: str = "", tag: str = "") -> Entry:
        """`word` is in lower case. The rest is the parser's guess, which may be wrong."""
        base = self._irregular_base(word, tag)
        base = base or (self._base_form(word, lemma) if tag in _INFLECTED_TAGS else word)
        steps = [
            self._by_pos.get(pos, {}).get(spelling, self._difficulty[row])
            for spelling, row in self._listed_spellings(base)
        ]
        difficulty = clamp(min(steps) / STEPS_PER_UNIT) if steps else self._unseen_difficulty
        # "Reenter" is rare only because most people write it with a hyphen.
        root = _PLAIN_PREFIX.sub("", base)
        if root != base and self.zipf(base) < _RARE and self.zipf(root) >= _COMMON:
            from_root = self.look_up(root, root, pos).difficulty + 1
            difficulty = min(difficulty, max(from_root, _EASIEST_PREFIXED))
        return Entry(intern(base), difficulty, self.zipf(base))

    def look_up_any_form(self, word: str) -> Entry:
        """For a word that the parser took for a name, and so did not analyse."""
        tag = next((tag for ending, tag in _LIKELY_TAGS if word.endswith(ending)), "")
        entries = self.look_up(word, word, "", tag), self.look_up(word)
        return min(entries, key=lambda entry: entry.difficulty)

    def _zipf_of(self, word: str) -> float:
        steps = [self._zipf[row] for _, row in self._listed_spellings(word)]
        return max(steps, default=0) / STEPS_PER_UNIT

    def words_as_common_as(self, zipf: float) -> list[str]:
        listed = zip(self._words.split("\n"), self._zipf, strict=True)
        return [word for word, steps in listed if steps >= zipf * STEPS_PER_UNIT]

    def is_ordinary(self, word: str) -> bool:
        """Whether this is an English word that is normally written in lower case."""
        row = self._index.row_of(word)
        return row is not None and bool(self._ordinary[row])

    def _listed_spellings(self, word: str) -> list[tuple[str, int]]:
        """With their rows. A word is as easy in British spelling as in American."""
        other = self.dictionary.american.get(word) or self.dictionary.british.get(word)
        spellings = (word, other) if other else (word,)
        return [(s, row) for s in spellings if (row := self._index.row_of(s)) is not None]

    def _irregular_base(self, word: str, tag: str) -> str | None:
        """The parser knows few irregular forms, so it decides only between two real words. It
        often tags the past tense in "I found" as the present."""
        is_form = word not in self._homographs or tag in _IRREGULAR_TAGS
        return self._irregular.get(word) if is_form else None

    def _base_form(self, word: str, lemma: str) -> str:
        floor = max(self.zipf(word) - _MAX_LEMMA_RARITY, 0.0)
        # Frequency lists also hold scraps such as "fl" and "sho", which are no lemmas.
        bases = [stem for stem in stems(word) if self.zipf(stem) > floor]
        bases = [stem for stem in bases if self._is_a_word(stem)] or bases
        if lemma in bases and f"{lemma}e" not in bases:
            return lemma
        return max(bases, key=self.zipf, default=word)

    def _is_a_word(self, word: str) -> bool:
        return self.is_ordinary(word) and self.dictionary.is_word(word)


@cache
def open_vocabulary(models: Path) -> Vocabulary:
    return Vocabulary(open_pack(models / "en-words"))

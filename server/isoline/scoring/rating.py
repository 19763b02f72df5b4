"""All that is kept about a sentence. As cached, it depends only on the prose and the models."""

from dataclasses import astuple
from functools import lru_cache
from sys import intern
from typing import NamedTuple

import msgpack

from isoline.base.language_codes import ENGLISH
from isoline.base.levels import Level
from isoline.scoring.construction import Construction
from isoline.scoring.phrase import Phrase

OTHER_LANGUAGE = "not in English"
TOO_LONG = "too long to be one sentence"
FAILED = "could not be analysed"

_shared = lru_cache(maxsize=1_000)(float)


class GradedWord(NamedTuple):
    start: int
    end: int
    lemma: str
    """Empty for a scrap, such as part of a Chinese word, which counts but is never named."""
    difficulty: float
    grade: str = ""
    """Its level on the language's own scale, if there is one: "HSK 5"."""
    sense: str = ""
    """What it means here, if its level depends on that."""
    meant: str = ""
    """The right spelling, if it is misspelt."""


class Rating(NamedTuple):
    score: float | None
    n_words: int = 0
    words: tuple[GradedWord, ...] = ()
    """The words above A1, and any that are misspelt."""
    packed_parse: bytes = b""
    unrated_because: str | None = None
    language: str = ENGLISH
    """Whose models the sentence went to."""
    constructions: tuple[Construction, ...] = ()
    phrases: tuple[Phrase, ...] = ()
    """Idioms and phrasal verbs, less those that the audience knows."""
    model_score: float | None = None
    """The score before the constructions and phrases put a floor under it."""
    unknown: tuple[GradedWord, ...] = ()
    """The words that one particular reader probably does not know."""
    missed: frozenset[int] = frozenset()
    """Where those of them start that the reader would know, to judge by level alone."""

    @property
    def expressions(self) -> tuple[Construction | Phrase, ...]:
        return (*self.constructions, *self.phrases)

    def pack(self) -> bytes:
        """Without what concerns one reader."""
        return bytes(msgpack.packb(self[: self._fields.index("unknown")], default=astuple))

    @classmethod
    def unpack(cls, packed: bytes) -> "Rating":
        """Values are shared, or each sentence of a long text would hold its own copies."""
        score, n_words, words, parse, why, language, grammar, phrases, own = msgpack.unpackb(packed)
        return cls(
            score,
            n_words,
            tuple(GradedWord(i, j, intern(w), _shared(d), *rest) for i, j, w, d, *rest in words),
            parse,
            why,
            intern(language),
            tuple(Construction(intern(name), Level(at), *span) for name, at, *span in grammar),
            tuple(Phrase(name, Level(at), *rest) for name, at, *rest in phrases),
            own,
        )

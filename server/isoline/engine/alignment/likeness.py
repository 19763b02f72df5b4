"""How much of one sentence another one says: by its words, and by words near them in meaning."""

import re
import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from isoline.base.packs import SHIPPED
from isoline.base.typography import HAN
from isoline.languages.en.rating.vocabulary import open_vocabulary, stems
from isoline.languages.en.thesaurus import open_thesaurus

Matrix = NDArray[np.float32]

# Chinese has no spaces, so each of its characters counts as a word.
_WORD = re.compile(rf"[{HAN}]|[^\W{HAN}]+")
_STEM_LENGTH = 6
_COMMONEST_ZIPF, _RARE_ZIPF, _LEAST_WEIGHT = 7.0, 4.0, 0.08
_CHANCE, _SURE = 0.25, 0.7
"""The cosines between which a word passes from no match for another to a full one."""
_SMOOTHING = 0.5
"""Keeps two short sentences from passing for one another on the strength of a single word."""


class Word(NamedTuple):
    stem: str
    weight: float
    """Up to 1, for a rare word."""
    vector: Matrix


@lru_cache(maxsize=2_000)
def words_of(sentence: str) -> tuple[Word, ...]:
    """Each stem once. Never empty."""
    found = map(_word, _WORD.findall(sentence.lower()) or [sentence])
    return tuple({word.stem: word for word in found}.values())


def weight_of(sentence: str) -> float:
    return sum(word.weight for word in words_of(sentence))


def gist_of(sentence: str) -> Matrix:
    """A vector of length one. Good enough to shortlist sentences, but not to choose among them."""
    vectors, weights = _arrays([sentence])
    gist = weights @ vectors
    return np.asarray(gist / np.linalg.norm(gist))


def matches(sentences: Sequence[str], others: Sequence[str]) -> list[Matrix]:
    """For each sentence, the weight of each of its words (rows) that each other sentence holds."""
    (vectors, weights), (other_vectors, _) = _arrays(sentences), _arrays(others)
    best = np.maximum.reduceat(vectors @ other_vectors.T, _starts(others), axis=1)
    return np.split(_as_match(best) * weights[:, None], _starts(sentences)[1:])


def shares(sentences: Sequence[str], others: Sequence[str]) -> tuple[Matrix, Matrix]:
    """How much of each sentence (rows) each other one (columns) says, and the reverse."""
    (vectors, weights), (other_vectors, other_weights) = _arrays(sentences), _arrays(others)
    starts, other_starts = _starts(sentences), _starts(others)
    cosines = vectors @ other_vectors.T

    def kept(best: Matrix, weights: Matrix, starts: list[int]) -> Matrix:
        held = np.add.reduceat(_as_match(best) * weights[:, None], starts)
        return np.asarray(held / (np.add.reduceat(weights, starts)[:, None] + _SMOOTHING))

    forth = kept(np.maximum.reduceat(cosines, other_starts, axis=1), weights, starts)
    back = kept(np.maximum.reduceat(cosines, starts, axis=0).T, other_weights, other_starts)
    return forth, back.T


def likeness(forth: Matrix, back: Matrix) -> Matrix:
    """From `shares`. It leans to the greater, since a part of a split says only some of it."""
    return np.asarray((np.sqrt(forth * back) + np.maximum(forth, back)) / 2)


def _as_match(cosines: Matrix) -> Matrix:
    return np.clip((cosines - _CHANCE) / (_SURE - _CHANCE), 0, 1)


def _arrays(sentences: Sequence[str]) -> tuple[Matrix, Matrix]:
    words = [word for sentence in sentences for word in words_of(sentence)]
    return np.array([w.vector for w in words]), np.array([w.weight for w in words], np.float32)


def _starts(sentences: Sequence[str]) -> list[int]:
    return [0, *accumulate(len(words_of(text)) for text in sentences[:-1])]


@lru_cache(maxsize=8_000)
def _word(form: str) -> Word:
    vocabulary, thesaurus = open_vocabulary(SHIPPED), open_thesaurus(SHIPPED)
    listed = [base for base in (form, *stems(form)) if base in thesaurus]
    base = thesaurus.irregular.get(form) or max(listed, key=vocabulary.zipf, default=form)
    stem = base[:_STEM_LENGTH] if base.isalpha() else base
    zipf = max(vocabulary.zipf(form), vocabulary.zipf(base))
    rarity = (_COMMONEST_ZIPF - zipf) / (_COMMONEST_ZIPF - _RARE_ZIPF)
    vector = thesaurus.vector(base)
    if base not in thesaurus:  # A name, a number or a word of another language matches only itself.
        draw = np.random.default_rng(zlib.crc32(stem.encode(errors="replace")))
        vector = draw.standard_normal(len(vector), np.float32)
        vector /= np.linalg.norm(vector)
    return Word(stem, min(max(rarity, _LEAST_WEIGHT), 1), vector)

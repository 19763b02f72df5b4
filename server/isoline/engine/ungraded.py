"""Prose that got no level. A check must not pass on it, unless it is a short foreign quotation."""

from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from isoline.engine.analysis import Analysis, Sentence
from isoline.scoring.rating import FAILED, TOO_LONG

LONGEST_QUOTATION = 400
"""In bytes of UTF-8, which are near enough the same amount of text in any script."""


class _Unrated(NamedTuple):
    size: int
    is_quoted: bool
    is_fault: bool


def find_ungraded(analysis: Analysis) -> NDArray[np.bool_]:
    """For each sentence, whether its lack of a level is a finding."""
    ungraded = np.isnan(analysis.scores)
    numbers = np.flatnonzero(ungraded)
    if not len(numbers) or not len(analysis.rated):
        return ungraded
    rows = analysis.per_sentence(numbers.tolist(), "unrated", _read)
    sizes, is_quoted, is_fault = np.fromiter(chain.from_iterable(rows), np.intp).reshape(-1, 3).T
    total = sizes.sum()
    is_one_quotation = total <= LONGEST_QUOTATION and is_quoted.all()
    # Each graded word takes two bytes at least, which usually spares measuring them all.
    is_minor = total <= 2 * analysis.n_words[analysis.rated].sum()
    if is_one_quotation or is_minor or 2 * total <= _size("".join(analysis.texts)):
        runs = numbers - np.arange(len(numbers))  # The same for neighbours, and only for them.
        ungraded[numbers] = is_fault | (np.bincount(runs, sizes)[runs] > LONGEST_QUOTATION)
    return ungraded


def _read(sentence: Sentence) -> _Unrated:
    is_fault = sentence.rating.unrated_because in (FAILED, TOO_LONG)
    return _Unrated(_size(sentence.text), sentence.prose.quoted, is_fault)


def _size(text: str) -> int:
    return len(text.encode("utf-8", "replace"))

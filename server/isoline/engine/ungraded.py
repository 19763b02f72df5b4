"""Prose that got no level. A check must not pass on it, unless it is a short foreign quotation."""

from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from isoline.engine.analysis import Analysis
from isoline.scoring.rating import FAILED, TOO_LONG

LONGEST_QUOTATION = 400
"""In bytes of UTF-8, which are near enough the same amount of text in any script."""


def find_ungraded(analysis: Analysis) -> NDArray[np.bool_]:
    """For each sentence, whether its lack of a level is a finding."""
    ungraded = np.isnan(analysis.scores)
    numbers = np.flatnonzero(ungraded).tolist()
    if not numbers or not len(analysis.rated):
        return ungraded
    sentences = {number: analysis[number] for number in numbers}
    sizes = {number: _size(sentence.text) for number, sentence in sentences.items()}
    total = sum(sizes.values())
    is_one_quotation = total <= LONGEST_QUOTATION and all(
        sentence.prose.quoted for sentence in sentences.values()
    )
    # Each graded word takes two bytes at least, which usually spares measuring them all.
    is_minor = total <= 2 * analysis.n_words[analysis.rated].sum()
    if is_one_quotation or is_minor or 2 * total <= _size("".join(analysis.texts)):
        for _, places in groupby(enumerate(numbers), lambda place: place[1] - place[0]):
            run = [number for _, number in places]
            if sum(map(sizes.__getitem__, run)) <= LONGEST_QUOTATION:
                reasons = (sentences[number].rating.unrated_because for number in run)
                ungraded[run] = [reason in (FAILED, TOO_LONG) for reason in reasons]
    return ungraded


def _size(text: str) -> int:
    return len(text.encode("utf-8", "replace"))

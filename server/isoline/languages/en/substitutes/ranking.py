"""Ranks a match's alternatives by how well they keep its meaning in this sentence."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from isoline.languages.en.rating.encoder import Encoder
from isoline.languages.en.rating.reading import Reading, Unit
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.languages.en.substitutes.collocation import company, is_out_of_frame, is_unidiomatic
from isoline.languages.en.substitutes.grammar import put_in_place
from isoline.languages.en.substitutes.grammar.wording import Wording
from isoline.languages.en.substitutes.match import Match

_CONTEXT_UNITS = 10

# Log-odds that people accept a substitute, for a constant and each part of `Ranker.evidence`.
# `python -m lab build substitutes` fits them, and the card of `en` has their figure.
WEIGHTS = (-2.9, 2.78, 0.19, 0.45)
# The lexicon's order is evidence too, which Swords cannot weigh.
_PER_PLACE_IN_SENSE = -0.4

_MIN_FIT = -1.97
"""Nine in ten of the substitutes that Swords' judges accepted reach this, in its dev set."""


class Choice(NamedTuple):
    wording: Wording
    is_exact: bool


class Ranker:
    """For the matches of one sentence."""

    def __init__(self, reading: Reading, vocabulary: Vocabulary, encoder: Encoder) -> None:
        self._reading = reading
        self._vocabulary = vocabulary
        self._encoder = encoder

    def best(self, match: Match, exact_only: bool) -> list[Choice]:
        """The exact alternatives or, if none fits, the near one that the encoder trusts most."""
        fitting = [
            (place, Choice(worded, is_exact))
            for place, (simpler, is_exact) in enumerate(match.sense.simpler)
            if (is_exact or not exact_only) and (worded := _idiomatic(match, simpler))
        ]
        exact = [choice for _, choice in fitting if choice.is_exact]
        # The vector of "in the event that" says little about "if".
        if exact or not fitting or match.entry.pos == "phrase":
            return exact or [choice for _, choice in fitting[:1]]
        found = self.evidence(match, [choice.wording.text for _, choice in fitting])
        fits = {
            choice: _PER_PLACE_IN_SENSE * place + float(np.dot(WEIGHTS, (1, *evidence)))
            for (place, choice), evidence in zip(fitting, found, strict=True)
        }
        best = max(fits, key=fits.__getitem__)
        return [best] if fits[best] >= _MIN_FIT else []

    def evidence(self, match: Match, alternatives: Iterable[str]) -> Iterator[tuple[float, ...]]:
        """How alike each is to the original, how well it keeps the same company, and whether it
        has been seen before the next word."""
        original = self._meaning(match, match.text)
        for words in alternatives:
            left, right = company(match, match.text, words)
            similarity = float(original @ self._meaning(match, words))
            yield similarity, left.surprise + right.surprise, right.is_seen

    def _meaning(self, match: Match, words: str) -> NDArray[np.float32]:
        """The unit vector of `words` in the place of the match."""
        start, end = match.offsets
        before = [unit for unit in self._reading if unit.end <= start][-_CONTEXT_UNITS:]
        after = [unit for unit in self._reading if unit.start >= end][:_CONTEXT_UNITS]
        inside = [
            Unit("word", word, start, end, *self._vocabulary.look_up(word))
            for word in words.lower().split()
        ]
        encoding = self._encoder.encode([*before, *inside, *after])
        owners = np.array(encoding.owners) - len(before)
        vector: NDArray[np.float32] = encoding.vectors[(owners >= 0) & (owners < len(inside))].sum(
            0
        )
        return vector / np.float32(np.linalg.norm(vector) or 1)


def _idiomatic(match: Match, simpler: str) -> Wording | None:
    worded = put_in_place(match, simpler)
    if worded is None or is_out_of_frame(match, simpler):
        return None
    sides = company(match, match.text, worded.text)
    return None if worded.span == match.span and is_unidiomatic(match, *sides) else worded

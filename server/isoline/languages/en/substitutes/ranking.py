"""Ranks a match's alternatives by how well they keep its meaning in this sentence."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from isoline.languages.en.rating.encoder import Encoder
from isoline.languages.en.rating.reading import Reading, Unit
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.languages.en.substitutes.collocation import company, is_unidiomatic
from isoline.languages.en.substitutes.grammar import put_in_place
from isoline.languages.en.substitutes.grammar.wording import Wording
from isoline.languages.en.substitutes.matching import Match

_MAX_OFFERS = 3
_CONTEXT_UNITS = 10

# Log-odds that people accept a substitute, from a logistic regression on the Swords dev set.
_INTERCEPT = -3.4
_PER_SIMILARITY = 6.1
_PER_SURPRISE = 0.1
_SEEN_BEFORE_NEXT_WORD = 0.55
# The lexicon's order is evidence too, which Swords cannot weigh.
_PER_PLACE_IN_SENSE = -0.7
_PER_RARER_SENSE = -0.5

_MIN_FIT = -0.8
_MIN_LEAD_OVER_OTHER_SENSES = 1.0


class Choice(NamedTuple):
    fit: float
    sense: int
    wording: Wording


class Ranker:
    """For the matches of one sentence."""

    def __init__(self, reading: Reading, vocabulary: Vocabulary, encoder: Encoder) -> None:
        self._reading = reading
        self._vocabulary = vocabulary
        self._encoder = encoder

    def best(self, match: Match) -> list[Choice]:
        """Alternatives for one sense, best first; none if the sense is in doubt."""
        choices = sorted(self._choices(match), key=lambda choice: -choice.fit)
        if not choices:
            return []
        top = choices[0]
        rivals = [choice for choice in choices if choice.sense != top.sense]
        if rivals and top.fit - rivals[0].fit < _MIN_LEAD_OVER_OTHER_SENSES:
            return []
        # A rarer sense must win on its merits, not because grammar ruled out the usual one.
        if top.sense > 0 and not rivals:
            return []
        return [c for c in choices if c.sense == top.sense and c.fit >= _MIN_FIT][:_MAX_OFFERS]

    def _choices(self, match: Match) -> Iterator[Choice]:
        original = None
        for sense, alternatives in enumerate(match.entry.senses):
            for place, simpler in enumerate(alternatives):
                if (worded := put_in_place(match, simpler)) is None:
                    continue
                left, right = company(match, match.text, worded.text)
                if worded.span == match.span and is_unidiomatic(match, left, right):
                    continue
                fit = _PER_PLACE_IN_SENSE * place + _PER_RARER_SENSE * sense
                # The vector of "in the event that" says little about "if".
                if match.entry.pos != "phrase":
                    original = self._meaning(match, match.text) if original is None else original
                    fit += (
                        _INTERCEPT
                        + _PER_SIMILARITY * float(original @ self._meaning(match, worded.text))
                        + _PER_SURPRISE * (left.surprise + right.surprise)
                        + _SEEN_BEFORE_NEXT_WORD * right.is_seen
                    )
                yield Choice(fit, sense, worded)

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

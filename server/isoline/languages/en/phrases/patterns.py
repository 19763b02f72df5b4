"""Turns an entry's pattern into the steps that a matcher follows."""

import re
from enum import Enum
from functools import cache
from typing import NamedTuple

from isoline.languages.en.phrases.entries import Entry, Kind
from isoline.languages.en.phrases.words import Word, spelt_out

_PIECE = re.compile(r"(?:some)?one's|\([^)]*\)|n't|'s?(?![a-z])|,|(?:(?!n't)[^ ,'-])+")


class Slot(Enum):
    SOMEONE = "someone"
    SOMETHING = "something"
    SOMEONES = "someone's"
    ONES = "one's"
    ONESELF = "oneself"


SLOTS = {slot.value: slot for slot in Slot}


class Step(NamedTuple):
    words: frozenset[str]
    slot: Slot | None = None
    is_optional: bool = False
    inflects: bool = False
    admits_adjectives: bool = False
    """Any adjective may come before it, as in "foot the enormous bill"."""

    def accepts(self, word: Word) -> bool:
        return word.form in self.words or (self.inflects and not self.words.isdisjoint(word.bases))


def steps_of(entry: Entry) -> tuple[Step, ...]:
    steps = [_step(piece) for piece in _PIECE.findall(entry.pattern.lower())]
    if entry.kind is not Kind.FIXED_IDIOM:
        head = -1 if entry.kind is Kind.NOUN_IDIOM else 0
        steps[head] = steps[head]._replace(inflects=True)
    if entry.kind is Kind.VERB_IDIOM and not entry.context:
        steps = [step._replace(admits_adjectives=True) for step in steps]
    return tuple(steps)


@cache  # Thousands of patterns share a few words, and each set takes 200 bytes.
def _step(piece: str) -> Step:
    is_optional = piece[0] in "(,"
    piece = piece.strip("()")
    if piece in SLOTS:
        return Step(frozenset(), SLOTS[piece], is_optional)
    if piece in ("is", "are"):
        return Step(frozenset({"be"}), None, is_optional, inflects=True)
    words = frozenset(map(spelt_out, piece.replace("+", "").split("/")))
    return Step(words, None, is_optional, "+" in piece)

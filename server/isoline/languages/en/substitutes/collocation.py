"""Asks the n-gram tables whether an alternative keeps the same company as the original."""

import math
from typing import NamedTuple

from isoline.languages.en.substitutes.matching import Match
from isoline.languages.en.substitutes.word_classes import GOVERNED_WORDS
from isoline.languages.en.tables import shipped_tables

# Added to the original's count, so that a few sightings of a rare word prove little.
_CAUTION = 20
_CONTENT = ("NOUN", "ADJ", "VERB")
_MIN_SURPRISE = -3.0
_MIN_SURPRISE_IN_PHRASE = -1.6


class Company(NamedTuple):
    """The evidence from the word on one side."""

    surprise: float = 0.0
    """log(seen / expected), if the alternative behaved just as the original does. Well below 0
    where the original is at home and the alternative is a stranger; 0 where nothing is known."""
    is_seen: bool = False


def company(match: Match, old: str, new: str) -> tuple[Company, Company]:
    """With the word before, and with the word after."""
    before, after = match.before(), match.after()
    # An article changes with the word, so it says nothing about the fit.
    is_telling = before.text.isalpha() and before.lemma not in ("a", "an")
    return (
        _company(f"{before.text} {{}}", old, new) if is_telling else Company(),
        _company(f"{{}} {after.text}", old, new) if after.text.isalpha() else Company(),
    )


def is_unidiomatic(match: Match, left: Company, right: Company) -> bool:
    if match.entry.pos == "phrase":
        return False
    if match.after().text.lower() in GOVERNED_WORDS and match.entry.pos != "adv":
        return not right.is_seen or right.surprise < _MIN_SURPRISE_IN_PHRASE
    if match.entry.pos == "noun" and match.before().tag == "NN" and match.before().is_word:
        return not left.is_seen  # Probably a term, such as "tax exemption".
    sides = ((left, match.before()), (right, match.after()))
    return any(
        not side.is_seen
        and side.surprise < (_MIN_SURPRISE_IN_PHRASE if token.pos in _CONTENT else _MIN_SURPRISE)
        for side, token in sides
    )


def _company(frame: str, old: str, new: str) -> Company:
    seen = _count(frame.format(new))
    expected = _count(new) * _count(frame.format(old)) / (_count(old) + _CAUTION)
    return Company(math.log((seen + 1) / (expected + 1)), seen > 0)


def _count(phrase: str) -> float:
    log_count = shipped_tables().ngram_log_frequency(phrase)
    return math.exp(log_count) if log_count else 0.0

"""Asks the n-gram tables whether an alternative keeps the same company as the original."""

import math
from typing import NamedTuple

from isoline.languages.en.substitutes.inflection import inflect
from isoline.languages.en.substitutes.match import Match
from isoline.languages.en.substitutes.word_classes import GOVERNED_WORDS
from isoline.languages.en.tables import shipped_tables

# Added to the original's count, so that a few sightings of a rare word prove little.
_CAUTION = 20
_CONTENT = ("NOUN", "ADJ", "VERB")
_MIN_MISSED_OBJECTS = 8
_MIN_SURPRISE = -3.0
_MIN_SURPRISE_IN_PHRASE = -1.6


class Company(NamedTuple):
    """The evidence from the word on one side."""

    surprise: float = 0.0
    """log(seen / expected), if the alternative behaved just as the original does. Well below 0
    where the original is at home and the alternative is a stranger; 0 where nothing is known."""
    is_seen: bool = False
    is_usual: bool = False
    """Whether the original has been seen in this company."""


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
        return (right.is_usual and not right.is_seen) or right.surprise < _MIN_SURPRISE_IN_PHRASE
    if match.entry.pos == "noun" and match.before().tag == "NN" and match.before().is_word:
        return left.is_usual and not left.is_seen  # Probably a term, such as "tax exemption".
    if any(not mark.startswith(":") for mark in match.sense.only_with):
        return False  # The lexicon has named this company.
    sides = ((left, match.before()), (right, match.after()))
    return any(
        not side.is_seen
        and side.surprise < (_MIN_SURPRISE_IN_PHRASE if token.pos in _CONTENT else _MIN_SURPRISE)
        for side, token in sides
    )


def is_out_of_frame(match: Match, simpler: str) -> bool:
    """Whether the new verb is a stranger to the old one's object, or to a preposition after it."""
    if match.entry.pos != "verb":
        return False
    tokens, tables = match.parse.tokens, shipped_tables()
    old, new = match.entry.hard, simpler
    for index in match.parse.children[match.head]:
        if tokens[index].relation == "obj" and " " not in old + new:
            seen, usual = (tables.construction(v, "obj", tokens[index].lemma) for v in (new, old))
            expected = usual.frequency * _count(new) / (_count(old) + _CAUTION)
            if not seen.frequency and usual.frequency > 1 and expected > _MIN_MISSED_OBJECTS:
                return not match.sense.only_with
        if tokens[index].relation in ("obl", "advcl") and index > match.head:
            opener = tokens[match.parse.subtree(index)[0]].lemma
            forms = (inflect(verb, "VBN") or verb for verb in (old, new))
            surprise = _company(f"{{}} {opener}", *forms).surprise
            if opener in GOVERNED_WORDS and surprise < _MIN_SURPRISE_IN_PHRASE:
                return True
    return False


def _company(frame: str, old: str, new: str) -> Company:
    seen, usual = _count(frame.format(new)), _count(frame.format(old))
    expected = _count(new) * usual / (_count(old) + _CAUTION)
    return Company(math.log((seen + 1) / (expected + 1)), seen > 0, usual > 0)


def _count(phrase: str) -> float:
    log_count = shipped_tables().ngram_log_frequency(phrase)
    return math.exp(log_count) if log_count else 0.0

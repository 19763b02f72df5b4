"""Finds the words and phrases that a project has listed as known."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from isoline.base.typography import standard
from isoline.languages.en.rating.reading import Reading, spelling_of
from isoline.languages.en.rating.vocabulary import Vocabulary, uninflected
from isoline.parsing.record import Parse

_Phrase = tuple[str, ...]
_RARE = 3.5
_JOINERS = ("-", "/", "'s", "'", "")
_SEPARATOR = re.compile(r"(?:'s?(?!\w)|[\s/-])+")


def known_starts(
    parse: Parse, reading: Reading, entries: frozenset[str], vocabulary: Vocabulary
) -> set[int]:
    """Where the words start that are listed, alone or within the whole of a listed phrase."""
    phrases = _by_first_word(entries, vocabulary)
    rare = {unit.start: uninflected(unit.shown) for unit in reading if unit.zipf < _RARE}
    places = [(at, {*s, *rare.get(at, ())}) for at, s in _places(parse, reading, vocabulary)]
    starts: set[int] = set()
    for index, (_, spellings) in enumerate(places):
        for phrase in (p for spelling in spellings for p in phrases.get(spelling, ())):
            found = places[index : index + len(phrase)]
            if len(found) == len(phrase) and all(map(_fits, phrase, found)):
                starts.update(start for start, _ in found)
    return starts


def _fits(word: str, place: tuple[int, set[str]]) -> bool:
    return word in place[1]


def _places(
    parse: Parse, reading: Reading, vocabulary: Vocabulary
) -> Iterator[tuple[int, set[str]]]:
    """Each word or mark, with the spellings by which an entry may name it."""
    american = vocabulary.dictionary.american
    for unit in reading:
        if unit.kind == "word" and unit.shown not in _JOINERS:
            typed = parse.text[unit.start : unit.end].lower()  # What looks misspelt may be a term.
            yield unit.start, {unit.shown, american.get(unit.lemma, unit.lemma), typed}
        elif unit.shown not in _JOINERS:
            for word in _words(parse.text[unit.start : unit.end], vocabulary):
                yield unit.start, {word}


@lru_cache(maxsize=16)
def _by_first_word(entries: frozenset[str], vocabulary: Vocabulary) -> Mapping[str, list[_Phrase]]:
    phrases: dict[str, list[_Phrase]] = {}
    for entry in entries:
        if phrase := _words(entry, vocabulary):
            phrases.setdefault(phrase[0], []).append(phrase)
    return phrases


def _words(text: str, vocabulary: Vocabulary) -> _Phrase:
    words = (spelling_of(word, vocabulary) for word in standard(text).lower().split())
    return tuple(part for word in words for part in _SEPARATOR.split(word) if part)

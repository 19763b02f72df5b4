"""A Chinese sentence as its model reads it: each word with its HSK level and its construction."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from isoline.languages.zh.features.constructions import find_constructions, known_relation
from isoline.languages.zh.features.tables import HIGHEST_HSK, ChineseTables, Grade
from isoline.languages.zh.features.words import is_vocabulary
from isoline.parsing.record import Parse

_LEVELS_PER_HSK = 2 / 3
"""Isoline's own convention, which puts HSK 1 at A1, 4 at B1, and 7 to 9 at C1."""


class Word(NamedTuple):
    place: int
    """Its index among the tokens."""
    lemma: str
    tag: str
    hsk: float
    """1 for names, numbers and foreign words, so that they are never hard."""
    relation: str
    distance: int
    is_rare_pairing: bool
    """The reference text never links it to its governor in this way."""


Reading = Sequence[Word]


def read(parse: Parse, tables: ChineseTables) -> list[Word]:
    links = {link.place: link for link in find_constructions(parse)}
    words = []
    for place, token in enumerate(parse.tokens):
        if token.is_word:
            link = links.get(place)
            is_graded = is_vocabulary(token)
            is_pairing = is_graded and link and is_vocabulary(parse.tokens[token.head])
            word = Word(
                place,
                token.lemma,
                token.tag,
                tables.grade(token.lemma).hsk if is_graded else 1,
                known_relation(token.relation),
                link.distance if link else 0,
                bool(link and is_pairing and not tables.construction(*link[:3]).frequency),
            )
            words.append(word)
    return words


def with_easy_words(reading: Reading, places: Set[int]) -> list[Word]:
    return [word._replace(hsk=1) if word.place in places else word for word in reading]


def difficulty_of(hsk: float) -> float:
    """On the scale of sentence scores."""
    return round(1 + (hsk - 1) * _LEVELS_PER_HSK, 2)


def hsk_name(grade: Grade) -> str:
    level = "7–9" if round(grade.hsk) >= HIGHEST_HSK else round(grade.hsk)
    return f"HSK {level}" if grade.is_listed else f"about HSK {level}"

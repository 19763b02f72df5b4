"""A Chinese sentence as its model reads it: clauses of words, each with its HSK level."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from isoline.base.typography import HAN
from isoline.languages.zh.detection import has_han
from isoline.languages.zh.dictionary import Dictionary, Entry, Kind
from isoline.languages.zh.features.constructions import known_relation
from isoline.languages.zh.features.tables import HIGHEST_HSK
from isoline.languages.zh.segmenting import Character, segment
from isoline.parsing.record import Parse, Token
from isoline.scoring.rating import GradedWord

_LEVELS_PER_HSK = 2 / 3
"""This puts each HSK level inside its band of scores."""
_PAUSES = frozenset([*",、;:。.!?—()", "..."])
"""In Unicode's compatibility form, which makes one of the wide, small and plain marks."""
_RUNS = rf"(?P<chinese>[{HAN}]+)|(?P<other>[^\W_{HAN}]+(?:[.,:'-][^\W_{HAN}]+)*)|."
_GRAMMAR_TAGS = frozenset(
    {"AD", "AS", "BA", "CC", "CS", "DEC", "DER", "DEV", "LB", "LC", "MSP", "P", "SB", "SP"}
)
_CLASSICAL_GRAMMAR = frozenset("之乎者也矣焉哉兮曰吾汝而其以于所则乃且若不无非莫未勿毋弗何必欲皆亦")
_MODERN_GRAMMAR = frozenset("的了着们个这那吗呢吧很把被")
_LITERARY_ODDS = 0.55
"""The least mean of the words' log odds."""


class Word(NamedTuple):
    start: int
    end: int
    """Offsets in the sentence's prose."""
    lemma: str
    entry: Entry
    markers: tuple[str, ...] = ()
    """The grammar that it brings: itself if it is a grammar word, and its link in the clause."""

    def graded(self) -> GradedWord:
        hsk = self.entry.hsk
        name = f"HSK {'7–9' if hsk == HIGHEST_HSK else hsk}"
        grade = name if self.entry.kind == Kind.LISTED else f"about {name}"
        lemma = self.lemma if self.entry.is_word(self.lemma) else ""
        return GradedWord(self.start, self.end, lemma, difficulty_of(hsk), grade)


Clause = Sequence[Word]
"""The words between two pauses of any kind. Each item of a list is one."""


def read(parse: Parse, dictionary: Dictionary) -> list[Clause]:
    tokens = {token.start: token for token in parse.tokens}
    runs = groupby(_words(parse, dictionary), lambda word: word is None)
    clauses = (list(filter(None, words)) for is_pause, words in runs if not is_pause)
    marked = (list(_marked(clause, tokens, parse)) for clause in clauses)
    return [_unnamed(clause) if is_literary(clause) else clause for clause in marked]


def is_literary(clause: Clause) -> bool:
    """Whether it is in Classical Chinese, whose common characters hide how hard it is."""
    lemmas = {word.lemma for word in clause}
    if len(clause) < 3 or not lemmas & _CLASSICAL_GRAMMAR or lemmas & _MODERN_GRAMMAR:
        return False
    odds = sum(word.entry.literary for word in clause)
    return odds >= _LITERARY_ODDS * len(clause) and all(map(has_han, lemmas))


def eased(clauses: Sequence[Clause], is_known: Callable[[Word], bool]) -> list[Clause]:
    easy = Entry(Kind.NAME)
    return [[w._replace(entry=easy) if is_known(w) else w for w in clause] for clause in clauses]


def difficulty_of(hsk: float) -> float:
    """On the scale of sentence scores."""
    return round(1 + (hsk - 1) * _LEVELS_PER_HSK, 2)


def characters_of(parse: Parse) -> list[Character]:
    """Without white space."""
    characters: list[Character] = []
    for token in parse.tokens:
        offsets = (token.start + n for n, c in enumerate(token.text) if not c.isspace())
        for offset, simplified in zip(offsets, token.lemma, strict=False):
            is_first, is_in_name = offset == token.start, token.pos == "PROPN"
            follows_digit = bool(characters) and characters[-1].simplified.isdigit()
            characters.append(Character(simplified, offset, is_first, is_in_name, follows_digit))
    return characters


def _marked(clause: Clause, tokens: Mapping[int, Token], parse: Parse) -> Iterator[Word]:
    """`tokens` are by their offsets."""
    for word in clause:
        markers = []
        if token := tokens.get(word.start):
            if token.tag in _GRAMMAR_TAGS:
                markers.append(token.lemma)
            governor = parse.tokens[token.head]
            if governor is not token and clause[0].start <= governor.start < clause[-1].end:
                markers.append(known_relation(token.relation))
        yield word._replace(markers=tuple(markers))


def _unnamed(clause: Clause) -> Clause:
    """The syllabus grades a character in its modern sense, so a classical one is not named."""
    return [
        word._replace(entry=word.entry._replace(kind=Kind.SCRAP)) if len(word.lemma) == 1 else word
        for word in clause
    ]


def _words(parse: Parse, dictionary: Dictionary) -> Iterator[Word | None]:
    """With None for each pause."""
    characters = characters_of(parse)
    for run in re.finditer(_RUNS, "".join(character.simplified for character in characters)):
        some = characters[run.start() : run.end()]
        if run["chinese"]:
            for start, end, entry in segment(some, dictionary):
                yield Word(some[start].offset, some[end - 1].offset + 1, run[0][start:end], entry)
        elif run["other"]:
            yield Word(some[0].offset, some[-1].offset + 1, run[0], Entry(Kind.NAME))
        elif unicodedata.normalize("NFKC", run[0]) in _PAUSES:
            yield None

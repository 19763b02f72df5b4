"""Reads the lists of idioms and phrasal verbs."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from enum import Enum
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from isoline.base.levels import Level
from isoline.base.typography import plain

_NOT_IN_A_NAME = re.compile(r" \([^)]*\)|\+")
_CHOICE = re.compile(r"(\w+(?:/\w+)+)")
_OBJECT = re.compile(r" some(?:one|thing)\b")


class Kind(Enum):
    """Each kind has its own list. Where two matches are as long, the earlier kind wins."""

    VERB_IDIOM = "verb_idioms"
    NOUN_IDIOM = "noun_idioms"
    FIXED_IDIOM = "fixed_idioms"
    PHRASAL_VERB = "phrasal_verbs"


class Entry(NamedTuple):
    """One sense of a phrase."""

    kind: Kind
    pattern: str
    level: Level
    meaning: str
    context: str = ""
    """What the sentence must hold for the words to have this sense."""
    swap: str = ""
    """A plainer base form that can always take the phrase's place in this sense."""

    @property
    def name(self) -> str:
        return self.name_with(())

    def name_with(self, words: Container[str]) -> str:
        """Where the pattern has a choice of words, the name takes the one among these."""
        return "".join(
            next((word for word in choice if word.lower() in words), choice[0])
            for choice in self._choices()
        )

    def names(self) -> Iterator[str]:
        return map("".join, product(*self._choices()))

    def _choices(self) -> list[list[str]]:
        name = _NOT_IN_A_NAME.sub("", self.pattern)
        if self.kind is Kind.PHRASAL_VERB:
            name = _OBJECT.sub("", name)
        return [part.split("/") for part in _CHOICE.split(name)]


@cache
def all_rows() -> list[tuple[Kind, str]]:
    """A phrase's senses come in the order in which they are tried."""
    return [(kind, row) for kind in Kind for row in _read_table(kind.value)]


def read_entry(kind: Kind, row: str) -> Entry:
    pattern, level, *rest = row.split("\t")
    return Entry(kind, pattern, Level(level), *rest)


def all_entries() -> list[Entry]:
    return [read_entry(kind, row) for kind, row in all_rows()]


def look_up(name: str) -> tuple[Entry, ...]:
    """The senses of the phrase with this name; none if it is not listed."""
    return tuple(_by_name().get(" ".join(plain(name).lower().split()), ()))


@cache
def word_classes() -> Mapping[str, frozenset[str]]:
    rows = (row.split() for row in _read_table("word_classes"))
    return {name: frozenset(words) for name, *words in rows}


def _read_table(name: str) -> list[str]:
    """The rows under the header."""
    lines = Path(__file__).with_name(f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")][1:]


@cache
def _by_name() -> Mapping[str, list[Entry]]:
    senses = defaultdict(list)
    for entry in all_entries():
        for name in entry.names():
            senses[name.lower()].append(entry)
    return senses

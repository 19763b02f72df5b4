"""Runs the patterns over a sentence."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from isoline.languages.en.grammar.catalogue import Entry, load_catalogue
from isoline.languages.en.grammar.facts import facts_of
from isoline.languages.en.grammar.notation import Pattern, encode
from isoline.parsing.record import Parse
from isoline.scoring.construction import Construction


class _Match(NamedTuple):
    entry: Entry
    places: frozenset[int]
    """Of the construction's own tokens, without those in its gaps."""


class _Index:
    """Picks the few patterns that a sentence could match. Each need is one bit."""

    def __init__(self) -> None:
        bits: dict[frozenset[str], int] = defaultdict(lambda: 1 << len(bits))
        self._patterns = [
            (sum(bits[need] for need in pattern.needs), entry, pattern)
            for entry in load_catalogue().values()
            for pattern in entry.patterns
        ]
        self.facts = frozenset[str]().union(*(pattern.facts for *_, pattern in self._patterns))
        self._meets = dict.fromkeys(self.facts, 0)
        for need, bit in bits.items():
            for fact in need:
                self._meets[fact] |= bit

    def candidates(self, facts: set[str]) -> list[tuple[Entry, Pattern]]:
        met = 0
        for fact in facts:
            met |= self._meets[fact]
        return [
            (entry, pattern) for needs, entry, pattern in self._patterns if needs & met == needs
        ]


_load_index = cache(_Index)


def find_constructions(parse: Parse) -> tuple[Construction, ...]:
    """In order of their start. The past perfect in a third conditional is not named again."""
    index = _load_index()
    indices = [i for i, token in enumerate(parse.tokens) if token.form.strip()]
    facts = [index.facts.intersection(listed) for listed in facts_of(parse, indices)]
    encoded = encode(facts)
    matches = [
        _Match(entry, _places(found, len(indices)))
        for entry, pattern in index.candidates(set[str]().union(*facts))
        for found in pattern.expression.finditer(encoded)
    ]
    tokens = [parse.tokens[i] for i in indices]
    constructions = (
        Construction(entry.name, entry.level, tokens[min(places)].start, tokens[max(places)].end)
        for entry, places in _without_parts(matches)
    )
    return tuple(sorted(constructions, key=lambda found: (found.start, -found.end)))


def _places(found: re.Match[str], n_tokens: int) -> frozenset[int]:
    def within(group: int) -> range:
        start, end = found.span(group)
        first = found.string.count("\n", 0, max(start, 0)) - 1  # START is no token.
        return range(max(first, 0), min(first + found.string.count("\n", start, end), n_tokens))

    shown = found.re.groupindex["shown"]
    gaps = (within(group) for group in range(1, found.re.groups + 1) if group != shown)
    return frozenset(within(shown)).difference(*gaps)


def _without_parts(matches: list[_Match]) -> list[_Match]:
    kept: list[_Match] = []
    for match in sorted(matches, key=lambda m: (-m.entry.level.number, -len(m.places))):
        if not any(_hides(other, match) for other in kept):
            kept.append(match)
    return kept


def _hides(match: _Match, other: _Match) -> bool:
    """Whether `other` is a second sighting of it, or only an easier part."""
    if match.entry is other.entry:
        return not match.places.isdisjoint(other.places)
    return match.entry.level > other.entry.level and match.places >= other.places

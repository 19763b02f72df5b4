"""Finds the catalogue's constructions in a sentence."""

from functools import cache
from itertools import starmap
from typing import NamedTuple

from isoline.languages.en.grammar.catalogue import Entry, load_catalogue
from isoline.languages.en.grammar.matching import Matcher
from isoline.parsing.record import Parse
from isoline.scoring.construction import Construction


class _Match(NamedTuple):
    entry: Entry
    places: frozenset[int]
    """Of the construction's own tokens, without those in its gaps."""


@cache
def _matcher() -> Matcher[Entry]:
    entries = load_catalogue().values()
    return Matcher((entry, pattern) for entry in entries for pattern in entry.patterns)


def find_constructions(parse: Parse) -> tuple[Construction, ...]:
    """In order of their start. The past perfect in a third conditional is not named again."""
    matches, tokens = list(starmap(_Match, _matcher().matches(parse))), parse.tokens
    constructions = (
        Construction(entry.name, entry.level, tokens[min(places)].start, tokens[max(places)].end)
        for entry, places in _without_parts(matches)
    )
    return tuple(sorted(constructions, key=lambda found: (found.start, -found.end)))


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

"""Finds the words that carry one kind of meaning, and pairs them across the two versions."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from isoline.languages.en.meaning.passage import Passage, Word, mark_read, quote
from isoline.scoring.meaning import Kind, MeaningChange

_SHORTHAND = {
    "BE": "(?:is|are|was|were|be|been|being|am|'s)",
    "HAVE": "(?:have|has|had|having)",
    "START": "(?:^|(?<=[.;:!?,] ))",
    "WORD": r"[^\s.;:!?,]+",
    "~": "(?:e|es|s|ed|d|ing)?",
}


@dataclass(eq=False)
class Cue:
    readings: frozenset[str]
    """What it may mean. Two cues agree if they share a reading."""
    is_firm: bool
    """A loose cue can answer one in the other version, but needs no answer itself."""
    words: list[Word]
    scope: list[Word] = field(default_factory=list)
    """The words that it applies to."""
    overlaps: dict["Cue", bool] = field(default_factory=dict)

    def __str__(self) -> str:
        return quote(self.words)

    def agrees_with(self, other: "Cue") -> bool:
        return not self.readings.isdisjoint(other.readings)


class Table:
    """Patterns over a passage's `line`, keyed by their readings. A key with "?" is loose.

    Of two patterns that start at one word, the first wins. Those under "" are idioms that only
    look like cues.
    """

    def __init__(self, patterns: Mapping[str, str]) -> None:
        self._keys = list(patterns)
        groups = "|".join(f"({expand(pattern)})" for pattern in patterns.values())
        self._pattern = re.compile(rf"(?<!\S)(?:{groups})(?!\S)")

    def find(self, passage: Passage) -> list[Cue]:
        cues = []
        for match in self._pattern.finditer(passage.line):
            key, words = self._keys[(match.lastindex or 0) - 1], passage.words_at(*match.span())
            if "?" not in key:
                mark_read(words)
            if key and not any(word.is_name for word in words):
                is_firm = "?" not in key and not any(word.is_paraphrase for word in words)
                cues.append(Cue(frozenset(key.replace("?", "").split()), is_firm, words))
        return cues


def expand(pattern: str) -> str:
    """Writes out the shorthand. Brackets only group."""
    pattern = re.sub(r"\((?!\?)", "(?:", pattern)
    return re.sub("|".join(_SHORTHAND), lambda found: _SHORTHAND[found[0]], pattern)


def shared(words: Iterable[Word], others: Collection[Word]) -> float:
    """How many of `words` have their twin among `others`. A repeated word counts for less."""
    among = set(others)
    return sum(
        sum(twin in among for twin in word.twins) / len(word.twins) for word in words if word.twins
    )


def overlap(cue: Cue, other: Cue) -> bool:
    """Whether they apply to much the same words."""
    if other not in cue.overlaps:
        n_linked = min(sum(bool(word.twins) for word in c.scope) for c in (cue, other))
        cue.overlaps[other] = 0 < n_linked <= 2 * shared(cue.scope, other.scope)
    return cue.overlaps[other]


def counterparts(cue: Cue, own: Sequence[Cue], others: Sequence[Cue]) -> list[Cue]:
    """The other version's cues on the same words or, if there are none, those left over."""
    anchor = cue.words[-1].nearest(1)
    if anchor and len(anchor.twins) == 1:
        on_it = [o for o in others if o.is_firm and o.words[-1].nearest(1) is anchor.twins[0]]
        if on_it and not any(o.words[-1].nearest(1) is anchor for o in own if o is not cue):
            return on_it
    on_same_words = [other for other in others if overlap(cue, other)]
    return on_same_words + [
        other
        for other in others
        if (not on_same_words or other.agrees_with(cue))
        and not any(overlap(mine, other) and mine.agrees_with(other) for mine in own)
    ]


def both_ways(old: Sequence[Cue], new: Sequence[Cue]) -> Iterator[tuple[Cue, list[Cue], bool]]:
    """Each firm cue that nothing agrees with, its counterparts, and whether it is the old one."""
    for own, others in ((old, new), (new, old)):
        for cue in own:
            if cue.is_firm:
                found = [
                    o
                    for o in counterparts(cue, own, others)
                    if o.is_firm or _is_fresh(o, own, others)
                ]
                if not any(map(cue.agrees_with, found)):
                    yield cue, found, own is old


def _is_fresh(loose: Cue, own: Sequence[Cue], others: Sequence[Cue]) -> bool:
    """A loose cue that both versions have stands in for nothing."""
    n_here, n_there = (
        sum(
            not cue.is_firm and cue.words[0].base == loose.words[0].base and cue.agrees_with(loose)
            for cue in side
        )
        for side in (own, others)
    )
    return n_there > n_here


def change(kind: Kind, one: object, other: object, is_old: bool) -> MeaningChange:
    """`one` is from the old version if `is_old`, and else from the new."""
    before, after = (one, other) if is_old else (other, one)
    return MeaningChange.of(kind, str(before), str(after))


def rest_of_clause(words: Sequence[Word]) -> list[Word]:
    """What follows a word such as "if" or "before", up to the end of its own clause or phrase."""
    last = words[-1]
    sentence = last.passage.sentences[last.sentence]
    rest = sentence[last.index - sentence[0].index + 1 :]
    while rest and rest[0].form == ",":
        rest = rest[1:]
    end = next((i for i, word in enumerate(rest) if word.form in ",;:.)"), len(rest))
    if words[0] is sentence[0] and end >= len(rest) - 1 and last.head and last.head.head:
        # With no comma to end an opening clause, the tree must say.
        inside = set(last.head.subtree())
        return [word for word in rest if word in inside]
    return rest[:end]

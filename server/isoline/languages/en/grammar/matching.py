"""Runs any set of patterns over a sentence."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from isoline.languages.en.grammar.facts import facts_of
from isoline.languages.en.grammar.notation import Pattern, encode
from isoline.parsing.record import Parse

Owner = TypeVar("Owner")


class Matcher(Generic[Owner]):
    """Tries only the few patterns that a sentence could match. Each need is one bit."""

    def __init__(
        self,
        patterns: Iterable[tuple[Owner, Pattern]],
        facts_of: Callable[[Parse, list[int]], list[list[str]]] = facts_of,
    ) -> None:
        bits: dict[frozenset[str], int] = defaultdict(lambda: 1 << len(bits))
        self._patterns = [
            (sum(bits[need] for need in pattern.needs), owner, pattern)
            for owner, pattern in patterns
        ]
        self._facts_of = facts_of
        self._facts = frozenset[str]().union(*(pattern.facts for *_, pattern in self._patterns))
        self._meets = dict.fromkeys(self._facts, 0)
        for need, bit in bits.items():
            for fact in need:
                self._meets[fact] |= bit

    def matches(self, parse: Parse) -> Iterator[tuple[Owner, frozenset[int]]]:
        """With the indices of each match's own tokens, without those in its gaps."""
        indices = [i for i, token in enumerate(parse.tokens) if token.form.strip()]
        facts = [self._facts.intersection(listed) for listed in self._facts_of(parse, indices)]
        encoded, met = encode(facts), 0
        for fact in set[str]().union(*facts):
            met |= self._meets[fact]
        for needs, owner, pattern in self._patterns:
            if needs & met == needs:
                for found in pattern.expression.finditer(encoded):
                    yield owner, frozenset(indices[p] for p in _places(found, len(indices)))


def _places(found: re.Match[str], n_tokens: int) -> frozenset[int]:
    def within(group: int) -> range:
        start, end = found.span(group)
        first = found.string.count("\n", 0, max(start, 0)) - 1  # START is no token.
        return range(max(first, 0), min(first + found.string.count("\n", start, end), n_tokens))

    shown = found.re.groupindex["shown"]
    gaps = (within(group) for group in range(1, found.re.groups + 1) if group != shown)
    return frozenset(within(shown)).difference(*gaps)

"""Runs any set of patterns over a sentence."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from isoline.languages.en.grammar.facts import facts_of
from isoline.languages.en.grammar.notation import Pattern, encode
from isoline.parsing.record import Parse

Owner = TypeVar("Owner")


class Matcher(Generic[Owner]):
    """Tries only the few patterns that a sentence could match."""

    def __init__(
        self,
        patterns: Iterable[tuple[Owner, Pattern]],
        facts_of: Callable[[Parse, list[int]], list[list[str]]] = facts_of,
    ) -> None:
        self._patterns = [(pattern.needs, owner, pattern) for owner, pattern in patterns]
        self._facts_of = facts_of

    def matches(self, parse: Parse) -> Iterator[tuple[Owner, frozenset[int]]]:
        """With the indices of each match's own tokens, without those in its gaps."""
        indices = [i for i, token in enumerate(parse.tokens) if token.form.strip()]
        encoded = encode(self._facts_of(parse, indices))
        present = set(encoded)
        for needs, owner, pattern in self._patterns:
            if needs <= present:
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

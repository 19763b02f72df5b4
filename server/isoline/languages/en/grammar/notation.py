"""Turns a pattern into a regular expression. `parts.toml` describes the notation.

The expression runs over one line for each token, which lists its facts between spaces.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

_NAMED = re.compile(r"<([a-z-]+)>")
_COUNTED = re.compile(r"(.+?)([?*+]|\{\d,\d+\})?")
_MARKS = {"(": "(?:", "not(": "(?!", "/": "|", "[": "(?P<shown>", "]": ")"}
# Gaps are bounded, so that the time grows in line with the sentence's length.
_GAPS = {"..": ('!,|.|:|"|-LRB-|-RRB-', 12), "...": ('!.|:|"', 25)}


class _Step(NamedTuple):
    expression: str
    nesting: int = 0
    needs: frozenset[frozenset[str]] = frozenset()
    facts: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Pattern:
    source: str
    needs: frozenset[frozenset[str]]
    """A sentence cannot match unless it has a fact from each of these sets."""
    facts: frozenset[str]
    """All that the pattern asks about."""

    @cached_property
    def expression(self) -> re.Pattern[str]:
        """Compiled when first needed. Its groups are the gaps, and `shown`."""
        return re.compile(self.source)


class Notation:
    def __init__(self, words: Mapping[str, str], sequences: Mapping[str, str]) -> None:
        self._words = {name: "|".join(listed.split()) for name, listed in words.items()}
        self._sequences = {f"<{name}>": sequence for name, sequence in sequences.items()}
        self._steps: dict[str, _Step] = {}

    def read(self, pattern: str) -> Pattern:
        whole = self._join(pattern if "[" in pattern.split() else f"[ {pattern} ]")
        return Pattern(whole.expression, whole.needs, whole.facts)

    def _join(self, sequence: str) -> _Step:
        steps = [self._steps.get(item) or self._read_step(item) for item in sequence.split()]
        needs, depth = set[frozenset[str]](), 0
        for step in steps:
            depth += step.nesting
            if not depth:
                needs |= step.needs
        facts = frozenset[str]().union(*(step.facts for step in steps))
        return _Step("".join(step.expression for step in steps), 0, frozenset(needs), facts)

    def _read_step(self, item: str) -> _Step:
        if item in self._sequences:
            step = self._join(self._sequences[item])
        elif item in _MARKS:
            step = _Step(_MARKS[item], nesting=int(item.endswith("(")))
        elif item.startswith(")"):
            step = _Step(item, nesting=-1)
        elif item in _GAPS:
            test, longest = _GAPS[item]
            token = _read_token(test)
            step = _Step(f"((?:{token.expression}){{0,{longest}}}?)", facts=token.facts)
        else:
            step = _read_token(_NAMED.sub(lambda name: self._words[name[1]], item))
        self._steps[item] = step
        return step


def encode(tokens: Iterable[Iterable[str]]) -> str:
    return "".join([f"\n {' '.join(facts)} " for facts in tokens])


def _read_token(item: str) -> _Step:
    counted = _COUNTED.fullmatch(item)
    assert counted
    tests, count = counted[1], counted[2] or ""
    expression, needs, facts = r"\n", set[frozenset[str]](), set[str]()
    for test in tests.split("&") if tests != "_" else ():
        is_negative = test.startswith("!")
        choices = test.removeprefix("!").split("|")
        expression += f"(?{'!' if is_negative else '='}.* (?:{'|'.join(map(re.escape, choices))}) )"
        facts.update(choices)
        if not is_negative and not count.startswith(("?", "*", "{0")):
            needs.add(frozenset(choices))
    expression = f"(?:{expression}.*+){count}" if count else f"{expression}.*+"
    return _Step(expression, 0, frozenset(needs), frozenset(facts))

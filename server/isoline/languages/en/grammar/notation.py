"""Turns a pattern into a regular expression. `parts.toml` describes the notation.

The expression runs over one line for each token, which has one character for each test that
the token passes. So a long list of words costs nothing to compile.
"""

import re
import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

_NAMED = re.compile(r"<([a-z-]+)>")
_COUNTED = re.compile(r"(.+?)([?*+]|\{\d,\d+\})?")
_MARKS = {"(": "(?:", "not(": "(?!", "/": "|", "[": "(?P<shown>", "]": ")"}
# Gaps are bounded, so that the time grows in line with the sentence's length.
_GAPS = {"..": ('!,|.|:|"|-LRB-|-RRB-', 12), "...": ('!.|:|"', 25)}
_FIRST_SYMBOL = 0x100

_symbols: dict[frozenset[str], str] = {}
"""For each test, which is a choice of facts."""
_symbols_by_fact: dict[str, str] = {}
_adding_symbol = threading.Lock()


class _Step(NamedTuple):
    expression: str
    nesting: int = 0
    needs: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Pattern:
    source: str
    needs: frozenset[str]
    """It cannot match unless the encoded sentence has each of these characters."""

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
        return Pattern(whole.expression, whole.needs)

    def _join(self, sequence: str) -> _Step:
        steps = [self._steps.get(item) or self._read_step(item) for item in sequence.split()]
        needs, depth = set[str](), 0
        for step in steps:
            depth += step.nesting
            if not depth:
                needs |= step.needs
        return _Step("".join(step.expression for step in steps), 0, frozenset(needs))

    def _read_step(self, item: str) -> _Step:
        if item in self._sequences:
            step = self._join(self._sequences[item])
        elif item in _MARKS:
            step = _Step(_MARKS[item], nesting=int(item.endswith("(")))
        elif item.startswith(")"):
            step = _Step(item, nesting=-1)
        elif item in _GAPS:
            test, longest = _GAPS[item]
            step = _Step(f"((?:{_read_token(test).expression}){{0,{longest}}}?)")
        else:
            step = _read_token(_NAMED.sub(lambda name: self._words[name[1]], item))
        self._steps[item] = step
        return step


def encode(tokens: Iterable[Iterable[str]]) -> str:
    """From each token's facts, for the patterns that have been read so far."""
    return "".join(["\n" + "".join(map(_symbols_by_fact.get, f, repeat(""))) for f in tokens])


def _symbol_of(choices: frozenset[str]) -> str:
    with _adding_symbol:
        if choices not in _symbols:
            _symbols[choices] = symbol = chr(_FIRST_SYMBOL + len(_symbols))
            for fact in choices:
                _symbols_by_fact[fact] = _symbols_by_fact.get(fact, "") + symbol
    return _symbols[choices]


def _read_token(item: str) -> _Step:
    counted = _COUNTED.fullmatch(item)
    assert counted
    tests, count = counted[1], counted[2] or ""
    expression, needs = r"\n", set[str]()
    for test in tests.split("&") if tests != "_" else ():
        is_negative = test.startswith("!")
        symbol = _symbol_of(frozenset(test.removeprefix("!").split("|")))
        expression += f"(?{'!' if is_negative else '='}.*{symbol})"
        if not is_negative and not count.startswith(("?", "*", "{0")):
            needs.add(symbol)
    expression = f"(?:{expression}.*+){count}" if count else f"{expression}.*+"
    return _Step(expression, 0, frozenset(needs))

"""Look-ups in a language's reference tables. Each file loads when first needed.

Logarithms are natural, and frequencies are counts in the reference text.
"""

import math
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from isoline.base.packs import Pack, open_pack
from isoline.features.hashed import HashedTable

# A byte then holds any count up to two million to within 3%, and exactly up to 17.
_LOG_STEP = math.log(2) / 12
LOG_COUNTS = tuple(max(0, code - 1) * _LOG_STEP for code in range(256))


class Usage(NamedTuple):
    frequency: int
    mutual_information: float
    """Above 0 where the words meet more often than chance; 0 where they never met."""


class CountedTables:
    """What the tables of every language have in common."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loaded: dict[str, HashedTable] = {}

    @cached_property
    def pack(self) -> Pack:
        return open_pack(self._folder)

    def _usage(self, governor: str, relation: str, dependent: str) -> Usage:
        key = construction_key(governor, relation, dependent)
        (joint,) = self._table("constructions").get(key)
        as_governor, _ = self._table("lemmas").get(governor)
        _, as_dependent = self._table("lemmas").get(dependent)
        if not (joint and as_governor and as_dependent):
            return Usage(0, 0.0)
        log_total = math.log(self.pack.parameters["constructions"])
        log_expected = LOG_COUNTS[as_governor] + LOG_COUNTS[as_dependent] - log_total
        return Usage(round(math.exp(LOG_COUNTS[joint])), LOG_COUNTS[joint] - log_expected)

    def _table(self, name: str) -> HashedTable:
        if name not in self._loaded:
            self._loaded[name] = HashedTable(self.pack.read(f"{name}.msgpack"))
        return self._loaded[name]


def construction_key(governor: str, relation: str, dependent: str) -> str:
    return f"{governor} {relation} {dependent}"


def encode_count(count: int) -> int:
    return min(255, 1 + round(math.log(count) / _LOG_STEP)) if count else 0

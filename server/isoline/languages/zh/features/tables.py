"""Look-ups in the Chinese reference tables (`models/zh-tables`), by simplified spelling."""

import math
from functools import cache
from typing import NamedTuple

from isoline.base.packs import SHIPPED
from isoline.features.tables import LOG_COUNTS, CountedTables, Usage

PACK_NAME = "zh-tables"
HIGHEST_HSK = 7
"""The syllabus lists levels 7 to 9 as one."""
STEPS_PER_LEVEL = 10


class Grade(NamedTuple):
    hsk: float
    is_listed: bool
    """If not, the level is an estimate."""


class ChineseTables(CountedTables):
    def construction(self, governor: str, relation: str, dependent: str) -> Usage:
        return self._usage(governor, relation, dependent)

    def log_frequency(self, word: str) -> float:
        """Of the word's count in the reference text, plus one."""
        (code,) = self._table("words").get(word)
        return math.log1p(math.exp(LOG_COUNTS[code])) if code else 0.0

    def grade(self, word: str) -> Grade:
        steps, is_listed = self._table("levels").get(word)
        if steps:
            return Grade(steps / STEPS_PER_LEVEL, bool(is_listed))
        # Segmenters join words that lists keep apart, and rare compounds are in no table.
        return Grade(min(self._hardest_part(word) + 1, HIGHEST_HSK), False)

    def _hardest_part(self, word: str) -> float:
        """Under the easiest way to cut the word into known ones."""
        best = [1.0]
        for end in range(1, len(word) + 1):
            starts = range(max(end - 4, 0), end)
            parts = ((start, self._table("levels").get(word[start:end])[0]) for start in starts)
            known = [max(best[start], steps / STEPS_PER_LEVEL) for start, steps in parts if steps]
            best.append(min(known, default=HIGHEST_HSK))
        return best[-1]


@cache
def chinese_tables() -> ChineseTables:
    return ChineseTables(SHIPPED / PACK_NAME)

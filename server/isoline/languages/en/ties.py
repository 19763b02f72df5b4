"""How strongly neighbouring words go together in the reference text."""

import math
from functools import cache, lru_cache

from isoline.languages.en.tables import shipped_tables

_DISCOUNT = 0.75
"""A small count is partly luck."""
_CACHED_NGRAMS = 50_000


@lru_cache(_CACHED_NGRAMS)
def count_of(*words: str) -> float:
    """0 if seen less than twice."""
    log = shipped_tables().log_frequencies(list(words), len(words))[0]
    return math.exp(log) if log else 0.0


@lru_cache(_CACHED_NGRAMS)
def tie_of(words: tuple[str, ...]) -> float:
    """The log, to base 10, of the count of two or three words over what shorter runs predict."""
    shared = count_of(words[1]) if len(words) == 3 else _n_words()
    expected = count_of(*words[:-1]) * count_of(*words[1:]) / shared if shared else 0.0
    if expected and (seen := count_of(*words)):
        return math.log10((seen - _DISCOUNT) / expected)
    return -math.log10(1 + 2 * expected)


@cache
def _n_words() -> int:
    return int(sum(shipped_tables().pack.parameters["words"].values()))

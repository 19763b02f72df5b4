"""Tells a word that is only formal from one that a field needs."""

from functools import cache

from isoline.languages.en.substitutes.lexicon import SHIPPED_LEXICON, read_entries


def has_plain_twin(lemma: str) -> bool:
    """Whether a plainer word says the same."""
    return lemma in _replaceable()


@cache
def _replaceable() -> frozenset[str]:
    return frozenset(entry.hard for entry in read_entries(SHIPPED_LEXICON))

"""How well a word goes between its neighbours, by counts of n-grams."""

from typing import NamedTuple

from isoline.features.words import ngram_words
from isoline.languages.en.ties import tie_of

_REACH = 50
"""In characters, which is enough for two words."""


class Context(NamedTuple):
    before: tuple[str, ...]
    after: tuple[str, ...]

    @classmethod
    def of(cls, text: str, start: int, end: int) -> "Context":
        before = ngram_words(text[max(start - _REACH, 0) : start])[-2:]
        return cls(tuple(before), tuple(ngram_words(text[end : end + _REACH])[:2]))

    def fit(self, *words: str) -> float:
        """The log, to base 10, of how much likelier the words are here than anywhere."""
        run, first = (*self.before, *words, *self.after), len(self.before)
        last = first + len(words)
        return sum(
            tie_of(run[start : start + order])
            for order in (2, 3)
            for start in range(max(first - order + 1, 0), min(last, len(run) - order + 1))
            if start < first or start + order > last
        )

"""How a whole document uses its hard words. Each chunk is read once, so a keystroke can ask."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from isoline.base.packs import SHIPPED
from isoline.engine.analysis import Analysis, Chunk
from isoline.languages.en.rating.dictionary import open_dictionary
from isoline.languages.en.terms import stem_of
from isoline.scoring.rating import GradedWord

FULL_SENTENCE = 6
"""In words. A shorter one gives the reader nothing to guess a hard word from."""
_ENOUGH_USES = 2
_SLUG = re.compile(r"[a-z\d]++(?:-[a-z\d]++){2,}")
_SHORT_CAPITALS, _LONG_CAPITALS = 3, 5
"""The letters of an abbreviation: among other capitals, and among small letters."""


def is_no_word(text: str, word: GradedWord) -> bool:
    """As "--global", "pre-" and "e.g" are not."""
    written = text[word.start : word.end]
    return not word.lemma or written.startswith("-") or written.endswith("-") or "." in written


def looks_like_a_name(text: str, word: GradedWord) -> bool:
    """In a few words, where no grammar shows it: "VS Code", "Pandoc, Quarto" or a user's handle."""
    written = text[word.start : word.end]
    if written.isascii() and written.isalpha():
        is_word = open_dictionary(SHIPPED).is_word
        if not any(map(is_word, (written.lower(), word.lemma))) or _SLUG.fullmatch(text):
            return True
    if written.isupper():
        return len(written) <= (_SHORT_CAPITALS if text.isupper() else _LONG_CAPITALS)
    return written.istitle() and text.endswith(", ", 0, word.start)


class Usage:
    def __init__(self, analysis: Analysis, ceiling: float) -> None:
        self._analysis, self._ceiling = analysis, ceiling

    def is_own(self, word: GradedWord) -> bool:
        """Whether the full sentences come back to this word, or use it as a name."""
        return self._uses[stem_of(word.lemma)] >= _ENOUGH_USES

    def has(self, lemma: str) -> bool:
        """Whether a full sentence uses this hard word."""
        return stem_of(lemma) in self._uses

    @cached_property
    def _uses(self) -> Counter[str]:
        return self._analysis.count_per_chunk(f"hard words from {self._ceiling}", self._read)

    def _read(self, chunk: Chunk) -> Iterator[str]:
        for prose, rating in zip(chunk.extraction.sentences, chunk.ratings, strict=True):
            for word in rating.words if rating.n_words >= FULL_SENTENCE else ():
                if word.difficulty >= self._ceiling:
                    before = prose.text[max(word.start - 20, 0) : word.start].split()[-1:]
                    follows_word = bool(before) and before[0].isalpha() and before[0].islower()
                    is_name = follows_word and prose.text[word.start : word.end].istitle()
                    yield from [stem_of(word.lemma)] * (_ENOUGH_USES if is_name else 1)

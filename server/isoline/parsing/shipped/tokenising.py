"""Cuts a sentence into words, by the rules with which the parser was trained."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

# One space belongs to the word before it. Any more make a word of their own.
_CHUNK = re.compile(r"(?:(?<=\S) )?+(\S+|\s+)")


class Word(NamedTuple):
    text: str
    norm: str


class _Patterns(NamedTuple):
    prefix: str
    suffix: str
    infix: str
    address: str


class Tokeniser:
    def __init__(
        self,
        patterns: Mapping[str, str],
        ascii_patterns: Mapping[str, str],
        special: Mapping[str, Sequence[Sequence[str]]],
        torn: Sequence[Sequence[str]],
        norms: Mapping[str, str],
    ) -> None:
        """`torn` has the special cases that the patterns would cut up, each in its parts."""
        # Those for every script take a tenth of a second to compile, and are seldom needed.
        self._patterns = {False: _Patterns(**patterns), True: _Patterns(**ascii_patterns)}
        self._special, self._norms = special, norms
        self._torn = set(map(tuple, torn))
        self._most_parts = max(map(len, torn))
        self._words = lru_cache(maxsize=5_000)(self._words_of)

    def split(self, text: str) -> tuple[list[int], list[Word]]:
        """Where each word starts, and the words."""
        starts, words = [], []
        for chunk in _CHUNK.finditer(text):
            start = chunk.start(1)
            for word in self._words(chunk[1]):
                starts.append(start)
                words.append(word)
                start += len(word.text)
        return starts, words

    def _words_of(self, chunk: str) -> tuple[Word, ...]:
        if _is_bare(chunk) and chunk not in self._special:
            return (self._word(chunk),)
        before, core, after = self._peeled(chunk)
        if core in self._special:
            inner = self._special_words(core)
        else:
            inner = list(map(self._word, self._cut(core)))
        return tuple(self._rejoined([*map(self._word, before), *inner, *map(self._word, after)]))

    def _peeled(self, core: str) -> tuple[list[str], str, list[str]]:
        """The marks at either end are taken off, until a special case or a bare word is left."""
        before: list[str] = []
        after: list[str] = []
        while core and core not in self._special and not _is_bare(core):
            patterns = self._patterns[core.isascii()]
            first = found[0] if (found := re.search(patterns.prefix, core)) else ""
            rest = core[len(first) :]
            found = None if rest in self._special else re.search(patterns.suffix, rest)
            last = found[0] if found else ""
            if last and core[: -len(last)] in self._special:
                first = ""
            if not (first or last):
                break
            before += [first] * bool(first)
            after += [last] * bool(last)
            core = core[len(first) : len(core) - len(last)]
        return before, core, after[::-1]

    def _cut(self, core: str) -> list[str]:
        patterns, ends = self._patterns[core.isascii()], [0, len(core)]
        if not _is_bare(core) and not re.match(patterns.address, core):
            ends += (
                end for m in re.finditer(patterns.infix, core) if m.start() for end in m.span()
            )
        return [core[start:end] for start, end in pairwise(sorted(set(ends)))]

    def _rejoined(self, words: list[Word]) -> list[Word]:
        """The longest special cases first, such as the "U.S." of "U.S.-based"."""
        texts, taken = tuple(word.text for word in words), set[int]()
        mended: list[list[Word]] = [[word] for word in words]
        for start, end in self._runs(len(words)):
            if texts[start:end] in self._torn:
                if taken.isdisjoint((start, end - 1)):
                    whole = self._special_words("".join(texts[start:end]))
                    mended[start:end] = [whole, *[[]] * (end - start - 1)]
                taken.update(range(start, end))
        return [word for some in mended for word in some]

    def _runs(self, n_words: int) -> Iterator[tuple[int, int]]:
        for length in range(min(n_words, self._most_parts), 0, -1):
            yield from ((start, start + length) for start in range(n_words - length + 1))

    def _special_words(self, text: str) -> list[Word]:
        return [Word(*parts) for parts in self._special[text]]

    def _word(self, text: str) -> Word:
        return Word(text, self._norms.get(text) or text.lower())


def _is_bare(text: str) -> bool:
    return text.isascii() and text.isalpha()

"""Reads an edited sentence back, at a cost that does not grow with its paragraph or table."""

from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from isoline.engine.analysis import Sentence
from isoline.prose.context import context_of, with_context
from isoline.prose.formats import Format
from isoline.prose.showing import shown

_SMALL_CHUNK = 2_000
_OPENING = 400
"""Enough of a chunk's start to say what kind of block it is, such as a table's first rows."""


class ReadBack(NamedTuple):
    parts: list[str]
    """Each sentence's prose."""
    shown: str
    """All of them, with their code in place."""


class Surroundings:
    """As little of a sentence's chunk as reads the sentence in the same way."""

    def __init__(self, format: Format, sentence: Sentence) -> None:
        self._format, self._is_first = format, sentence.chunk_start == 0
        chunk, prose = sentence.chunk.source, sentence.prose
        self._context, self._is_boxed = context_of(chunk), prose.boxed
        own = chunk[prose.start : prose.end]
        for self._before, self._after in _excerpts(sentence):
            if self.read(own).parts == [sentence.text]:
                return
        self._before, self._after = chunk[: prose.start], chunk[prose.end :]

    def read(self, source: str, n_taken: int = 0) -> ReadBack:
        """The sentences that `source` gives in place of this one and `n_taken` more characters."""
        if self._is_boxed:
            return ReadBack([], "")
        edited = with_context(self._before + source + self._after[n_taken:], self._context)
        start, end = len(self._before), len(self._before) + len(source)
        sentences = self._format.extract(edited, self._is_first).sentences
        parts = [s for s in sentences if s.start < end and s.end > start]
        return ReadBack([s.text for s in parts], " ".join(shown(s, edited) for s in parts))


def _excerpts(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """The source before and after the sentence, less what lies far from it."""
    chunk, prose = sentence.chunk.source, sentence.prose
    if len(chunk) <= _SMALL_CHUNK:
        return
    sentences, by_start = sentence.chunk.extraction.sentences, attrgetter("start")
    place = bisect_left(sentences, prose.start, key=by_start)
    start, end = sentences[max(place - 1, 0)].start, sentences[place : place + 2][-1].end
    opening = sentences[min(bisect_left(sentences, _OPENING, key=by_start), max(place - 1, 0))]
    after = chunk[prose.end : end + _OPENING]
    # A table has to be cut between its rows, and one long line between its sentences.
    line = chunk.rfind("\n", max(start - _SMALL_CHUNK, 0), start) + 1
    if line:
        head = chunk[: chunk.rfind("\n", 0, opening.start) + 1]
        yield head + chunk[line : prose.start], after
    yield chunk[: opening.start] + chunk[start : prose.start], after
    yield chunk[line : prose.start] if line else "", after
    yield "", ""

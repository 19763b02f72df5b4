"""The plain-language rules: faults that a sentence's level does not show. English only.

Each chunk is read once. After a keystroke, only what the chunks hold is put together again.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import compress
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from isoline.base.language_codes import ENGLISH
from isoline.base.levels import cefr_of, ceiling_of, level_of
from isoline.base.packs import SHIPPED
from isoline.base.settings import Settings
from isoline.engine.analysis import Analysis, Chunk, Sentence
from isoline.engine.usage import Usage
from isoline.languages.en.plain_language.abbreviations import (
    abbreviations_in,
    initials_of,
    spelt_out_in,
)
from isoline.languages.en.plain_language.headings import graded_words
from isoline.languages.en.plain_language.series import has_long_series
from isoline.languages.en.plain_language.wordy import find_wordy
from isoline.languages.en.rating.vocabulary import Entry, open_vocabulary
from isoline.languages.en.terms import key_of
from isoline.prose.model import Heading

_LONGEST_SENTENCE = {"A1": 15, "A2": 20, "B1": 25, "B2": 35, "C1": 40, "C2": 45}
_LONGEST_PARAGRAPH = 150
_LONGEST_HEADING = 12
_BY_CHUNK_ALONE = ("wordy-phrase", "long-series", "long-paragraph")


class Mark(NamedTuple):
    code: str
    message: str
    span: tuple[int, int] | None = None
    """In the sentence's prose. None for all of it."""


class _Title(NamedTuple):
    heading: Heading
    n_words: int
    words: list[tuple[str, Entry]]


class _Reading(NamedTuple):
    """Of one chunk. Its sentences are numbered from 0."""

    figures: bytes
    """For each sentence, its words, and then whether it has each of `_BY_CHUNK_ALONE`."""
    marks: list[list[Mark]]
    abbreviations: dict[str, tuple[int, int, int]]
    """The sentence and the range of each one's first use."""
    spelt_out: frozenset[str]
    titles: list[_Title]


class PlainLanguage:
    def __init__(self, analysis: Analysis, settings: Settings, usage: Usage) -> None:
        self._analysis, self._settings, self._usage = analysis, settings, usage
        self._readings = analysis.per_chunk("plain language", _read)
        figures = b"".join(map(attrgetter("figures"), self._readings))
        self._figures = np.frombuffer(figures, np.int32).reshape(-1, 1 + len(_BY_CHUNK_ALONE))
        self._longest = _LONGEST_SENTENCE[cefr_of(settings.target)]

    def has_marks(self) -> NDArray[np.bool_]:
        """For each sentence."""
        marked = (self._figures[:, 0] > self._longest) & self._is_on("long-sentence")
        for column, code in enumerate(_BY_CHUNK_ALONE, 1):
            marked |= (self._figures[:, column] > 0) & self._is_on(code)
        marked[list(self._unexplained)] = True
        return marked

    def marks(self, sentence: Sentence) -> list[Mark]:
        (place,) = self._analysis.chunk_places([sentence.number])
        marks = []
        if (n_words := self._figures[sentence.number, 0]) > self._longest:
            limit = f"{self._settings.target} readers do better with {self._longest} or fewer"
            marks.append(Mark("long-sentence", f"This sentence has {n_words} words. {limit}."))
        marks += self._readings[place].marks[sentence.number - self._analysis.first_numbers[place]]
        marks += self.abbreviations_in(sentence.number)
        return [mark for mark in marks if self._is_on(mark.code)]

    def abbreviations_in(self, number: int) -> tuple[Mark, ...]:
        """A sentence's only marks that depend on the rest of the document."""
        return self._unexplained.get(number, ())

    def hard_headings(self) -> Iterator[tuple[Heading, str]]:
        """Each with its range in the document, and a message."""
        if not self._is_on("hard-heading") or self._analysis.profiles[0].language != ENGLISH:
            return
        for reading, offset in self._holding("titles", self._analysis.chunk_starts):
            for title in reading.titles:
                if message := self._fault_of(title):
                    text, depth, start, end = title.heading
                    yield Heading(text, depth, start + offset, end + offset), message

    def _fault_of(self, title: _Title) -> str | None:
        if title.n_words > _LONGEST_HEADING:
            return f"This heading has {title.n_words} words. Readers scan a short one more easily."
        for word, (lemma, difficulty, _) in title.words:
            if difficulty < self._ceiling or not self._analysis.complete:
                break
            # A word that the text goes on to use is its subject.
            if not self._usage.has(lemma) and key_of(word) not in self._known:
                level = f"{level_of(difficulty)}, which is hard for {self._settings.target} readers"
                return f"“{word}” in this heading is {level}."
        return None

    @cached_property
    def _ceiling(self) -> float:
        return ceiling_of(self._settings.target)

    @cached_property
    def _known(self) -> set[tuple[str, ...]]:
        return set(map(key_of, self._settings.known_words))

    @cached_property
    def _unexplained(self) -> dict[int, tuple[Mark, ...]]:
        """By the sentence of its first use, each abbreviation that is spelt out nowhere."""
        marks: dict[int, tuple[Mark, ...]] = {}
        if not self._is_on("undefined-abbreviation") or not self._analysis.complete:
            return marks
        settled = set[str]().union(*filter(None, map(attrgetter("spelt_out"), self._readings)))
        known = self._settings.known_words
        for reading, first in self._holding("abbreviations", self._analysis.first_numbers):
            for short, (within, start, end) in reading.abbreviations.items():
                if short not in settled and known.isdisjoint({short.lower(), f"{short.lower()}s"}):
                    message = f"“{short}” is never spelt out. Give it in full at this first use."
                    mark = Mark("undefined-abbreviation", message, (start, end))
                    marks[first + within] = (*marks.get(first + within, ()), mark)
                settled.add(short)
        return marks

    def _holding(self, part: str, places: Sequence[int]) -> Iterator[tuple[_Reading, int]]:
        """The few readings that have any of `part`, each with its place."""
        pairs = zip(self._readings, places, strict=False)
        return compress(pairs, map(attrgetter(part), self._readings))

    def _is_on(self, code: str) -> bool:
        return self._settings.severity_of(code) != "off"


def _read(chunk: Chunk) -> _Reading:
    vocabulary, extraction = open_vocabulary(SHIPPED), chunk.extraction
    marks: list[list[Mark]] = [[] for _ in chunk.ratings]
    counts = [0] * len(marks)
    paragraphs: dict[int, list[int]] = {}
    abbreviations: dict[str, tuple[int, int, int]] = {}
    spelt_out = {short for h in extraction.headings for short in spelt_out_in(h.text)}
    for n, (prose, rating) in enumerate(zip(extraction.sentences, chunk.ratings, strict=True)):
        spelt_out.update(spelt_out_in(prose.text))
        if rating.language == ENGLISH and rating.score is not None:
            counts[n] = _count_words(prose.text)
            marks[n] += _marks_of(prose.text, rating.packed_parse)
            paragraphs.setdefault(prose.block, []).append(n)
            for short, start, end in abbreviations_in(prose.text, vocabulary):
                abbreviations.setdefault(short, (n, start, end))
    for short, (n, _, _) in abbreviations.items():
        nearby = extraction.sentences[max(n - 2, 0) : n + 3]
        if any(short in initials_of(prose.text) for prose in nearby):
            spelt_out.add(short)
    for numbers in paragraphs.values():
        totals = np.cumsum([counts[n] for n in numbers])
        # It is marked where it grows too long, so that a check of changed sentences sees it.
        if totals[-1] > _LONGEST_PARAGRAPH and len(numbers) > 1:
            n = numbers[int(totals.searchsorted(_LONGEST_PARAGRAPH, "right"))]
            message = f"This paragraph has {totals[-1]} words. Start a new one by this sentence."
            opening = " ".join(extraction.sentences[n].text.split(" ", 3)[:3])
            marks[n].append(Mark("long-paragraph", message, (0, len(opening))))
    rows = [
        (count, *(any(mark.code == code for mark in own) for code in _BY_CHUNK_ALONE))
        for count, own in zip(counts, marks, strict=True)
    ]
    titles = [_title(heading, chunk.source) for heading in extraction.headings]
    figures = np.array(rows, np.int32).tobytes()
    return _Reading(figures, marks, abbreviations, frozenset(spelt_out), titles)


def _marks_of(text: str, packed_parse: bytes) -> Iterator[Mark]:
    for phrase in find_wordy(text):
        advice = f"Try “{phrase.shorter}”." if phrase.shorter else "Leave it out."
        message = f"“{text[phrase.start : phrase.end]}” is wordy. {advice}"
        yield Mark("wordy-phrase", message, (phrase.start, phrase.end))
    if has_long_series(text, packed_parse):
        yield Mark("long-series", "This long series would be easier to read as a list.")


def _title(heading: Heading, source: str) -> _Title:
    written = source[heading.start : heading.end]
    words = graded_words(heading.text, written, open_vocabulary(SHIPPED))
    # A signature is long, but is no prose.
    n_words = sum(word.strip(",:;?“”\"'").isalpha() for word in heading.text.split())
    return _Title(heading, n_words, sorted(words, key=lambda word: -word[1].difficulty))


def _count_words(text: str) -> int:
    return sum(any(map(str.isalnum, word)) for word in text.split())

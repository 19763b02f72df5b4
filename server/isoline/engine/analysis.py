"""The immutable result of analysing one version of a text. Offsets are code points."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import accumulate, chain, compress
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from isoline.base.language_codes import ENGLISH
from isoline.base.levels import HskLevel, Level, hsk_of, level_of
from isoline.engine.columns import Columns
from isoline.engine.splice import Splice
from isoline.languages.zh import CHINESE
from isoline.prose.formats import Format
from isoline.prose.model import Directive, Extraction, Heading, ProseSentence, Skipped
from isoline.prose.showing import shown
from isoline.scoring.calibration import Floats, mean_by_word
from isoline.scoring.contour import contour
from isoline.scoring.profile import Profile
from isoline.scoring.rating import Rating

T = TypeVar("T")


@dataclass(eq=False, slots=True, weakref_slot=True)
class Chunk:
    """A part of the source with its ratings. It holds no absolute offset, so it can move."""

    source: str
    extraction: Extraction
    ratings: tuple[Rating, ...]
    derived: dict[Hashable, Any] = field(default_factory=dict)
    """What an `Analysis` has worked out from it alone."""
    figures: bytes = field(init=False)
    """Each sentence's score (NaN if none), word count, hardest word's difficulty and misspellings.
    Bytes join far faster than arrays."""
    starts_no_block: bool = field(init=False)
    """True of the later chunks of a very long paragraph."""
    shown: tuple[str, ...] = field(init=False)
    """Each sentence with its code in place."""

    def __post_init__(self) -> None:
        sentences = self.extraction.sentences
        self.starts_no_block = (
            self.extraction.continues and sentences[0].block == sentences[-1].block
        )
        rows = [
            (
                np.nan if rating.score is None else rating.score,
                rating.n_words,
                _hardest_in(rating),
                sum(bool(word.meant) for word in rating.words),
            )
            for rating in self.ratings
        ]
        self.figures = np.array(rows, np.float64).tobytes()
        self.shown = tuple(shown(prose, self.source) for prose in self.extraction.sentences)


def _hardest_in(rating: Rating) -> float:
    """A construction or a phrase counts as a word of its level."""
    levels = (found.level.number for found in rating.expressions)
    return max([0, *map(attrgetter("difficulty"), rating.words), *levels])


def _hsk(score: float | None, language: str) -> HskLevel | None:
    return hsk_of(score) if score is not None and language == CHINESE else None


PENDING = Chunk("", Extraction(), ())
"""Stands for a chunk that has not been analysed yet."""


class Sentence(NamedTuple):
    number: int
    prose: ProseSentence
    rating: Rating
    chunk: Chunk
    chunk_start: int
    block: tuple[int, int]
    """The same for all the sentences of a paragraph, list item or cell, and for no others."""

    @property
    def text(self) -> str:
        return self.prose.text

    @property
    def shown(self) -> str:
        """For people to read: `text`, with the code or maths that each `X` stands for."""
        return shown(self.prose, self.chunk.source)

    @property
    def start(self) -> int:
        return self.chunk_start + self.prose.start

    @property
    def end(self) -> int:
        return self.chunk_start + self.prose.end

    @property
    def level(self) -> Level | None:
        return None if self.rating.score is None else level_of(self.rating.score)

    @property
    def hsk(self) -> HskLevel | None:
        return _hsk(self.rating.score, self.rating.language)

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a range of this sentence's prose lies in the document."""
        start, end = self.prose.source_span(start, end)
        return self.chunk_start + start, self.chunk_start + end


class Analysis:
    """Sentences are built only when asked for, so a new version costs little however long it is."""

    def __init__(
        self,
        text: str,
        format: Format,
        chunks: Sequence[Chunk],
        chunk_starts: Sequence[int],
        profiles: Sequence[Profile],
        earlier: "Analysis | None" = None,
    ) -> None:
        """An `earlier` version changes no result, and only saves time."""
        self.text = text
        self.format = format
        self.chunks = chunks
        self.chunk_starts = chunk_starts
        self.profiles = profiles
        """One for each language in the text, the main one first."""
        self.calibration = profiles[0].calibration
        self.complete = PENDING not in chunks
        self._columns: Columns[Chunk] = Columns(chunks, earlier._columns if earlier else None)
        sizes = self._columns.values("sentences", lambda chunk: len(chunk.ratings))
        self.first_numbers: list[int] = [0, *accumulate(sizes)]
        splice = self._columns.splice
        rows = b"".join(map(attrgetter("figures"), chunks[splice.new]))
        figures = np.frombuffer(rows).reshape(-1, 4)
        self._by_sentence: dict[Hashable, list[Any]] = {}
        if earlier:
            first, last = (earlier.first_numbers[at] for at in (splice.start, splice.old_stop))
            carry = Splice(first, last, first + len(figures)).carry
            # A copy, since another thread may add to it.
            for key, results in earlier._by_sentence.copy().items():
                self._by_sentence[key] = carry(results, [None] * len(figures))
            figures = np.concatenate([earlier._figures[:first], figures, earlier._figures[last:]])
        self._figures: Floats = figures
        self.scores: Floats = figures[:, 0]
        self.n_words: Floats = figures[:, 1]
        self.hardest_words: Floats = figures[:, 2]
        self.n_misspelt: Floats = figures[:, 3]
        self.rated: NDArray[np.intp] = np.flatnonzero(~np.isnan(self.scores))
        """The numbers of the sentences that have a score. The contour runs over these."""

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, number: int) -> Sentence:
        place = bisect_right(self.first_numbers, number) - 1
        chunk, within = self.chunks[place], number - self.first_numbers[place]
        prose = chunk.extraction.sentences[within]
        start, extraction = self.chunk_starts[place], chunk.extraction
        goes_on = extraction.continues and prose.block == extraction.sentences[0].block
        block = self._block_before(place) if goes_on else (start, prose.block)
        return Sentence(number, prose, chunk.ratings[within], chunk, start, block)

    def _block_before(self, place: int) -> tuple[int, int]:
        origin = max(self._mid_block.rfind(False, 0, place), 0)
        sentences = self.chunks[origin].extraction.sentences
        return self.chunk_starts[origin], sentences[-1].block if sentences else -1

    @cached_property
    def _mid_block(self) -> bytes:
        return bytes(self._columns.values("mid-block", attrgetter("starts_no_block")))

    def __iter__(self) -> Iterator[Sentence]:
        return map(self.__getitem__, range(len(self)))

    @cached_property
    def score(self) -> float | None:
        return self.score_of(range(len(self)))

    @property
    def level(self) -> Level | None:
        return None if self.score is None else level_of(self.score)

    @property
    def hsk(self) -> HskLevel | None:
        return _hsk(self.score, self.profiles[0].language)

    @cached_property
    def typical_score(self) -> float | None:
        """The mean of the sentences' scores, weighted by their words."""
        if not len(self.rated):
            return None
        return round(mean_by_word(self.scores[self.rated], self.n_words[self.rated]), 2)

    def score_of(self, numbers: range) -> float | None:
        """The score of a run of sentences, taken as a document."""
        first, last = self.rated.searchsorted([numbers.start, numbers.stop])
        rated = self.rated[first:last]
        return self.calibration.document(self.scores[rated], self.n_words[rated])

    def range_of(self, sentence: Sentence) -> tuple[float, float] | None:
        """Where four in five human ratings of the sentence fall."""
        own = next(p for p in self.profiles if p.language == sentence.rating.language)
        score = sentence.rating.score
        return None if score is None else own.calibration.range(score)

    @property
    def notices(self) -> list[str]:
        return [profile.notice for profile in self.profiles if profile.notice]

    @cached_property
    def n_unknown(self) -> NDArray[np.intp]:
        """For each sentence, how many of its words one particular reader does not know."""
        ratings = chain.from_iterable(map(attrgetter("ratings"), self.chunks))
        return np.fromiter(map(len, map(attrgetter("unknown"), ratings)), np.intp)

    @property
    def known_share(self) -> float | None:
        """Of the running English words. Names and numbers count as known."""
        ratings = chain.from_iterable(map(attrgetter("ratings"), self.chunks))
        n_words = sum(rating.n_words for rating in ratings if rating.language == ENGLISH)
        return 1 - int(self.n_unknown.sum()) / n_words if n_words else None

    def contour(self, window: int) -> Floats:
        return contour(self.scores[self.rated], window)

    @cached_property
    def texts(self) -> list[str]:
        sentences = chain.from_iterable(map(attrgetter("extraction.sentences"), self.chunks))
        return list(map(attrgetter("text"), sentences))

    @cached_property
    def shown(self) -> list[str]:
        return list(chain.from_iterable(map(attrgetter("shown"), self.chunks)))

    @cached_property
    def chunk_counts(self) -> Counter[str]:
        """How often each chunk's source occurs."""
        return self._columns.counts("source", lambda chunk: (chunk.source,))

    def per_chunk(self, key: Hashable, read: Callable[[Chunk], T]) -> list[T]:
        """Each chunk's result, which is kept under `key`."""
        return self._columns.values(key, partial(_derive, key, read))

    def count_per_chunk(self, key: Hashable, read: Callable[[Chunk], Iterable[T]]) -> Counter[T]:
        return self._columns.counts(key, partial(_derive, key, lambda chunk: tuple(read(chunk))))

    def per_sentence(
        self, numbers: Sequence[int], key: Hashable, read: Callable[[Sentence], T]
    ) -> list[T]:
        """As `per_chunk`, for a few sentences. No result may depend on where its chunk is."""
        if key not in self._by_sentence:
            self._by_sentence[key] = [None] * len(self)
        results = self._by_sentence[key]
        for number in numbers:
            if results[number] is None:
                results[number] = read(self[number])
        return [results[number] for number in numbers]

    def chunk_places(self, numbers: Sequence[int]) -> list[int]:
        """Where in `chunks` each of these sentences is."""
        return [bisect_right(self.first_numbers, number) - 1 for number in numbers]

    def number_from(self, offset: int) -> int:
        """The first sentence that ends after `offset`, or the number of sentences if none does."""
        place = bisect_right(self.chunk_starts, offset) - 1
        if place < 0:
            return 0
        sentences = self.chunks[place].extraction.sentences
        within = bisect_right(sentences, offset - self.chunk_starts[place], key=attrgetter("end"))
        return self.first_numbers[place] + within

    def touching(self, start: int, end: int) -> range:
        """The sentences that overlap a range. A cursor at either end of one touches it."""
        first, last = self.number_from(start - 1), self.number_from(end)
        return range(first, last + (last < len(self) and self[last].start <= end))

    @cached_property
    def headings(self) -> list[Heading]:
        return self._gather("headings")

    @cached_property
    def skipped(self) -> list[Skipped]:
        return self._gather("skipped")

    def skipped_characters(self) -> dict[str, int]:
        totals: Counter[str] = Counter()
        for skipped in self.skipped:
            totals[skipped.reason] += skipped.end - skipped.start
        return dict(totals)

    @cached_property
    def directives(self) -> list[Directive]:
        return self._gather("directives")

    def _gather(self, kind: str) -> list:  # type: ignore[type-arg]
        by_chunk = self._columns.values(kind, attrgetter(f"extraction.{kind}"))
        return [
            item._replace(start=item.start + offset, end=item.end + offset)
            for items, offset in compress(zip(by_chunk, self.chunk_starts, strict=True), by_chunk)
            for item in items
        ]


def _derive(key: Hashable, read: Callable[[Chunk], T], chunk: Chunk) -> T:
    if key not in chunk.derived:
        chunk.derived[key] = read(chunk)
    return cast(T, chunk.derived[key])

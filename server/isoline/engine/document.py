"""The incremental document: the one thing that every front end calls.

A text is cut into chunks that are analysed independently and remembered by content. So after any
edits the result equals a fresh analysis, and only chunks that changed cost anything.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, compress, count, repeat
from operator import is_

from isoline.base.errors import InputError
from isoline.base.language_codes import ENGLISH
from isoline.base.settings import ANYONE, Audience
from isoline.engine.analysis import PENDING, Analysis, Chunk
from isoline.engine.splice import Splice
from isoline.languages.raters import Raters
from isoline.languages.registry import languages_of
from isoline.prose.context import keys_of
from isoline.prose.formats import Format
from isoline.prose.model import Extraction
from isoline.scoring.profile import Profile
from isoline.scoring.rating import Rating

MAX_CHARACTERS = 20 * 1024 * 1024
_FIRST = "\0first:"
"""Marks the key of a text's first chunk, which alone can hold front matter."""
_MAX_TYPED_SENTENCES = 2
_COST_IF_RATED = 0.1
"""Against a budget, of a sentence that an edit has only put in another chunk."""


class Document:
    def __init__(self, raters: Raters, format: Format, audience: Audience = ANYONE) -> None:
        self.raters = raters
        self.format = format
        self.audience = audience
        self._language = audience.language
        """The one that the remembered chunks were read in. Front matter outranks the setting."""
        self._is_all_english = True
        self._keys: list[str] = []
        self._chunks: list[Chunk] = []
        self._last: Analysis | None = None
        self._learnt: dict[str, Chunk] = {}
        self._prepared: dict[str, Extraction] = {}
        self._ratings: dict[str, Rating] = {}
        """Ratings from chunks that an edit has replaced, until their successors are analysed."""

    def learn_from(self, other: "Document") -> None:
        """Reuse the work done on another version of this text."""
        self._read_in(other._language)
        self._is_all_english &= other._is_all_english
        self._learnt = dict(zip(other._keys, other._chunks, strict=True))

    def prepare(self, text: str) -> list[str]:
        """The sentences for `raters.english`, so that many texts can be rated together first."""
        sources, keys = self._cut(text)
        for place, key in enumerate(keys):
            self._prepared[key] = self.format.extract(sources[place], place == 0)
        self._follow_front_matter(sources[0], keys[0])
        english = self._by_language(self._prepared[key] for key in keys).get(ENGLISH, [])
        return (
            english if self.raters.of(ENGLISH, self.audience.parser) is self.raters.english else []
        )

    def analyse(
        self,
        text: str,
        focus: tuple[int, int] = (0, 0),
        budget: int | None = None,
        rated: Mapping[str, Rating] | None = None,
        may_go_on: Callable[[], bool] = lambda: False,
    ) -> Analysis:
        """Analyse a new version of the text.

        With a `budget`, stop once the `focus` range and about that many new sentences nearest to
        it are done. That many more follow for as long as it `may_go_on`. If any are left, the
        analysis is not `complete`, and further calls carry on.
        `rated` holds the rater's answers for all that `prepare` returned.
        """
        sources, keys = self._cut(text)
        starts = [0, *accumulate(map(len, sources[:-1]))]
        self._follow_front_matter(sources[0], keys[0])
        missing = self._keep_chunks(keys)
        first, last = (bisect_right(starts, offset) - 1 for offset in focus)
        extractions: dict[int, Extraction] = {}
        spent = 0.0
        for place in _nearest_first(missing, first, last):
            is_due = budget is None or spent < budget or first <= place <= last
            if not is_due:
                self._add_chunks(sources, extractions, rated)
                extractions, spent = {}, 0.0
                if not may_go_on():
                    break
            prepared = self._prepared.pop(keys[place], None)
            extractions[place] = prepared or self.format.extract(sources[place], place == 0)
            texts = (sentence.text for sentence in extractions[place].sentences)
            spent += sum(_COST_IF_RATED if text in self._ratings else 1 for text in texts)
        else:
            self._add_chunks(sources, extractions, rated)
            self._ratings = {}
        chunks = self._chunks.copy()
        self._last = Analysis(text, self.format, chunks, starts, self._profiles(chunks), self._last)
        return self._last

    def _keep_chunks(self, keys: list[str]) -> list[int]:
        """Gives the places of those that are still to be analysed."""
        splice = Splice.between(self._keys, keys)
        replaced = dict(zip(self._keys[splice.old], self._chunks[splice.old], strict=True))
        moved = map(replaced.get, keys[splice.new], repeat(PENDING))
        self._keys, self._chunks = keys, splice.carry(self._chunks, moved)
        for key in replaced.keys() - keys[splice.new]:
            texts = (sentence.text for sentence in replaced[key].extraction.sentences)
            self._ratings.update(zip(texts, replaced[key].ratings, strict=True))
        missing = list(compress(count(), map(is_, self._chunks, repeat(PENDING))))
        for place in missing:
            self._chunks[place] = self._learnt.get(keys[place], PENDING)
        self._learnt = {}
        return [place for place in missing if self._chunks[place] is PENDING]

    def _add_chunks(
        self,
        sources: Sequence[str],
        extractions: Mapping[int, Extraction],
        rated: Mapping[str, Rating] | None,
    ) -> None:
        ratings = {
            language: self._rate(language, texts, rated)
            for language, texts in self._by_language(extractions.values()).items()
        }
        self._is_all_english &= ratings.keys() <= {ENGLISH}
        for place, extraction in extractions.items():
            own = tuple(ratings[language][text] for language, text in self._routed(extraction))
            self._chunks[place] = Chunk(sources[place], extraction, own)

    def _cut(self, text: str) -> tuple[list[str], list[str]]:
        """The source of each chunk, and the key that it is remembered by."""
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"the text is over the limit of {MAX_CHARACTERS:,} characters")
        sources = self.format.chunks(text) or [""]
        first, *others = keys_of(sources)
        return sources, [_FIRST + first, *others]

    def _follow_front_matter(self, source: str, key: str) -> None:
        if self._keys[:1] == [key] and self._chunks[0] is not PENDING:
            opening = self._chunks[0].extraction
        else:
            if key not in self._prepared:
                self._prepared = {key: self.format.extract(source, True)}
            opening = self._prepared[key]
        stated = (d.value for d in opening.directives if d.kind == "language")
        self._read_in(next(stated, self.audience.language))

    def _read_in(self, language: str | None) -> None:
        if language != self._language:
            self._language, self._keys, self._chunks, self._learnt = language, [], [], {}

    def _routed(self, extraction: Extraction) -> Iterator[tuple[str, str]]:
        languages = languages_of(extraction.sentences, self._language)
        return zip(languages, (sentence.text for sentence in extraction.sentences), strict=True)

    def _by_language(self, extractions: Iterable[Extraction]) -> dict[str, list[str]]:
        texts: dict[str, list[str]] = {}
        for language, text in chain.from_iterable(map(self._routed, extractions)):
            texts.setdefault(language, []).append(text)
        return texts

    def _profiles(self, chunks: Sequence[Chunk]) -> list[Profile]:
        """One for each language in the text, that with the most words first."""
        sizes: Counter[str] = Counter()
        for chunk in () if self._is_all_english else chunks:
            for rating in chunk.ratings:
                sizes[rating.language] += rating.n_words or 1
        languages = [language for language, _ in sizes.most_common()] or [self._language or ENGLISH]
        return [self.raters.of(language, self.audience.parser).profile for language in languages]

    def _rate(
        self, language: str, texts: Sequence[str], rated: Mapping[str, Rating] | None
    ) -> dict[str, Rating]:
        rater, kept = self.raters.of(language, self.audience.parser), self._ratings
        ratings = {t: kept[t] for t in texts if t in kept and kept[t].language == language}
        new = [text for text in texts if text not in ratings]
        is_typing = bool(self._ratings) and len(new) <= _MAX_TYPED_SENTENCES
        if not rated or rater is not self.raters.english:
            rated = rater.rate(new, persist=not is_typing)
        for text in dict.fromkeys(new):
            ratings[text] = rater.for_audience(text, rated[text], self.audience)
        return ratings


def _nearest_first(places: list[int], first: int, last: int) -> list[int]:
    # The opening chunk leads wherever the focus is, because its front matter can set the target.
    return sorted(places, key=lambda p: -1 if p == 0 else max(first - p, p - last, 0))

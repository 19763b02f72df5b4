"""The words and phrases that a document uses as names. They are explained, and never swapped.

Nothing here runs until advice is asked for, and after an edit little is read again.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from isoline.base.language_codes import ENGLISH
from isoline.engine.analysis import Analysis, Chunk
from isoline.languages.en import terms as english
from isoline.languages.en.terms import Key, Word, key_of
from isoline.parsing.record import Parse
from isoline.prose.model import PLACEHOLDER, ProseSentence

Ground = Literal["listed", "defined", "code", "fixed", "capitalised", "heading", "repeated"]
"""Why something is a term, the strongest ground first."""

_SHOWN: tuple[Ground, ...] = ("defined", "code", "capitalised", "heading")
_MAX_WORDS = 6
_SIGNS_PER_SENTENCE = 0.2
_CHUNKS_IN_GROUP = 32
_CODE_MARKUP = re.compile(r"</?\w+[^<>]*>|\\[a-z]+|^:[\w:-]+:|&\w+;")
PART_OF_IDENTIFIER = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{2,}(?![a-z])")


class Use(NamedTuple):
    """One term in one sentence's prose."""

    start: int
    end: int
    ground: Ground
    key: Key
    """The same for every use of the term, in any case and inflection."""


class Term(NamedTuple):
    name: str
    """As it is first written."""
    ground: Ground
    n_uses: int
    first: int
    """The number of the first sentence that uses it."""


class _Tally(NamedTuple):
    seen: set[Key]
    again: set[Key]

    @classmethod
    def of(cls, keys: Iterable[Key]) -> "_Tally":
        counts = Counter(keys)
        return cls(set(counts), {key for key, count in counts.items() if count > 1})

    def add(self, other: "_Tally") -> None:
        self.again.update(other.again, self.seen & other.seen)
        self.seen.update(other.seen)


class _Evidence(NamedTuple):
    """What a stretch of the document shows."""

    shown: dict[Ground, set[Key]]
    nouns: _Tally
    words: _Tally
    signs: Counter[str]
    """For each field, how many words point to it."""


_BY_FIRST_CHUNK: WeakKeyDictionary[Chunk, tuple[list[str], _Evidence]] = WeakKeyDictionary()


class Terms:
    def __init__(self, analysis: Analysis, listed: Iterable[str] = ()) -> None:
        """`listed` are the project's own, such as its known words."""
        self._analysis = analysis
        self._listed = listed

    def uses_in(self, text: str) -> list[Use]:
        """The terms in a sentence or a rewrite of it: from left to right, the longest first."""
        uses: list[Use] = []
        for words in _phrases(english.words_of(text), self._openings):
            key = tuple(word.stem for word in words)
            if (ground := self._ground(key)) and (not uses or uses[-1].end < words[-1].end):
                uses.append(Use(words[0].start, words[-1].end, ground, key))
        return uses

    def names_in(self, text: str) -> list[str]:
        """The terms in a sentence, as it writes them."""
        return list(dict.fromkeys(text[use.start : use.end] for use in self.uses_in(text)))

    @cached_property
    def all(self) -> dict[Key, Term]:
        """Those that the document's sentences use, in order of first use."""
        terms: dict[Key, Term] = {}
        for number, text in enumerate(self._analysis.texts):
            for use in self.uses_in(text):
                term = terms.get(use.key) or Term(text[use.start : use.end], use.ground, 0, number)
                terms[use.key] = term._replace(n_uses=term.n_uses + 1)
        return terms

    def first_use(self, key: Key) -> tuple[int, Use]:
        """With the number of its sentence. The term must be one that the document uses."""
        opening = key[0][:-1]  # The last letter of a stem may not be the word's.
        return next(
            (number, use)
            for number, text in enumerate(self._analysis.texts)
            if opening in text.lower()
            for use in self.uses_in(text)
            if use.key == key
        )

    def keys_on(self, ground: Ground) -> set[Key]:
        """All that this ground makes terms, whether or not a sentence uses them."""
        return self._by_ground[ground]

    def is_repeated(self, word: str) -> bool:
        """Whether the document uses a word more than once, be it a term or not."""
        return key_of(word) in self._evidence.words.again

    @cached_property
    def fields(self) -> frozenset[str]:
        """What the document is about, of law, medicine and computing."""
        needed = max(1, _SIGNS_PER_SENTENCE * len(self._analysis))
        return frozenset(field for field, n in self._evidence.signs.items() if n >= needed)

    @property
    def is_technical(self) -> bool:
        """Whether it is so plainly of one field that its words may be meant exactly."""
        return any(self._evidence.signs[field] > 1 for field in self.fields)

    def _ground(self, key: Key) -> Ground | None:
        return next((ground for ground, keys in self._by_ground.items() if key in keys), None)

    @cached_property
    def _by_ground(self) -> dict[Ground, set[Key]]:
        shown = self._evidence.shown
        fixed: set[Key] = set()
        for name, field in english.fields().items():
            fixed |= field.always | field.in_field if name in self.fields else field.always
        return {
            "listed": set(map(key_of, self._listed)) - {()},
            "defined": shown["defined"],
            "code": shown["code"],
            "fixed": fixed,
            "capitalised": shown["capitalised"],
            "heading": shown["heading"],
            "repeated": self._evidence.nouns.again,
        }

    @cached_property
    def _openings(self) -> set[str]:
        return {key[0] for keys in self._by_ground.values() for key in keys if len(key) > 1}

    @cached_property
    def _evidence(self) -> _Evidence:
        return _joined(map(_read_group, _groups(self._analysis.chunks)))


def _groups(chunks: Sequence[Chunk]) -> Iterator[Sequence[Chunk]]:
    """Cut by content, so that an edit leaves the other groups as they were."""
    cuts = [i for i, c in enumerate(chunks) if not i or hash(c.source) % _CHUNKS_IN_GROUP == 0]
    return (chunks[start:stop] for start, stop in pairwise([*cuts, len(chunks)]))


def _read_group(chunks: Sequence[Chunk]) -> _Evidence:
    sources = [chunk.source for chunk in chunks]
    known = _BY_FIRST_CHUNK.get(chunks[0])
    if known is None or known[0] != sources:
        evidence = _joined(
            _read_sentence(prose.text, rating.packed_parse, tuple(_code_in(prose, chunk.source)))
            for chunk in chunks
            for prose, rating in zip(chunk.extraction.sentences, chunk.ratings, strict=True)
            if rating.language == ENGLISH and rating.packed_parse
        )
        for heading in (h.text for chunk in chunks for h in chunk.extraction.headings):
            words = (heading[word.start : word.end] for word in english.words_of(heading))
            evidence.shown["heading"].update(_keys([heading, *words]))
        known = _BY_FIRST_CHUNK[chunks[0]] = sources, evidence
    return known[1]


@lru_cache(maxsize=1_200)
def _read_sentence(text: str, packed_parse: bytes, code: tuple[str, ...]) -> _Evidence:
    parse, stems = Parse.unpack(text, packed_parse), key_of(text)
    shown: dict[Ground, set[Key]] = {
        "defined": _keys(english.defined_in(text)),
        "code": _keys(PART_OF_IDENTIFIER.findall(" ".join(code))),
        "capitalised": _keys(english.capitalised_in(parse)),
    }
    return _Evidence(
        {ground: keys for ground, keys in shown.items() if keys},
        _Tally.of(map(key_of, english.nouns_in(parse))),
        _Tally.of(zip(stems)),
        Counter([*_signs(stems), *["computing"] * bool(code)]),
    )


def _joined(parts: Iterable[_Evidence]) -> _Evidence:
    whole = _Evidence({g: set() for g in _SHOWN}, _Tally.of(()), _Tally.of(()), Counter())
    for part in parts:
        for ground, keys in part.shown.items():
            whole.shown[ground].update(keys)
        whole.nouns.add(part.nouns)
        whole.words.add(part.words)
        whole.signs.update(part.signs)
    return whole


def _keys(names: Iterable[str]) -> set[Key]:
    telling = (name for name in names if name.lower() not in english.GRAMMAR_WORDS)
    return {key_of(name) for name in telling if len(name) > 1} - {()}


def _code_in(prose: ProseSentence, source: str) -> Iterator[str]:
    for piece in prose.pieces:
        if not piece.literal and prose.text[piece.prose_start] == PLACEHOLDER:
            code = source[piece.source_start : piece.source_end]
            if "://" not in code and not code.startswith(("$", "\\(", "\\[")):
                yield _CODE_MARKUP.sub(" ", code)


def _signs(stems: Key) -> Iterator[str]:
    fields = _field_by_sign()
    for key in (*zip(stems), *pairwise(stems)):
        if key in fields:
            yield fields[key]


@cache
def _field_by_sign() -> dict[Key, str]:
    fields = english.fields().items()
    return {key: name for name, field in fields for key in field.always | field.signs}


def _phrases(words: Sequence[Word], openings: set[str]) -> Iterator[Sequence[Word]]:
    for first, word in enumerate(words):
        longest = min(_MAX_WORDS if word.stem in openings else 1, len(words) - first)
        yield from (words[first : first + length] for length in range(longest, 0, -1))

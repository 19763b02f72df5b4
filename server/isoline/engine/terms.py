"""The words and phrases that a document uses as names. They are explained, and never swapped.

Nothing here runs until advice is asked for, and then each chunk is read only once.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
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
_CODE_MARKUP = re.compile(r"</?\w+[^<>]*>|\\[a-z]+|^:[\w:-]+:|&\w+;")
_PART_OF_IDENTIFIER = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{2,}(?![a-z])")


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


class _Evidence(NamedTuple):
    """What one chunk shows."""

    shown: dict[Ground, set[Key]]
    nouns: dict[str, list[Key]]
    """By sentence, so that one which is said twice counts once."""
    signs: Counter[str]
    """For each field, how many words point to it."""


_EVIDENCE: WeakKeyDictionary[Chunk, _Evidence] = WeakKeyDictionary()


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

    @cached_property
    def fields(self) -> frozenset[str]:
        """What the document is about, of law, medicine and computing."""
        needed = max(1, _SIGNS_PER_SENTENCE * len(self._analysis))
        return frozenset(
            field
            for field in english.fields()
            if sum(evidence.signs[field] for evidence in self._evidence) >= needed
        )

    def _ground(self, key: Key) -> Ground | None:
        return next((ground for ground, keys in self._by_ground.items() if key in keys), None)

    @cached_property
    def _by_ground(self) -> dict[Ground, set[Key]]:
        shown = {g: set[Key]().union(*(e.shown[g] for e in self._evidence)) for g in _SHOWN}
        fixed: set[Key] = set()
        for name, field in english.fields().items():
            fixed |= field.always | field.in_field if name in self.fields else field.always
        by_sentence = {text: keys for e in self._evidence for text, keys in e.nouns.items()}
        nouns = Counter(key for keys in by_sentence.values() for key in keys)
        return {
            "listed": set(map(key_of, self._listed)) - {()},
            "defined": shown["defined"],
            "code": shown["code"],
            "fixed": fixed,
            "capitalised": shown["capitalised"],
            "heading": shown["heading"],
            "repeated": {key for key, n_uses in nouns.items() if n_uses > 1},
        }

    @cached_property
    def _openings(self) -> set[str]:
        return {key[0] for keys in self._by_ground.values() for key in keys if len(key) > 1}

    @cached_property
    def _evidence(self) -> list[_Evidence]:
        chunks = self._analysis.chunks
        return [_EVIDENCE.get(c) or _EVIDENCE.setdefault(c, _read(c)) for c in chunks]


def _read(chunk: Chunk) -> _Evidence:
    evidence = _Evidence({ground: set() for ground in _SHOWN}, {}, Counter())

    def note(ground: Ground, names: Iterable[str]) -> None:
        telling = (name for name in names if name.lower() not in english.GRAMMAR_WORDS)
        evidence.shown[ground].update(key_of(name) for name in telling if len(name) > 1)
        evidence.shown[ground].discard(())

    for heading in chunk.extraction.headings:
        words = english.words_of(heading.text)
        note("heading", [heading.text, *(heading.text[word.start : word.end] for word in words)])
    for prose, rating in zip(chunk.extraction.sentences, chunk.ratings, strict=True):
        if rating.language != ENGLISH or not rating.packed_parse:
            continue
        parse = Parse.unpack(prose.text, rating.packed_parse)
        code = list(_code_in(prose, chunk.source))
        note("code", (word for span in code for word in _PART_OF_IDENTIFIER.findall(span)))
        note("defined", english.defined_in(prose.text))
        note("capitalised", english.capitalised_in(parse))
        evidence.nouns[prose.text] = list(map(key_of, english.nouns_in(parse)))
        evidence.signs.update(_signs(key_of(prose.text)), computing=bool(code))
    return evidence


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

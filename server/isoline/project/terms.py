"""Finds the hard words that a project uses as its terms, from the terms of each document."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from isoline.base.language_codes import ENGLISH
from isoline.base.packs import SHIPPED
from isoline.engine.analysis import Sentence
from isoline.engine.findings import Review
from isoline.engine.terms import PART_OF_IDENTIFIER, Ground
from isoline.languages.en.rating.vocabulary import open_vocabulary, uninflected
from isoline.languages.en.terms import fields, key_of, stem_of
from isoline.languages.en.terms.formal import COMPUTING_WORDS, has_plain_twin
from isoline.parsing.record import Parse
from isoline.prose.buffer import Buffer

Reason = Literal["word list", "defined", "code", "name", "heading", "computing", "frequent"]

MOST_UNNAMED_CHARACTERS = 2_000_000
"""To read in a folder that the user did not name, and which may hold far more than a project."""

_REASONS: dict[Ground, Reason] = {
    "defined": "defined",
    "code": "code",
    "capitalised": "name",
    "heading": "heading",
}
_FEWEST_USES: dict[Reason, int] = {
    "word list": 1, "defined": 1, "code": 1, "name": 2, "heading": 2, "computing": 1, "frequent": 3,
}  # fmt: skip
"""In order of strength."""
_WORDS_PER_USE = 20_000
"""A word is frequent only if it comes once in this many. In a book, any word comes thrice."""
_IN_ONE_PHRASE = 0.8
_NOUNS = ("NOUN", "PROPN")
_NOT_NAMES = ("ADV", "ADP", "SCONJ", "CCONJ", "AUX", "DET", "PRON")
_EXAMPLE_WORDS = 12
_NAME_IN_CODE = re.compile(
    r"(?<![\w-])(?:--\w[\w-]*+|\w++(?=[(=\[]|\.\w)|(?<=\w\.)\w++|(?=\w{1,40}?(?:_|[a-z][A-Z]))\w++)"
)
"""And not a word of a comment, or of a program's output."""


class Example(NamedTuple):
    path: str
    line: int
    """From 1. In a Word document, the paragraph."""
    text: str


class ProjectTerm(NamedTuple):
    term: str
    """As the `known-words` setting takes it."""
    reason: Reason
    n_uses: int
    n_documents: int
    example: Example


@dataclass
class _Uses:
    example: Example
    documents: set[str] = field(default_factory=set)
    word_classes: Counter[str] = field(default_factory=Counter)
    phrases: Counter[str] = field(default_factory=Counter)
    spellings: set[str] = field(default_factory=set)
    n_capitalised: int = 0

    def __add__(self, other: "_Uses") -> "_Uses":
        return _Uses(
            self.example,
            self.documents | other.documents,
            self.word_classes + other.word_classes,
            self.phrases + other.phrases,
            self.spellings | other.spellings,
            self.n_capitalised + other.n_capitalised,
        )


class TermFinder:
    """Words that are known already, or no harder than the target, need no listing."""

    def __init__(self, listed: Iterable[str] = ()) -> None:
        """`listed` are the entries of the project's lists for other tools."""
        self._shown: defaultdict[Reason, set[str]] = defaultdict(set)
        self._shown["word list"] = _single_words(map(key_of, listed))
        self._uses: dict[str, _Uses] = {}
        self._misspelt: set[str] = set()
        self._n_words = 0

    def read(self, name: str, review: Review) -> None:
        analysis, buffer = review.analysis, Buffer(review.analysis.text)
        self._n_words += int(analysis.n_words.sum())
        for ground, reason in _REASONS.items():
            self._shown[reason] |= _single_words(review.terms.keys_on(ground))
        for block in (skipped for skipped in analysis.skipped if skipped.reason == "code"):
            names = " ".join(_NAME_IN_CODE.findall(analysis.text, block.start, block.end))
            self._shown["code"].update(map(stem_of, PART_OF_IDENTIFIER.findall(names)))
        # Not law or medicine, whose words a leaflet's readers are the ones not to know.
        if "computing" in review.terms.fields:
            computing = fields()["computing"]
            self._shown["computing"] = _single_words(computing.always | computing.in_field)
            self._shown["computing"].update(map(stem_of, COMPUTING_WORDS))
        for sentence in analysis:
            if sentence.rating.language == ENGLISH:
                self._count(name, review, sentence, buffer)

    def terms(self) -> list[ProjectTerm]:
        """The most used first."""
        found: dict[str, ProjectTerm] = {}
        for lemma, uses in self._by_base_form().items():
            if reason := self._reason(lemma, uses):
                term, n_uses = _name(lemma, uses), uses.word_classes.total()
                found[term] = ProjectTerm(term, reason, n_uses, len(uses.documents), uses.example)
        return sorted(found.values(), key=lambda term: (-term.n_uses, term.term))

    def _by_base_form(self) -> dict[str, _Uses]:
        """The parser leaves "tarballs" whole, but the entry "tarball" covers it."""
        merged: dict[str, _Uses] = {}
        for lemma in sorted(self._uses, key=len):
            base = next((base for base in uninflected(lemma) if base in merged), lemma)
            merged[base] = merged[base] + self._uses[lemma] if base != lemma else self._uses[lemma]
        return merged

    def _count(self, name: str, review: Review, sentence: Sentence, buffer: Buffer) -> None:
        text, rating = sentence.text, sentence.rating
        hard = [
            word._replace(lemma=text[word.start : word.end].lower()) if word.meant else word
            for word in rating.words
            if word.meant or word.difficulty >= review.ceiling
        ]
        self._misspelt.update(word.lemma for word in hard if word.meant)
        if not hard:
            return
        tokens = {token.start: token for token in Parse.unpack(text, rating.packed_parse).tokens}
        phrases = [use for use in review.terms.uses_in(text) if len(use.key) > 1]
        example = Example(name, buffer.position(sentence.start).line + 1, sentence.shown)
        for word in (word for word in hard if word.lemma.isalpha() and len(word.lemma) > 1):
            uses = self._uses.setdefault(word.lemma, _Uses(example))
            uses.example = min(uses.example, example, key=_unfitness)
            uses.documents.add(name)
            uses.spellings.add(text[word.start : word.end].lower())
            uses.word_classes[tokens[word.start].pos] += 1
            uses.n_capitalised += text[word.start].isupper()
            around = (use for use in phrases if use.start <= word.start < use.end)
            uses.phrases.update(text[use.start : use.end].lower() for use in around)

    def _reason(self, lemma: str, uses: _Uses) -> Reason | None:
        n_uses = uses.word_classes.total()
        return next(
            (
                reason
                for reason, fewest in _FEWEST_USES.items()
                if n_uses >= fewest and self._holds(reason, lemma, uses)
            ),
            None,
        )

    def _holds(self, reason: Reason, lemma: str, uses: _Uses) -> bool:
        """However often a writer says "utilise" or "subsequently", it names nothing."""
        n_uses, word_class = uses.word_classes.total(), uses.word_classes.most_common(1)[0][0]
        if reason != "frequent" and stem_of(lemma) not in self._shown[reason]:
            return False
        if lemma in self._misspelt:  # A command such as "uupdate" looks like a slip.
            return reason in ("word list", "code", "heading")
        if reason in ("defined", "word list"):
            return True
        if reason == "name":
            return uses.n_capitalised == n_uses
        if set(uses.word_classes) <= set(_NOT_NAMES):  # One wrong tag must not decide.
            return False
        if reason == "computing":
            return True
        is_frequent = n_uses >= max(_FEWEST_USES["frequent"], self._n_words / _WORDS_PER_USE)
        if has_plain_twin(_name(lemma, uses)):
            return is_frequent and (
                reason == "code" or (reason == "heading" and word_class in _NOUNS)
            )
        # An adjective such as "arbitrary" names nothing, unless it is part of a phrase that does.
        only_describes = word_class == "ADJ" and " " not in _name(lemma, uses)
        return reason != "frequent" or (is_frequent and not only_describes)


def _single_words(keys: Iterable[tuple[str, ...]]) -> set[str]:
    return {key[0] for key in keys if len(key) == 1}


def _name(lemma: str, uses: _Uses) -> str:
    """A word that hardly occurs outside one phrase is known only there."""
    for phrase, n_uses in uses.phrases.most_common(1):
        if n_uses >= max(_IN_ONE_PHRASE * uses.word_classes.total(), 3):
            return phrase
    # The parser can cut a rare word too short, as "embed" to "emb".
    is_word = lemma in uses.spellings or open_vocabulary(SHIPPED).dictionary.is_word(lemma)
    return lemma if is_word else min(sorted(uses.spellings), key=len)


def _unfitness(example: Example) -> int:
    return abs(len(example.text.split()) - _EXAMPLE_WORDS)

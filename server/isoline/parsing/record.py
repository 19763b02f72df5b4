"""The parsed sentence: plain values, tied to no parser."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

import msgpack

from isoline.base.typography import plain

FINITE = frozenset({"VBZ", "VBP", "VBD", "MD"})
"""Penn's tags for the verbs that can head a sentence."""


class Token(NamedTuple):
    text: str
    start: int
    """Offset in the sentence's prose, in code points."""
    lemma: str
    """In lower case."""
    pos: str
    """Universal part of speech."""
    tag: str
    """The treebank's own tag: for English, Penn's."""
    morphology: str
    """Universal features, as in `Number=Sing|Person=3`."""
    head: int
    """Index of the governor. The root governs itself."""
    relation: str
    """Universal Dependencies relation, with its subtype: `root`, `nsubj:pass`.
    Chinese has the Chinese Stanford relations instead."""
    respelt: str | None = None
    """What the parser was shown, if that is not `text`. Empty for an emoji or a note's mark."""

    @property
    def form(self) -> str:
        """The same however it was typed: without ligatures or accents."""
        return self.text if self.respelt is None else self.respelt

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_word(self) -> bool:
        return self.form.isalnum() or any(character.isalnum() for character in self.form)


@dataclass(frozen=True)
class Parse:
    text: str
    tokens: tuple[Token, ...]

    @cached_property
    def children(self) -> tuple[tuple[int, ...], ...]:
        """For each token, the indices of its dependents, left to right."""
        dependents: list[list[int]] = [[] for _ in self.tokens]
        for index, token in enumerate(self.tokens):
            if token.head != index:
                dependents[token.head].append(index)
        return tuple(map(tuple, dependents))

    def subtree(self, index: int) -> list[int]:
        """The indices of a token and all that it governs, in order."""
        found = [index]
        for governor in found:
            found.extend(self.children[governor])
        return sorted(found)

    def ancestors(self, index: int) -> Iterator[int]:
        while (head := self.tokens[index].head) != index:
            yield head
            index = head

    def in_standard_form(self) -> "Parse":
        """As if it had been typed so. Its offsets are no longer those of the writer's text."""
        if all(token.respelt is None for token in self.tokens):
            return self
        kept = [index for index, token in enumerate(self.tokens) if token.form]
        places = {index: place for place, index in enumerate(kept)}
        text, tokens, end = "", [], 0
        for token in map(self.tokens.__getitem__, kept):
            text += " " * (bool(text) and " " in self.text[end : token.start])
            head = places[token.head]
            tokens.append(token._replace(text=token.form, start=len(text), head=head, respelt=None))
            text, end = text + token.form, token.end
        return Parse(text, tuple(tokens))

    def pack(self) -> bytes:
        """The tokens in a twentieth of the memory, for caches."""
        return zlib.compress(msgpack.packb(self.tokens), 1)

    @classmethod
    def unpack(cls, text: str, packed: bytes) -> "Parse":
        tokens = msgpack.unpackb(zlib.decompress(packed))
        return cls(plain(text), tuple(map(Token._make, tokens)))


class Parser(Protocol):
    def parse(self, sentences: Sequence[str]) -> list[Parse]:
        """One tree for each sentence."""

"""A parse, with the questions that every rule asks of it. Spans are ranges of token indices."""

from collections.abc import Collection
from functools import cached_property

from isoline.languages.en.structure.words import DASHES
from isoline.parsing.record import FINITE, Parse
from isoline.scoring.draft import Keep

_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_QUOTES = ('"', "'")


class Sentence:
    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        self.tokens = parse.tokens
        self.words = [token.text.lower() for token in parse.tokens]
        self.stop = len(self.tokens) - (self.words[-1:] in (["."], ["!"], [":"]))
        """The index of the closing punctuation, or the length if there is none of its own."""

    @property
    def is_statement(self) -> bool:
        """An item that runs on into the next one is a part of a longer statement."""
        runs_on = self.words[-1:] in ([";"], [","], ["and"], ["or"])
        return self.stop > 3 and "?" not in self.words and not runs_on

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def tag(self, index: int) -> str:
        return self.tokens[index].tag if 0 <= index < len(self.tokens) else ""

    def is_open(self, index: int) -> bool:
        """Whether a token stands outside all brackets and quotation marks."""
        return index not in self._enclosed

    def find(self, words: Collection[str], span: range | None = None) -> list[int]:
        """Where any of `words` stands outside brackets and quotation marks."""
        span = range(self.stop) if span is None else span
        return [index for index in span if self.words[index] in words and self.is_open(index)]

    def finite_verbs(self, span: range) -> list[int]:
        return [index for index in span if self.is_finite(index)]

    def is_finite(self, index: int) -> bool:
        return (
            (self.tag(index) in FINITE or self._is_mistagged_past(index))
            and self.is_open(index)
            and self.word(index - 1) not in ("to", "the", "a", "an")
            and not self.is_hyphen(index - 1)
            and not (index and self.tokens[index].text.istitle())  # It is in a name or a title.
        )

    def _is_mistagged_past(self, index: int) -> bool:
        """A participle with a subject and an object, but no auxiliary, is a past tense."""
        if self.tag(index) != "VBN":
            return False
        relations = {self.tokens[child].relation for child in self.parse.children[index]}
        return {"nsubj", "obj"} <= relations and relations.isdisjoint({"aux", "aux:pass"})

    def pauses(self, span: range) -> list[int]:
        """The commas, semicolons, colons and dashes outside brackets and quotation marks."""
        return [
            index
            for index in span
            if self.is_open(index) and (self.words[index] in (",", ";", ":") or self.is_dash(index))
        ]

    def after_adverb(self, index: int) -> int:
        return index + (self.tag(index) == "RB")

    def dependents(self, head: int, *relations: str) -> list[int]:
        """A relation also matches its subtypes."""
        return [
            index
            for index in self.parse.children[head]
            if (relation := self.tokens[index].relation) in relations
            or relation.partition(":")[0] in relations
        ]

    def head_of(self, span: range) -> int | None:
        """The one word that governs all the others, if the span is a constituent."""
        heads = [
            index
            for index in span
            if (token := self.tokens[index]).is_word
            and (token.head == index or token.head not in span)
        ]
        return heads[0] if len(heads) == 1 else None

    def count_words(self, span: range) -> int:
        return sum(self.tokens[index].is_word for index in span)

    def keep(self, span: range) -> Keep:
        return Keep(self.tokens[span[0]].start, self.tokens[span[-1]].end)

    def is_dash(self, index: int) -> bool:
        return self.word(index) in DASHES and not self.is_hyphen(index)

    def is_hyphen(self, index: int) -> bool:
        """Whether a token joins the halves of a compound or a range."""
        if self.word(index) not in ("-", "–"):
            return False
        return index > 0 and self.tokens[index - 1].end == self.tokens[index].start

    @cached_property
    def _enclosed(self) -> set[int]:
        """The tokens in brackets or quotations, which may run on into other sentences."""
        enclosed: set[int] = set()
        awaited: list[str] = []
        for index, token in enumerate(self.tokens):
            if awaited:
                enclosed.add(index)
            opens = self.parse.text[token.start - 1 : token.start] in ("", " ", "(", "—")
            mark = '"' if '"' in token.text else token.text
            if mark in _BRACKETS or (mark in _QUOTES and opens and awaited[-1:] != [mark]):
                awaited.append(_BRACKETS.get(mark, mark))
                enclosed.add(index)
            elif awaited[-1:] == [mark]:
                awaited.pop()
            elif mark == '"' or mark in _BRACKETS.values():
                enclosed.update(range(index + 1))
        return enclosed

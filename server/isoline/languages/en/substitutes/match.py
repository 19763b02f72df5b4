"""A lexicon's entry where it stands in a sentence."""

from typing import NamedTuple

from isoline.parsing.record import Parse, Token

_NOTHING = Token("", 0, "", "", "", "", 0, "")


class Simpler(NamedTuple):
    words: str
    is_exact: bool
    """Whether it means the same in any text, and is not only near."""


class Sense(NamedTuple):
    simpler: tuple[Simpler, ...]
    """Best first."""
    only_with: frozenset[str]
    unless: frozenset[str]
    """Each of these two holds words, and the names of frames after a colon."""


class Entry(NamedTuple):
    hard: str
    pos: str
    senses: tuple[Sense, ...]


class Match(NamedTuple):
    parse: Parse
    span: range
    """Token indices."""
    entry: Entry
    sense: Sense
    tag: str
    """The form that an alternative has to take."""

    @property
    def head(self) -> int:
        return self.span[-1] if self.entry.pos == "noun" else self.span[0]

    @property
    def offsets(self) -> tuple[int, int]:
        return self.parse.tokens[self.span[0]].start, self.parse.tokens[self.span[-1]].end

    @property
    def text(self) -> str:
        return self.parse.text[slice(*self.offsets)]

    @property
    def auxiliary(self) -> str:
        """The lemma "be" or "have", if one of them leads up to the match."""
        distance = 1
        while self.before(distance).tag == "RB":
            distance += 1
        return {"be": "be", "get": "be", "have": "have"}.get(self.before(distance).lemma, "")

    def before(self, distance: int = 1) -> Token:
        return _token(self.parse, self.span.start - distance)

    def after(self, distance: int = 1) -> Token:
        return _token(self.parse, self.span[-1] + distance)

    def dependents(self, *relations: str) -> list[Token]:
        tokens = (self.parse.tokens[index] for index in self.parse.children[self.head])
        return [token for token in tokens if token.relation in relations]


def _token(parse: Parse, index: int) -> Token:
    return parse.tokens[index] if 0 <= index < len(parse.tokens) else _NOTHING

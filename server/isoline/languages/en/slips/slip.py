"""One likely mistake."""

from typing import Literal, NamedTuple

from isoline.parsing.record import Token

Kind = Literal["spelling", "agreement", "verb_form", "noun_phrase", "capital", "punctuation"]


class Slip(NamedTuple):
    kind: Kind
    start: int
    end: int


def spanning(kind: Kind, *tokens: Token) -> Slip:
    return Slip(kind, min(token.start for token in tokens), max(token.end for token in tokens))

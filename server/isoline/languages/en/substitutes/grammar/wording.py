"""An alternative in the form that it takes in one place."""

from typing import NamedTuple

from isoline.languages.en.substitutes.match import Match


class Wording(NamedTuple):
    text: str
    span: range
    """The tokens that it replaces, which may take in a neighbour of the match."""


def plainly(match: Match, text: str | None) -> Wording | None:
    return Wording(text, match.span) if text else None

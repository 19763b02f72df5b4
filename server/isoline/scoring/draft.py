"""A proposed rewrite of one sentence, said in terms of the original so that markup can follow."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Kind = Literal["word", "phrase", "split", "lift", "active"]


class Keep(NamedTuple):
    """A range of the original prose, with whatever markup it has."""

    start: int
    end: int


class Swap(NamedTuple):
    """New text that takes over the place and markup of a range of the original prose."""

    start: int
    end: int
    text: str


Part = Keep | Swap | str


@dataclass(frozen=True)
class Draft:
    kind: Kind
    title: str
    """What the change does, in a writer's words: "Split in two"."""
    parts: tuple[Part, ...]
    """The whole new text, in order. It may hold more than one sentence."""
    focus: tuple[int, int]
    """The range of the original that the change is about."""
    replacement: str | None = None
    """For a word or phrase, what replaces `focus`."""

    def render(self, prose: str) -> str:
        return "".join(_text_of(part, prose) for part in self.parts)


def _text_of(part: Part, prose: str) -> str:
    if isinstance(part, Keep):
        return prose[part.start : part.end]
    return part.text if isinstance(part, Swap) else part

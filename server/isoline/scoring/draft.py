"""A proposed rewrite of one sentence, said in terms of the original so that markup can follow."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

Kind = Literal[
    "word", "phrase", "verb", "cut", "split", "lift", "list", "order", "active", "several", "edit",
    "sentence", "grammar",
]  # fmt: skip
_NO_RULES = ("several", "edit", "sentence")
RULE_KINDS = tuple(kind for kind in get_args(Kind) if kind not in _NO_RULES)
NEW_ITEM = "\ue000"
"""A part that starts an item of a list. In prose it is a space."""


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
    is_sure: bool = True
    """If not, it may lose a shade of meaning, and only a person may choose it."""
    formulas: tuple[tuple[int, int], ...] = ()
    """Set phrases that it replaces, such as "in the event that". Their nouns name nothing."""
    steps: tuple["Draft", ...] = ()
    """For several changes made together, each of them."""

    def render(self, prose: str) -> str:
        return "".join(_text_of(part, prose) for part in self.parts)


class Scope(NamedTuple):
    """What the document and its readers allow. A rule may use it to spare itself work."""

    may_replace: Callable[[int, int], bool] = lambda start, end: True
    """For a range of the prose that holds one word."""
    sure_only: bool = False
    needs_company: bool = False
    """Whether a near substitute needs a word beside it that bears out its sense."""
    following: str = ""
    """The next sentence of the paragraph, if there is one."""


ANYTHING = Scope()


def _text_of(part: Part, prose: str) -> str:
    if part == NEW_ITEM:
        return " "
    if isinstance(part, Keep):
        return prose[part.start : part.end]
    return part.text if isinstance(part, Swap) else part

"""What any search for the rewrites of one sentence keeps, however it puts its questions."""

from abc import ABC, abstractmethod

from isoline.advice.judging import Judge
from isoline.advice.rewriter.checking import Checker, Choice, Objection
from isoline.advice.rewriter.proposer import Reply, Request

CUT_OFF = Objection("the model's answer was empty or cut off")
_CHARACTERS_PER_TOKEN = 2.5
"""Low, so that a rewrite has room to be longer than its original."""
_SPARE_TOKENS = 20


class Search(ABC):
    def __init__(self, judge: Judge, checker: Checker) -> None:
        self._judge, self._checker, self._mask = judge, checker, checker.mask
        self._choices: dict[str, Choice] = {}
        self._objections: dict[str, list[Objection]] = {}
        """By the text that the model was given."""

    @abstractmethod
    def next_request(self) -> Request | None:
        """None if there is nothing left to ask."""

    @abstractmethod
    def take(self, reply: Reply) -> None:
        """The reply to the last request."""

    @property
    def n_done(self) -> int:
        return sum(choice.is_done for choice in self._choices.values())

    @property
    def reasons(self) -> list[str]:
        return list(dict.fromkeys(o.message for some in self._objections.values() for o in some))

    def best(self, n_choices: int) -> list[Choice]:
        """Of those that reach the target, the earliest, since each try strays a little further."""
        ceiling = self._judge.review.ceiling
        return sorted(
            self._choices.values(),
            key=lambda c: (ceiling, 0) if c.reaches_target else (c.hardest, c.rewrite.gain.after),
        )[:n_choices]


def tokens_to_rewrite(text: str) -> int:
    return int(len(text) / _CHARACTERS_PER_TOKEN) + _SPARE_TOKENS

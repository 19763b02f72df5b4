"""Asks for a rewrite, judges it, and asks again with what was wrong or is still hard."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from threading import Event
from typing import NamedTuple

from isoline.advice.judging import Judge
from isoline.advice.rewriter.checking import Checker, Choice
from isoline.advice.rewriter.faults import ending_of
from isoline.advice.rewriter.masking import defused
from isoline.advice.rewriter.prompt import messages_to_check, messages_to_explain
from isoline.advice.rewriter.proposer import (
    Cancelled,
    Critic,
    Entailment,
    Proposer,
    Reply,
    Request,
)
from isoline.advice.rewriter.remembering import Answers
from isoline.advice.rewriter.search import Search
from isoline.base.language_codes import ENGLISH
from isoline.base.levels import Level
from isoline.prose.splitter import split_sentences

MAX_CHOICES = 3
_SPARE_TRIES = 3
MAX_TRIES = MAX_CHOICES + _SPARE_TRIES
MAX_CHARACTERS = 800
_EXPLANATION_TOKENS = 40
_LOWEST_ODDS = -3.3
"""The critic says "No" to most rewrites, so only a firm one counts. On 101 model-labelled offers,
this refused 13 of the 24 wrong ones, and 13 of the 77 others."""


class Progress(NamedTuple):
    message: str
    n_tries: int
    """How many are over, of `MAX_TRIES` at most."""
    choices: list[Choice]
    """Those found so far, which may be shown at once."""


class Outcome(NamedTuple):
    choices: list[Choice]
    """The best first."""
    reasons: list[str]
    """Why tries failed, or none was made. Each is a clause with no full stop."""
    n_tries: int = 0


class Rewriter(AbstractContextManager["Rewriter"]):
    """Its calls block for seconds, and may raise `RewriterError`. Threads may share it."""

    def __init__(
        self,
        proposer: Proposer,
        entailment: Entailment,
        answers: Answers,
        critic: Critic | None = None,
    ) -> None:
        """Only the default model can be the critic, since another's odds are on another scale."""
        self.proposer, self.entailment, self._answers = proposer, entailment, answers
        self._critic = critic

    def rewrite(
        self,
        judge: Judge,
        n_choices: int = MAX_CHOICES,
        on_progress: Callable[[Progress], None] = lambda _: None,
        cancel: Event | None = None,
    ) -> Outcome:
        """Of the judge's sentence. Raises `Cancelled` soon after `cancel` is set.

        The tries are the same whatever `n_choices` is, so asking for more repeats no work.
        """
        if reason := _obstacle(judge):
            return Outcome([], [reason])
        cancel = cancel or Event()
        doubts = partial(self._doubts, self._critic, cancel) if self._critic else None
        checker = Checker(judge, lambda pairs: self.chances(pairs, cancel), doubts)
        search = Search(judge, checker, self.proposer.is_tuned)
        n_tries = 0
        while n_tries < n_choices + _SPARE_TRIES and search.n_done < n_choices:
            doing = f"Rewriting, try {n_tries + 1}"
            doing = doing if self.proposer.is_ready else "Loading the model"
            on_progress(Progress(doing, n_tries, search.best(n_choices)))
            search.take(self._reply(search.next_request(), cancel))
            n_tries += 1
        return Outcome(search.best(n_choices), search.reasons, n_tries)

    def explain(
        self, term: str, sentence: str, target: Level, cancel: Event | None = None
    ) -> str | None:
        """What a term in a sentence means. Nothing can check this, so never put it in the text."""
        messages = messages_to_explain(defused(term), defused(sentence), target)
        request = Request(messages, _EXPLANATION_TOKENS, 0, 0, f"“{defused(term)}” means")
        reply = self._reply(request, cancel or Event())
        text = " ".join(reply.text.split())
        first = next((text[start:end] for start, end in split_sentences(text)), "")
        is_an_explanation = term.lower() in first.lower() and " mean" in first
        return first if is_an_explanation and ending_of(first) == "." else None

    def chances(self, pairs: Sequence[tuple[str, str]], cancel: Event | None = None) -> list[float]:
        """For each pair, the chance that the second text follows from the first."""
        ask = partial(self.entailment.chances, pairs, cancel or Event())
        return list(self._answers.get((self.entailment.identity, pairs), ask))

    def close(self) -> None:
        self.proposer.close()
        self.entailment.close()

    def __exit__(self, *_: object) -> None:
        self.close()

    def _doubts(self, critic: Critic, cancel: Event, original: str, rewrite: str) -> bool:
        messages = messages_to_check(original, rewrite)
        ask = partial(critic.odds_of_yes, messages, cancel)
        return bool(self._answers.get((critic.identity, messages), ask) < _LOWEST_ODDS)

    def _reply(self, request: Request, cancel: Event) -> Reply:
        if cancel.is_set():
            raise Cancelled
        question = self.proposer.identity, request
        return Reply(*self._answers.get(question, lambda: self.proposer.reply(request, cancel)))


def _obstacle(judge: Judge) -> str | None:
    sentence = judge.sentence
    if sentence.rating.score is None:
        return f"this text has no level ({sentence.rating.unrated_because})"
    if sentence.rating.language != ENGLISH:
        return "the rewriter's checks know only English"
    if len(sentence.text) > MAX_CHARACTERS:
        return f"it is over {MAX_CHARACTERS} characters long, too long to check; split it first"
    if judge.quoted and not any(
        character.isalpha() and not any(start <= index < end for start, end in judge.quoted)
        for index, character in enumerate(sentence.text)
    ):
        return "it is a quotation"
    return None

"""Asks for a rewrite, judges it, and asks again with what was wrong or is still hard."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from threading import Event
from typing import NamedTuple

from isoline.advice.judging import Judge
from isoline.advice.rewriter.briefing import brief_for
from isoline.advice.rewriter.checking import Checker, Choice, Objection
from isoline.advice.rewriter.faults import ending_of
from isoline.advice.rewriter.masking import Mask
from isoline.advice.rewriter.prompt import Brief, messages_for
from isoline.advice.rewriter.proposer import Cancelled, Entailment, Proposer, Reply, Request
from isoline.advice.rewriter.remembering import Answers
from isoline.base.language_codes import ENGLISH

MAX_CHOICES = 3
MAX_TRIES = 4
MAX_CHARACTERS = 800
_TEMPERATURE = 0.7
_MAX_COMPLAINTS = 3
_MAX_WORDS_KEPT = 4
_CHARACTERS_PER_TOKEN = 2.5
"""Low, so that a rewrite has room to be longer than its original."""
_SPARE_TOKENS = 20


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

    def __init__(self, proposer: Proposer, entailment: Entailment, answers: Answers) -> None:
        self.proposer, self.entailment, self._answers = proposer, entailment, answers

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
        cancel, mask = cancel or Event(), Mask(judge)
        checker = Checker(judge, mask, lambda pairs: self._chances(pairs, cancel))
        search = _Search(judge, mask, checker)
        while search.n_tries < MAX_TRIES and search.n_done < n_choices:
            doing = f"Rewriting, try {search.n_tries + 1}"
            doing = doing if self.proposer.is_ready else "Loading the model"
            on_progress(Progress(doing, search.n_tries, search.best(n_choices)))
            search.take(self._reply(search.next_request(), cancel))
        return Outcome(search.best(n_choices), search.reasons, search.n_tries)

    def close(self) -> None:
        self.proposer.close()
        self.entailment.close()

    def __exit__(self, *_: object) -> None:
        self.close()

    def _reply(self, request: Request, cancel: Event) -> Reply:
        if cancel.is_set():
            raise Cancelled
        question = self.proposer.identity, request
        return Reply(*self._answers.get(question, lambda: self.proposer.reply(request, cancel)))

    def _chances(self, pairs: Sequence[tuple[str, str]], cancel: Event) -> list[float]:
        question = self.entailment.identity, pairs
        return list(self._answers.get(question, lambda: self.entailment.chances(pairs, cancel)))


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


class _Search:
    """A sound rewrite that is still hard has its hardest sentence done again. Else all is."""

    def __init__(self, judge: Judge, mask: Mask, checker: Checker) -> None:
        self._judge, self._mask, self._checker = judge, mask, checker
        self._choices: dict[str, Choice] = {}
        self._objections: dict[str, list[Objection]] = {}
        """By the text that the model was given."""
        self._requests: list[Request] = []
        self._start_anew()

    @property
    def n_tries(self) -> int:
        return len(self._requests)

    @property
    def n_done(self) -> int:
        return sum(choice.is_done for choice in self._choices.values())

    @property
    def reasons(self) -> list[str]:
        return list(dict.fromkeys(o.message for some in self._objections.values() for o in some))

    def best(self, n_choices: int) -> list[Choice]:
        """Of those that reach the target, the earliest, since each try strays a little further."""
        ceiling = self._judge.review.ceiling
        return sorted(self._choices.values(), key=lambda c: max(c.hardest, ceiling))[:n_choices]

    def next_request(self) -> Request:
        text = self._parts[self._focus]
        messages = messages_for(self._brief(text), self._judge.review.target)
        is_repeat = text in self._objections
        n_tokens = int(len(text) / _CHARACTERS_PER_TOKEN) + _SPARE_TOKENS
        request = Request(messages, n_tokens, _TEMPERATURE * is_repeat, self.n_tries * is_repeat)
        self._requests.append(request)
        return request

    def take(self, reply: Reply) -> None:
        asked = self._parts[self._focus]
        objections = self._objections.setdefault(asked, [])
        parts = [*self._parts[: self._focus], _tidied(reply.text, asked)]
        answer = " ".join([*parts, *self._parts[self._focus + 1 :]])
        if not (reply.is_whole and reply.text.strip()):
            objections.append(Objection("the model's answer was empty or cut off"))
        elif isinstance(verdict := self._checker.check(answer), Choice):
            self._choices.setdefault(answer, verdict)
            self._start_anew() if verdict.is_done else self._go_on_from(answer)
        else:
            objections += verdict
            if verdict[0].is_only_hard:
                self._go_on_from(answer)

    def _start_anew(self) -> None:
        self._parts, self._focus = [self._mask.text], 0

    def _go_on_from(self, answer: str) -> None:
        rated = self._checker.rated(answer)
        self._parts = [text for text, _ in rated]
        self._focus = max(range(len(rated)), key=lambda index: rated[index][1].score or 0)

    def _brief(self, text: str) -> Brief:
        rater, audience = self._judge.rater, self._judge.review.settings.audience
        rating = rater.for_audience(text, rater.rate([text], persist=False)[text], audience)
        brief = brief_for(self._judge, self._mask, text, rating)
        objections = self._objections.get(text, [])
        lost = [o.lost for o in objections if 0 < len(o.lost.split()) <= _MAX_WORDS_KEPT]
        lost = [words for words in lost if words in text]
        is_kept = " ".join(lost).lower().split().__contains__
        return brief._replace(
            hard_words=[word for word in brief.hard_words if not is_kept(word.split()[0])],
            keep=list(dict.fromkeys([*brief.keep, *lost])),
            complaints=list(dict.fromkeys(o.message for o in objections))[-_MAX_COMPLAINTS:],
        )


def _tidied(answer: str, asked: str) -> str:
    """On one line, and ending as the sentence does: it may lead into a list, or be an item."""
    answer = " ".join(answer.split())
    if answer.endswith(".") and ending_of(asked) not in (".", "?"):
        return answer[:-1] + ending_of(asked)
    return answer

"""Asks for a rewrite, judges it, and asks again with what was wrong or is still hard."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from threading import Event
from typing import NamedTuple

from isoline.advice.judging import Judge
from isoline.advice.rewriter.briefing import brief_for, leanings
from isoline.advice.rewriter.checking import Checker, Choice, Objection
from isoline.advice.rewriter.faults import ending_of
from isoline.advice.rewriter.masking import Mask, defused
from isoline.advice.rewriter.prompt import Brief, messages_for, messages_to_explain
from isoline.advice.rewriter.proposer import Cancelled, Entailment, Proposer, Reply, Request
from isoline.advice.rewriter.remembering import Answers
from isoline.advice.rewriter.tidying import tidied
from isoline.base.language_codes import ENGLISH
from isoline.base.levels import Level
from isoline.prose.splitter import split_sentences

MAX_CHOICES = 3
_SPARE_TRIES = 2
MAX_TRIES = MAX_CHOICES + _SPARE_TRIES
MAX_CHARACTERS = 800
_TEMPERATURE = 0.7
_MAX_COMPLAINTS = 3
_MAX_WORDS_KEPT = 4
_CHARACTERS_PER_TOKEN = 2.5
"""Low, so that a rewrite has room to be longer than its original."""
_SPARE_TOKENS = 20
_EXPLANATION_TOKENS = 40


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
        checker = Checker(judge, mask, lambda pairs: self.chances(pairs, cancel))
        search = _Search(judge, mask, checker)
        while search.n_tries < n_choices + _SPARE_TRIES and search.n_done < n_choices:
            doing = f"Rewriting, try {search.n_tries + 1}"
            doing = doing if self.proposer.is_ready else "Loading the model"
            on_progress(Progress(doing, search.n_tries, search.best(n_choices)))
            search.take(self._reply(search.next_request(), cancel))
        return Outcome(search.best(n_choices), search.reasons, search.n_tries)

    def explain(
        self, term: str, sentence: str, target: Level, cancel: Event | None = None
    ) -> str | None:
        """What a term in a sentence means. Nothing can check this, so never put it in the text."""
        messages = messages_to_explain(defused(term), defused(sentence), target)
        reply = self._reply(Request(messages, _EXPLANATION_TOKENS, 0, 0), cancel or Event())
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
        brief = self._brief(text)
        messages = messages_for(brief, self._judge.review.target)
        n_tokens = int(len(text) / _CHARACTERS_PER_TOKEN) + _SPARE_TOKENS
        request = Request(messages, n_tokens, 0, 0, leanings(brief, self._has_strayed(text)))
        if request in self._requests:
            request = request._replace(temperature=_TEMPERATURE, seed=self.n_tries)
        self._requests.append(request)
        return request

    def take(self, reply: Reply) -> None:
        asked = self._parts[self._focus]
        objections = self._objections.setdefault(asked, [])
        parts = [*self._parts[: self._focus], tidied(reply.text, asked)]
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

    def _has_strayed(self, text: str) -> bool:
        return any(not objection.is_only_hard for objection in self._objections.get(text, []))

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

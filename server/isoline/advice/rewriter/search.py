"""The search for one sentence's rewrites: what to ask next, and what to make of each reply."""

from typing import NamedTuple

from isoline.advice.judging import Judge, Policy
from isoline.advice.rewriter.briefing import brief_for, sentence_before
from isoline.advice.rewriter.checking import Checker, Choice, Objection
from isoline.advice.rewriter.mending import mended, reopened
from isoline.advice.rewriter.prompt import Brief, messages_for
from isoline.advice.rewriter.proposer import Reply, Request
from isoline.advice.rewriter.tidying import tidied
from isoline.advice.rewrites import Rewrite
from isoline.advice.rules import by_rules

_WORDING = frozenset({"word", "phrase", "grammar", "cut"})
_SHAPE = frozenset({"verb", "split", "lift", "order", "active"})
_CUT_OFF = Objection("the model's answer was empty or cut off")
_CHARACTERS_PER_TOKEN = 2.5
"""Low, so that a rewrite has room to be longer than its original."""
_SPARE_TOKENS = 20
_TEMPERATURE = 0.6
_MAX_COMPLAINTS, _MAX_WORDS_KEPT = 3, 4
_TRIES_FOR_A_PART = 2
_MENDINGS = 2
"""One slip can hide another."""
_FEWEST_WORDS_TO_SPLIT = 15


class _Focus(NamedTuple):
    """A sound version of the sentence, and the part of it that is to be made easier."""

    parts: tuple[str, ...]
    place: int = 0

    @property
    def text(self) -> str:
        return self.parts[self.place]

    def with_answer(self, answer: str) -> str:
        return " ".join([*self.parts[: self.place], answer, *self.parts[self.place + 1 :]])


class Search:
    """First the whole sentence is asked for, and then each part that is still hard."""

    def __init__(self, judge: Judge, checker: Checker, is_tuned: bool) -> None:
        self._judge, self._checker, self._mask = judge, checker, checker.mask
        self._is_tuned, self._before = is_tuned, sentence_before(judge)
        self._choices: dict[str, Choice] = {}
        self._objections: dict[str, list[Objection]] = {}
        """By the text that the model was given."""
        self._openings: dict[str, str] = {}
        self._settled: set[str] = set()
        """The parts to which a sound answer has come."""
        self._ends: set[str] = set()
        """The rewrites that could be taken no further."""
        self._asked: list[tuple[str, Request]] = []
        # The rules' plain words are surer than the model's, so it starts from those.
        self._whole = self._focus = _Focus((self._by_rules(_WORDING) or self._mask.text,))

    @property
    def n_done(self) -> int:
        return len(self._ends | {text for text, choice in self._choices.items() if choice.is_done})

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

    def next_request(self) -> Request:
        text = self._focus.text
        brief = self._brief(text)
        messages = messages_for(brief, self._judge.review.target, not self._is_tuned)
        n_tokens = int(len(text) / _CHARACTERS_PER_TOKEN) + _SPARE_TOKENS
        request = Request(messages, n_tokens, 0, 0, self._openings.pop(text, ""))
        if (text, request) in self._asked or (self._n_tries(text) and not request.opening):
            request = request._replace(temperature=_TEMPERATURE, seed=len(self._asked))
        self._asked.append((text, request))
        return request

    def take(self, reply: Reply) -> None:
        """The reply to the last request."""
        focus, objections = self._focus, [_CUT_OFF]
        answer = " ".join(focus.parts)
        if reply.is_whole and reply.text.strip():
            tried, objections = self._mended(tidied(reply.text, focus.text, self._before))
            if _is_sound(objections):
                answer = tried
                self._settled.add(focus.text)
        self._objections.setdefault(focus.text, []).extend(objections)
        # The rules' split has shorter sentences, with which the model does better.
        is_stuck = answer == self._whole.text and not (self._choices or self._settled)
        if is_stuck and self._n_tries(answer) == _TRIES_FOR_A_PART:
            reshaped = self._by_rules(_WORDING | _SHAPE)
            answer = reshaped if reshaped and _is_sound(self._check(reshaped)) else answer
        if (following := self._next_in(answer)) is None and answer in self._choices:
            self._ends.add(answer)
        self._focus = following or self._whole

    def _by_rules(self, kinds: frozenset[str]) -> str | None:
        for rewrite in by_rules(self._judge.under(Policy(kinds, 0, is_attended=False)))[:1]:
            answer = self._mask.text_of(rewrite.draft)
            if isinstance(self._checker.weigh(answer), Rewrite):
                return answer
        return None

    def _mended(self, part: str) -> tuple[str, list[Objection]]:
        """The whole answer, and what is wrong with it."""
        objections = self._check(answer := self._focus.with_answer(part))
        lost, gained = _words_at_fault(objections)
        if not (lost or gained):
            return answer, objections
        [old, *_], news = map(self._checker.parses, (self._focus.text, part))
        first = news, lost
        for _ in range(_MENDINGS):
            if (other := mended(old, news, lost, gained)) in (part, old.text):
                break
            remaining = self._check(self._focus.with_answer(other))
            if _is_sound(remaining):
                return self._focus.with_answer(other), remaining
            lost, gained = _words_at_fault(remaining)
            if not (lost or gained):
                break
            part, news = other, self._checker.parses(other)
        if any(objection.lost for objection in objections):
            self._openings[self._focus.text] = reopened(old, *first)
        return answer, objections

    def _check(self, answer: str) -> list[Objection]:
        verdict = self._checker.check(answer)
        if isinstance(verdict, Choice):
            self._choices.setdefault(answer, verdict)
            return []
        return verdict

    def _next_in(self, answer: str) -> _Focus | None:
        """Its hardest sentence, of those for which another try may do something."""
        if answer in (self._mask.text, self._whole.text) or (
            answer in self._choices and self._choices[answer].is_done
        ):
            return None
        rated = self._checker.rated(answer)
        open_places = (
            place
            for place, (text, rating) in enumerate(rated)
            if (rating.score or 0) >= self._judge.review.ceiling
            and text not in self._settled
            and self._n_tries(text) < _TRIES_FOR_A_PART
            and (rating.n_words >= _FEWEST_WORDS_TO_SPLIT or self._brief(text).hard_words)
        )
        place = max(open_places, key=lambda place: rated[place][1].score or 0, default=None)
        return None if place is None else _Focus(tuple(text for text, _ in rated), place)

    def _n_tries(self, text: str) -> int:
        return sum(asked == text for asked, _ in self._asked)

    def _brief(self, text: str) -> Brief:
        rater, audience = self._judge.rater, self._judge.review.settings.audience
        rating = rater.for_audience(text, rater.rate([text], persist=False)[text], audience)
        brief = brief_for(self._judge, self._mask, text, rating)
        objections = self._objections.get(text, [])
        lost = [o.lost for o in objections if 0 < len(o.lost.split()) <= _MAX_WORDS_KEPT]
        lost = [words for words in lost if words in text]
        kept = " ".join(lost).lower().split()
        return brief._replace(
            hard_words=[word for word in brief.hard_words if word not in kept],
            keep=list(dict.fromkeys([*brief.keep, *lost])),
            # A model that has mixed in the sentence before would do so at every try.
            before=self._before if text == self._whole.text and not objections else "",
            complaints=list(dict.fromkeys(o.message for o in objections))[-_MAX_COMPLAINTS:],
        )


def _words_at_fault(objections: list[Objection]) -> tuple[set[str], set[str]]:
    """Those that were lost, and those that were gained."""
    lost = {word for objection in objections for word in objection.lost.split()}
    return lost, {word for objection in objections for word in objection.gained.split()}


def _is_sound(objections: list[Objection]) -> bool:
    """Even if it gains too little to be offered yet."""
    return all(objection.is_only_hard for objection in objections)

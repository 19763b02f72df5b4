"""Leads a small model through narrow steps, each of which can be checked by itself.

Left free, it sums up and invents. So the rules go first. Then it replaces hard words, and then it
splits. If a rewording fails as a whole, each of its swaps is still kept or dropped alone.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from isoline.advice.judging import Judge, Policy
from isoline.advice.rewriter.checking import Checker, Choice, Objection
from isoline.advice.rewriter.proposer import Reply, Request
from isoline.advice.rewriter.search import CUT_OFF, Search, tokens_to_rewrite
from isoline.advice.rewriter.steps.accounting import unaccounted
from isoline.advice.rewriter.steps.joints import cut_links
from isoline.advice.rewriter.steps.prompt import messages_to_reword, messages_to_split
from isoline.advice.rewriter.steps.swaps import swaps_in
from isoline.advice.rewriter.tidying import tidied
from isoline.advice.rules import by_rules
from isoline.languages.en.mistakes.forms import FINITE
from isoline.languages.en.terms import GRAMMAR_WORDS, key_of
from isoline.parsing.record import Parse
from isoline.scoring.rating import Rating
from isoline.scoring.reason import Span

_RULES = Policy(
    frozenset({"word", "phrase", "grammar", "verb", "cut", "split", "lift", "order", "active"}),
    min_gain=0,
    is_attended=False,
)
_TO_COPY, _TO_AVOID = 3.0, -2.0
_LONG_WORD = re.compile(r"[^\W\d_]{3,}")
_FEWEST_WORDS_TO_SPLIT = 18
_MAX_COMPLAINTS = 3
_NOTHING_TO_TRY = Objection("it is too short to split, and has no hard word that may go")


class _Step(NamedTuple):
    place: int
    """Of the sentence among those that the rewrite has so far."""
    request: Request
    take: Callable[[str], list[Objection]]


class StepSearch(Search):
    def __init__(self, judge: Judge, checker: Checker) -> None:
        super().__init__(judge, checker)
        self._asked: list[Request] = []
        self._tried_words: set[str] = set()
        self._parts = checker.rated(self._mask.text)
        for rewrite in by_rules(judge.under(_RULES))[:1]:
            self._go_on_from(self._mask.text_of(rewrite.draft))

    def next_request(self) -> Request | None:
        step = next((step for step in self._steps() if step.request not in self._asked), None)
        if step is None:
            if not (self._asked or self._choices):
                self._objections[self._mask.text] = [_NOTHING_TO_TRY]
            return None
        self._step = step
        self._asked.append(step.request)
        return step.request

    def take(self, reply: Reply) -> None:
        text = self._parts[self._step.place][0]
        is_usable = reply.is_whole and reply.text.strip()
        objections = self._step.take(tidied(reply.text, text)) if is_usable else [CUT_OFF]
        self._objections.setdefault(text, []).extend(objections)

    def _steps(self) -> Iterator[_Step]:
        """For the hardest sentence first."""
        review = self._judge.review
        ranked = sorted(enumerate(self._parts), key=lambda part: -(part[1][1].score or 0))
        for place, (text, rating) in ranked:
            if (rating.score or 0) < review.ceiling:
                return
            ask = partial(Request, max_tokens=tokens_to_rewrite(text), temperature=0, seed=0)
            hard = self._hard_words(text, rating)
            if not self._tried_words.issuperset(text[start:end] for start, end in hard):
                messages = messages_to_reword(text, hard, review.target)
                request = ask(messages, leanings=_leanings(text, hard))
                yield _Step(place, request, partial(self._reworded, text, hard))
            if rating.n_words >= _FEWEST_WORDS_TO_SPLIT:
                latest = [o.message for o in self._objections.get(text, [])[-_MAX_COMPLAINTS:]]
                for complaints in ([], latest):
                    messages = messages_to_split(text, complaints, review.target)
                    request = ask(messages, leanings=_leanings(text, []))
                    yield _Step(place, request, partial(self._take_all, text))

    def _hard_words(self, text: str, rating: Rating) -> list[Span]:
        kept = set(key_of(" ".join([*self._mask.fixed, *self._checker.terms])))
        return sorted(
            (word.start, word.end)
            for word in self._judge.review.hard_words(self._judge.sentence._replace(rating=rating))
            if kept.isdisjoint(key_of(text[word.start : word.end]))
            and "-" not in text[max(word.start - 1, 0) : word.end + 1]
        )

    def _reworded(self, text: str, hard: list[Span], answer: str) -> list[Objection]:
        self._tried_words.update(text[start:end] for start, end in hard)
        objections, edited = self._take_all(text, answer), text
        if all(objection.is_only_hard for objection in objections):
            return objections
        for swap in swaps_in(text, answer, hard):
            if self._is_sound(edited, swap.made_in(edited)):
                edited = swap.made_in(edited)
        return objections if edited == text else self._go_on_from(self._whole_with(edited))

    def _take_all(self, text: str, answer: str) -> list[Objection]:
        old, new = self._parses(text), self._parses(answer)
        changes = islice(chain(unaccounted(old, new), cut_links(old, new)), _MAX_COMPLAINTS)
        return list(map(Objection, changes)) or self._go_on_from(self._whole_with(answer))

    def _is_sound(self, text: str, edited: str) -> bool:
        old, new = self._parses(text), self._parses(edited)
        return (
            _n_clauses(old) == _n_clauses(new)
            and self._hardest(edited) < self._hardest(text)
            and not any(unaccounted(old, new))
            and not isinstance(self._checker.weigh(self._whole_with(edited)), list)
        )

    def _parses(self, text: str) -> list[Parse]:
        rated = self._checker.rated(text)
        return [Parse.unpack(part, r.packed_parse) for part, r in rated if r.packed_parse]

    def _hardest(self, text: str) -> float:
        return max(rating.score or 0 for _, rating in self._checker.rated(text))

    def _whole_with(self, edited: str) -> str:
        parts = [text for text, _ in self._parts]
        parts[self._step.place] = edited
        return " ".join(parts)

    def _go_on_from(self, answer: str) -> list[Objection]:
        """If it is sound, even where it gains too little to be offered yet."""
        verdict = self._checker.check(answer)
        if isinstance(verdict, Choice):
            self._choices[answer] = verdict
        elif not verdict[0].is_only_hard:
            return verdict
        self._parts = self._checker.rated(answer)
        return [] if isinstance(verdict, Choice) else verdict


def _leanings(text: str, hard: list[Span]) -> tuple[tuple[str, float], ...]:
    """Mild ones: a model that may not copy a hard word tends to leave it out."""
    plain = (word for word in _LONG_WORD.findall(text) if word.lower() not in GRAMMAR_WORDS)
    avoided = (text[start:end] for start, end in hard)
    return tuple((dict.fromkeys(plain, _TO_COPY) | dict.fromkeys(avoided, _TO_AVOID)).items())


def _n_clauses(parses: list[Parse]) -> int:
    return sum(token.tag in FINITE for parse in parses for token in parse.tokens)

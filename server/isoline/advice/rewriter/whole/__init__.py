"""Asks a large model for the whole rewrite at once, and again with what was wrong."""

from isoline.advice.judging import Judge
from isoline.advice.rewriter.checking import Checker, Choice
from isoline.advice.rewriter.proposer import Reply, Request
from isoline.advice.rewriter.search import CUT_OFF, Search, tokens_to_rewrite
from isoline.advice.rewriter.tidying import tidied
from isoline.advice.rewriter.whole.briefing import brief_for
from isoline.advice.rewriter.whole.prompt import Brief, messages_for

_TEMPERATURE = 0.7
_MAX_COMPLAINTS = 3
_MAX_WORDS_KEPT = 4


class WholeSearch(Search):
    """A sound rewrite that is still hard has its hardest sentence done again. Else all is."""

    def __init__(self, judge: Judge, checker: Checker) -> None:
        super().__init__(judge, checker)
        self._requests: list[Request] = []
        self._start_anew()

    def next_request(self) -> Request:
        text = self._parts[self._focus]
        messages = messages_for(self._brief(text), self._judge.review.target)
        request = Request(messages, tokens_to_rewrite(text), 0, 0)
        if request in self._requests:
            request = request._replace(temperature=_TEMPERATURE, seed=len(self._requests))
        self._requests.append(request)
        return request

    def take(self, reply: Reply) -> None:
        asked = self._parts[self._focus]
        objections = self._objections.setdefault(asked, [])
        parts = [*self._parts[: self._focus], tidied(reply.text, asked)]
        answer = " ".join([*parts, *self._parts[self._focus + 1 :]])
        if not (reply.is_whole and reply.text.strip()):
            objections.append(CUT_OFF)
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

"""Takes each hard sentence to the proposers, and then the sentences that their rewrites made."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from isoline.advice.judging import Judge, Policy, Proposer
from isoline.advice.plain_fixes import may_be_fixed, plain_fixes
from isoline.advice.quoted import Quotations
from isoline.advice.rewrites import Rewrite, apply_rewrites
from isoline.advice.rules import by_rules
from isoline.base.settings import Settings
from isoline.engine.analysis import Analysis, Sentence
from isoline.engine.document import Document
from isoline.engine.findings import Review

_MAX_ROUNDS = 8
UNATTENDED = Policy(is_attended=False)


class Fix(NamedTuple):
    before: Review
    after: Review
    rewrites: list[Rewrite]


class Turn(NamedTuple):
    """One hard sentence's."""

    judge: Judge
    offers: Iterator[Rewrite]
    """Each proposer's in turn, worked out as they are asked for. There may be none."""
    place: int
    """Counted from one, among the `n_sentences` of this round."""
    n_sentences: int
    round: int


class Stop(Exception):  # It is no error.
    """A chooser wants no more turns. What it has chosen stands."""


Chooser = Callable[[Turn], Rewrite | None]


def take_first(turn: Turn) -> Rewrite | None:
    return next(turn.offers, None)


def fix(
    document: Document,
    text: str,
    settings: Settings,
    policy: Policy = UNATTENDED,
    proposers: Sequence[Proposer] = (by_rules,),
    choose: Chooser = take_first,
) -> Fix:
    before = review = Review(document.analyse(text), settings)
    applied: list[Rewrite] = []
    numbers = _to_fix(review, review.marked)
    for round in range(1, _MAX_ROUNDS + 1):
        # Quoted words are someone else's: a person may choose to change them, a command not.
        sentences = [s for s in map(review.analysis.__getitem__, numbers) if not s.prose.quoted]
        if not sentences:
            break
        quotations, is_stopped = Quotations(review.analysis), False
        chosen: list[tuple[Sentence, Rewrite]] = []
        for place, sentence in enumerate(sentences, 1):
            quoted = quotations.passages(sentence.number)
            judge = Judge(document.raters, review, sentence, policy, quoted)
            try:
                turn = Turn(judge, _offers(judge, proposers), place, len(sentences), round)
                if rewrite := choose(turn):
                    chosen.append((sentence, rewrite))
            except Stop:
                is_stopped = True
                break
        rewrites = [rewrite for _, rewrite in chosen]
        if rewrites:
            applied += rewrites
            text = apply_rewrites(text, rewrites)
            review = Review(document.analyse(text), settings)
        made = () if is_stopped else _made_by(chosen, review.analysis)
        numbers = _to_fix(review, made)
    return Fix(before, review, applied)


def _to_fix(review: Review, numbers: Iterable[int]) -> list[int]:
    return [n for n in numbers if review.is_hard[n] or may_be_fixed(review, n)]


def _offers(judge: Judge, proposers: Sequence[Proposer]) -> Iterator[Rewrite]:
    wanted = proposers if judge.review.is_hard[judge.sentence.number] else ()
    return chain.from_iterable(propose(judge) for propose in (*wanted, plain_fixes))


def _made_by(chosen: Sequence[tuple[Sentence, Rewrite]], analysis: Analysis) -> Iterator[int]:
    """The sentences that stand where the rewritten ones stood. A writer's own are left alone."""
    shift = 0
    for sentence, rewrite in chosen:
        start = sentence.start + shift
        shift += len(rewrite.source) - (rewrite.end - rewrite.start)
        if rewrite.draft.kind != "edit":
            end = max(sentence.end, rewrite.end) + shift
            yield from analysis.touching(start + 1, end - 1)

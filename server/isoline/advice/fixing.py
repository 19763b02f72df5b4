"""Applies the best rewrite to each hard sentence, again and again, until none is left."""

from typing import NamedTuple

from isoline.advice.quoted import Quotations
from isoline.advice.rewrites import Rewrite, apply_rewrites, find_rewrites
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review

_MAX_ROUNDS = 8


class Fix(NamedTuple):
    before: Review
    after: Review
    rewrites: list[Rewrite]


def fix(document: Document, text: str, settings: Settings) -> Fix:
    before = review = Review(document.analyse(text), settings)
    applied: list[Rewrite] = []
    stuck: set[tuple[str, tuple[str, ...]]] = set()
    for _ in range(_MAX_ROUNDS):
        best, quotations = [], Quotations(review.analysis)
        for number in review.hard:
            sentence = review.analysis[number]
            # Quoted words are someone else's: a person may choose to change them, a command not.
            if sentence.prose.quoted:
                continue
            quoted = tuple(quotations.passages(number))
            if (sentence.text, quoted) in stuck:
                continue
            rewrites = find_rewrites(document.raters, review, sentence)
            if allowed := [r for r in rewrites if _keeps(quoted, sentence.text, r.text)]:
                best.append(allowed[0])
            else:
                stuck.add((sentence.text, quoted))
        if not best:
            break
        applied += best
        review = Review(document.analyse(apply_rewrites(review.analysis.text, best)), settings)
    return Fix(before, review, applied)


def _keeps(passages: tuple[str, ...], before: str, after: str) -> bool:
    return all(after.count(passage) >= before.count(passage) for passage in passages)

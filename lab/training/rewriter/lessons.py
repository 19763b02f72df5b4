"""Turns the model-written pairs into questions like those that the rewriter asks."""

import csv
import random
from collections.abc import Iterator
from pathlib import Path

from isoline.advice.judging import Judge
from isoline.advice.quoted import Quotations
from isoline.advice.rewriter.checking import Checker
from isoline.advice.rewriter.keeping import kept_words
from isoline.advice.rewriter.masking import Mask
from isoline.advice.rewriter.prompt import Brief
from isoline.advice.rewrites import Rewrite
from isoline.base.levels import Level
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS

PAIRS = Path(__file__).parents[1] / "labelled" / "rewrites.tsv"
_WITH_HARD_WORDS, _WITH_A_COMPLAINT = 0.75, 0.2
_MAX_HARD_WORDS = 6


def read_pairs() -> list[tuple[str, str]]:
    lines = (line for line in PAIRS.read_text("utf-8").splitlines() if not line.startswith("#"))
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [(row["hard"], row["easy"]) for row in rows]


def judge_of(raters: Raters, text: str) -> Judge:
    review = Review(Document(raters, FORMATS["text"]).analyse(text), Settings(target=Level.B1))
    return Judge(raters, review, review.analysis[0], quoted=Quotations(review.analysis).passages(0))


def lessons(raters: Raters, chance: random.Random) -> Iterator[tuple[Brief, str]]:
    """Each answer does what its question asks, so that the model learns to heed the question.

    A pair that the checks refuse is left out, since it would teach what can never be offered.
    """
    for hard, easy in read_pairs():
        judge = judge_of(raters, hard)
        if not isinstance(Checker(judge, lambda _: []).weigh(easy), Rewrite):
            continue
        words = [hard[w.start : w.end] for w in sorted(judge.review.hard_words(judge.sentence))]
        keep = [w for w in (*Mask(judge).fixed, *kept_words(judge)) if w in easy and len(w) > 1]
        brief = Brief(hard, keep=keep)
        if chance.random() < _WITH_HARD_WORDS:
            replaced = [word.lower() for word in words if word.lower() not in easy.lower()]
            brief = brief._replace(hard_words=replaced[:_MAX_HARD_WORDS])
        copied = [word for word in words if word in easy and word not in " ".join(keep)]
        if copied and chance.random() < _WITH_A_COMPLAINT:
            word = chance.choice(copied)
            brief = brief._replace(keep=[*keep, word], complaints=[f"“{word}” is gone"])
        yield brief, easy

"""Measures the installed rewriter. It takes minutes a part, so no card or check depends on it."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import TypeVar

import numpy as np

from isoline.advice.fixing import UNATTENDED, fix
from isoline.advice.judging import Judge
from isoline.advice.quoted import Quotations
from isoline.advice.rewriter.checking import MIN_ENTAILMENT
from isoline.advice.rewriter.loop import Rewriter
from isoline.advice.rewriter.offering import Offers
from isoline.advice.rules import by_rules
from isoline.base.levels import Level
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.engine.meaning import changes_of_meaning
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS
from lab.evaluation.meaning import alters_meaning, is_omission
from lab.training.datasets import Row, read_rows

T = TypeVar("T")

_B1 = Settings(target=Level.B1)
_SEED = 0
_FALSE_ALARMS = 0.2


def hard_sentences(data: Path, raters: Raters, rewriter: Rewriter, n: int | None) -> Iterator[str]:
    """Prints the first offer for each sentence, since someone has to judge its meaning."""
    counts: Counter[str] = Counter()
    for row in _sample(read_rows(data, "en/hard-sentences/sentences"), n):
        review = _review(raters, row["text"])
        if not review.hard:
            continue
        number = max(review.hard, key=review.analysis.scores.__getitem__)
        sentence, quoted = review.analysis[number], Quotations(review.analysis).passages(number)
        judge = Judge(raters, review, sentence, quoted=quoted)
        outcome = rewriter.rewrite(judge, n_choices=1)
        counts["Sentences above B1"] += 1
        counts["Tries"] += outcome.n_tries
        yield f"\n{counts['Sentences above B1']}. {sentence.rating.score} {sentence.text}"
        for choice in outcome.choices:
            counts["An offer with a clear gain"] += 1
            counts["An offer that reaches B1"] += choice.reaches_target
            counts["An offer above B1 only for its terms"] += bool(choice.held_up_by)
            yield f"   {choice.hardest} {choice.rewrite.text} [try {outcome.n_tries}]"
        if not outcome.choices:
            yield f"   No offer: {'; '.join(outcome.reasons)}"
            counts["No offer, but one from the rules"] += bool(by_rules(judge))
    yield ""
    yield from (f"{name}: {count}" for name, count in counts.items())


def asset(data: Path, raters: Raters, rewriter: Rewriter, n: int | None) -> Iterator[str]:
    """Only its sentences above B1, since the others would be left as they are."""
    references = defaultdict(list)
    for row in read_rows(data, "en/asset/pairs", "test"):
        references[row["complex"]].append(row["simple"])
    shuffled = _sample(list(references.items()), None)
    hard = (case for case in shuffled if _review(raters, case[0]).hard)
    yield from _against_references(raters, rewriter, list(islice(hard, n)))


def tsar(data: Path, raters: Raters, rewriter: Rewriter, n: int | None) -> Iterator[str]:
    rows = [row for row in read_rows(data, "en/tsar-2025/pairs", "test") if row["level"] == "B1"]
    cases = [(row["complex"], [row["simple"]]) for row in _sample(rows, n)]
    yield from _against_references(raters, rewriter, cases)


def errors(data: Path, raters: Raters, rewriter: Rewriter, n: int | None) -> Iterator[str]:
    """Every rewrite that people marked as altered or invented, and `n` that they found sound."""
    rows = read_rows(data, "en/rewrite-errors/pairs")
    groups = {
        "Altered or invented, caught": list(filter(alters_meaning, rows)),
        "Sound, falsely flagged": _sample([row for row in rows if not row["errors"]], n),
    }

    def judged(row: Row) -> tuple[bool, bool, float, float]:
        old, new = row["complex"], row["simple"]
        changes = changes_of_meaning(raters.english, old, new)
        forth, back = rewriter.chances([(old, new), (new, old)])
        return bool(changes), not all(map(is_omission, changes)), min(forth, back), forth

    verdicts = {name: np.array(list(map(judged, group))).T for name, group in groups.items()}
    for name, (by_rule, _, chances, _) in verdicts.items():
        by_model = chances < MIN_ENTAILMENT
        shares = f"guard {by_rule.mean():.0%}, entailment {by_model.mean():.0%}"
        together = np.logical_or(by_rule, by_model).mean()
        yield f"{name} (of {len(chances)}): {shares}, together {together:.0%}"
    # Its annotators let omissions pass, so this point on the curve does too.
    altered, sound = (np.where(by_rule, -1, forth) for _, by_rule, _, forth in verdicts.values())
    caught = (altered < np.quantile(sound, _FALSE_ALARMS)).mean()
    yield f"Caught together at {_FALSE_ALARMS:.0%} false alarms, omissions aside: {caught:.0%}"


PARTS: dict[str, Callable[[Path, Raters, Rewriter, int | None], Iterator[str]]] = {
    "hard-sentences": hard_sentences,
    "asset": asset,
    "tsar": tsar,
    "errors": errors,
}


def sari(cases: Sequence[tuple[str, str, Sequence[str]]]) -> float:
    """Xu and others (TACL 2016), over a corpus of (source, output, references).

    The mean F1 of adding, keeping and deleting n-grams of up to four words.
    """
    scores = []
    for n in range(1, 5):
        totals = np.zeros((3, 3))
        for source, output, references in cases:
            old, new = (_grams([text] * len(references), n) for text in (source, output))
            ideal = _grams(references, n)
            added, wanted = (Counter(set(grams) - set(old)) for grams in (new, ideal))
            operations = (added, wanted), (old & new, old & ideal), (old - new, old - ideal)
            totals += [[(a & b).total(), a.total(), b.total()] for a, b in operations]
        scores += [2 * both / max(ours + theirs, 1) for both, ours, theirs in totals]
    return 100 * fmean(scores)


def _grams(texts: Sequence[str], n: int) -> Counter[tuple[str, ...]]:
    sequences = (re.findall(r"\w+|[^\w\s]", text.lower()) for text in texts)
    return Counter(tuple(s[i : i + n]) for s in sequences for i in range(len(s) - n + 1))


def _against_references(
    raters: Raters, rewriter: Rewriter, cases: Sequence[tuple[str, list[str]]]
) -> Iterator[str]:
    def fixed(text: str, *model: Offers) -> str:
        document = Document(raters, FORMATS["text"])
        return fix(document, text, _B1, UNATTENDED, (*model, by_rules)).after.analysis.text

    systems: dict[str, Callable[[str], str]] = {
        "Unchanged": str,
        "Rules": fixed,
        "Rewriter and rules": lambda text: fixed(text, Offers(rewriter)),
    }
    for name, system in systems.items():
        outputs = [(source, system(source), references) for source, references in cases]
        n_changed = sum(source != output for source, output, _ in outputs)
        yield f"{name}: SARI {sari(outputs):.1f}, with {n_changed} of {len(cases)} changed"


def _review(raters: Raters, text: str) -> Review:
    return Review(Document(raters, FORMATS["text"]).analyse(text), _B1)


def _sample(rows: Sequence[T], n: int | None) -> list[T]:
    """A larger sample begins with a smaller one, whose answers are cached."""
    return random.Random(_SEED).sample(rows, len(rows))[:n]

"""Measures substitutes on TSAR-2022 and sentence splitting on HSplit."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Protocol

from lab.training.datasets import detokenize, read_rows

_SUBSTITUTE_KINDS = ("word", "phrase")
_ORDERS = (1, 2, 3, 4)
_TOKEN = re.compile(r"\w+|[^\w\s]")

Ngrams = Counter[tuple[str, ...]]


class Suggestion(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def original(self) -> str: ...
    @property
    def replacement(self) -> str: ...
    @property
    def rewritten(self) -> str: ...


Suggest = Callable[[str], Sequence[Suggestion]]


def measure_substitutes(
    data: Path, suggest: Suggest, split: str = "test"
) -> dict[str, list[float]]:
    """For each item, whether its word got an offer; for each offer, whether people gave it too."""
    offered, accepted = [], []
    for row in read_rows(data, "en/tsar-2022/substitutions", split):
        word = row["word"].lower()
        offers = [
            suggestion
            for suggestion in suggest(row["text"])
            if suggestion.kind in _SUBSTITUTE_KINDS and word in _tokens(suggestion.original)
        ]
        offered.append(float(bool(offers)))
        if offers:
            given = {substitute["word"].lower() for substitute in row["subs"]} - {word}
            accepted.append(float(not given.isdisjoint(_in_place_of(word, offers[0]))))
    return {"offered": offered, "first_accepted": accepted}


def measure_splitting(data: Path, suggest: Suggest) -> dict[str, list[float]]:
    """Each sentence's SARI after the best structural suggestion, if any, and as it stands."""
    references = defaultdict(list)
    for row in read_rows(data, "en/hsplit/pairs"):
        references[row["complex"]].append(row["simple"])
    scores: dict[str, list[float]] = {"rewritten": [], "unchanged": []}
    for source, simpler in references.items():
        structural = [s for s in suggest(detokenize(source)) if s.kind not in _SUBSTITUTE_KINDS]
        output = structural[0].rewritten if structural else source
        scores["rewritten"].append(sari(source, output, simpler))
        scores["unchanged"].append(sari(source, source, simpler))
    return scores


def sari(source: str, output: str, references: Sequence[str]) -> float:
    """From 0 to 100 (Xu et al. 2016): F1 for added and kept n-grams, precision for deleted ones.

    As in the original script, a ratio with nothing to count is 0.
    """
    return 100 * fmean(
        _sari_of_order(
            _ngrams([source] * len(references), order),
            _ngrams([output] * len(references), order),
            _ngrams(references, order),
        )
        for order in _ORDERS
    )


def _sari_of_order(source: Ngrams, output: Ngrams, references: Ngrams) -> float:
    kept, should_keep = source & output, source & references
    well_kept = kept & references
    deleted = source - output
    added, should_add = output.keys() - source.keys(), references.keys() - source.keys()
    n_well_added = len(added & should_add)
    return fmean(
        [
            _f1(n_well_added / max(len(added), 1), n_well_added / max(len(should_add), 1)),
            _f1(_share(well_kept, kept), _share(well_kept, should_keep)),
            _share(deleted - references, deleted),
        ]
    )


def _share(part: Ngrams, whole: Ngrams) -> float:
    return fmean(part[ngram] / count for ngram, count in whole.items()) if whole else 0.0


def _f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def _ngrams(texts: Sequence[str], order: int) -> Ngrams:
    return Counter(
        tuple(tokens[start : start + order])
        for tokens in map(_tokens, texts)
        for start in range(len(tokens) - order + 1)
    )


def _in_place_of(word: str, offer: Suggestion) -> set[str]:
    """The offer whole, and less the words that it only repeats: "agree to" for "accede to"."""
    others = set(offer.original.lower().split()) - {word}
    replacement = offer.replacement.lower()
    return {replacement, " ".join(part for part in replacement.split() if part not in others)}


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower())

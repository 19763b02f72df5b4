"""HSK levels for words that the syllabus does not list, learnt from those that it does."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor

from isoline.base.typography import HAN
from isoline.languages.zh.features.tables import HIGHEST_HSK
from isoline.scoring.calibration import Floats
from lab.training.datasets import read_rows

_N_COMMON_WORDS = 50_000
_IS_HAN = re.compile(f"[{HAN}]+").fullmatch
_GRAMMATICAL_PARTS = frozenset(
    "一二两三四五六七八九十百千万几个这那哪每很太最更不没了们的好到完上下里来去在是有"
)
"""Segmenters join these to their neighbours, as in 这个 and 看到, which no list does."""


def listed_levels(data: Path) -> dict[str, int]:
    """By HSK 3.0."""
    return {r["word"]: r["hsk3"] for r in read_rows(data, "zh/hsk-words/words") if r["hsk3"]}


def learn_levels(listed: Mapping[str, int], counts: Sequence[Counter[str]]) -> dict[str, float]:
    """A listed word keeps its level."""
    seen = (word for word, n in sum(counts, Counter[str]()).items() if n > 1)
    candidates = {*islice(general_frequencies(), _N_COMMON_WORDS), *seen}
    words = sorted(word for word in candidates if _IS_HAN(word) and word not in listed)
    estimates = estimate(words, listed, counts)
    levels: dict[str, float] = dict(listed)
    # The shorter words come first, because they are parts of the longer.
    for word, level in sorted(zip(words, estimates, strict=True), key=lambda pair: len(pair[0])):
        levels[word] = min([level, *_as_a_phrase(word, levels, listed)])
    return levels


def estimate(
    words: Sequence[str], listed: Mapping[str, int], counts: Sequence[Mapping[str, float]]
) -> Floats:
    describe = _Evidence(listed, [*counts, general_frequencies()]).describe
    model = HistGradientBoostingRegressor(max_iter=150, learning_rate=0.06, random_state=0)
    model.fit(np.array(list(map(describe, listed))), list(listed.values()))
    return np.asarray(model.predict(np.array(list(map(describe, words))))).clip(1, HIGHEST_HSK)


def general_frequencies() -> Mapping[str, float]:
    from wordfreq import get_frequency_dict

    return dict(get_frequency_dict("zh"))


def _as_a_phrase(word: str, levels: Mapping[str, float], listed: Container[str]) -> list[float]:
    """The levels at which the word can be understood from two parts."""
    found = []
    for parts in ((word[:cut], word[cut:]) for cut in range(1, len(word))):
        if all(part in levels for part in parts):
            hardest = max(levels[part] for part in parts)
            if _GRAMMATICAL_PARTS.intersection(parts):
                found.append(hardest)
            elif len(word) > 2 and all(part in listed for part in parts):  # As in 打篮球.
                found.append(hardest + 1)
    return found


class _Evidence:
    def __init__(
        self, listed: Mapping[str, int], frequencies: Sequence[Mapping[str, float]]
    ) -> None:
        self._listed, self._frequencies = listed, frequencies
        self._holders: dict[str, list[str]] = defaultdict(list)
        for word in listed:
            for character in set(word):
                self._holders[character].append(word)

    def describe(self, word: str) -> list[float]:
        """A word's own level is never among its evidence."""
        relatives = [
            [self._listed[other] for other in self._holders[character] if other != word]
            or [HIGHEST_HSK + 1]
            for character in word
        ]
        first_met, usual = list(map(min, relatives)), list(map(fmean, relatives))
        return [
            len(word),
            *(math.log(table.get(word, 0) + 1e-9) for table in self._frequencies),
            *(summarise(first_met) for summarise in (min, max, fmean)),
            *(summarise(usual) for summarise in (min, max)),
            min(map(len, relatives)),
        ]

"""Learns a difficulty for every word (`models/en-words`)."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgpack
import numpy as np
import wordfreq
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingRegressor

from isoline.base.levels import HIGHEST_SCORE, LOWEST_SCORE
from isoline.languages.en.rating.vocabulary import OTHER_LANGUAGES, STEPS_PER_UNIT, TABLE, stems
from isoline.research.manifest import seal
from lab.training import word_lists
from lab.training.datasets import read_rows
from lab.training.word_evidence import WordEvidence

Floats = NDArray[np.float64]

_N_FREQUENT_WORDS = 90_000
_RATING_WEIGHT = 0.75
"""The share of a word's difficulty that comes from the model of readers' ratings."""
_HALF_BAND = 0.46
_CORRECTED_HALF_BAND = 0.25
_LATIN_SCRIPT = "ca cs da de es fi fil fr hu id is it lt lv nb nl pl pt ro sh sk sl sv tr vi"
_N_WORDS_A_LANGUAGE = 3_000


def build_words(data: Path, models: Path) -> None:
    evidence = WordEvidence(data)
    words = evidence.words(_N_FREQUENT_WORDS)
    estimates = _estimate(evidence, words, data)
    general, by_pos = _difficulties(evidence, dict(zip(words, estimates, strict=True)))
    table = {
        "words": "\n".join(words),
        "difficulty": bytes(round(value * STEPS_PER_UNIT) for value in general.values()),
        "zipf": bytes(round(evidence.zipf(word) * STEPS_PER_UNIT) for word in words),
        "ordinary": bytes(map(evidence.is_ordinary, words)),
        "by_pos": by_pos,
        "irregular": word_lists.irregular_bases(),
        "homographs": word_lists.listed("homographs.txt"),
        "senses": word_lists.senses(),
        "misspellings": word_lists.misspellings(),
        "programs": word_lists.listed("programs.txt"),
    }
    folder = models / "en-words"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / TABLE).write_bytes(msgpack.packb(table))
    others = {language: _commonest_words(language) for language in _LATIN_SCRIPT.split()}
    (folder / OTHER_LANGUAGES).write_bytes(msgpack.packb(others, use_single_float=True))
    rarest = [d for word, d in general.items() if evidence.zipf(word) < 2]
    unseen = round(float(np.percentile(rarest, 75)), 2)
    seal(folder, version="2.0", parameters={"unseen_difficulty": unseen})


def _difficulties(
    evidence: WordEvidence, estimates: Mapping[str, float]
) -> tuple[dict[str, float], dict[str, dict[str, int]]]:
    """Each word's difficulty, and in steps, where it differs for a part of speech."""
    general = {word: _within_list(e, _lowest(evidence, word)) for word, e in estimates.items()}
    # The C1 and C2 list also grades rare senses of easy words, which a tag cannot detect.
    own = {
        (word, pos): _within_list(estimates[word], level)
        for word, levels in evidence.listed.items()
        for pos, level in levels.items()
        if pos and level <= 4
    }
    for (word, pos), level in word_lists.corrected_levels().items():
        low, high = level - _CORRECTED_HALF_BAND, level + _CORRECTED_HALF_BAND
        corrected = min(max(estimates[word], low), high)
        if pos:
            own[word, pos] = corrected
            continue
        for other in evidence.listed.get(word, {}):
            if (word, other) in own:
                moved_down = min(own[word, other] + corrected - general[word], own[word, other])
                own[word, other] = max(moved_down, corrected)
        general[word] = corrected
    for word in general.keys() - evidence.listed.keys():
        general[word] = min([general[word], *_as_an_inflection(word, evidence, general)])
    by_pos: dict[str, dict[str, int]] = {}
    for (word, pos), difficulty in sorted(own.items()):
        if difficulty != general[word]:
            by_pos.setdefault(pos, {})[word] = round(difficulty * STEPS_PER_UNIT)
    return general, by_pos


def _as_an_inflection(
    word: str, evidence: WordEvidence, general: Mapping[str, float]
) -> Iterator[float]:
    """A reader who knows "cook" can guess "cooked" and "cooks", however the parser tags them."""
    for stem in stems(word):
        if word.endswith(("ed", "ing")) and "VERB" in evidence.listed.get(stem, {}):
            yield general[stem] + 1
        elif word.endswith("s") and not word.endswith("ss") and stem in evidence.listed:
            yield general[stem] + 0.5


def _commonest_words(language: str) -> dict[str, float]:
    words = wordfreq.top_n_list(language, _N_WORDS_A_LANGUAGE)
    return {word: wordfreq.zipf_frequency(word, language) for word in words if word.isalpha()}


def _estimate(evidence: WordEvidence, words: Sequence[str], data: Path) -> list[float]:
    """Blend a model of the graded lists with a model of CompLex's ratings."""
    listed = list(evidence.listed)
    list_model = _boosted_trees().fit(
        np.array([evidence.describe(word) for word in listed]),
        [_lowest(evidence, word) for word in listed],
    )

    def with_list_levels(some: Sequence[str]) -> Floats:
        described = np.array([evidence.describe(word) for word in some])
        known = [_lowest(evidence, word) or np.nan for word in some]
        return np.column_stack([described, known, list_model.predict(described)])

    rated = [r for r in read_rows(data, "en/complex-lcp/words", "train") if r["kind"] == "single"]
    rated_inputs = with_list_levels([_singular(evidence, row["word"].lower()) for row in rated])
    rating_model = _boosted_trees().fit(rated_inputs, [row["score"] for row in rated])

    inputs = with_list_levels(words)
    # Ratings run from 0 to 1. Give them the mean and spread that the listed words' levels have.
    is_listed = ~np.isnan(inputs[:, -2])
    ratings, levels = rating_model.predict(inputs), inputs[is_listed, -2]
    standard = (ratings - ratings[is_listed].mean()) / ratings[is_listed].std()
    from_ratings = standard * levels.std() + levels.mean()
    blend = _RATING_WEIGHT * from_ratings + (1 - _RATING_WEIGHT) * inputs[:, -1]
    return list(map(float, np.clip(blend, LOWEST_SCORE, HIGHEST_SCORE)))


def _within_list(estimate: float, level: int | None) -> float:
    """A listed word keeps its level. B2 is where one list stops and C1 where a less careful one
    starts, so the estimate may move those words up or down to the neighbouring level."""
    if level is None:
        return estimate
    lowest = level - _HALF_BAND - (level >= 5)
    highest = level + _HALF_BAND + (level >= 4)
    return min(max(estimate, lowest), highest)


def _lowest(evidence: WordEvidence, word: str) -> int | None:
    return min(evidence.listed.get(word, {}).values(), default=None)


def _singular(evidence: WordEvidence, noun: str) -> str:
    if not noun.endswith("s") or noun in evidence.listed:
        return noun
    stem = max(stems(noun), key=evidence.zipf, default=noun)
    return stem if evidence.zipf(stem) > evidence.zipf(noun) - 1.2 else noun


def _boosted_trees() -> HistGradientBoostingRegressor:
    return HistGradientBoostingRegressor(
        max_iter=250, learning_rate=0.04, max_depth=4, min_samples_leaf=40, random_state=0
    )

"""A writer's command of words: how naturally they are put together, and their CEFR levels."""

import math
from collections import Counter
from itertools import pairwise
from statistics import fmean

from isoline.base.packs import SHIPPED
from isoline.features.counts import Tally, Window
from isoline.features.formulas import Definition, mean, ratio
from isoline.features.words import ngram_words
from isoline.languages.en.features.ranges import in_an_essay, range_of
from isoline.languages.en.ties import tie_of
from isoline.parsing.record import Parse

# Each band holds the ties past a limit, on the side away from 0.
_BANDS = {
    "pairs": {"very_weak": -1.0, "weak": -0.5, "loose": -0.2, "strong": 1.0, "very_strong": 2.0},
    "triples": {"weak": -0.6, "strong": 0.5, "very_strong": 1.5},
}
_LEVELS = {"a2": 1.5, "b1": 2.5, "b2": 3.5, "c1": 4.5}
_CLASSES = {"verb": "VERB", "noun": "NOUN", "adjective": "ADJ", "adverb": "ADV"}
_SHORTEST_SENTENCE = 5


def tally(parse: Parse) -> Tally:
    words = ngram_words(parse.text)
    ties = {
        "pairs": [tie_of(pair) for pair in pairwise(words)],
        "triples": [tie_of(three) for three in zip(words, words[1:], words[2:], strict=False)],
    }
    totals = Counter(words=len(words), **{run: len(some) for run, some in ties.items()})
    for run, bands in _BANDS.items():
        for band, limit in bands.items():
            totals[f"{band}_{run}"] = sum(tie / limit > 1 for tie in ties[run])
    is_long = len(words) >= _SHORTEST_SENTENCE
    whole = [sum(map(sum, ties.values())) / len(ties["pairs"])] if is_long else []
    return Tally(totals, _words_by_level(parse), {**ties, "sentences": whole})


def _words_by_level(parse: Parse) -> dict[str, list[str]]:
    """A misspelling would pass for a hard word, so it is left out."""
    # Importing the feature catalog must not load NumPy.
    from isoline.languages.en.rating.dictionary import Use
    from isoline.languages.en.rating.vocabulary import open_vocabulary

    vocabulary = open_vocabulary(SHIPPED)
    entries = [
        (token.pos, vocabulary.look_up(word, token.lemma, token.pos, token.tag))
        for token in parse.tokens
        if token.pos in _CLASSES.values()
        and Use.WORD in vocabulary.dictionary.listed_uses(word := token.form.lower())
    ]
    hard = [(pos, entry.lemma) for pos, entry in entries if entry.difficulty > _LEVELS["b1"]]
    return {
        **{
            level: [entry.lemma for _, entry in entries if entry.difficulty > least]
            for level, least in _LEVELS.items()
        },
        **{name: [lemma for pos, lemma in hard if pos == own] for name, own in _CLASSES.items()},
    }


def _sentence_ties(label: str, third: int) -> Definition:
    def formula(window: Window) -> float:
        ordered = sorted(window.samples("sentences"))
        start, end = len(ordered) * third // 3, math.ceil(len(ordered) * (third + 1) / 3)
        return fmean(ordered[start:end]) if ordered else 0.0

    return Definition(f"how well words go together in the {label} third of sentences", formula)


DEFINITIONS = {
    "pair_ties": mean("how well pairs of words go together", "pairs"),
    "triple_ties": mean("how well triples of words go together", "triples"),
    **{
        f"{band}_{run}": ratio(f"{run} with a {band.replace('_', ' ')} tie", f"{band}_{run}", run)
        for run, bands in _BANDS.items()
        for band in bands
    },
    **{
        f"{label}_sentence_ties": _sentence_ties(label, third)
        for third, label in enumerate(("worst", "middle", "best"))
    },
    **{f"word_range_from_{lv}": range_of(f"words from {lv.upper()} up", lv) for lv in _LEVELS},
    **{f"hard_{name}_range": range_of(f"{name}s from B1 up", name) for name in _CLASSES},
    "hard_words_used": in_an_essay("words from B1 up", "b1"),
}

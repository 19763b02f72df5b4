"""The Chinese sentence score: a weighted sum of counts, and of the grammar words that it holds."""

import math

import msgpack

from isoline.base.levels import clamp
from isoline.base.packs import Pack
from isoline.languages.zh.reading import Reading

WEIGHTS = "weights.msgpack"

_HSK_LEVELS = (2, 3, 4, 5, 6, 7)
_GRAMMAR_TAGS = frozenset(
    {"AD", "AS", "BA", "CC", "CS", "DEC", "DER", "DEV", "LB", "LC", "MSP", "P", "SB", "SP"}
)

NAMES = (
    "log_words",
    *(f"log_words_from_hsk{level}" for level in _HSK_LEVELS),
    "log_longest_distance",
    "log_rare_pairings",
)


def describe(reading: Reading) -> list[float]:
    """The values of `NAMES`. Each can only add to the score."""
    return [
        math.log1p(len(reading)),
        *(math.log1p(sum(round(w.hsk) >= level for w in reading)) for level in _HSK_LEVELS),
        math.log1p(max((word.distance for word in reading), default=0)),
        math.log1p(sum(word.is_rare_pairing for word in reading)),
    ]


def markers(reading: Reading) -> list[str]:
    """The relations and grammar words that are present."""
    words = (word.lemma for word in reading if word.tag in _GRAMMAR_TAGS)
    return sorted({*words, *(word.relation for word in reading)})


class ChineseModel:
    def __init__(self, pack: Pack) -> None:
        pack.expect_features(NAMES)
        weights = msgpack.unpackb(pack.read(WEIGHTS))
        self._intercept: float = weights["intercept"]
        self._of_features: list[float] = weights["features"]
        self._of_markers: dict[str, float] = weights["markers"]

    def score(self, reading: Reading) -> float:
        counted = (w * x for w, x in zip(self._of_features, describe(reading), strict=True))
        marked = (self._of_markers.get(marker, 0) for marker in markers(reading))
        return round(clamp(self._intercept + sum(counted) + sum(marked)), 2)

"""The few features that the sentence model reads. These run on every keystroke."""

import math

from isoline.base.wording import word_set
from isoline.features.readability import syllables
from isoline.languages.en.rating.reading import Reading, count_words

_THRESHOLDS = (2.0, 2.5, 3.5, 4.5, 5.5)
_SUBORDINATORS = word_set(
    "which who whom whose that although though because while whereas if unless when whether"
)

NAMES = (
    "log_words",
    "root_words",
    "log_syllables",
    "syllables_per_word",
    "log_long_words",
    "mean_difficulty",
    "hardest_word",
    "three_hardest_words",
    "mean_zipf",
    "three_rarest_words",
    *(f"log_words_above_{threshold}" for threshold in _THRESHOLDS),
    "log_subordinators",
    "log_pauses",
    "log_names",
    "log_numbers",
)


def describe(reading: Reading) -> list[float]:
    """The values of `NAMES`, in order."""
    words = [unit for unit in reading if unit.kind == "word"]
    length = count_words(reading)
    lengths = [syllables(word.shown) for word in words] or [1]
    difficulties = sorted((word.difficulty for word in words), reverse=True) or [1.0]
    zipfs = sorted(word.zipf for word in words) or [6.0]
    return [
        math.log1p(length),
        math.sqrt(min(length, 100)),
        math.log1p(sum(lengths)),
        _mean(lengths),
        math.log1p(sum(n >= 3 for n in lengths)),
        _mean(difficulties),
        difficulties[0],
        _mean(difficulties[:3]),
        _mean(zipfs),
        _mean(zipfs[:3]),
        *(math.log1p(sum(d >= threshold for d in difficulties)) for threshold in _THRESHOLDS),
        math.log1p(sum(word.shown in _SUBORDINATORS for word in words)),
        math.log1p(sum(unit.shown in ",;:(" for unit in reading)),
        math.log1p(sum(unit.kind == "name" for unit in reading)),
        math.log1p(sum(unit.kind == "number" for unit in reading)),
    ]


def _mean(values: list[float] | list[int]) -> float:
    return sum(values) / len(values)

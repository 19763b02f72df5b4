"""The few features that the sentence model reads. These run on every keystroke."""

import math

from isoline.base.wording import word_set
from isoline.features.readability import syllables
from isoline.languages.en.rating.reading import Reading, count_words

_THRESHOLDS = (2.0, 2.5, 3.5, 4.5, 5.5)
_SUBORDINATORS = word_set(
    "which who whom whose that although though because while whereas if unless when whether"
)
_GRAMMAR_ZIPF = 5.7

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
    "log_letters",
    "log_different_words",
    "log_content_words",
    "log_total_difficulty",
    "log_total_squared_difficulty",
    "log_total_rarity",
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
        math.log1p(sum(len(word.shown) for word in words)),
        math.log1p(len({word.shown for word in words})),
        math.log1p(sum(zipf < _GRAMMAR_ZIPF for zipf in zipfs)),
        math.log1p(sum(max(d - 1.2, 0) for d in difficulties)),
        math.log1p(sum(max(d - 1.5, 0) ** 2 for d in difficulties)),
        math.log1p(sum(max(5.5 - zipf, 0) for zipf in zipfs)),
    ]


def _mean(values: list[float] | list[int]) -> float:
    return sum(values) / len(values)

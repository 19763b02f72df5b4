"""Where a text stands out from those that its model was trained on. English has its own remarks."""

from collections.abc import Mapping
from typing import NamedTuple

_MAX_REMARKS = 3
_WEAKEST_CORRELATION = 0.1


class Norm(NamedTuple):
    """A feature in the training texts."""

    lower_quartile: float
    median: float
    upper_quartile: float
    correlation: float
    """With the level."""


class _Wording(NamedTuple):
    rises_with_level: bool
    strength: str
    weakness: str


WORDINGS = {
    "zh_character_variety": _Wording(
        True, "Draws on many different characters", "Write more, with a wider range of characters"
    ),
    "zh_hsk_mean": _Wording(
        True, "Uses words from the higher HSK levels", "Keeps to words from the lowest HSK levels"
    ),
    "zh_words_per_clause": _Wording(
        True, "The clauses are well developed", "The clauses are short"
    ),
}


def remarks(values: Mapping[str, float], norms: Mapping[str, Norm]) -> tuple[list[str], list[str]]:
    """Strengths and weaknesses: features in the best or worst quarter, the most telling first.

    A feature that has no wording gets no remark, since its name alone tells a learner nothing.
    """
    effects = {
        name: _effect(values[name], norm)
        for name, norm in norms.items()
        if name in WORDINGS
        and abs(norm.correlation) >= _WEAKEST_CORRELATION
        and WORDINGS[name].rises_with_level == (norm.correlation > 0)
    }
    best_first = sorted(effects, key=lambda name: -effects[name])
    strong = [f"{WORDINGS[name].strength}." for name in best_first if effects[name] > 0]
    weak = [f"{WORDINGS[name].weakness}." for name in reversed(best_first) if effects[name] < 0]
    return strong[:_MAX_REMARKS], weak[:_MAX_REMARKS]


def _effect(value: float, norm: Norm) -> float:
    low, median, high, correlation = norm
    if low < value < high:
        return 0.0
    return correlation * (value - median) / ((high - low) or abs(value - median) or 1)

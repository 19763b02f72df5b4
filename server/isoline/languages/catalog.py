"""Every feature by name, and the way from parses to values and contours.

docs/features.md defines the features.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from types import MappingProxyType

from isoline.base.language_codes import ENGLISH
from isoline.features import forms
from isoline.features.counts import Counts, Window, merge
from isoline.features.family import Family
from isoline.features.formulas import Formula
from isoline.languages.registry import language_for, shipped_languages
from isoline.parsing.record import Parse


@dataclass(frozen=True)
class Feature:
    name: str
    family: str
    label: str
    """A few plain words, in lower case unless they start with a name."""
    formula: Formula = field(repr=False)


_EVERY_FAMILY = {
    **{name: family for one in shipped_languages() for name, family in one.families().items()},
    "forms": Family(forms.DEFINITIONS, forms.tally),
}

EVERY_FEATURE: Mapping[str, Feature] = MappingProxyType(
    {
        name: Feature(name, family, *definition)
        for family, (definitions, _) in _EVERY_FAMILY.items()
        for name, definition in definitions.items()
    }
)


@cache
def features_of(language: str = ENGLISH) -> Mapping[str, Feature]:
    return {name: EVERY_FEATURE[name] for name in language_for(language).feature_names()}


def count(parse: Parse, names: Iterable[str]) -> Counts:
    """Count what the named features need in one sentence, and load no other family's tables."""
    families = dict.fromkeys(EVERY_FEATURE[name].family for name in names)
    return Counts(({name: _EVERY_FAMILY[name].tally(parse) for name in families},))


def value(name: str, counts: Counts) -> float:
    """Always finite, and 0 where there is nothing to measure."""
    feature = EVERY_FEATURE[name]
    return float(feature.formula(counts.window(feature.family)))


def feature_contour(name: str, counts: Sequence[Counts], window: int) -> list[float]:
    """The value at each position of a window moved one sentence at a time.

    A text shorter than the window has one value, and an empty text has none.
    """
    if window < 1:
        raise ValueError(f"a window holds at least one sentence, not {window}")
    feature = EVERY_FEATURE[name]
    tallies = merge(counts).window(feature.family).tallies
    starts = range(max(1, len(tallies) - window + 1) if tallies else 0)
    return [float(feature.formula(Window(tallies[start : start + window]))) for start in starts]

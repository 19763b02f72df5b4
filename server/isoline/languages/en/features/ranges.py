"""How many different things of a kind a writer uses, allowing for the text's length."""

import math

from isoline.features.counts import Window, divide
from isoline.features.formulas import Definition

_WORDS_IN_AN_ESSAY = 250


def range_of(label: str, *items: str) -> Definition:
    return Definition(f"range of {label}", lambda window: _range(window, items))


def in_an_essay(label: str, *items: str) -> Definition:
    """Their number, scaled down only for a text that is longer than a usual essay."""

    def formula(window: Window) -> float:
        return _range(window, items) * math.sqrt(min(window.total("words"), _WORDS_IN_AN_ESSAY))

    return Definition(f"different {label}, in up to {_WORDS_IN_AN_ESSAY} words", formula)


def _range(window: Window, items: tuple[str, ...]) -> float:
    n_types = sum(len(window.types(name)) for name in items)
    return divide(n_types, math.sqrt(window.total("words")))

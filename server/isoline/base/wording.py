"""Small pieces of English shared by every message."""

import math
from collections.abc import Sequence

from isoline.base.levels import level_of

_BARS = "▁▂▃▄▅▆▇█"


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def listing(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def tenths(score: float) -> str:
    """Rounded down, so that 4.46 (B2) is never shown as 4.5 (C1)."""
    return f"{math.floor(score * 10 + 1e-6) / 10:.1f}"


def beside(hsk: str | None) -> str:
    """What follows the CEFR level or the score of Chinese text."""
    return f" · {hsk}" if hsk else ""


def percent(share: float) -> str:
    """Rounded down, so that only the whole is shown as 100%."""
    return f"{math.floor(share * 1000 + 1e-6) / 10:g}%"


def should_know(name: str, share: float) -> str:
    return f"{name} should know {percent(share)} of the words"


def signed(delta: float) -> str:
    return f"{delta:+.1f}".replace("-", "−") if abs(delta) >= 0.05 else "0.0"


def sparkline(scores: Sequence[float], width: int) -> str:
    """Bars on the fixed scale from A1 to C2, so that any two lines can be compared."""
    n_bars = min(width, len(scores))
    groups = (
        scores[i * len(scores) // n_bars : (i + 1) * len(scores) // n_bars] for i in range(n_bars)
    )
    return "".join(_BARS[round((sum(g) / len(g) - 1) / 5 * (len(_BARS) - 1))] for g in groups)


def in_brief(passage: str) -> str:
    """In quotation marks, and without its middle if it is long."""
    words = passage.split()
    return f"“{' '.join(words if len(words) <= 7 else [*words[:3], '…', *words[-3:]])}”"


def why_levels_differ(score: float | None, typical_score: float | None) -> str | None:
    """What to tell someone who sees that a document's level is not that of its sentences."""
    if score is None or typical_score is None or level_of(score) == level_of(typical_score):
        return None
    reason = (
        "hard texts hold many easier" if score > typical_score else "easy texts hold some harder"
    )
    return (
        f"Its typical sentence is {level_of(typical_score)} ({tenths(typical_score)}). The whole "
        f"text is {level_of(score)}, because even {reason} sentences."
    )

"""Results cut down for a person, the same in the terminal and in the report."""

from collections.abc import Mapping
from typing import Any

from isoline.base.wording import plural

_MOST_SHOWN = 4


def omissions(unrated: Mapping[str, int], skipped: Mapping[str, int]) -> str:
    """What was not analysed, and why. Empty if everything was."""
    parts = [f"{plural(n, 'sentence')} ({why})" for why, n in unrated.items()]
    return ", ".join(parts + [f"{plural(n, 'character')} of {why}" for why, n in skipped.items()])


def repeated_words(diagnostics: list[dict[str, Any]]) -> set[int]:
    """The places of the findings for words that their sentence's own message speaks of."""
    hard = {d["sentence"] for d in diagnostics if d["code"] == "hard-sentence"}
    words = ((place, d) for place, d in enumerate(diagnostics) if d["code"] == "hard-word")
    return {place for place, diagnostic in words if diagnostic["sentence"] in hard}


def shortlist(rewrites: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """One substitute for each word is enough here; the editor offers the others."""
    firsts: dict[str, dict[str, Any]] = {}
    for rewrite in rewrites:
        firsts.setdefault(rewrite["title"].partition(" with ")[0], rewrite)
    return list(firsts.values())[:_MOST_SHOWN]

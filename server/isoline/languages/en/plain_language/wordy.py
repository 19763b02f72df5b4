"""Phrases that take more words than their meaning needs."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from isoline.base.typography import plain
from isoline.scoring.draft import Draft, Keep, Part, Swap

_CUT = "-"
_CONTEXT = 80


class Wordy(NamedTuple):
    start: int
    end: int
    shorter: str | None
    """None if the words can simply go."""
    fits: bool


def find_wordy(text: str) -> Iterator[Wordy]:
    pattern, advice = _phrases()
    text = plain(text)
    for found in pattern.finditer(text):
        start, end = found.span()
        is_mentioned = text[start - 1 : start] + text[end:].lstrip(",.")[:1] in ('""', "''")
        is_name = found[0].istitle() and " " in found[0]
        if found.lastindex and not (is_mentioned or is_name):
            shorter, fits, unless = advice[found.lastindex - 1]
            before = text[max(start - _CONTEXT, 0) : start]
            is_in_doubt = unless and re.search(rf"(?i)\b(?:{unless}) $", before)
            yield Wordy(
                start, end, None if shorter == _CUT else shorter, bool(fits and not is_in_doubt)
            )


def shortened(text: str, phrase: Wordy) -> Draft | None:
    """None where a writer has to fit the shorter words in."""
    if not (phrase.fits and phrase.shorter):
        return None
    start, end, old = phrase.start, phrase.end, text[phrase.start : phrase.end]
    new = phrase.shorter.upper() if old.isupper() else phrase.shorter
    new = new[0].upper() + new[1:] if old[0].isupper() else new
    parts: list[Part] = [Keep(0, start)] * (start > 0)
    parts += [Swap(start, end, new), *[Keep(end, len(text))] * (end < len(text))]
    title = f"Replace “{old}” with “{new}”"
    return Draft("phrase", title, tuple(parts), (start, end), new, formulas=((start, end),))


@cache
def _phrases() -> tuple[re.Pattern[str], list[list[str]]]:
    lines = Path(__file__).with_name("wordy.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    choices = "|".join(f"({re.sub(r'[(](?![?])', '(?:', row[0])})" for row in rows)
    advice = [[*row, "", ""][1:4] for row in rows]
    return re.compile(rf"(?<![\w'-])(?:{choices})(?![\w-])", re.IGNORECASE), advice

"""Measures how often the idiom of an IMPLI sentence is named."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

from isoline.languages.en.phrases import find_phrases
from isoline.languages.raters import Raters
from isoline.research.figures import Figure, mean, measure
from lab.training.datasets import detokenize, read_rows

_WORD = re.compile(r"\w+")


def idioms(data: Path, raters: Raters) -> Iterator[Figure]:
    """IMPLI does not mark its idioms, so a phrase counts if the paraphrase changed a word of it."""
    rows = read_rows(data, "en/impli/pairs")
    texts = [detokenize(row["idiomatic"]) for row in rows]
    named = []
    for row, text, parse in zip(rows, texts, raters.english.parser.parse(texts), strict=True):
        changed = _changed_offsets(text, detokenize(row["plain"]))
        named.append(any(p.start <= at < p.end for p in find_phrases(parse) for at in changed))
    yield measure("IMPLI, idiom named", mean, named)


def _changed_offsets(text: str, paraphrase: str) -> list[int]:
    words = list(_WORD.finditer(text))
    ours, theirs = [word[0].lower() for word in words], _WORD.findall(paraphrase.lower())
    edits = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
    return [
        w.start() for kind, start, end, _, _ in edits if kind != "equal" for w in words[start:end]
    ]

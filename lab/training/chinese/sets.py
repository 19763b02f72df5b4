"""The public Chinese sets, parsed as users' texts are. Parses are cached between runs."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from isoline.assessment.essays import Essay
from isoline.base.errors import ModelError
from isoline.base.levels import Level
from isoline.languages.raters import Raters
from isoline.languages.registry import language_for
from isoline.languages.zh import CHINESE
from isoline.parsing.record import Parse
from isoline.prose.formats import FORMATS
from isoline.research.writers.corpus import Corpus, Example
from isoline.research.writers.samples import Integers
from isoline.scoring.disk_cache import DiskCache, default_folder
from isoline.scoring.rater import Rater
from lab.training.datasets import read_lines, read_rows

PARSER = language_for(CHINESE).choose_parser()
REFERENCE_SOURCES = ("tatoeba", "wikipedia")
TOCFL_LABELS = ("A2", "B1", "B2+")

_TEXTS_AT_ONCE = 2_000


class GradedSentences(NamedTuple):
    parses: list[Parse]
    levels: Integers
    """From 1 for A1."""
    groups: list[str]


def reference(data: Path, source: str) -> Iterator[Parse]:
    for essay in _essays(read_lines(data, f"zh/reference/{source}.txt")):
        yield from essay.parses()


def graded_sentences(data: Path) -> GradedSentences:
    rows = read_rows(data, "zh/grammar-wiki-sentences/sentences")
    ratings = _rater().rate(row["text"] for row in rows)
    rows = [row for row in rows if ratings[row["text"]].packed_parse]
    return GradedSentences(
        [Parse.unpack(row["text"], ratings[row["text"]].packed_parse) for row in rows],
        np.array([Level(row["level"]).number for row in rows]),
        [row["group"] for row in rows],
    )


@cache
def tocfl(data: Path) -> tuple[Corpus, list[Essay]]:
    examples = [
        Example(row["id"], row["text"], FORMATS["text"], _merged(row["level"]), row["prompt"])
        for row in read_rows(data, "zh/tocfl/essays")
    ]
    return Corpus(examples, TOCFL_LABELS), list(_essays([e.text for e in examples]))


def _merged(level: str) -> str:
    """The few C1 essays join those at B2."""
    return level if level in TOCFL_LABELS else TOCFL_LABELS[-1]


def _essays(texts: Sequence[str]) -> Iterator[Essay]:
    """Many texts are parsed together, because most are a single short sentence."""
    for start in range(0, len(texts), _TEXTS_AT_ONCE):
        split = list(map(_sentences, texts[start : start + _TEXTS_AT_ONCE]))
        ratings = _rater().rate(sentence for sentences in split for sentence in sentences)
        for sentences in split:
            parsed = tuple((s, parse) for s in sentences if (parse := ratings[s].packed_parse))
            yield Essay(parsed, len(sentences) - len(parsed), PARSER)


def _sentences(text: str) -> list[str]:
    format = FORMATS["text"]
    chunks = enumerate(format.chunks(text))
    return [s.text for place, chunk in chunks for s in format.extract(chunk, place == 0).sentences]


@cache
def _rater() -> Rater:
    if PARSER.missing:
        raise ModelError(PARSER.missing)
    return Raters(DiskCache(default_folder()), with_levels=False).of(CHINESE)

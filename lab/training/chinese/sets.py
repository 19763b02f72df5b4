"""The public Chinese sets, parsed as users' texts are. Parses are cached between runs."""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np

from isoline.assessment.essays import Essay
from isoline.base.errors import ModelError
from isoline.base.levels import Level
from isoline.languages.raters import Raters
from isoline.languages.registry import language_for
from isoline.languages.zh import CHINESE
from isoline.languages.zh.detection import has_han
from isoline.parsing.record import Parse
from isoline.parsing.spacy_parser import SpacyParser
from isoline.prose.formats import FORMATS
from isoline.research.writers.corpus import Corpus, Example
from isoline.scoring.calibration import Floats
from isoline.scoring.disk_cache import DiskCache, default_folder
from isoline.scoring.rater import Rater
from lab.training.datasets import Row, read_lines, read_rows

PARSER = language_for(CHINESE).choose_parser()
REFERENCE_SOURCES = ("tatoeba", "wikipedia")
TOCFL = "zh/tocfl/essays"
TOCFL_LABELS = ("A2", "B1", "B2+")

_TEXTS_AT_ONCE = 2_000


class GradedSentences(NamedTuple):
    parses: list[Parse]
    levels: Floats
    """From 1 for A1."""
    groups: list[str]


def reference(data: Path, source: str) -> Iterator[Parse]:
    for essay in _essays(read_lines(data, f"zh/reference/{source}.txt")):
        yield from essay.parses()


def word_counts(data: Path, source: str) -> Counter[str]:
    """As `reference` would give them, without the cost of tags and trees."""
    from isoline.languages.zh.parser import ChineseParser

    lines = read_lines(data, f"zh/reference/{source}.txt")
    sentences = [s for line in lines for s in _sentences(line) if has_han(s)]
    parses = ChineseParser(SpacyParser(PARSER.name, only_words=True)).parse(sentences)
    return Counter(token.lemma for parse in parses for token in parse.tokens if token.is_word)


def wiki_sentences(data: Path) -> GradedSentences:
    rows = read_rows(data, "zh/grammar-wiki-sentences/sentences")
    return _graded([{**row, "score": Level(row["level"]).number} for row in rows])


def own_sentences() -> GradedSentences:
    """Model-labelled, and model-written but for the lines from the classics."""
    table = files("lab.training").joinpath("labelled/chinese_sentences.tsv").read_text("utf-8")
    rows = csv.DictReader(table.splitlines(), delimiter="\t")
    return _graded([{**row, "group": row["text"]} for row in rows])


def hsk_compositions(data: Path) -> tuple[list[Essay], list[float]]:
    """With the examiners' scores. They are for testing only."""
    rows = read_rows(data, "zh/hsk-composition-sample/essays")
    return list(_essays([row["text"] for row in rows])), [row["score"] for row in rows]


def _graded(rows: Sequence[Row]) -> GradedSentences:
    ratings = _rater().rate(row["text"] for row in rows)
    rows = [row for row in rows if ratings[row["text"]].packed_parse]
    return GradedSentences(
        [Parse.unpack(row["text"], ratings[row["text"]].packed_parse) for row in rows],
        np.array([float(row["score"]) for row in rows]),
        [row["group"] for row in rows],
    )


@cache
def tocfl(data: Path) -> tuple[Corpus, list[Essay]]:
    examples = [
        Example(row["id"], row["text"], FORMATS["text"], _merged(row["level"]), row["prompt"])
        for row in read_rows(data, TOCFL)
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

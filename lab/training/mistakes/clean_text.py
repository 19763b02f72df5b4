"""Edited text that a company may use, as runs of short sentences."""

import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from isoline.base.typography import standard
from isoline.prose.splitter import split_sentences
from lab.training.datasets import onestop_rows, read_lines, read_rows
from lab.training.treebanks import NON_COMMERCIAL_GUM_GENRES

_REFERENCE = {
    "en-registers/fiction": 9_000,
    "en-registers/news": 7_000,
    "en-registers/academic-books": 5_000,
    "en-registers/magazine": 3_000,
    "masc/fiction": 2_500,
    "masc/magazine": 1_500,
    "masc/spoken": 2_500,
}
_ENCYCLOPEDIA = 4_000
_TIDY = re.compile(r"(?!.*(?: [,.;:?!']|--|\b(?:i|uh|um)\b))[A-Z][A-Za-z0-9 ,;:'$%-]+[a-z][.?!]")
_FEWEST_WORDS, _MOST_WORDS = 4, 30


class Clean(NamedTuple):
    text: str
    is_counted: bool
    """Whether the n-gram tables were counted from it."""


def clean_sentences(data: Path) -> list[Clean]:
    """Each source's sentences stay in order, so that neighbours can be run together."""
    articles = (row for s in ("train", "dev") for row in onestop_rows(data, "documents", s))
    edited = [*_sentences(row["text"] for row in articles), *_sentences(_treebank_texts(data))]
    pages = (row["complex"] for row in read_rows(data, "en/swipe/pairs"))
    edited += list(_sentences(pages))[:_ENCYCLOPEDIA]
    found = {text: Clean(text, False) for text in edited}
    for name, n_sentences in _REFERENCE.items():
        lines = read_lines(data, f"reference/{name}.txt")
        random.Random(0).shuffle(lines)
        paragraphs = (line.replace('"', "") for line in lines)
        for text, _ in zip(_sentences(paragraphs), range(n_sentences), strict=False):
            found[text] = Clean(text, True)
    return list(found.values())


def _treebank_texts(data: Path) -> Iterator[str]:
    """Less the sentences in which the treebank's annotators found a typo."""
    for name in ("en_gum", "en_ewt"):
        whole = "\n".join(read_lines(data, f"ud/{name}/train.conllu"))
        for sentence in whole.split("# sent_id = ")[1:]:
            genre = sentence.split("_", 2)[1] if name == "en_gum" else ""
            text = re.search("# text = (.*)", sentence)
            if text and genre not in NON_COMMERCIAL_GUM_GENRES and "Typo=Yes" not in sentence:
                yield text[1]


def _sentences(paragraphs: Iterable[str]) -> Iterator[str]:
    for line in (standard(line) for text in paragraphs for line in text.splitlines()):
        for start, end in split_sentences(line):
            text = line[start:end]
            if _FEWEST_WORDS <= text.count(" ") + 1 <= _MOST_WORDS and _TIDY.fullmatch(text):
                yield text

"""Measures the alignment on OneStopEnglish's articles, from the advanced to the elementary."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from isoline.engine.alignment import Alignment
from isoline.languages.raters import Raters
from isoline.prose.splitter import split_sentences
from isoline.research.figures import Figure, measure, ratio
from lab.training.datasets import Row, fingerprint, onestop_rows

Link = tuple[str, str]
"""The fingerprints of an old sentence and a new one."""


def links(data: Path, raters: Raters, split: str = "test") -> Iterator[Figure]:
    """The set pairs only some sentences. Its paragraphs say where any other link may lead."""
    texts = {(r["group"], r["level"]): r["text"] for r in onestop_rows(data, "documents", split)}
    sentences, paragraphs = (
        _by_article(data, f"{unit}_pairs", split) for unit in ("sentence", "paragraph")
    )
    for label in ("", ", halves swapped"):
        found, right = [], []
        for article in sorted(paragraphs):
            old, new = sentences_of(texts[article, "adv"]), sentences_of(texts[article, "ele"])
            if label:
                new = new[len(new) // 2 :] + new[: len(new) // 2]
            ours = _links(old, new)
            olds, news = set(map(fingerprint, old)), set(map(fingerprint, new))
            theirs = {
                (fingerprint(r["complex"]), fingerprint(r["simple"])) for r in sentences[article]
            }
            theirs = {(a, b) for a, b in theirs if a != b and a in olds and b in news}
            found.append((len(theirs & ours), len(theirs)))
            allowed = {link for row in paragraphs[article] for link in _within(row)}
            placed = {sentence for link in allowed for sentence in link}
            judged = {link for link in ours if not placed.isdisjoint(link)}
            right.append((len(judged & allowed), len(judged)))
        yield measure(f"OneStopEnglish sentence pairs, found{label}", ratio, found)
        yield measure(f"OneStopEnglish links, in the paired paragraph{label}", ratio, right)


def sentences_of(text: str) -> list[str]:
    return [line[start:end] for line in text.splitlines() for start, end in split_sentences(line)]


def _by_article(data: Path, name: str, split: str) -> dict[str, list[Row]]:
    rows = defaultdict(list)
    for row in onestop_rows(data, name, split):
        if (row["complex_level"], row["simple_level"]) == ("adv", "ele"):
            rows[row["group"]].append(row)
    return rows


def _links(old: Sequence[str], new: Sequence[str]) -> set[Link]:
    changes = Alignment(old, new).changes()
    return {(fingerprint(old[i]), fingerprint(new[j])) for c in changes for i, j in product(*c)}


def _within(row: Row) -> Iterator[Link]:
    old, new = (map(fingerprint, sentences_of(row[side])) for side in ("complex", "simple"))
    return product(old, new)

"""Chooses the text that the sentence model learns from, and the text that watches its progress."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path

from rapidfuzz import fuzz

from isoline.prose.splitter import split_sentences
from lab.training.datasets import (
    detokenize,
    fingerprint,
    onestop_rows,
    rated_sentences,
    read_lines,
    read_rows,
)
from lab.training.treebanks import treebank_texts

LABELLED = Path(__file__).with_name("labelled")
Rated = list[tuple[str, float]]
Pairs = list[tuple[str, list[str]]]
"""A sentence, and the one or more sentences that say it more simply."""

_REGISTERS = ("fiction", "magazine", "news", "academic", "spoken")
_REFERENCE = (
    *(f"{corpus}/{register}" for corpus in ("en-registers", "masc") for register in _REGISTERS),
    "en-registers/academic-books",
)
_N_WIKISPLIT_PAIRS = 3_000


def sentences_of(text: str) -> list[str]:
    paragraphs = (" ".join(line.split()) for line in text.splitlines())
    return [p[start:end] for p in paragraphs if p for start, end in split_sentences(p)]


def training_ratings(data: Path, pool: Iterable[str]) -> dict[str, Rated]:
    real = {row["fingerprint"]: float(row["score"]) for row in read_table("real_sentences.tsv")}
    texts = {key: text for text in pool if (key := fingerprint(text)) in real}
    human = [row for row in rated_sentences(data, "train") if row["source"] == "wiki"]
    written = {row["text"]: float(row["score"]) for row in read_table("sentences.tsv")}
    for row in read_table("pairs.tsv"):
        written |= {row[side]: float(row[f"{side}_score"]) for side in ("hard", "easy")}
    return {
        "human": [(row["text"], row["score"]) for row in human],
        "written": list(written.items()),
        "real": [(text, real[key]) for key, text in texts.items()],
    }


def watched_ratings(data: Path) -> dict[str, Rated]:
    readme = read_rows(data, "en/readme-pp/en", "train")
    return {
        "cefr-sp dev": [(row["text"], row["score"]) for row in rated_sentences(data, "dev")],
        "readme train": [(" ".join(row["text"].split()), row["score"]) for row in readme],
    }


def training_pairs(data: Path) -> dict[str, Pairs]:
    splits = read_rows(data, "en/wikisplit/pairs", "tune")[:_N_WIKISPLIT_PAIRS]
    paragraphs = onestop_rows(data, "paragraph_pairs", "train")
    return {
        "onestop": [
            *_single_pairs(onestop_rows(data, "sentence_pairs", "train")),
            *(pair for row in paragraphs for pair in _aligned(row["complex"], row["simple"])),
        ],
        "swipe": [
            pair
            for row in read_rows(data, "en/swipe/pairs", "dev")
            for pair in _aligned(row["complex"], row["simple"])
        ],
        "medical": _single_pairs(
            {side: detokenize(row[side]) for side in ("complex", "simple")}
            for row in read_rows(data, "en/wiki-medical/pairs")
        ),
        "written": [(row["hard"], [row["easy"]]) for row in read_table("pairs.tsv")],
        "wikisplit": [
            (detokenize(row["complex"]), [detokenize(half).strip() for half in _halves(row)])
            for row in splits
        ],
    }


def watched_pairs(data: Path) -> dict[str, Pairs]:
    onestop = onestop_rows(data, "sentence_pairs", "dev")
    return {
        "onestop dev": _single_pairs(
            row for row in onestop if (row["complex_level"], row["simple_level"]) == ("adv", "ele")
        ),
        "asset dev": _single_pairs(read_rows(data, "en/asset/pairs", "dev")[::13]),
    }


def unlabelled_sentences(data: Path) -> Iterator[str]:
    """The text that `real_sentences.tsv` labels by fingerprint."""
    for name in _REFERENCE:
        for line in read_lines(data, f"reference/{name}.txt"):
            yield from sentences_of(line)
    for row in read_rows(data, "en/wiki-medical/pairs"):
        yield from (detokenize(row["complex"]), detokenize(row["simple"]))
    for name in ("en_ewt", "en_gum"):
        yield from treebank_texts(data, name)
    for row in read_rows(data, "en/complex-lcp/words", "train"):
        yield row["text"]
    for row in read_rows(data, "en/swipe/pairs", "dev"):
        yield from sentences_of(row["complex"] + "\n" + row["simple"])


def held_out_fingerprints(data: Path) -> set[str]:
    """Wikipedia sentences recur from set to set, so anything evaluated on is barred by content."""
    texts = [row["text"] for split in ("dev", "test") for row in rated_sentences(data, split)]
    texts += [row["text"] for row in read_rows(data, "en/readme-pp/en")]
    texts += [row["complex"] for row in read_rows(data, "en/asset/pairs")]
    return set(map(fingerprint, texts))


def read_table(name: str) -> list[dict[str, str]]:
    with (LABELLED / name).open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def _halves(row: dict[str, str]) -> tuple[str, str]:
    return row["simple"][: int(row["cut"])], row["simple"][int(row["cut"]) :]


def _single_pairs(rows: Iterable[dict[str, str]]) -> Pairs:
    return [
        (hard[0], easy)
        for row in rows
        if fingerprint(row["complex"]) != fingerprint(row["simple"])
        and len(hard := sentences_of(row["complex"])) == 1
        and (easy := sentences_of(row["simple"]))
    ]


def _aligned(hard_text: str, easy_text: str) -> Iterator[tuple[str, list[str]]]:
    easy_sentences = sentences_of(easy_text)
    for hard in sentences_of(hard_text):
        easy = max(easy_sentences, key=lambda text: fuzz.ratio(hard, text), default="")
        if fuzz.ratio(hard, easy) > 60 and fingerprint(hard) != fingerprint(easy):
            yield hard, [easy]

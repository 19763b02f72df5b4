"""The parts beneath the sentence score, and the advice built on it."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from spacy.vocab import Vocab

import isoline
from isoline.languages.en.rating.detection import is_english
from isoline.languages.raters import Raters
from isoline.research.figures import Figure, mean, measure, pearson, ratio
from lab.evaluation import rewrites, syntactic_counts
from lab.training.datasets import read_rows
from lab.training.sentence_sources import sentences_of
from lab.training.treebanks import read_treebank


def parser(data: Path, raters: Raters) -> Iterator[Figure]:
    """F1 from each sentence's raw text, so tokenising mistakes count. LAS ignores punctuation."""
    gold = list(read_treebank(data, "en_ewt", "test", Vocab()))
    counts: dict[str, list[tuple[int, int]]] = {}
    for doc, parse in zip(
        gold, raters.english.parser.parse([doc.text for doc in gold]), strict=True
    ):
        wanted = [
            (t.idx, t.text, t.dep_.lower(), t.head.idx, t.pos_, t.tag_, t.lemma_.lower())
            for t in doc
        ]
        found = [
            (t.start, t.text, t.relation, parse.tokens[t.head].start, t.pos, t.tag, t.lemma)
            for t in parse.tokens
        ]
        for name, fields in (("LAS", (2, 3)), ("UPOS", (4,)), ("tags", (5,)), ("lemmas", (6,))):
            ours, theirs = (
                {
                    (*token[:2], *(token[field] for field in fields))
                    for token in side
                    if name != "LAS" or token[2] != "punct"
                }
                for side in (found, wanted)
            )
            counts.setdefault(name, []).append((2 * len(ours & theirs), len(ours) + len(theirs)))
    for name, rows in counts.items():
        yield measure(f"EWT test, {name}", ratio, rows)


def words(data: Path, raters: Raters) -> Iterator[Figure]:
    """Every CompLex target is a noun. Each is graded alone, without its sentence."""
    rows = [r for r in read_rows(data, "en/complex-lcp/words", "test") if r["kind"] == "single"]
    targets = [row["word"].lower() for row in rows]
    entries = [
        raters.english.vocabulary.look_up(
            word, word, "NOUN", "NNS" if _looks_plural(word) else "NN"
        )
        for word in targets
    ]
    ratings = [row["score"] for row in rows]
    rarity = np.column_stack([[-raters.english.vocabulary.zipf(word) for word in targets], ratings])
    ours = np.column_stack([[entry.difficulty for entry in entries], ratings])
    yield measure("CompLex single-word test, r", pearson, ours, {"Word frequency": rarity})


def language(data: Path, raters: Raters) -> Iterator[Figure]:
    """On sentences of four words or more."""

    def taken_for_english(texts: Iterable[str]) -> NDArray[np.bool_]:
        return np.array(
            [is_english(t, raters.english.vocabulary) for t in texts if len(t.split()) >= 4]
        )

    english = (doc.text for doc in read_treebank(data, "en_ewt", "test", Vocab()))
    yield measure("EWT test sentences, taken for English", mean, taken_for_english(english))
    essays = [
        r for code in ("cs", "de", "it") for r in read_rows(data, f"learner/merlin/{code}")[-200:]
    ]
    others = (sentence for essay in essays for sentence in sentences_of(essay["text"]))
    yield measure("MERLIN sentences, taken for another language", mean, ~taken_for_english(others))


def syntax(data: Path, raters: Raters) -> Iterator[Figure]:
    for name, totals in syntactic_counts.measure(data).items():
        label = f"GUM test, {name.replace('_', ' ')} per document, r"
        yield measure(label, pearson, np.column_stack(totals))


def advice(data: Path, raters: Raters) -> Iterator[Figure]:
    suggest = partial(isoline.suggest, target="A1")
    outcomes = rewrites.measure_substitutes(data, suggest)
    yield measure("TSAR-2022 test, items with an offer", mean, outcomes["offered"])
    yield measure("TSAR-2022 test, first offer given by people", mean, outcomes["first_accepted"])
    sari = rewrites.measure_splitting(data, suggest)
    yield measure("HSplit, SARI", mean, sari["rewritten"], {"Unchanged": sari["unchanged"]})


def _looks_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))

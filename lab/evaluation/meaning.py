"""Measures the meaning guard on planted changes, and against people's judgements."""

import csv
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import numpy as np

from isoline.engine.meaning import changes_of_meaning
from isoline.languages.raters import Raters
from isoline.research.figures import Figure, mean, measure, pearson
from isoline.scoring.meaning import MeaningChange
from lab.training.datasets import Row, read_rows

PAIRS = Path(__file__).with_name("meaning_pairs")
_OF_MEANING = ("Altered Meaning", "Hallucination")


def guard(data: Path, raters: Raters) -> Iterator[Figure]:
    def changes(before: str, after: str) -> list[MeaningChange]:
        return changes_of_meaning(raters.english, before, after)

    pairs = read_pairs("test")
    flagged = np.array([bool(changes(pair["before"], pair["after"])) for pair in pairs])
    is_same = np.array([pair["change"] == "same" for pair in pairs])
    yield measure("Planted changes, caught", mean, flagged[~is_same])
    yield measure("Paraphrases, passed", mean, ~flagged[is_same])

    rows = read_rows(data, "en/rewrite-errors/pairs")
    found = [changes(row["complex"], row["simple"]) for row in rows]
    is_altered = np.array(list(map(alters_meaning, rows)))
    is_sound = np.array([not row["errors"] for row in rows])
    # Its annotators had no mark for leaving something out.
    but_omissions = [[change for change in one if not is_omission(change)] for one in found]
    for label, counted in (("", found), (", omissions aside", but_omissions)):
        flagged = np.array(list(map(bool, counted)))
        yield measure(f"rewrite-errors, caught{label}", mean, flagged[is_altered])
        yield measure(f"rewrite-errors, sound and passed{label}", mean, ~flagged[is_sound])

    rows = read_rows(data, "en/simpeval/ratings")
    ratings = [fmean(row["meaning"]) for row in rows]
    ours = [-len(changes(row["complex"], row["simple"])) for row in rows]
    lengths = [min(len(row["simple"]) / len(row["complex"]), 1) for row in rows]
    baselines = {"Share of the length kept": np.column_stack([lengths, ratings])}
    yield measure("SimpEval meaning, r", pearson, np.column_stack([ours, ratings]), baselines)


def read_pairs(name: str) -> list[Row]:
    lines = (PAIRS / f"{name}.tsv").read_text("utf-8").splitlines()
    rows = (line for line in lines if not line.startswith("#"))
    return list(csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE))


def is_omission(change: MeaningChange) -> bool:
    return change.kind in ("dropped", "name", "number") and not change.after


def alters_meaning(row: Row) -> bool:
    return any(error["kind"].startswith(_OF_MEANING) for error in row["errors"])

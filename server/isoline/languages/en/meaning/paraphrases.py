"""The plain wordings that can answer a hard word in a rewrite."""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from isoline.languages.en.terms import Key, key_of


class Paraphrase(NamedTuple):
    wordings: tuple[tuple[str, ...], ...]
    is_lay: bool
    """The wordings are everyday names for what a field calls by this one."""


@cache
def paraphrases() -> Mapping[Key, Paraphrase]:
    lines = Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()
    rows = csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t")
    found: dict[Key, Paraphrase] = {}
    for row in rows:
        # "Elevate" and "elevated" have one key.
        known = found.get(key := key_of(row["hard"]), Paraphrase((), False))
        wordings = tuple(tuple(plain.split()) for plain in row["plain"].split(", "))
        found[key] = Paraphrase(known.wordings + wordings, known.is_lay or bool(row["lay"]))
    return found

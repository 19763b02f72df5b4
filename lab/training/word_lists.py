"""Reads the model-written corrections and lists that go into `models/en-words`."""

import re
from collections import defaultdict

from isoline.base.levels import Level
from isoline.languages.en.rating.senses import Sense
from isoline.languages.en.substitutes import irregular
from lab.training.sentence_sources import LABELLED, read_table


def corrected_levels() -> dict[tuple[str, str], int]:
    """By word and part of speech. With no part of speech, a level holds for all of them."""
    return {
        (word, row["pos"]): Level(row["level"]).number
        for row in read_table("word_levels.tsv")
        for word in row["words"].split()
    }


def senses() -> dict[str, list[Sense]]:
    found = defaultdict(list)
    for row in read_table("senses.tsv"):
        places = (cue.split(":") for cue in (row["cues"] or "").split(";") if cue)
        cues = {place.strip(): words.split() for place, words in places}
        found[row["lemma"]].append(
            Sense(row["pos"], Level(row["level"]).number, row["meaning"], cues)
        )
    return dict(found)


def irregular_bases() -> dict[str, str]:
    """The base of each form that no spelling rule gives."""
    tables = (irregular.VERBS, irregular.COMPARISONS)
    pairs = [(base, form) for table in tables for base, forms in table.items() for form in forms]
    pairs += [*irregular.PLURALS.items(), *_pairs("irregular_forms.txt")]
    # The first base wins: "better" is a form of "good" before "well".
    return {form: base for base, form in reversed(pairs)}


def misspellings() -> dict[str, str]:
    return dict(_pairs("misspellings.txt"))


def listed(name: str) -> list[str]:
    return re.sub("#.*", "", (LABELLED / name).read_text(encoding="utf-8")).split()


def _pairs(name: str) -> list[tuple[str, str]]:
    return [(left, right) for left, _, right in (pair.partition("/") for pair in listed(name))]

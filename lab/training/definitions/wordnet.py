"""Reads WordNet's glosses, and how often each sense was met in its tagged texts."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

_FILES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
_IN_KEYS = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}


class Synset(NamedTuple):
    words: list[str]
    gloss: str
    examples: str
    opposites: list[str]


class Listed(NamedTuple):
    synset: Synset
    n_uses: int


def read_wordnet(folder: Path) -> dict[tuple[str, str], list[Listed]]:
    """By word and part of speech, the commonest sense first. Names are left out."""
    counts = {}
    for key, number, count in map(str.split, _lines(folder / "cntlist.rev")):
        word, _, rest = key.partition("%")
        counts[word, _IN_KEYS[rest[0]], int(number)] = int(count)
    entries = {}
    for pos, name in _FILES.items():
        synsets = dict(map(_synset, _lines(folder / f"data.{name}")))
        for synset in synsets.values():
            others = (synsets[offset] for offset in synset.opposites)
            synset.opposites[:] = [word for other in others for word in other.words]
        for fields in map(str.split, _lines(folder / f"index.{name}")):
            word, offsets = fields[0], fields[-int(fields[2]) :]
            listed = [
                Listed(synsets[offset], counts.get((word, pos, number), 0))
                for number, offset in enumerate(offsets, 1)
                if word in synsets[offset].words
            ]
            if listed and "_" not in word:
                entries[word, pos] = listed
    return entries


def _lines(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def _synset(line: str) -> tuple[str, Synset]:
    """Its opposites are still offsets."""
    head, _, text = line.partition(" | ")
    fields = head.split()
    words = [word.split("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
    gloss, *examples = re.split(r'[;:,]? "', text.strip(), maxsplit=1)
    opposites = [offset for symbol, offset in pairwise(fields) if symbol == "!"]
    return fields[0], Synset(words, gloss, "".join(examples), opposites)

"""Reads the model-written definitions in `plain/`.

A line is a word and its senses, the commonest first, with "|" between them. A sense is a letter for
its part of speech, a definition, and perhaps cues in square brackets: words that tend to stand near
it. The cue "+to" asks for "to" as the next word. A sense marked "?" is shown only if its cues fit.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from isoline.base.errors import InputError
from isoline.languages.en.glossing.definitions import Sense

FOLDER = Path(__file__).with_name("plain")
TAGS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "ADV", "p": "ADP", "c": "CCONJ", "o": "PRON"}
_SENSE = re.compile(r"([nvarpco])(\??) ([^\[\]]+?)(?: \[([^\[\]]+)\])?")
_RARE_WEIGHT = 0.15


def read_written(folder: Path = FOLDER) -> dict[str, list[Sense]]:
    written: dict[str, list[Sense]] = {}
    for path in sorted(folder.glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            word, _, senses = line.partition(" ")
            if word in written:
                raise InputError(f"{path.name}: “{word}” is defined twice")
            written[word] = list(_senses(senses, f"{path.name}: {word}"))
    return written


def _senses(line: str, place: str) -> Iterator[Sense]:
    seen: list[str] = []
    for part in line.split("|"):
        if not (found := _SENSE.fullmatch(part)):
            raise InputError(f"{place}: cannot read the sense “{part}”")
        letter, is_rare, definition, cues = found.groups("")
        weight = _RARE_WEIGHT if is_rare else 0.6 ** seen.count(letter)
        seen.append(letter)
        yield Sense(TAGS[letter], definition, round(weight, 2), cues, True)

"""Reads the list of hard words and their simpler alternatives. Its header gives the format."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from isoline.base.errors import InputError
from isoline.base.typography import plain
from isoline.languages.en.substitutes.frames import FRAMES
from isoline.languages.en.substitutes.inflection import inflect
from isoline.languages.en.substitutes.match import Entry, Sense, Simpler

SHIPPED_LEXICON = Path(__file__).with_name("lexicon.tsv")

_COLUMNS = ["hard", "pos", "simpler", "context"]
_TAGS = {
    "noun": ("NN", "NNS"),
    "verb": ("VB", "VBZ", "VBD", "VBN", "VBG"),
    "adj": ("JJ", "JJR", "JJS"),
    "adv": ("RB",),
    "phrase": ("",),
}
_WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")
_LETTERS = re.compile(r"[^\W\d_]+")


class Form(NamedTuple):
    """An entry as it may be written in a sentence."""

    text: str
    tag: str
    entry: Entry


Lexicon = Mapping[str, Sequence[Form]]
"""The forms that begin with each word, longest first."""


@cache
def load_lexicon(path: Path = SHIPPED_LEXICON) -> Lexicon:
    forms = defaultdict(list)
    for entry in read_entries(path):
        for form in _forms(entry):
            forms[first_word(form.text)].append(form)
    return {word: sorted(found, key=lambda f: -len(f.text)) for word, found in forms.items()}


def read_entries(path: Path) -> list[Entry]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(f"Cannot read the lexicon {path}: {error}") from error
    senses: defaultdict[tuple[str, str], list[Sense]] = defaultdict(list)
    for number, line in enumerate(plain(text).lower().split("\n"), 1):
        cells = [cell.strip() for cell in line.rstrip().split("\t")]
        if cells in ([""], _COLUMNS) or cells[0].startswith("#"):
            continue
        try:
            hard, pos, sense = _row(cells)
            if any(not (earlier.only_with or earlier.unless) for earlier in senses[hard, pos]):
                raise ValueError(f"“{hard}” ({pos}) is already listed for every context")
            senses[hard, pos].append(sense)
        except ValueError as error:
            raise InputError(f"{path}, line {number}: {error}") from error
    return [Entry(hard, pos, tuple(listed)) for (hard, pos), listed in senses.items()]


def first_word(text: str) -> str:
    letters = _LETTERS.match(text)
    return letters[0] if letters else ""


def _row(cells: list[str]) -> tuple[str, str, Sense]:
    if len(cells) not in (3, 4):
        raise ValueError(f"expected 3 or 4 columns separated by tabs, and found {len(cells)}")
    hard, pos, simpler, *context = cells
    if pos not in _TAGS:
        raise ValueError(f"“{pos}” is not one of {', '.join(_TAGS)}")
    alternatives = tuple(
        Simpler(_checked(words.removeprefix("~")), not words.startswith("~"))
        for words in map(str.strip, simpler.split(","))
    )
    marks = [mark.strip() for cell in context for mark in cell.split(",")]
    only_with = frozenset(_mark(mark[1:]) for mark in marks if mark.startswith("+"))
    unless = frozenset(_mark(mark) for mark in marks if not mark.startswith("+"))
    return _checked(hard), pos, Sense(alternatives, only_with, unless)


def _mark(mark: str) -> str:
    if not mark.startswith(":"):
        return _checked(mark)
    if mark[1:] not in FRAMES:
        raise ValueError(f"“{mark}” is not one of the frames {', '.join(FRAMES)}")
    return mark


def _checked(words: str) -> str:
    if not _WORDS.fullmatch(words := words.strip()):
        raise ValueError(f"expected a word or phrase, and found “{words}”")
    return words


def _forms(entry: Entry) -> Iterator[Form]:
    for tag in _TAGS[entry.pos]:
        text = inflect(entry.hard, tag)
        # "More" and "most" are words of the sentence, which may or may not be comparing.
        if text is None or (tag in ("JJR", "JJS") and " " in text):
            continue
        yield Form(text, tag, entry)
        if (british := re.sub(r"(?<=[^aeiou][aeiou]l)(?=(ed|ing)\b)", "l", text)) != text:
            yield Form(british, tag, entry)

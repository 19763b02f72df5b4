"""Reads the list of hard words and their simpler alternatives. Its header gives the format."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from isoline.base.errors import InputError
from isoline.base.typography import plain
from isoline.languages.en.substitutes.inflection import inflect

SHIPPED_LEXICON = Path(__file__).with_name("lexicon.tsv")

_COLUMNS = ["hard", "pos", "simpler", "unless"]
_TAGS = {
    "noun": ("NN", "NNS"),
    "verb": ("VB", "VBZ", "VBD", "VBN", "VBG"),
    "adj": ("JJ", "JJR", "JJS"),
    "adv": ("RB",),
    "phrase": ("",),
}
_WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")
_LETTERS = re.compile(r"[^\W\d_]+")


class Entry(NamedTuple):
    hard: str
    pos: str
    senses: tuple[tuple[str, ...], ...]
    """The alternatives for each sense, best first."""
    unless: frozenset[str]
    only_with: frozenset[str]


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
    entries: dict[tuple[str, str], Entry] = {}
    for number, line in enumerate(plain(text).lower().split("\n"), 1):
        cells = [cell.strip() for cell in line.rstrip().split("\t")]
        if cells in ([""], _COLUMNS) or cells[0].startswith("#"):
            continue
        try:
            entry = _entry(cells)
            if entries.setdefault((entry.hard, entry.pos), entry) is not entry:
                raise ValueError(f"“{entry.hard}” ({entry.pos}) is already listed")
        except ValueError as error:
            raise InputError(f"{path}, line {number}: {error}") from error
    return list(entries.values())


def first_word(text: str) -> str:
    letters = _LETTERS.match(text)
    return letters[0] if letters else ""


def _entry(cells: list[str]) -> Entry:
    if len(cells) not in (3, 4):
        raise ValueError(f"expected 3 or 4 columns separated by tabs, and found {len(cells)}")
    hard, pos, simpler, *context = cells
    if pos not in _TAGS:
        raise ValueError(f"“{pos}” is not one of {', '.join(_TAGS)}")
    senses = tuple(tuple(map(_checked, sense.split(","))) for sense in simpler.split(";"))
    markers = [word.strip() for cell in context for word in cell.split(",")]
    unless = frozenset(_checked(word) for word in markers if not word.startswith("+"))
    only_with = frozenset(_checked(word[1:]) for word in markers if word.startswith("+"))
    return Entry(_checked(hard), pos, senses, unless, only_with)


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

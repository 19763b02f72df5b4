"""A user's labelled texts, checked before any time is spent on them."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from isoline.base.errors import InputError
from isoline.base.wording import listing, plural
from isoline.project.searching import Problem
from isoline.project.texts import read_documents
from isoline.prose.formats import Format
from isoline.prose.tables.cells import read_cell
from isoline.prose.tables.reading import read_table
from isoline.research.writers.samples import Integers

_CEFR = re.compile(r"[ABC][12](?:\+|\.[12])?", re.IGNORECASE)


class Example(NamedTuple):
    place: str
    text: str
    format: Format
    label: str
    group: str | None


_Read = tuple[list[Example], list[Path], list[str]]
"""The examples, their files, and notes."""


@dataclass(frozen=True)
class Corpus:
    examples: Sequence[Example]
    labels: Sequence[str]
    """From the lowest level to the highest."""
    files: Sequence[Path] = ()
    notes: Sequence[str] = ()
    """What was guessed or passed over."""

    @property
    def levels(self) -> Integers:
        places = {_key(label): place for place, label in enumerate(self.labels)}
        return np.array([places[_key(example.label)] for example in self.examples])

    @property
    def groups(self) -> list[str] | None:
        return [e.group.casefold() for e in self.examples if e.group is not None] or None

    def check_size(self, n_folds: int) -> None:
        sizes = Counter(self.levels.tolist())
        scarce = [f"{x} has {sizes[n]}" for n, x in enumerate(self.labels) if sizes[n] < n_folds]
        if scarce:
            raise InputError(
                f"too few texts: {n_folds} folds need {n_folds} at each level, and "
                f"{listing(scarce[:5])}; add texts, merge levels or lower --folds"
            )
        if self.groups and (n_groups := len(set(self.groups))) < n_folds:
            raise InputError(f"{plural(n_groups, 'group')} cannot fill {n_folds} folds")


def read_corpus(
    path: Path, text_column: str, label_column: str, group_column: str | None, order: str | None
) -> Corpus:
    """`order` lists the labels from the lowest up, which CEFR levels and numbers do not need."""
    if path.is_dir():
        examples, files, notes = _from_folders(path, is_grouped=group_column is not None)
    else:
        examples, files, notes = _from_table(path, text_column, label_column, group_column)
    labels = _listed(order, examples) if order else _natural_order(examples)
    if len(labels) < 2:
        raise InputError(f"{path} needs texts at two levels or more, and has {len(labels)}")
    return Corpus(examples, labels, files, notes)


def _from_table(path: Path, text: str, label: str, group: str | None) -> _Read:
    needed = [label, group] if group else [label]
    table, examples = read_table(path, [text, *needed]), []
    notes = [f"{path}: {note}" for note in table.notes]
    for record in table.records:
        place = f"{path}, {record.place}"
        if not record.get(text):  # In a row of totals, the label is no level.
            notes.append(f"{place} is left out: it is empty")
            continue
        for column in needed:
            if not record.get(column):
                raise InputError(f"{place} has nothing under {column!r}")
        in_group = record.get(group) if group else None
        examples.append(Example(place, *read_cell(record.get(text)), record.get(label), in_group))
    return examples, [path], _encoding_notes(path, table.legacy_encoding) + notes


def _from_folders(path: Path, is_grouped: bool) -> _Read:
    if is_grouped:
        raise InputError(f"--group-column needs a table, and {path} is a folder")
    folders = sorted(f for f in path.iterdir() if f.is_dir() and not f.name.startswith((".", "_")))
    if not folders:
        raise InputError(f"{path} should hold one folder for each level, such as A2/ and B1/")
    examples, files, notes = [], [], []
    for source in read_documents([path], {}):
        if isinstance(source, Problem):
            if source.is_error:
                raise InputError(f"{source.path}: {source.message}")
            notes.append(f"{source.path}: {source.message}")
        elif (level := path / source.path.relative_to(path).parts[0]) in folders:
            examples.append(Example(source.name, source.file.text, source.format, level.name, None))
            files.append(source.path)
            notes += _encoding_notes(source.path, source.file.legacy_encoding)
        else:
            notes.append(f"{source.name}: is passed over: it is in no level's folder")
    if empty := {folder.name for folder in folders} - {example.label for example in examples}:
        raise InputError(f"{path / min(empty)}: holds no document")
    return examples, files, notes


def _encoding_notes(path: Path, legacy_encoding: str | None) -> list[str]:
    return [f"{path}: read as {legacy_encoding}"] if legacy_encoding else []


def _listed(order: str, examples: Sequence[Example]) -> list[str]:
    labels = [label.strip() for label in order.split(",")]
    keys = set(map(_key, labels))
    if len(keys) < len(labels) or "" in labels:
        raise InputError(f"--levels must name each level once, not {order!r}")
    for example in examples:
        if _key(example.label) not in keys:
            raise InputError(f"{example.place}: the label {example.label!r} is not in --levels")
    return labels


def _natural_order(examples: Sequence[Example]) -> list[str]:
    cefr = [example for example in examples if _CEFR.fullmatch(example.label)]
    numbers = [example for example in examples if _number(example.label) is not None]
    if len(cefr) == len(examples):
        return sorted({example.label.upper() for example in cefr})
    if len(numbers) == len(examples):
        return sorted({_key(example.label) for example in numbers}, key=float)
    kind, usual = max(("CEFR level", cefr), ("number", numbers), key=lambda pair: len(pair[1]))
    if len(usual) * 2 > len(examples):
        known = {example.label for example in usual}
        odd = next(example for example in examples if example.label not in known)
        raise InputError(
            f"{odd.place}: the label {odd.label[:40]!r} is not a {kind}, as most are; "
            "correct it, or list every label with --levels"
        )
    found = list(dict.fromkeys(example.label[:40] for example in examples))[:8]
    raise InputError(f"order the labels with --levels, lowest first; found {', '.join(found)}")


def _key(label: str) -> str:
    """One spelling for "b1" and "B1", and for "3", "3.0" and "3,0"."""
    number = _number(label)
    return label.casefold() if number is None else f"{number:g}"


def _number(label: str) -> float | None:
    try:
        number = float(label.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None

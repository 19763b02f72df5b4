"""A user's labelled texts, checked before any time is spent on them."""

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
from isoline.prose.tables.reading import Record, read_table
from isoline.research.columns import row_name
from isoline.research.levels import Labelled, Scheme, arrange
from isoline.research.writers.samples import Integers


class Example(NamedTuple):
    place: str
    text: str
    format: Format
    label: str
    group: str | None
    name: str = ""
    """As `lsp features` gives it, so that the two commands' tables can be joined."""
    record: Record | None = None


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
        return np.array([self.labels.index(example.label) for example in self.examples])

    @property
    def groups(self) -> list[str] | None:
        return [e.group.casefold() for e in self.examples if e.group is not None] or None

    def check_size(self, n_folds: int) -> None:
        sizes = Counter(self.levels.tolist())
        scarce = [f"{x} has {sizes[n]}" for n, x in enumerate(self.labels) if sizes[n] < n_folds]
        if scarce:
            raise InputError(
                f"too few texts: {n_folds} folds need {n_folds} at each level, and "
                f"{listing(scarce[:5])}; add texts, lower --folds, or use --merge or --drop"
            )
        if self.groups and (n_groups := len(set(self.groups))) < n_folds:
            raise InputError(f"{plural(n_groups, 'group')} cannot fill {n_folds} folds")


def read_corpus(
    path: Path, text_column: str, label_column: str, group_column: str | None, scheme: Scheme
) -> Corpus:
    if path.is_dir():
        examples, files, notes = _from_folders(path, is_grouped=group_column is not None)
    else:
        examples, files, notes = _from_table(path, text_column, label_column, group_column)
    levels = arrange([Labelled(example.place, example.label) for example in examples], scheme)
    if len(levels.labels) < 2:
        raise InputError(f"{path} needs texts at two levels or more, and has {len(levels.labels)}")
    kept = [e._replace(label=level) for e in examples if (level := levels.of(e.label))]
    if n_dropped := len(examples) - len(kept):
        notes.append(f"--drop leaves out {plural(n_dropped, 'text')}")
    return Corpus(kept, levels.labels, files, notes)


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
        content, name = read_cell(record.get(text)), row_name(path, record)
        examples.append(Example(place, *content, record.get(label), in_group, name, record))
    if not examples:
        raise InputError(f"{path} has nothing under {text!r}")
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
            content = source.file.text, source.format
            examples.append(Example(source.name, *content, level.name, None, source.name))
            files.append(source.path)
            notes += _encoding_notes(source.path, source.file.legacy_encoding)
        else:
            notes.append(f"{source.name}: is passed over: it is in no level's folder")
    if empty := {folder.name for folder in folders} - {example.label for example in examples}:
        raise InputError(f"{path / min(empty)}: holds no document")
    return examples, files, notes


def _encoding_notes(path: Path, legacy_encoding: str | None) -> list[str]:
    return [f"{path}: read as {legacy_encoding}"] if legacy_encoding else []

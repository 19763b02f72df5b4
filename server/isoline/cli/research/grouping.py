"""Decides which line of a plot each text belongs to."""

from collections.abc import Sequence
from typing import NamedTuple

from isoline.base.errors import InputError
from isoline.base.wording import plural
from isoline.cli.research.plotting import MAX_TEXTS
from isoline.cli.research.texts import LABEL_COLUMN, Text
from isoline.cli.terminal import complain
from isoline.research.levels import Labelled, Scheme, arrange

_EVERY_TEXT = "All"


class Grouping(NamedTuple):
    levels: Sequence[str]
    """There are none if each text has a line of its own."""
    lines: Sequence[str | None]
    """For each text, its level or its name, unless it is left out."""


def group(texts: Sequence[Text], label_column: str | None, scheme: Scheme) -> Grouping:
    column = label_column or LABEL_COLUMN
    labels = [t.record.get(column) if t.record else scheme.folder_label(t.file) for t in texts]
    labelled = [Labelled(t.name, label) for t, label in zip(texts, labels, strict=True) if label]
    is_asked_for = bool(label_column or any(scheme))
    if is_asked_for and not labelled:
        raise InputError(f"no text has a label under {column!r}, or a folder named for its level")
    # A few files that happen to lie in one level's folder are still compared with each other.
    if len(texts) <= MAX_TEXTS and len(set(labels) - {""}) < 2 and not is_asked_for:
        return Grouping((), [text.name for text in texts])
    if not labelled:
        return Grouping([_EVERY_TEXT], [_EVERY_TEXT] * len(texts))
    levels = arrange(labelled, scheme, needs_order=False)
    if not levels.labels:
        raise InputError("--drop leaves no text to draw")
    if n_unlabelled := len(texts) - len(labelled):
        complain(f"the plot leaves out {plural(n_unlabelled, 'text')} with no label", False)
    return Grouping(levels.labels, list(map(levels.of, labels)))

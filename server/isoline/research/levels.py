"""Puts a corpus's labels in order, and merges or drops those that the user names."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from isoline.base.errors import InputError

_CEFR = re.compile(r"[ABC][12](?:\+|\.[12])?", re.IGNORECASE)
_LABELS_SHOWN = 12


class Scheme(NamedTuple):
    """As the user typed it, with commas between labels."""

    order: str | None = None
    """From the lowest up, which CEFR levels and numbers do not need."""
    merges: Sequence[str] = ()
    drops: Sequence[str] = ()

    def folder_label(self, file: Path) -> str:
        """The nearest folder above `file` that is named for a level, if there is one."""
        listed = set(map(_key, _split(self.order))) if self.order else set()
        folders = reversed(file.parent.parts)
        return next((f for f in folders if _CEFR.fullmatch(f) or _key(f) in listed), "")


class Labelled(NamedTuple):
    place: str
    label: str


class Levels(NamedTuple):
    labels: list[str]
    """From the lowest up."""
    by_key: Mapping[str, str]

    def of(self, label: str) -> str | None:
        """The level that a label in the corpus has become, unless it was dropped."""
        return self.by_key.get(_key(label))


def arrange(texts: Sequence[Labelled], scheme: Scheme, needs_order: bool = True) -> Levels:
    """Without `needs_order`, labels that have none, such as first languages, are just sorted."""
    found = {_key(text.label): text.label for text in texts}
    dropped = {key for drop in scheme.drops for key in _keys_in("--drop", drop, found)}
    kept = [text for text in texts if _key(text.label) not in dropped]
    labels = _listed(scheme.order, kept) if scheme.order else _natural_order(kept)
    if labels is None and needs_order:
        raise _unordered(kept)
    in_order = sorted(found.values(), key=_key) if labels is None else labels
    names = {_key(label): label for label in in_order if _key(label) not in dropped}
    merged = _merged(names, scheme.merges, is_ordered=labels is not None)
    return Levels(list(dict.fromkeys(merged.values())), merged)


def _key(label: str) -> str:
    """One spelling for "b1" and "B1", and for "3", "3.0" and "3,0"."""
    number = _number(label)
    return label.casefold() if number is None else f"{number:g}"


def _merged(names: Mapping[str, str], merges: Sequence[str], is_ordered: bool) -> dict[str, str]:
    keys, joined = list(names), dict[str, str]()
    for merge in merges:
        wanted = _keys_in("--merge", merge, names)
        members = [key for key in keys if key in wanted]
        if len(members) < 2:
            raise InputError(f"--merge takes two levels or more, as in C1,C2, not {merge!r}")
        if twice := wanted & joined.keys():
            raise InputError(f"--merge names {names[min(twice)]} twice; list its whole group once")
        between = set(keys[keys.index(members[0]) : keys.index(members[-1])]) - wanted
        if between and is_ordered:
            raise InputError(f"--merge {merge} passes over {names[min(between)]}; merge neighbours")
        joined |= dict.fromkeys(members, "+".join(names[key] for key in members))
    return {**names, **joined}


def _keys_in(option: str, listed: str, known: Mapping[str, str]) -> set[str]:
    for label in _split(listed):
        if _key(label) not in known:
            there = _some(sorted(known.values()))
            raise InputError(f"{option}: no text is labelled {label!r}; found {there}")
    return set(map(_key, _split(listed)))


def _listed(order: str, texts: Sequence[Labelled]) -> list[str]:
    labels = _split(order)
    keys = set(map(_key, labels))
    if len(keys) < len(labels) or "" in labels:
        raise InputError(f"--levels must name each level once, not {order!r}")
    for place, label in texts:
        if _key(label) not in keys:
            raise InputError(
                f"{place}: the label {label!r} is not in --levels; add it or --drop it"
            )
    return labels


def _natural_order(texts: Sequence[Labelled]) -> list[str] | None:
    labels = {text.label for text in texts}
    if all(map(_CEFR.fullmatch, labels)):
        return sorted({label.upper() for label in labels})
    if None not in map(_number, labels):
        return sorted(set(map(_key, labels)), key=float)
    return None


def _unordered(texts: Sequence[Labelled]) -> InputError:
    others = {
        "CEFR level": [text for text in texts if not _CEFR.fullmatch(text.label)],
        "number": [text for text in texts if _number(text.label) is None],
    }
    for kind, odd in others.items():
        if len(odd) * 2 < len(texts):
            return InputError(
                f"{odd[0].place}: the label {odd[0].label[:40]!r} is not a {kind}, as most are; "
                "correct it, --drop it, or list every label with --levels"
            )
    found = _some(list(dict.fromkeys(text.label for text in texts)))
    return InputError(f"order the labels with --levels, lowest first; found {found}")


def _some(labels: Sequence[str]) -> str:
    return ", ".join(label[:40] for label in labels[:_LABELS_SHOWN])


def _split(listed: str) -> list[str]:
    return [label.strip() for label in listed.split(",")]


def _number(label: str) -> float | None:
    try:
        number = float(label.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None

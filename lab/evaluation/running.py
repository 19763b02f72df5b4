"""Runs each section in a process of its own, and notes which of our files it read."""

import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from isoline.base.errors import ModelError
from isoline.base.packs import MANIFEST
from isoline.languages.raters import Raters
from isoline.languages.registry import language_for
from isoline.research.figures import Figure
from lab.evaluation.sections import SECTIONS

CHECKOUT = Path(__file__).resolve().parents[2]
_OURS = ("server/", "lab/", "models/")
# These choose and run the sections, and have no part in any figure.
_PLUMBING = (
    "lab/__",
    "lab/commands.py",
    "lab/records/",
    "lab/evaluation/running.py",
    "lab/evaluation/sections.py",
)


class Measurement(NamedTuple):
    figures: list[Figure]
    inputs: list[str]
    """From the top of the checkout. A pack is named by its folder."""


def measure_sections(data: Path, names: Sequence[str], n_jobs: int) -> Iterator[Measurement]:
    with ProcessPoolExecutor(n_jobs, max_tasks_per_child=1) as pool:
        yield from pool.map(partial(_measure, data), names)


def _measure(data: Path, name: str) -> Measurement:
    section = SECTIONS[name]
    if missing := language_for(section.language).choose_parser().missing:
        raise ModelError(f"{name} cannot be measured. {missing}")
    opened: set[str] = set()

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str | Path):
            opened.add(os.fspath(arguments[0]))

    _hash_the_package_first()
    sys.addaudithook(note)
    module, function = section.function.split(".")
    figures = list(getattr(import_module(f"{__package__}.{module}"), function)(data, Raters()))
    code = {getattr(loaded, "__file__", None) or "" for loaded in list(sys.modules.values())}
    inputs = {found for path in code | opened if (found := _as_input(Path(path)))}
    return Measurement(figures, sorted(inputs | {f"models/{section.pack}"} - {"models/None"}))


def _hash_the_package_first() -> None:
    """A cache's key reads every source file once, which would make each of them an input."""
    from isoline.base.identity import scoring_identity

    scoring_identity()


def _as_input(path: Path) -> str | None:
    if not path.is_absolute() or not path.is_relative_to(CHECKOUT) or "__pycache__" in path.parts:
        return None
    name = path.relative_to(CHECKOUT).as_posix()
    if not name.startswith(_OURS) or name.startswith(_PLUMBING) or path.name == MANIFEST:
        return None
    return "/".join(name.split("/")[:2]) if name.startswith("models/") else name

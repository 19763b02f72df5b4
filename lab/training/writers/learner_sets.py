"""The two public sets of learners' writing that the shipped pack is built on."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from isoline.assessment.essays import Essay, read_essays
from isoline.base.levels import Level
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS
from isoline.research.writers.methods import Fold, make_folds
from isoline.research.writers.samples import Integers
from lab.training.datasets import Row, read_rows

TRAITS = ("cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions")

_N_FOLDS = 5
_HIDDEN_NUMBER = re.compile(r"\{number\}")
_HIDDEN_NAME = re.compile(r"\{\w+\}|Generic_\w+|\b[A-Z]+_[A-Z_]+\b")


def ellipse(data: Path, split: str) -> list[Row]:
    return read_rows(data, f"learner/ellipse/{split}")


def asag(data: Path) -> list[Row]:
    return read_rows(data, "learner/cefr-asag/labelled")


def levels_and_folds(rows: Sequence[Row]) -> tuple[Integers, list[Fold]]:
    """Of CEFR-ASAG. A question gives its writers' level away, so each keeps to one fold."""
    levels = np.array([Level(row["level"]).number - 1 for row in rows])
    return levels, make_folds(levels, _N_FOLDS, [row["prompt"].casefold() for row in rows])


def essays_of(raters: Raters, rows: Sequence[Row]) -> list[Essay]:
    """The sets hide personal details behind markers, which no writer's own text would hold."""
    texts = (_HIDDEN_NAME.sub("Sam", _HIDDEN_NUMBER.sub("12", row["text"])) for row in rows)
    return list(read_essays(raters, ((text, FORMATS["text"]) for text in texts)))

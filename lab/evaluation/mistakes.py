"""Marked errors against model-labelled corrections of learners' essays, and on edited prose."""

import csv
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from isoline.assessment.essays import read_essays
from isoline.assessment.marking import errors_in, mark
from isoline.assessment.result import LearnerError
from isoline.base.packs import SHIPPED
from isoline.languages.en.rating.dictionary import Use, open_dictionary
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS
from isoline.research.figures import Figure, measure, ratio
from lab.training.datasets import read_rows

_FOLDER = Path(__file__).parent / "corrections"


class Correction(NamedTuple):
    start: int
    end: int
    kind: str
    text: str

    def is_at(self, error: LearnerError) -> bool:
        """A missing word or mark may be shown on the word before it or after it."""
        if self.start == self.end:
            return error.start - 1 <= self.start <= error.end + 1
        return self.start < error.end and error.start < self.end


def corrected_essays(data: Path, split: str) -> list[tuple[str, list[Correction]]]:
    lines = (_FOLDER / f"{split}.tsv").read_text("utf-8").splitlines()[1:]
    found: dict[tuple[str, str], list[Correction]] = defaultdict(list)
    for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        span, text = (int(row["start"]), int(row["end"])), json.loads(row["correction"])
        found[row["set"], row["id"]].append(Correction(*span, row["kind"], text))
    texts = {
        (name, row["id"]): " ".join(row["text"].split())
        for name in {name for name, _ in found}
        for row in read_rows(data, f"learner/{name}")
    }
    return [(texts[key], corrections) for key, corrections in found.items()]


def marked_errors(texts: Iterable[str]) -> list[list[LearnerError]]:
    essays = read_essays(Raters(with_levels=False), ((text, FORMATS["text"]) for text in texts))
    return [list(errors_in(mark(essay))) for essay in essays]


def marks(data: Path, raters: Raters) -> Iterator[Figure]:
    """Essays are resampled whole, since one writer's errors are alike."""
    essays = corrected_essays(data, "test")
    rows: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for (text, wanted), errors in zip(essays, marked_errors(t for t, _ in essays), strict=True):
        real = [error for error in errors if any(c.is_at(error) for c in wanted)]
        offered = [error for error in real if error.correction is not None]
        rows["marks that are real errors"].append((len(real), len(errors)))
        for name, some in (
            ("errors found", wanted),
            ("errors found, less punctuation", [c for c in wanted if c.kind != "punctuation"]),
            ("misspellings found", [c for c in wanted if c.kind == "spelling"]),
            ("misspellings that are no word, found", [c for c in wanted if _is_no_word(text, c)]),
        ):
            rows[name].append((sum(any(map(c.is_at, errors)) for c in some), len(some)))
        n_same = sum(_is_as_labelled(text, error, wanted) for error in offered)
        rows["corrections of real errors as labelled"].append((n_same, len(offered)))
    for name, counts in rows.items():
        yield measure(f"Learners' essays, {name}", ratio, counts)

    edited = [row["text"] for row in read_rows(data, "en/cambridge-exams/documents")[1::2]]
    pairs = zip(edited, marked_errors(edited), strict=True)
    per_300 = [(300 * len(errors), len(text.split())) for text, errors in pairs]
    yield measure("Edited prose, marks in 300 words", ratio, per_300, higher_is_better=False)


def _is_no_word(text: str, correction: Correction) -> bool:
    written = text[correction.start : correction.end].lower()
    is_listed = open_dictionary(SHIPPED).listed_uses(written)
    return correction.kind == "spelling" and written.isalpha() and Use.WORD not in is_listed


def _is_as_labelled(text: str, error: LearnerError, wanted: list[Correction]) -> bool:
    ours = f"{text[: error.start]}{error.correction}{text[error.end :]}".split()
    theirs = (f"{text[: c.start]}{c.text}{text[c.end :]}".split() for c in wanted if c.is_at(error))
    return ours in theirs

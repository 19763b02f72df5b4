"""Runs a writer pack. Whatever method trained it, it is one ONNX graph."""

import math
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from isoline.assessment.essays import Essay
from isoline.assessment.inputs import Matrix, contour_values, text_values
from isoline.assessment.patterns import pattern_values
from isoline.assessment.remarks import Norm
from isoline.base.errors import ModelError
from isoline.base.language_codes import ENGLISH
from isoline.base.packs import SHIPPED, left_out, open_pack
from isoline.languages.catalog import EVERY_FEATURE
from isoline.scoring.calibration import Floats
from isoline.scoring.inference import open_session

FORMAT_VERSION = 1
WINDOWED_FORMAT_VERSION = 2
"""It adds `window`, which a reader of format 1 would pass over, and so give wrong scores."""
MODEL = "model.onnx"
# A graph takes any of these inputs,
TEXT, CONTOUR, PATTERNS = "text", "contour", "patterns"
# and gives either each level's probability, or the score followed by each trait's.
PROBABILITIES, SCORES = "probabilities", "scores"

_ALMOST_HALF = 0.49


class WriterModel:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir() and not left_out(folder):
            raise ModelError(f"{folder} is not a folder; name one that `lsp train` wrote")
        self.pack = pack = open_pack(folder)
        parameters = pack.parameters
        if parameters.get("writer_format") not in (FORMAT_VERSION, WINDOWED_FORMAT_VERSION):
            raise ModelError(f"{folder} is not a writer pack that this version can read")
        pack.expect_features([name for name in pack.feature_names if name in EVERY_FEATURE])
        if folder.parent == SHIPPED:  # A user's pack must outlast our own retraining.
            for name in pack.requires:
                pack.expect_trained_with(open_pack(SHIPPED / name))
        self.name = f"{pack.name}-{pack.version}"
        self.language: str = parameters.get("language", ENGLISH)
        self.parser: str | None = parameters.get("parser")
        self.labels: list[str] = parameters["labels"]
        self.traits: list[str] = parameters["traits"]
        self.half_range: float = parameters["half_range"]
        self.min_words: int = parameters["min_words"]
        self.max_words: int | None = parameters.get("max_words")
        self.window: int | None = parameters.get("window")
        self.terms: str | None = parameters["terms"]
        self.norms = {name: Norm(*norm) for name, norm in parameters["norms"].items()}
        self._session = open_session(pack.read(MODEL))

    def run(
        self, essay: Essay, without: Collection[str] = ()
    ) -> tuple[float, Mapping[str, float], Mapping[str, float]]:
        """The score, each trait's score, and each feature's value, which is 0 if in `without`.

        Many features move with length, so a text longer than those that the model learnt from
        gets the mean of its parts.
        """
        n_parts = math.ceil(essay.n_words / self.max_words) if self.max_words else 1
        parts = (self._run_part(part, without) for part in essay.parts(n_parts))
        outputs, values = zip(*parts, strict=True)
        output = np.mean(outputs, 0)
        is_classifier = self._session.get_outputs()[0].name == PROBABILITIES
        score = scores_from(output if is_classifier else output[:, 0], len(self.labels))[0]
        traits = dict(zip(self.traits, output[0, 1:].tolist(), strict=False))
        means = dict(zip(self.pack.feature_names, np.mean(values, 0).tolist(), strict=True))
        return float(score), traits, means

    def _run_part(self, essay: Essay, without: Collection[str]) -> tuple[Matrix, Matrix]:
        names = self.pack.feature_names
        measured = tuple(name for name in names if name not in without)
        counts, values = essay.counts(measured), np.zeros(len(names), np.float32)
        values[[name not in without for name in names]] = text_values(counts, measured, self.window)
        makers: dict[str, Callable[[], Matrix]] = {
            TEXT: lambda: values[None],
            CONTOUR: lambda: contour_values(counts, names, self.window),
            PATTERNS: lambda: pattern_values(essay.parses())[None],
        }
        inputs = {wanted.name: makers[wanted.name]() for wanted in self._session.get_inputs()}
        return self._session.run(None, inputs)[0], values


def scores_from(output: NDArray[Any], n_levels: int) -> Floats:
    """From 1 to `n_levels`. A classifier gives its expected level, held within the likeliest."""
    if output.ndim == 2:
        likeliest = output.argmax(1) + 1
        expected = output @ np.arange(1, n_levels + 1)
        output = expected.clip(likeliest - _ALMOST_HALF, likeliest + _ALMOST_HALF)
    return np.asarray(output, float).clip(1, n_levels).round(2)


def nearest_levels(scores: Floats) -> NDArray[np.intp]:
    """Counted from 0. As on the reading scale, halfway goes up."""
    return np.floor(scores - 0.5).astype(np.intp)

"""The measured texts that a model is trained on, and what every kind of model can do."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from isoline.assessment.essays import Essay
from isoline.assessment.inputs import Matrix, contour_values, text_values
from isoline.scoring.calibration import Floats

Integers = NDArray[np.intp]


@dataclass(frozen=True)
class Samples:
    names: tuple[str, ...]
    texts: Matrix
    """One row a text, one column a feature."""
    contours: Sequence[Matrix] = ()
    """The same features for each window of each text, if a model needs them."""
    window: int | None = None
    """In sentences. If it is set, `texts` holds the mean of each contour."""

    @classmethod
    def measure(
        cls,
        essays: Iterable[Essay],
        names: tuple[str, ...],
        with_contours: bool = False,
        window: int | None = None,
    ) -> "Samples":
        rows, contours = [], []
        for essay in essays:
            counts = essay.counts(names)
            rows.append(text_values(counts, names, window))
            contours += [contour_values(counts, names, window)] if with_contours else []
        return cls(names, np.array(rows), contours, window)

    def __len__(self) -> int:
        return len(self.texts)

    def take(self, rows: Integers) -> "Samples":
        contours = [self.contours[row] for row in rows] if self.contours else ()
        return replace(self, texts=self.texts[rows], contours=contours)

    def keep(self, names: Sequence[str]) -> "Samples":
        if tuple(names) == self.names:
            return self
        columns = [self.names.index(name) for name in names]
        contours = [contour[:, columns] for contour in self.contours]
        return Samples(tuple(names), self.texts[:, columns], contours, self.window)

    def flattened(self, name: str) -> "Samples":
        """With one feature set to its mean everywhere."""
        is_flat = np.array(self.names) == name
        texts = np.where(is_flat, self.texts.mean(0), self.texts)
        if not self.contours:
            return replace(self, texts=texts)
        means = np.concatenate(self.contours).mean(0)
        contours = [np.where(is_flat, means, contour) for contour in self.contours]
        return replace(self, texts=texts, contours=contours)


class Model(Protocol):
    def predict(self, samples: Samples) -> Floats:
        """For each text, either its score or a row with the probability of each level."""

    def export(self) -> bytes:
        """As ONNX, with the inputs and outputs that `assessment.model` names."""


Fit = Callable[[Samples, Integers, int], Model]
"""Takes the texts, their levels counted from 0, and the number of levels."""

"""Puts features on one scale, and keeps an odd text's extreme values from running away with it."""

from typing import NamedTuple

import numpy as np

from isoline.assessment.inputs import Matrix
from isoline.research.writers.graph import Graph

LIMIT = 3.0
"""In standard deviations."""


class Scaling(NamedTuple):
    means: Matrix
    spreads: Matrix

    @classmethod
    def of(cls, rows: Matrix) -> "Scaling":
        return cls(rows.mean(0), np.where(np.ptp(rows, axis=0) > 0, rows.std(0), np.float32(1)))

    def apply(self, rows: Matrix) -> Matrix:
        return np.clip((rows - self.means) / self.spreads, -LIMIT, LIMIT)

    def write(self, graph: Graph, rows: str) -> str:
        scaled = graph.add("Div", graph.add("Sub", rows, self.means), self.spreads)
        return graph.add("Clip", scaled, -LIMIT, LIMIT)

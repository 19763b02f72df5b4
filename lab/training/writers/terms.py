"""What the link to the CEFR reads of a text.

A correct sentence adds to the counts and lowers the rates of errors, so it cannot cost a level.
That is not true of the traits, which is one reason that they are left out. The other is that
examiners of short answers and of essays disagree most about texts with the same traits.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from isoline.assessment.inputs import Matrix
from isoline.assessment.model import TEXT
from isoline.research.writers.graph import Graph
from isoline.scoring.calibration import Floats

_CURVES = {"Log": np.log, "Sqrt": np.sqrt}


class Term(NamedTuple):
    feature: str
    direction: int
    ceiling: float
    offset: float = 0.0
    """Added before the curve, so that the first of a count is no great leap."""
    curve: str = "Sqrt"

    def of(self, values: Floats) -> Floats:
        return np.asarray(_CURVES[self.curve](np.minimum(values, self.ceiling) + self.offset))

    def write(self, graph: Graph, names: Sequence[str]) -> str:
        value = graph.add("MatMul", TEXT, (np.array(names) == self.feature)[:, None])
        return graph.add(
            self.curve, graph.add("Add", graph.add("Min", value, self.ceiling), self.offset)
        )


TERMS = (
    Term("different_words", 1, 110, 1, "Log"),
    Term("expected_grammar_errors", -1, 15),
    Term("expected_spelling_errors", -1, 15),
    Term("expected_punctuation_errors", -1, 15),
    Term("hard_grammar_used", 1, 12, 0.5),
    Term("hard_words_used", 1, 50, 0.5),
)
FEATURES = tuple(term.feature for term in TERMS)
DIRECTIONS = tuple(term.direction for term in TERMS)


def link_terms(values: Matrix) -> Floats:
    """`values` are those of `FEATURES`."""
    columns = zip(TERMS, values.T.astype(float), strict=True)
    return np.column_stack([term.of(column) for term, column in columns])

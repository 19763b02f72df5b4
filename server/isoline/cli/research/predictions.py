"""Writes the level that each text got from a model that had not seen it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path

from isoline.assessment.model import nearest_levels
from isoline.cli.research import METHODS
from isoline.cli.research.rows import Row, writer_for
from isoline.research.columns import OtherColumns
from isoline.research.writers.corpus import Corpus
from isoline.research.writers.study import LENGTH_ONLY, Study
from isoline.scoring.calibration import Floats


def _result_headings(methods: Sequence[str]) -> list[str]:
    stems = (method.replace("-", "_").replace(" ", "_") for method in methods)
    return ["fold", "true_level", *(f"{stem}_{x}" for stem in stems for x in ("level", "score"))]


_EVERY_RESULT = _result_headings([*METHODS, LENGTH_ONLY])


class Predictions:
    def __init__(self, path: Path, corpus: Corpus, text_column: str) -> None:
        """Whatever can be wrong with `path` is found here, before the work starts."""
        self._examples = corpus.examples
        records = (example.record for example in corpus.examples)
        self._others = OtherColumns(records, text_column, ["name", *_EVERY_RESULT])
        self._write = writer_for(path, "predictions", self._are_own, corpus.files)

    def write(self, study: Study, held_out: Mapping[str, Floats]) -> None:
        headings = ["name", *self._others.headings, *_result_headings(list(held_out))]
        self._write(headings, self._rows(study, held_out))

    def _are_own(self, headings: Sequence[str]) -> bool:
        rest = self._others.after(headings[1:])
        return headings[:1] == ["name"] and "fold" in rest and set(rest) <= set(_EVERY_RESULT)

    def _rows(self, study: Study, held_out: Mapping[str, Floats]) -> Iterator[Row]:
        """In the order of the user's corpus, which is not that of the study."""
        rows = {example.place: row for row, example in enumerate(study.corpus.examples)}
        folds = {row: fold for fold, (_, held) in enumerate(study.folds, 1) for row in held}
        given = [(nearest_levels(pairs[:, 0]), pairs[:, 0]) for pairs in held_out.values()]
        for example in self._examples:
            if (row := rows.get(example.place)) is None:
                continue
            results = ((study.corpus.labels[ns[row]], float(scores[row])) for ns, scores in given)
            known = example.name, *self._others.cells(example.record), folds[row], example.label
            yield [*known, *chain.from_iterable(results)]

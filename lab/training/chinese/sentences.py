"""Trains the Chinese sentence model on the Grammar Wiki's sentences and on our own.

The Wiki grades a grammar point, and keeps the rest of each example simple. So it teaches what makes
one sentence harder than another, and our own sentences, which run from A1 to C2, set the scale.
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgpack
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import lsq_linear
from sklearn.model_selection import GroupKFold

from isoline.base.packs import open_pack
from isoline.languages.zh import CHINESE
from isoline.languages.zh.dictionary import Dictionary, open_dictionary
from isoline.languages.zh.features.tables import PACK_NAME
from isoline.languages.zh.model import NAMES, WEIGHTS, ChineseModel, describe, markers, weight_of
from isoline.languages.zh.reading import Clause, read
from isoline.research.manifest import seal
from isoline.scoring.calibration import Floats
from lab.training.chinese import sets

_N_FOLDS = 5
_PENALTY = 15
_OWN_WEIGHT = 4
_FEWEST_SENTENCES = 5
_COVERAGE = 0.8
_CLEAR_ENOUGH = 0.75
"""A delta is a clear change once it orders sentences of two levels rightly this often."""


class Design(NamedTuple):
    """One row a sentence: the mean of its clauses' features, and then of their markers."""

    sentences: list[list[Clause]]
    rows: Floats
    markers: list[str]
    levels: Floats
    groups: list[str]
    is_own: NDArray[np.bool_]

    @classmethod
    def of(
        cls, wiki: sets.GradedSentences, own: sets.GradedSentences, dictionary: Dictionary
    ) -> "Design":
        sentences = [read(parse, dictionary) for parse in wiki.parses + own.parses]
        counts = Counter(m for clauses in sentences for m in set().union(*map(markers, clauses)))
        kept = sorted(marker for marker, n in counts.items() if n >= _FEWEST_SENTENCES)
        rows = np.array([_row(clauses, kept) for clauses in sentences])
        is_own = np.arange(len(rows)) >= len(wiki.parses)
        levels, groups = np.r_[wiki.levels, own.levels], wiki.groups + own.groups
        return cls(sentences, rows, kept, levels, groups, is_own)

    def fit(self, taught: NDArray[np.intp]) -> ChineseModel:
        """Ridge regression with an intercept for each source. No count may lower the score, since
        a negative weight would make the longest and hardest clauses look easy."""
        rows, levels, is_own = self.rows[taught], self.levels[taught], self.is_own[taught]
        centred = np.c_[rows, levels]
        for source, weight in ((is_own, _OWN_WEIGHT), (~is_own, 1)):
            centred[source] = (centred[source] - centred[source].mean(0)) * weight**0.5
        inputs, is_count = centred[:, :-1], np.arange(rows.shape[1]) < len(NAMES)
        spread = np.where(is_count, inputs.var(0), 1)
        root = np.linalg.cholesky(inputs.T @ inputs + np.diag(_PENALTY * spread + 1e-6))
        aim = np.linalg.solve(root, inputs.T @ centred[:, -1])
        weights = lsq_linear(root.T, aim, (np.where(is_count, 0, -np.inf), np.inf), "bvls").x
        intercept = round(float(np.mean(levels[is_own] - rows[is_own] @ weights)), 4)
        rounded = weights.round(4).tolist()
        of_markers = dict(zip(self.markers, rounded[len(NAMES) :], strict=True))
        return ChineseModel(intercept, rounded[: len(NAMES)], of_markers)

    def held_out_scores(self) -> Floats:
        """No grammar point is in two folds."""
        scores = np.zeros(len(self.rows))
        for taught, held in GroupKFold(_N_FOLDS).split(self.rows, groups=self.groups):
            model = self.fit(taught)
            scores[held] = [model.score(self.sentences[number]) for number in held]
        return scores


def build_sentences(data: Path, models: Path) -> None:
    design = Design.of(sets.wiki_sentences(data), sets.own_sentences(), open_dictionary(models))
    model = design.fit(np.arange(len(design.rows)))
    folder = models / CHINESE
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS).write_bytes(msgpack.packb(model._asdict()))
    # Only the Wiki's levels come from people.
    held_out, levels = design.held_out_scores()[~design.is_own], design.levels[~design.is_own]
    calibration = {
        "half_range": round(float(np.quantile(np.abs(held_out - levels), _COVERAGE)), 2),
        "noise": round(_noise(held_out, levels), 2),
        # With no graded Chinese documents to fit on, a document scores its sentences' mean.
        "document_slope": 1,
        "document_intercept": 0,
    }
    parameters = {**sets.PARSER.record(), "calibration": calibration}
    tables = open_pack(models / PACK_NAME)
    seal(folder, feature_names=NAMES, requires=[tables], parameters=parameters)


def _row(clauses: Sequence[Clause], kept: Sequence[str]) -> Floats:
    rows = [[*describe(c), *map(set(markers(c)).__contains__, kept)] for c in clauses]
    return np.asarray(np.average(rows, 0, list(map(weight_of, clauses))))


def _noise(scores: Floats, levels: Floats) -> float:
    """Fit P(right order) = 1 / (1 + exp(-k |delta|)), and solve it for `_CLEAR_ENOUGH`."""
    one, other = np.random.default_rng(0).integers(len(levels), size=(2, 20_000))
    gains = (scores[one] - scores[other])[levels[one] > levels[other]]
    slopes = np.arange(0.5, 20, 0.1)
    slope = slopes[np.logaddexp(0, -slopes[:, None] * gains).sum(1).argmin()]
    return float(np.log(_CLEAR_ENOUGH / (1 - _CLEAR_ENOUGH)) / slope)

"""Trains the model of Chinese learners' levels on TOCFL."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from isoline.assessment.assessor import SHIPPED_PACKS
from isoline.assessment.essays import Essay
from isoline.base.errors import InputError
from isoline.base.packs import open_pack
from isoline.languages.catalog import features_of
from isoline.languages.zh import CHINESE
from isoline.languages.zh.features.tables import PACK_NAME, chinese_tables
from isoline.research.writers.corpus import Corpus
from isoline.research.writers.packing import write_pack
from isoline.research.writers.samples import Samples
from isoline.research.writers.study import Study
from lab.training.chinese import sets
from lab.training.chinese.ordinal import Boundaries, Marks, held_out_scores, within
from lab.training.datasets import read_rows

N_FOLDS = 5

_MIN_WORDS = 30
_TERMS = "The Chinese model learnt from the TOCFL corpus, which states no licence: research only."


def samples_of(essays: Sequence[Essay]) -> Samples:
    return Samples.measure(essays, tuple(features_of(CHINESE)))


def first_half(essay: Essay) -> Essay:
    return replace(essay, sentences=essay.sentences[: (len(essay.sentences) + 1) // 2])


def marks_of(data: Path, corpus: Corpus, essays: Sequence[Essay]) -> Marks:
    """An essay's merit is its exam score and the scarcity of its errors, in equal parts."""
    rows = read_rows(data, sets.TOCFL)
    tasks = np.unique([row["prompt"] + row["level"] for row in rows], return_inverse=True)[1]
    rates = [len(row["errors"]) / essay.n_words for row, essay in zip(rows, essays, strict=True)]
    parts = within(np.c_[[row["score"] for row in rows], -np.sqrt(rates)], tasks)
    merits = (parts / parts.std(0)).sum(1)
    return Marks(corpus.levels, merits / merits.std(), tasks)


def build_writers(data: Path, models: Path) -> None:
    # Features are measured with the installed tables, wherever the new packs go.
    if open_pack(models / PACK_NAME).identity != chinese_tables().pack.identity:
        raise InputError(f"install the new {PACK_NAME} from {models}, and then build again")
    corpus, essays = sets.tocfl(data)
    study = Study(corpus, essays, samples_of(essays), N_FOLDS)
    marks = marks_of(data, corpus, essays)
    # Users' texts do not keep to the length that each exam sets, so the range must hold without it.
    halves = samples_of(list(map(first_half, essays)))
    scores = held_out_scores(study.samples, marks, study.folds, halves)
    ratings = (marks.levels + 1).astype(float)
    write_pack(
        models / SHIPPED_PACKS[CHINESE],
        Boundaries(study.samples, marks).export(),
        study.samples,
        labels=corpus.labels,
        ratings=ratings,
        misses=(scores - ratings).ravel(),
        min_words=_MIN_WORDS,
        terms=_TERMS,
        models=models,
        parser=sets.PARSER,
    )

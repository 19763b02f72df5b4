"""Trains the model of Chinese learners' levels on TOCFL, by the means of `lsp train`."""

from collections.abc import Sequence
from pathlib import Path

from isoline.assessment.assessor import SHIPPED_PACKS
from isoline.assessment.essays import Essay
from isoline.base.errors import InputError
from isoline.base.packs import open_pack
from isoline.languages.catalog import features_of
from isoline.languages.zh import CHINESE
from isoline.languages.zh.features.tables import PACK_NAME, chinese_tables
from isoline.research.writers.corpus import Corpus
from isoline.research.writers.methods import method_named
from isoline.research.writers.packing import write_pack
from isoline.research.writers.samples import Samples
from isoline.research.writers.study import Study
from lab.training.chinese import sets

METHOD = "logistic"

_N_FOLDS = 5
_MIN_WORDS = 30
_TERMS = "The Chinese model learnt from the TOCFL corpus, which states no licence: research only."


def study_of(corpus: Corpus, essays: Sequence[Essay]) -> Study:
    return Study(corpus, essays, Samples.measure(essays, tuple(features_of(CHINESE))), _N_FOLDS)


def build_writers(data: Path, models: Path) -> None:
    # Features are measured with the installed tables, wherever the new packs go.
    if open_pack(models / PACK_NAME).identity != chinese_tables().pack.identity:
        raise InputError(f"install the new {PACK_NAME} from {models}, and then build again")
    study, method = study_of(*sets.tocfl(data)), method_named(METHOD)
    scores, ratings = study.cross_validate(method, study.folds).T
    write_pack(
        models / SHIPPED_PACKS[CHINESE],
        method.train(study.samples, study.levels, study.n_levels).model.export(),
        study.samples,
        labels=study.corpus.labels,
        ratings=ratings,
        misses=scores - ratings,
        min_words=_MIN_WORDS,
        terms=_TERMS,
        models=models,
        parser=sets.PARSER,
    )

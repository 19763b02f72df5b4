"""Reads and measures the corpus of `lsp train` or `lsp rank-features`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from isoline.assessment.essays import Essay, read_essays
from isoline.base.errors import InputError, ModelError
from isoline.base.language_codes import ENGLISH, name_of
from isoline.cli.extras import needing
from isoline.cli.options import given
from isoline.cli.progress import tracked
from isoline.cli.research.texts import LABEL_COLUMN, TEXT_COLUMN
from isoline.cli.terminal import complain
from isoline.languages.feature_sets import choose
from isoline.languages.raters import Raters
from isoline.languages.registry import language_for, languages_of
from isoline.parsing.choice import ParserChoice
from isoline.project.discovery import settings_for
from isoline.research.levels import Scheme
from isoline.research.writers.corpus import Corpus, read_corpus
from isoline.research.writers.methods import Method, method_named
from isoline.research.writers.study import Study
from isoline.scoring.disk_cache import DiskCache

_TEXTS_TO_DETECT_BY = 50

progress = partial(tracked, in_logs=True)


class Plan(NamedTuple):
    corpus: Path
    features: Sequence[str]
    window: int | None
    text_column: str | None
    label_column: str | None
    group_column: str | None
    levels: str | None
    merge: Sequence[str]
    drop: Sequence[str]
    n_folds: int
    language: str | None
    parser: str | None


def open_methods(names: Sequence[str], selects: bool) -> dict[str, Method]:
    with needing("train"):
        return {name: method_named(name, selects) for name in names}


def read(plan: Plan) -> Corpus:
    columns = plan.text_column or TEXT_COLUMN, plan.label_column or LABEL_COLUMN, plan.group_column
    corpus = read_corpus(plan.corpus, *columns, Scheme(plan.levels, plan.merge, plan.drop))
    for note in corpus.notes:
        complain(note, is_error=False)
    corpus.check_size(plan.n_folds)
    return corpus


def prepare(
    plan: Plan, corpus: Corpus, methods: Sequence[Method], cache: DiskCache | None
) -> Study:
    with_contours = any(method.reads_contours for method in methods)
    settings = settings_for(plan.corpus, given(language=plan.language, parser=plan.parser))
    parser = language_for(settings.language or _detected(corpus)).choose_parser(settings.parser)
    if parser.missing:
        raise ModelError(parser.missing)
    by_default = "cocogen" if with_contours and parser.language == ENGLISH else "all"
    columns = choose(plan.features or [by_default], parser.language)
    texts = ((example.text, example.format) for example in corpus.examples)
    parsed = read_essays(Raters(cache, with_levels=False), texts, parser.language, settings.parser)
    essays = list(progress(parsed, "Parsing", "texts", len(corpus.examples)))
    corpus, essays = _readable(corpus, essays, parser)
    corpus.check_size(plan.n_folds)
    n_flat = sum(len(essay.sentences) <= (plan.window or 1) for essay in essays)
    if (with_contours or plan.window) and 2 * n_flat > len(essays):
        complain(f"{n_flat} of {len(essays)} texts fit in one window, so have no contour", False)
    measuring = partial(progress, doing="Measuring", unit="texts", total=len(essays))
    return Study.of(corpus, essays, columns, plan.n_folds, with_contours, plan.window, measuring)


def _readable(
    corpus: Corpus, essays: Sequence[Essay], parser: ParserChoice
) -> tuple[Corpus, list[Essay]]:
    examples, kept, left_out = [], [], []
    for example, essay in zip(corpus.examples, essays, strict=True):
        if essay.parser == parser and len(essay.sentences) >= max(essay.n_unread, 1):
            examples.append(example)
            kept.append(essay)
        else:
            left_out.append(example.place)
    language = name_of(parser.language)
    if len(left_out) > len(examples):
        raise InputError(f"most texts are not in {language}; name their language with --language")
    for place in left_out:
        complain(f"{place} is left out: it is empty or not in {language}", is_error=False)
    return replace(corpus, examples=examples), kept


def _detected(corpus: Corpus) -> str:
    extractions = (e.format.extract(e.text, True) for e in corpus.examples[:_TEXTS_TO_DETECT_BY])
    found = Counter(x for one in extractions for x in languages_of(one.sentences, None))
    return max(found, key=found.__getitem__, default=ENGLISH)

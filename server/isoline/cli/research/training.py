"""`lsp train` and `lsp rank-features`."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from isoline.assessment.essays import read_essays
from isoline.base.errors import InputError, ModelError
from isoline.base.language_codes import ENGLISH, name_of
from isoline.base.wording import plural
from isoline.cli.extras import needing
from isoline.cli.options import given
from isoline.cli.progress import tracked
from isoline.cli.research.rows import print_aligned, print_csv
from isoline.cli.research.texts import TEXT_COLUMN
from isoline.cli.terminal import bold, complain, printable, say, say_wrapped
from isoline.languages.feature_sets import choose
from isoline.languages.raters import Raters
from isoline.languages.registry import language_for, languages_of
from isoline.project.discovery import settings_for
from isoline.research import agreement
from isoline.research.figures import Figure
from isoline.research.writers.corpus import Corpus, read_corpus
from isoline.research.writers.methods import Method, make_folds, method_named
from isoline.research.writers.packing import pack_destination
from isoline.research.writers.ranking import Ranked, Standing, rank_features, standings
from isoline.research.writers.samples import Samples
from isoline.research.writers.selecting import select_features
from isoline.research.writers.study import LENGTH_ONLY, Study, figures_of, leads_of
from isoline.scoring.calibration import Floats
from isoline.scoring.disk_cache import DiskCache

_DEFAULT_ROUNDS = 10
_TEXTS_TO_DETECT_BY = 50
_WITH_INTERVALS = ("exact", "adjacent", "qwk")
"""The others have theirs only in JSON, so that the table fits a terminal."""


class Plan(NamedTuple):
    corpus: Path
    text_column: str | None
    label_column: str
    group_column: str | None
    levels: str | None
    n_folds: int
    language: str | None
    parser: str | None


_tracked = partial(tracked, in_logs=True)


def train(
    plan: Plan,
    names: Sequence[str],
    features: list[str] | None,
    selects: bool,
    output: Path | None,
    saves_any: bool,
    format: str,
    cache: DiskCache | None,
) -> None:
    if output:
        pack_destination(output).check()
    methods = _methods(names, selects)
    study = _prepare(plan, features, list(methods.values()), cache)
    held_out = {
        name: study.cross_validate(method, _tracked(study.folds, name, "folds", len(study.folds)))
        for name, method in methods.items()
    }
    best = max(held_out, key=lambda name: agreement.quadratic_kappa(held_out[name]))
    held_out[LENGTH_ONLY] = study.baseline()
    equations = []
    shortcoming = None if saves_any else study.shortcoming(held_out[best])
    if output and not shortcoming:
        sources = study.corpus.files
        with pack_destination(output).drafting(sources) as draft:
            for name in _tracked([best], "Training", "models", 1):
                equations = study.save(draft, name, methods[name], held_out[name])
    if "lmt" in methods and not equations:
        equations = study.equations(methods["lmt"])
    others = [name for name in held_out if name != best]
    result = {
        "schema": 1,
        "texts": len(study.samples),
        "labels": study.corpus.labels,
        "folds": len(study.folds),
        "best": best,
        "methods": {name: _describe(rows, study.n_levels) for name, rows in held_out.items()},
        "lead_over": {name: _plain(leads_of(held_out[best], held_out[name])) for name in others},
        "selected": select_features(study.samples, study.levels) if selects else [],
        "equations": equations,
    }
    if format == "json":
        print(json.dumps(result))
    else:
        _print_result(result)
    if output and shortcoming:
        raise InputError(f"{best} is not saved: {shortcoming}; --save-anyway overrules this")
    advice = f"use it with: lsp assess --model {output} FILES"
    complain(f"saved {best}; {advice}" if output else "add --output FOLDER to save a model", False)


def rank(
    plan: Plan,
    name: str,
    features: list[str] | None,
    step: int | None,
    n_repeats: int,
    format: str,
    cache: DiskCache | None,
) -> None:
    method = _methods([name], selects=False)[name]
    study = _prepare(plan, features, [method], cache, in_own_order=True)
    step = step or max(len(study.samples.names) // _DEFAULT_ROUNDS, 1)

    def ranking(seed: int) -> list[Ranked]:
        folds = make_folds(study.levels, study.n_folds, study.corpus.groups, seed)
        ranked = rank_features(method, study.samples, study.levels, study.n_levels, folds, step)
        doing = f"Ranking {seed + 1} of {n_repeats}"
        return list(_tracked(ranked, doing, "features", len(study.samples.names)))

    headings = ["rank", *Standing._fields]
    rows = [(rank, *one) for rank, one in enumerate(standings(map(ranking, range(n_repeats))), 1)]
    if format == "json":
        ranked_rows = [dict(zip(headings, row, strict=True)) for row in rows]
        print(json.dumps({"schema": 1, "ranking": ranked_rows}))
    elif format == "csv":
        print_csv(headings, rows)
    else:
        print_aligned([headings, *(list(map(str, row)) for row in rows)])


def _methods(names: Sequence[str], selects: bool) -> dict[str, Method]:
    with needing("train"):
        return {name: method_named(name, selects) for name in names}


def _prepare(
    plan: Plan,
    features: list[str] | None,
    methods: Sequence[Method],
    cache: DiskCache | None,
    in_own_order: bool = False,
) -> Study:
    with_contours = any(method.reads_contours for method in methods)
    settings = settings_for(plan.corpus, given(language=plan.language, parser=plan.parser))
    corpus = read_corpus(plan.corpus, plan.text_column or TEXT_COLUMN, *plan[2:5])
    if in_own_order:  # So that the order of the user's rows cannot matter.
        in_order = sorted(corpus.examples, key=lambda one: (one.text, one.label, one.group or ""))
        corpus = replace(corpus, examples=in_order)
    for note in corpus.notes:
        complain(note, is_error=False)
    corpus.check_size(plan.n_folds)
    parser = language_for(settings.language or _detected(corpus)).choose_parser(settings.parser)
    if parser.missing:
        raise ModelError(parser.missing)
    by_default = "cocogen" if with_contours and parser.language == ENGLISH else "all"
    columns = choose(features or [by_default], parser.language)
    texts = ((example.text, example.format) for example in corpus.examples)
    read = read_essays(Raters(cache, with_levels=False), texts, parser.language, settings.parser)
    parsed = _tracked(read, "Parsing", "texts", len(corpus.examples))
    examples, essays, left_out = [], [], []
    for example, essay in zip(corpus.examples, parsed, strict=True):
        if essay.parser == parser and len(essay.sentences) >= max(essay.n_unread, 1):
            examples.append(example)
            essays.append(essay)
        else:
            left_out.append(example.place)
    language = name_of(parser.language)
    if len(left_out) > len(examples):
        raise InputError(f"most texts are not in {language}; name their language with --language")
    for place in left_out:
        complain(f"{place} is left out: it is empty or not in {language}", is_error=False)
    corpus = replace(corpus, examples=examples)
    corpus.check_size(plan.n_folds)
    names = tuple(dict.fromkeys(columns.values()))
    samples = Samples.measure(
        _tracked(essays, "Measuring", "texts", len(essays)), names, with_contours
    )
    return Study(corpus, essays, samples, plan.n_folds)


def _detected(corpus: Corpus) -> str:
    extractions = (e.format.extract(e.text, True) for e in corpus.examples[:_TEXTS_TO_DETECT_BY])
    found = Counter(x for one in extractions for x in languages_of(one.sentences, None))
    return max(found, key=found.__getitem__, default=ENGLISH)


def _describe(held_out: Floats, n_levels: int) -> dict[str, Any]:
    matrix = agreement.confusion(held_out, n_levels)
    return {
        "figures": _plain(figures_of(held_out)),
        "levels": agreement.by_level(matrix),
        "confusion": matrix.tolist(),
    }


def _plain(figures: Mapping[str, Figure]) -> dict[str, Any]:
    return {name: {"value": f.value, "interval": f.interval} for name, f in figures.items()}


def _cell(figure: Mapping[str, Any]) -> str:
    return "{:.3f} ({:.2f} to {:.2f})".format(figure["value"], *figure["interval"])


def _print_result(result: Mapping[str, Any]) -> None:
    labels, methods = result["labels"], result["methods"]
    say(bold(f"{plural(result['texts'], 'text')}, {result['folds']} folds, with 95% intervals"))
    rows = [["", *agreement.STATISTICS]]
    for name, method in methods.items():
        figures = method["figures"].items()
        cells = (_cell(f) if key in _WITH_INTERVALS else f"{f['value']:.3f}" for key, f in figures)
        rows.append([name, *cells])
    print_aligned(rows)

    say(f"\n{bold(result['best'])}: its lead is clear where the whole interval is above 0")
    leads = result["lead_over"].items()
    rows = [[name, _cell(lead["exact"]), _cell(lead["qwk"])] for name, lead in leads]
    print_aligned([["lead over", "exact", "qwk"], *rows])

    best = methods[result["best"]]
    say(f"\n{bold(result['best'])}: each true level, and the levels that its texts were given")
    rows = [["", "precision", "recall", "F1", *labels]]
    for label, rates, counts in zip(labels, best["levels"], best["confusion"], strict=True):
        rows.append([label, *(f"{rate:.3f}" for rate in rates.values()), *map(str, counts)])
    print_aligned(rows)
    if result["selected"]:
        say(f"\n{bold('Selected')} on all the texts")
        say_wrapped(", ".join(result["selected"]), "")
    if result["equations"]:
        say(f"\n{bold('lmt')}: a test in brackets is 1 if it holds, and the highest total wins")
        print(*map(printable, result["equations"]), sep="\n")

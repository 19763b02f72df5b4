"""`lsp train` and `lsp rank-features`."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from isoline.base.errors import InputError
from isoline.base.wording import plural
from isoline.cli.research.predictions import Predictions
from isoline.cli.research.preparing import Plan, open_methods, prepare, progress, read
from isoline.cli.research.rows import print_aligned, print_csv
from isoline.cli.research.texts import TEXT_COLUMN
from isoline.cli.terminal import bold, complain, printable, say, say_wrapped
from isoline.research import agreement
from isoline.research.figures import Figure
from isoline.research.writers.packing import pack_destination
from isoline.research.writers.ranking import Ranked, Standing, rank_features, standings
from isoline.research.writers.selecting import select_features
from isoline.research.writers.study import LENGTH_ONLY, figures_of, leads_of
from isoline.scoring.calibration import Floats
from isoline.scoring.disk_cache import DiskCache

_DEFAULT_ROUNDS = 10
_WITH_INTERVALS = ("exact", "adjacent", "qwk")
"""The others have theirs only in JSON, so that the table fits a terminal."""


class Outputs(NamedTuple):
    pack: Path | None
    saves_any: bool
    predictions: Path | None


def train(
    plan: Plan,
    names: Sequence[str],
    selects: bool,
    outputs: Outputs,
    format: str,
    cache: DiskCache | None,
) -> None:
    if output := outputs.pack:
        pack_destination(output).check()
    methods, corpus = open_methods(names, selects), read(plan)
    text_column = plan.text_column or TEXT_COLUMN
    predictions = outputs.predictions and Predictions(outputs.predictions, corpus, text_column)
    study = prepare(plan, corpus, list(methods.values()), cache)
    held_out = {
        name: study.cross_validate(method, progress(study.folds, name, "folds", len(study.folds)))
        for name, method in methods.items()
    }
    best = max(held_out, key=lambda name: agreement.quadratic_kappa(held_out[name]))
    held_out[LENGTH_ONLY] = study.baseline()
    equations = []
    shortcoming = None if outputs.saves_any else study.shortcoming(held_out[best])
    if output and not shortcoming:
        sources = study.corpus.files
        with pack_destination(output).drafting(sources) as draft:
            for name in progress([best], "Training", "models", 1):
                equations = study.save(draft, name, methods[name], held_out[name])
    if predictions:
        predictions.write(study, held_out)
    if "lmt" in methods and not equations:
        equations = study.equations(methods["lmt"])
    others = [name for name in held_out if name != best]
    result = {
        "schema": 1,
        "texts": len(study.samples),
        "labels": study.corpus.labels,
        "folds": len(study.folds),
        "window": plan.window,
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
    step: int | None,
    n_repeats: int,
    format: str,
    cache: DiskCache | None,
) -> None:
    method = open_methods([name], selects=False)[name]
    study = prepare(plan, read(plan), [method], cache)
    step = step or max(len(study.samples.names) // _DEFAULT_ROUNDS, 1)

    def ranking(seed: int) -> list[Ranked]:
        folds = study.folds_by(seed)
        ranked = rank_features(method, study.samples, study.levels, study.n_levels, folds, step)
        doing = f"Ranking {seed + 1} of {n_repeats}"
        return list(progress(ranked, doing, "features", len(study.samples.names)))

    headings = ["rank", *Standing._fields]
    rows = [(rank, *one) for rank, one in enumerate(standings(map(ranking, range(n_repeats))), 1)]
    if format == "json":
        ranked_rows = [dict(zip(headings, row, strict=True)) for row in rows]
        print(json.dumps({"schema": 1, "ranking": ranked_rows}))
    elif format == "csv":
        print_csv(headings, rows)
    else:
        print_aligned([headings, *(list(map(str, row)) for row in rows)])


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
    design = [plural(result["texts"], "text"), f"{result['folds']} folds"]
    design += [f"windows of {plural(result['window'], 'sentence')}"] if result["window"] else []
    say(bold(f"{', '.join(design)}, with 95% intervals"))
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

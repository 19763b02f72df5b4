"""`evaluate` and `build`, whose libraries are optional extras."""

import json
import logging
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from isoline.base.errors import IsolineError
from isoline.base.levels import Level
from isoline.base.wording import listing
from isoline.cli.extras import needing
from isoline.cli.terminal import bold, complain, dim, say
from isoline.research.figures import Figure
from lab.evaluation.records import Records, shortfalls
from lab.evaluation.running import CHECKOUT, measure_sections
from lab.evaluation.sections import SECTIONS


def evaluate(
    data: Path, only: list[str], check: bool, record: bool, format: str, n_jobs: int
) -> int:
    records = Records(CHECKOUT)
    names = only or [name for name in SECTIONS if not (check and records.is_current(name))]
    if unchanged := [name for name in SECTIONS if not only and name not in names]:
        complain(f"unchanged since they were recorded: {', '.join(unchanged)}", is_error=False)
    if names and not data.is_dir():
        raise IsolineError(f"{data} is not a folder, and {listing(names)} must be measured")
    results, has_failed = {}, False
    with needing("train"):
        for name, measured in zip(names, measure_sections(data, names, n_jobs), strict=True):
            results[name] = list(map(asdict, measured.figures))
            if format == "text":
                _print_section(name, measured.figures)
            failures = list(shortfalls(records.promised(name), measured.figures)) if check else []
            for failure in failures:
                complain(failure)
            has_failed |= bool(failures)
            if record and not failures:
                records.write(name, measured)
    if format == "json":
        print(json.dumps({"schema": 1, "sections": results}))
    return int(has_failed)


def build(pack: str, data: Path, models: Path) -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("lab").setLevel(logging.INFO)
    with needing("train"):
        if pack == "parser":
            from lab.training.parser import build_parser

            with TemporaryDirectory() as work:
                build_parser(data, models, Path(work))
        elif pack == "words":
            from lab.training.words import build_words

            build_words(data, models)
        elif pack == "dictionary":
            from lab.training.dictionary import build_dictionary

            build_dictionary(models)
        elif pack == "thesaurus":
            from lab.training.thesaurus import build_thesaurus

            build_thesaurus(models)
        elif pack == "definitions":
            from lab.training.definitions import build_definitions

            build_definitions(models)
        elif pack == "substitutes":
            from lab.training.substitute_fit import fit_substitutes

            say(f"For substitutes/ranking.py: WEIGHTS = {tuple(fit_substitutes(data, models))}")
        elif pack == "tables":
            from lab.training.tables import build_tables

            build_tables(data, models)
        elif pack == "mistakes":
            from lab.training.mistakes.tagger import build_mistakes

            build_mistakes(data, models)
        elif pack == "rewriter":
            from lab.training.rewriter import build_rewriter

            build_rewriter(models)
        elif pack == "chinese":
            from lab.training.chinese import sentences, tables, writers

            tables.build_tables(data, models)
            sentences.build_sentences(data, models)
            writers.build_writers(data, models)
        elif pack == "writers":
            from lab.training.writers.shipped import build_writers

            build_writers(data, models)
        else:
            from lab.training.sentences import build_sentences

            build_sentences(data, models)


def _print_section(name: str, figures: list[Figure]) -> None:
    say(bold(name))
    for figure in figures:
        low, high = figure.interval
        baselines = "".join(f"; {method} {value:.3f}" for method, value in figure.baselines.items())
        details = dim(f"95% {low:.3f} to {high:.3f}; n = {figure.n_items:,}{baselines}")
        say(f"  {figure.name:<56} {figure.value:.3f}  {details}")
        if figure.confusion:
            say("    human \\ ours" + "".join(f"{level:>5}" for level in Level))
            for level, row in zip(Level, figure.confusion, strict=True):
                say(f"    {level:<12}" + "".join(f"{count:>5}" for count in row))

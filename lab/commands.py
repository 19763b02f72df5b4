"""`evaluate` and `build`, whose libraries are optional extras."""

import json
import logging
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from isoline.base.errors import IsolineError
from isoline.base.levels import Level
from isoline.base.packs import SHIPPED
from isoline.base.settings import likely_meaning
from isoline.cli.extras import needing
from isoline.cli.terminal import bold, complain, dim, say, show_status
from isoline.languages.raters import Raters
from isoline.languages.registry import language_for

if TYPE_CHECKING:
    from isoline.research.figures import Figure


def evaluate(data: Path, only: list[str], check: bool, record: bool, format: str) -> int:
    with needing("evaluate"):
        from lab.evaluation import sections

    for name in only:
        if name not in sections.SECTIONS:
            raise IsolineError(f"no section {name!r}; {likely_meaning(name, sections.SECTIONS)}")
    raters = Raters()
    results = {}
    shortfalls: list[str] = []
    for name in only or sections.SECTIONS:
        show_status(f"Measuring {name}…")
        section = sections.SECTIONS[name]
        if missing := language_for(section.language).choose_parser().missing:
            if only:
                raise IsolineError(missing)
            complain(f"{name} is not measured. {missing}", is_error=False)
            continue
        with needing("train"):
            figures = list(section.run(data, raters))
        show_status()
        results[name] = list(map(asdict, figures))
        if check:
            shortfalls += sections.shortfalls(SHIPPED, section, figures)
        if record:
            sections.record(SHIPPED, section, figures)
        if format == "text":
            _print_section(name, figures)
    if format == "json":
        print(json.dumps({"schema": 1, "sections": results}))
    for shortfall in shortfalls:
        complain(shortfall)
    return int(bool(shortfalls))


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
        elif pack == "tables":
            from lab.training.tables import build_tables

            build_tables(data, models)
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


def _print_section(name: str, figures: list["Figure"]) -> None:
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

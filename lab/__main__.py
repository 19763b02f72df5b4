"""`python -m lab`. docs/training.md describes the commands and the data folder."""

import os
import sys
from pathlib import Path

import click

from isoline.base.errors import IsolineError
from isoline.base.packs import SHIPPED
from isoline.cli.terminal import complain
from lab import commands
from lab.evaluation.sections import SECTIONS

DATA = click.argument("data", type=click.Path(path_type=Path))


@click.group()
def lab() -> None:
    """Build and measure Isoline's own model packs. DATA is the data folder."""


@lab.command()
@DATA
@click.option("--only", multiple=True, type=click.Choice(list(SECTIONS)), help="May repeat.")
@click.option("--check", is_flag=True, help="Measure what changed; exit 1 if it is worse.")
@click.option("--record", is_flag=True, help="Write the figures to the cards.")
@click.option("--format", type=click.Choice(["text", "json"]), default="text")
@click.option("--jobs", type=click.IntRange(1), default=1, help="Sections to run at once.")
def evaluate(
    data: Path, only: tuple[str, ...], check: bool, record: bool, format: str, jobs: int
) -> None:
    """Measure the packs against human ratings."""
    sys.exit(commands.evaluate(data, list(only), check, record, format, jobs))


@lab.command()
@click.argument(
    "pack",
    type=click.Choice(
        [
            "parser",
            "words",
            "dictionary",
            "thesaurus",
            "definitions",
            "tables",
            "sentences",
            "substitutes",
            "mistakes",
            "writers",
            "rewriter",
            "chinese",
        ]
    ),
)
@DATA
@click.option("--models", type=click.Path(path_type=Path), default=SHIPPED, help="Where packs go.")
def build(pack: str, data: Path, models: Path) -> None:
    """Rebuild one of the packs."""
    commands.build(pack, data, models)


@lab.command()
@click.argument("part", type=click.Choice(["hard-sentences", "asset", "tsar", "errors"]))
@DATA
@click.option("--sample", type=click.IntRange(1), help="Take this many, by a fixed seed.")
def rewriter(part: str, data: Path, sample: int | None) -> None:
    """Measure the installed rewriter. Its answers are cached, so a run can be resumed."""
    from isoline.advice.rewriter.endpoint import users_endpoint
    from isoline.advice.rewriter.opening import open_rewriter
    from isoline.languages.raters import Raters
    from isoline.scoring.disk_cache import default_folder
    from lab.evaluation.rewriter import PARTS

    if endpoint := users_endpoint():
        complain(endpoint.notice, is_error=False)
    with open_rewriter(endpoint, default_folder()) as opened:
        for line in PARTS[part](data, Raters(), opened, sample):
            click.echo(line)


@lab.command()
@click.argument("part", type=click.Choice(["order", "asag", "ellipse", "merlin"]))
@DATA
def contours(part: str, data: Path) -> None:
    """Compare the model of contours with the model of their means. It needs torch."""
    from lab.evaluation.contours import PARTS

    for line in PARTS[part](data):
        click.echo(line)


if __name__ == "__main__":
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # For the sections' processes.
    try:
        lab(prog_name="python -m lab")
    except IsolineError as error:
        complain(str(error))
        sys.exit(2)

"""The commands that assess writers and measure texts. Each imports its work only when it runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click import argument, option

from isoline.cli import options
from isoline.cli.options import PATH, POSITIVE, given, open_cache

_METHODS = click.Choice(
    ["ridge", "logistic", "tree", "forest", "bayes", "lmt", "gru", "gru-means"],
)

_features = option(
    "--features",
    multiple=True,
    metavar="NAMES",
    help="Features, families or sets (l2sca, lca, cocogen, santos, all), with commas between.",
)
_text_column = option(
    "--text-column", metavar="NAME", help="The column that holds the texts; text if unset."
)
_language = option(
    "--language", metavar="CODE", help="Such as de. English and Chinese are detected if unset."
)
_parser = option("--parser", metavar="NAME", help="spacy, stanza, or an installed spaCy pipeline.")


def _corpus(command: Callable[..., Any]) -> Callable[..., Any]:
    """The fields of `training.Plan`."""
    decorators = [
        argument("corpus", type=PATH),
        _text_column,
        option(
            "--label-column",
            default="level",
            metavar="NAME",
            help="The column that holds the levels.",
        ),
        option(
            "--group-column",
            metavar="NAME",
            help="Keep texts with one prompt or writer in one fold.",
        ),
        option(
            "--levels",
            metavar="LOW,…,HIGH",
            help="The labels in order, unless they are CEFR or numbers.",
        ),
        option(
            "--folds",
            "n_folds",
            type=click.IntRange(min=2),
            default=5,
            metavar="N",
            help="Folds to cross-validate over; 5 if unset.",
        ),
        _language,
        _parser,
    ]
    for decorate in reversed(decorators):
        command = decorate(command)
    return command


def register(app: click.Group) -> None:
    for command in (assess, features, train, rank_features):
        app.add_command(command)


@click.command()
@options.paths
@option("--model", type=PATH, metavar="FOLDER", help="A pack that `lsp train` wrote.")
@options.formats("csv", "json")
@option("--pages", type=PATH, metavar="FOLDER", help="Write a page to print for each writer.")
@_text_column
@_language
@_parser
@options.no_cache
def assess(
    paths: tuple[Path, ...],
    model: Path | None,
    format: str,
    pages: Path | None,
    text_column: str | None,
    no_cache: bool,
    **reading: str | None,
) -> int:
    """Estimate each writer's level, and mark and correct their errors.

    PATHS are files, folders, or tables of texts; - is standard input.
    """
    from isoline.cli.research.assessing import run

    flags = given(model=model and str(model), **reading)
    return run(list(paths), flags, format, pages, text_column, open_cache(no_cache))


@click.command()
@options.paths
@_features
@option(
    "--per",
    type=click.Choice(["text", "sentence", "window"]),
    default="text",
    help="What each row describes.",
)
@option("--window", type=POSITIVE, metavar="N", help="Sentences in a window; 5 unless configured.")
@option("--output", "-o", type=PATH, help="A .csv, .jsonl or .parquet file to write.")
@option("--plot", type=PATH, help="Draw the contours in this .png, .svg or .pdf file.")
@_text_column
@_language
@_parser
@options.no_cache
def features(
    paths: tuple[Path, ...],
    features: tuple[str, ...],
    per: str,
    window: int | None,
    output: Path | None,
    plot: Path | None,
    text_column: str | None,
    no_cache: bool,
    **reading: str | None,
) -> int:
    """Measure complexity and accuracy by text, sentence or window.

    PATHS are files, folders, or tables of texts; - is standard input.
    """
    from isoline.cli.research.measuring import run

    cache, flags = open_cache(no_cache), given(window=window, **reading)
    return run(list(paths), list(features), per, flags, output, plot, text_column, cache)


@click.command()
@option("--output", "-o", type=PATH, metavar="FOLDER", help="Where to save the best model.")
@option("--save-anyway", is_flag=True, help="Save it even if it does not beat the baselines.")
@option("--method", type=_METHODS, multiple=True, help="Repeat it to compare; ridge if unset.")
@_features
@option("--select", is_flag=True, help="Keep only what correlation-based selection picks.")
@_corpus
@options.formats("json")
@options.no_cache
def train(
    output: Path | None,
    save_anyway: bool,
    method: tuple[str, ...],
    features: tuple[str, ...],
    select: bool,
    format: str,
    no_cache: bool,
    **plan: Any,
) -> None:
    """Train a model of writers' levels on your own labelled texts.

    CORPUS is a table, or a folder that holds a folder for each level.
    """
    from isoline.cli.extras import needing

    with needing("research"):
        from isoline.cli.research import training

        names, cache = method or ["ridge"], open_cache(no_cache)
        training.train(
            training.Plan(**plan), names, list(features), select, output, save_anyway, format, cache
        )


@click.command()
@option("--method", type=_METHODS, default="ridge", help="The model to prune; ridge if unset.")
@_features
@option(
    "--step", type=POSITIVE, metavar="N", help="Features to remove in each round; a tenth if unset."
)
@option("--repeats", type=POSITIVE, default=5, metavar="N", help="Rankings to make; 5 if unset.")
@_corpus
@options.formats("csv", "json")
@options.no_cache
def rank_features(
    method: str,
    features: tuple[str, ...],
    step: int | None,
    repeats: int,
    format: str,
    no_cache: bool,
    **plan: Any,
) -> None:
    """Rank features by how much a model of your texts depends on them.

    CORPUS is a table, or a folder that holds a folder for each level.
    """
    from isoline.cli.extras import needing

    with needing("research"):
        from isoline.cli.research import training

        cache = open_cache(no_cache)
        training.rank(training.Plan(**plan), method, list(features), step, repeats, format, cache)

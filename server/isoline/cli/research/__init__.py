"""The commands that assess writers and measure texts. Each imports its work only when it runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click import argument, option

from isoline.cli import options
from isoline.cli.options import PATH, POSITIVE, given, open_cache

METHODS = (
    *("ridge", "logistic", "tree", "forest", "bayes", "lmt"),
    *("gru", "gru-means", "kerz", "kerz-means"),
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


def _together(*decorators: options.Decorator) -> options.Decorator:
    def decorate_all(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorate in reversed(decorators):
            command = decorate(command)
        return command

    return decorate_all


_levels = _together(
    option("--label-column", metavar="NAME", help="The column of levels; level if unset."),
    option(
        "--levels",
        metavar="LOW,…,HIGH",
        help="The labels in order, unless they are CEFR or numbers.",
    ),
    option(
        "--merge", multiple=True, metavar="LEVELS", help="Make one level, as in C1,C2. May repeat."
    ),
    option("--drop", multiple=True, metavar="LEVELS", help="Leave out the texts at these levels."),
)
# The fields of `preparing.Plan`.
_plan = _together(
    argument("corpus", type=PATH),
    _features,
    option("--window", type=POSITIVE, metavar="N", help="Measure in windows of N sentences."),
    _text_column,
    _levels,
    option(
        "--group-column", metavar="NAME", help="Keep texts with one prompt or writer in one fold."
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
)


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
@option("--plot", type=PATH, help="Draw the contours, by level, in this .png, .svg or .pdf file.")
@_levels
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
    label_column: str | None,
    levels: str | None,
    merge: tuple[str, ...],
    drop: tuple[str, ...],
    text_column: str | None,
    no_cache: bool,
    **reading: str | None,
) -> int:
    """Measure complexity and accuracy by text, sentence or window.

    PATHS are files, folders, or tables of texts; - is standard input.
    """
    from isoline.cli.research.measuring import Plotting, run
    from isoline.research.levels import Scheme

    cache, flags = open_cache(no_cache), given(window=window, **reading)
    plotting = Plotting(plot, label_column, Scheme(levels, merge, drop))
    return run(list(paths), features, per, flags, output, plotting, text_column, cache)


@click.command()
@option("--output", "-o", type=PATH, metavar="FOLDER", help="Where to save the best model.")
@option("--save-anyway", is_flag=True, help="Save it even if it does not beat the baselines.")
@option(
    "--predictions",
    type=PATH,
    help="A .csv, .jsonl or .parquet file for each text's held-out level.",
)
@option(
    "--method",
    type=click.Choice(METHODS),
    multiple=True,
    help="Repeat it to compare; ridge if unset.",
)
@option("--select", is_flag=True, help="Keep only what correlation-based selection picks.")
@_plan
@options.formats("json")
@options.no_cache
def train(
    output: Path | None,
    save_anyway: bool,
    predictions: Path | None,
    method: tuple[str, ...],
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
        from isoline.cli.research import preparing, training

        names, outputs = method or ["ridge"], training.Outputs(output, save_anyway, predictions)
        training.train(preparing.Plan(**plan), names, select, outputs, format, open_cache(no_cache))


@click.command()
@option(
    "--method",
    type=click.Choice(METHODS),
    default="ridge",
    help="The model to prune; ridge if unset.",
)
@option(
    "--step", type=POSITIVE, metavar="N", help="Features to remove in each round; a tenth if unset."
)
@option("--repeats", type=POSITIVE, default=5, metavar="N", help="Rankings to make; 5 if unset.")
@_plan
@options.formats("csv", "json")
@options.no_cache
def rank_features(
    method: str,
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
        from isoline.cli.research import preparing, training

        training.rank(preparing.Plan(**plan), method, step, repeats, format, open_cache(no_cache))

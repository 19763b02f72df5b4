"""Arguments that several commands share. Importing this must stay cheap."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from isoline.base.levels import Target, parse_target
from isoline.base.settings import PRESETS

if TYPE_CHECKING:
    from isoline.scoring.disk_cache import DiskCache

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

# A file that cannot be read is reported with the results, so that the others are still checked.
PATH = click.Path(readable=False, path_type=Path)
POSITIVE = click.IntRange(min=1)


def level_option(name: str, help: str, read: Callable[[str], Target] = parse_target) -> Decorator:
    def parse(context: click.Context, option: click.Parameter, value: str | None) -> Target | None:
        try:
            return None if value is None else read(value)
        except ValueError as error:
            raise click.BadParameter(str(error)) from error

    return click.option(name, metavar="LEVEL", callback=parse, help=help)


def formats(*others: str) -> Decorator:
    choice = click.Choice(["text", *others])
    return click.option("--format", type=choice, default="text", help="How to print the results.")


paths = click.argument("paths", nargs=-1, required=True, type=PATH)
file = click.argument("file", type=PATH)
target = level_option(
    "--target",
    "The readers' level, A1 to C2 or HSK1 to HSK9. "
    "Outranks the configuration; B2 if neither sets it.",
)
reader = click.option(
    "--reader", metavar="PROFILE", help="One particular reader. Outranks the configuration."
)
preset = click.option(
    "--preset", type=click.Choice(list(PRESETS)), help="Further rules. Outranks the configuration."
)
jobs = click.option(
    "--jobs", type=POSITIVE, metavar="N", help="Processes to use; one a core if unset."
)
no_cache = click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
since = click.option(
    "--since", metavar="GIT_REF", help="Look only at what has changed since this commit."
)


def given(**flags: Any) -> dict[str, Any]:
    """The settings that the command line sets."""
    return {name: value for name, value in flags.items() if value is not None}


def open_cache(no_cache: bool) -> "DiskCache | None":
    from isoline.scoring.disk_cache import DiskCache, default_folder

    return None if no_cache else DiskCache(default_folder())

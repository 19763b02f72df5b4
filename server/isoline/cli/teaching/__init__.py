"""`lsp profile` and `lsp glossary`. Each imports its work only when it runs."""

from pathlib import Path

import click
from click import option

from isoline.base.levels import Level
from isoline.cli import options
from isoline.cli.options import PATH, POSITIVE, given, open_cache


@click.command()
@options.paths
@options.target
@options.reader
@options.formats("json")
@options.no_cache
def profile(
    paths: tuple[Path, ...], target: Level | None, reader: str | None, format: str, no_cache: bool
) -> int:
    """Show a text's words by level, its grammar and its reading time.

    Several texts are listed in a table, easiest first.
    """
    from isoline.cli.teaching.profiles import run

    return run(list(paths), given(target=target, reader=reader), format, open_cache(no_cache))


def glossary_command(top: int | None) -> click.Command:
    """A class's handout is whole, and one reader's list is short."""

    @click.command()
    @options.file
    @options.target
    @options.reader
    @option(
        "--top",
        type=POSITIVE,
        default=top,
        metavar="N",
        help=f"How many words to list; {top or 'all'} if unset.",
    )
    @option(
        "--format",
        type=click.Choice(["text", "json", "html", "csv", "anki"]),
        help="If unset: text, or what the output's name ends in.",
    )
    @option("--output", "-o", type=PATH, help="Write the html, csv or anki format to this file.")
    @options.no_cache
    def glossary(
        file: Path,
        target: Level | None,
        reader: str | None,
        top: int | None,
        format: str | None,
        output: Path | None,
        no_cache: bool,
    ) -> None:
        """List a text's hard words and phrases, with their meanings."""
        from isoline.cli.teaching.glossaries import run

        run(file, given(target=target, reader=reader), top, format, output, open_cache(no_cache))

    return glossary

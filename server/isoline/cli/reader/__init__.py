"""The `lsp reader` commands and their options. Each imports its work only when it runs."""

from pathlib import Path

import click
from click import argument, option

from isoline.base.levels import Level, parse_level
from isoline.cli import options
from isoline.cli.options import PATH, POSITIVE
from isoline.cli.teaching import glossary_command

_top = option(
    "--top", type=POSITIVE, default=20, metavar="N", help="How many to list; 20 if unset."
)


@click.group("reader")
def reader_commands() -> None:
    """Keep a profile of the words that one reader knows.

    The profile is the one given with --reader, or else the configuration's `reader`.
    """


@reader_commands.command()
@argument("profile", type=PATH)
@options.level_option("--level", "The reader's level, A1 to C2; B1 if unset.", parse_level)
@option("--name", default="The reader", help="What messages call the reader.")
def create(profile: Path, level: Level | None, name: str) -> None:
    """Start a profile in a new file."""
    from isoline.cli.reader.profiles import create

    create(profile, name, level or Level.B1)


@reader_commands.command()
@options.reader
@option("--questions", type=POSITIVE, default=20, metavar="N", help="How many; 20 if unset.")
def quiz(reader: str | None, questions: int) -> None:
    """Find the reader's level with a short vocabulary quiz."""
    from isoline.cli.reader.profiles import locate, quiz

    quiz(locate(reader), questions)


@reader_commands.command()
@argument("words", nargs=-1, required=True)
@options.reader
@option("--known/--missed", default=True, help="Whether the reader knows them; known if unset.")
def record(words: tuple[str, ...], reader: str | None, known: bool) -> None:
    """Note words that the reader knows, or does not."""
    from isoline.cli.reader.profiles import locate, record_words

    record_words(locate(reader), words, known)


@reader_commands.command("import")
@options.file
@options.reader
@option("--known/--missed", default=None, help="What a list of words means; known if unset.")
@option("--word-column", metavar="NAME", help="[default: word]")
@option("--result-column", metavar="NAME", help="[default: result]")
@option("--date-column", metavar="NAME", help="[default: date, if there is one]")
@option("--date-format", metavar="FORMAT", help="Such as %d/%m/%Y, if the dates leave it in doubt.")
def import_(
    file: Path,
    reader: str | None,
    known: bool | None,
    word_column: str | None,
    result_column: str | None,
    date_column: str | None,
    date_format: str | None,
) -> None:
    """Add a list of words, or a table of practice results."""
    from isoline.cli.reader.profiles import import_file, locate
    from isoline.reader.importing import Columns

    columns = Columns(word_column, result_column, date_column, date_format)
    import_file(locate(reader), file, known, columns)


@reader_commands.command()
@options.reader
@_top
@options.formats("json")
def review(reader: str | None, top: int, format: str) -> None:
    """Show the reader's level, and the words most worth reviewing."""
    from isoline.cli.reader.lists import review
    from isoline.cli.reader.profiles import locate

    review(locate(reader), top, format)


reader_commands.add_command(glossary_command(top=20))


@reader_commands.command()
@argument("exercises", nargs=-1, required=True, type=PATH)
@option("--output", "-o", type=PATH, required=True, help="The folder to write the model to.")
@option("--no-gru", is_flag=True, help="Leave out the GRU, which alone needs torch.")
def train(exercises: tuple[Path, ...], output: Path, no_gru: bool) -> None:
    """Train models of learners' errors on files in Duolingo's SLAM format."""
    from isoline.cli.reader.modelling import train

    train(exercises, output, not no_gru)


@reader_commands.command()
@argument("model", type=PATH)
@argument("exercises", type=PATH)
@option("--history", type=PATH, multiple=True, help="The learners' earlier exercises; may repeat.")
@options.formats("json")
def evaluate(model: Path, exercises: Path, history: tuple[Path, ...], format: str) -> None:
    """Report the AUC and F1 of trained models on later exercises."""
    from isoline.cli.reader.modelling import evaluate

    evaluate(model, exercises, history, format)

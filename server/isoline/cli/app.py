"""The commands and their options. Each imports its work only when it runs, to start quickly.

A command returns its exit status, or nothing for success.
"""

from contextlib import ExitStack
from pathlib import Path

import click
from click import argument, option

from isoline import __version__
from isoline.base.levels import Target
from isoline.base.settings import PRESETS
from isoline.cli import options, research, teaching
from isoline.cli.help import SectionedGroup
from isoline.cli.options import PATH, POSITIVE, given, open_cache
from isoline.cli.reader import reader_commands
from isoline.cli.rewriter import rewriter_commands
from isoline.scoring.draft import RULE_KINDS


@click.group(
    cls=SectionedGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="isoline %(version)s")
def app() -> None:
    """Write at your reader's level: CEFR levels for each sentence, and what to simplify.

    Start with: lsp check FILE --target B1
    """


@app.command()
@options.paths
@options.target
@options.reader
@options.preset
@options.formats("json", "sarif", "github", "gitlab")
@option("--window", type=POSITIVE, metavar="N", help="Sentences in a contour window.")
@option("--exit-zero", is_flag=True, help="Exit 0 despite findings.")
@options.since
@option("--baseline", type=PATH, help="Accept the sentences in this file.")
@option("--write-baseline", type=PATH, help="Record today's findings in this file.")
@options.level_option("--max-level", "Fail only on a document above this level.")
@option(
    "--max-hard-percent",
    type=click.FloatRange(0, 100),
    metavar="N",
    help="Fail only on a document with a greater share of hard sentences.",
)
@option(
    "--stdin-filename",
    type=PATH,
    default="stdin.md",
    help="Sets the format and configuration of standard input.",
)
@options.jobs
@option("--scheduler", metavar="ADDRESS", help="Do the work on this Dask cluster.")
@options.no_cache
def check(
    paths: tuple[Path, ...],
    target: Target | None,
    reader: str | None,
    preset: str | None,
    format: str,
    window: int | None,
    exit_zero: bool,
    since: str | None,
    baseline: Path | None,
    write_baseline: Path | None,
    max_level: Target | None,
    max_hard_percent: float | None,
    stdin_filename: Path,
    jobs: int | None,
    scheduler: str | None,
    no_cache: bool,
) -> int:
    """Grade files and folders; - is standard input.

    Exits 0 if nothing is above the target, 1 on findings, and 2 on an error.
    """
    from isoline.cli.check import Gate, conclude, execute, plan

    flags = given(target=target, reader=reader, preset=preset, window=window)
    planned = plan(list(paths), flags, stdin_filename, since, baseline, write_baseline)
    results = execute(planned, not no_cache, jobs, scheduler)
    status = conclude(results, format, Gate(max_level, max_hard_percent), write_baseline)
    return 0 if exit_zero and status == 1 else status


@app.command()
@options.file
@options.target
@options.reader
@option("--top", type=POSITIVE, default=10, metavar="N", help="How many to list; 10 if unset.")
@options.formats("json")
@options.no_cache
def targets(
    file: Path, target: Target | None, reader: str | None, top: int, format: str, no_cache: bool
) -> None:
    """List the sentences to simplify first, with reasons and rewrites."""
    from isoline.cli.targets import run

    run(file, given(target=target, reader=reader), top, format, open_cache(no_cache))


@app.command()
@options.paths
@options.target
@options.reader
@options.preset
@option("--write", is_flag=True, help="Change the files as well.")
@option("--review", is_flag=True, help="Ask about each rewrite, and write those that you accept.")
@option("--rewriter", is_flag=True, help="Have a language model rewrite whole sentences too.")
@option("--output", "-o", type=PATH, help="Copy a Word document here, with tracked changes.")
@option(
    "--only",
    type=click.Choice(RULE_KINDS),
    multiple=True,
    help="Offer this kind of rewrite alone. You can give it more than once.",
)
@option(
    "--min-gain",
    type=click.FloatRange(0, 5),
    help="How far a rewrite must lower a sentence's score. By default, it must be a clear change.",
)
@options.no_cache
def fix(
    paths: tuple[Path, ...],
    target: Target | None,
    reader: str | None,
    preset: str | None,
    write: bool,
    review: bool,
    rewriter: bool,
    output: Path | None,
    only: tuple[str, ...],
    min_gain: float | None,
    no_cache: bool,
) -> int:
    """Show, as a diff, the rewrites that make hard sentences simpler."""
    from isoline.advice.judging import Policy
    from isoline.cli.fix import run
    from isoline.cli.fixer import Fixer

    policy = Policy(frozenset(only), min_gain, is_attended=review)
    flags = given(target=target, reader=reader, preset=preset)
    with ExitStack() as stack:
        fixer = Fixer()
        if rewriter:
            from isoline.cli.rewriter.fixing import rewriting

            fixer = stack.enter_context(rewriting(use_cache=not no_cache))
        if output:
            from isoline.cli import word

            return word.run(list(paths), flags, policy, output, open_cache(no_cache), fixer)
        return run(list(paths), flags, policy, write, open_cache(no_cache), fixer)


@app.command()
@argument("paths", nargs=-1, type=PATH)
@options.since
@options.formats("json", "markdown")
@option("--fail-on-meaning", is_flag=True, help="Exit 1 if the meaning may have changed.")
@options.no_cache
def diff(
    paths: tuple[Path, ...], since: str | None, format: str, fail_on_meaning: bool, no_cache: bool
) -> int:
    """Say whether a new version is easier than an old one, and whether it says the same.

    PATHS are two files, the old and the new; with --since, any files or folders.
    """
    from isoline.cli.diff import run

    return run(list(paths), since, format, fail_on_meaning, open_cache(no_cache))


@app.command()
@options.paths
@options.target
@option(
    "--output",
    "-o",
    type=PATH,
    default="isoline-report.html",
    show_default=True,
    help="Where to write it.",
)
@options.jobs
@options.no_cache
def report(
    paths: tuple[Path, ...], target: Target | None, output: Path, jobs: int | None, no_cache: bool
) -> int:
    """Write one HTML page that shows every document, hardest first."""
    from isoline.cli.report import run

    return run(list(paths), given(target=target), output, not no_cache, jobs)


@app.command()
@options.file
@options.no_cache
def prose(file: Path, no_cache: bool) -> None:
    """Show what in a file is analysed and what is skipped."""
    from isoline.cli.prose import run

    run(file, open_cache(no_cache))


app.add_command(teaching.profile)
app.add_command(teaching.glossary_command(top=None))
app.add_command(reader_commands)
app.add_command(rewriter_commands)


@app.command()
@argument("paths", nargs=-1, type=PATH)
@options.level_option("--target", "The readers' level, A1 to C2 or HSK1 to HSK9; B2 if unset.")
@option("--preset", type=click.Choice(list(PRESETS)), help="Further rules to turn on.")
@option("--no-terms", is_flag=True, help="Read no documents, and list no terms.")
@options.no_cache
def init(
    paths: tuple[Path, ...],
    target: Target | None,
    preset: str | None,
    no_terms: bool,
    no_cache: bool,
) -> None:
    """Write a starting isoline.toml in this folder, with the project's terms.

    PATHS are the documents to find them in; this folder's if unset.
    """
    from isoline.cli.init import run

    run(None if no_terms else list(paths), target, preset, not no_cache)


@app.command()
@argument("paths", nargs=-1, type=PATH)
@options.target
@option(
    "--import",
    "imports",
    type=PATH,
    multiple=True,
    help="Take every word of a Vale, cSpell or plain list. You can give it more than once.",
)
@option("--write", is_flag=True, help="Add them to known-words in the configuration.")
@options.formats("json")
@options.no_cache
def terms(
    paths: tuple[Path, ...],
    target: Target | None,
    imports: tuple[Path, ...],
    write: bool,
    format: str,
    no_cache: bool,
) -> int:
    """List the hard words that are the project's own terms."""
    from isoline.cli.terms import run

    return run(list(paths), given(target=target), list(imports), write, format, not no_cache)


@app.command()
@option("--stdio", is_flag=True, expose_value=False, help="Accepted; stdio is always used.")
@options.no_cache
def serve(no_cache: bool) -> None:
    """Run the language server on standard input and output."""
    from isoline.lsp import serve

    serve(use_cache=not no_cache)


@app.command()
@options.no_cache
def mcp(no_cache: bool) -> None:
    """Let a writing assistant grade text and check rewrites, by the Model Context Protocol."""
    from isoline.cli.extras import needing
    from isoline.languages.raters import Raters

    with needing("mcp"):
        from isoline.mcp.server import create_server

    create_server(Raters(open_cache(no_cache)), Path.cwd()).run()


research.register(app)

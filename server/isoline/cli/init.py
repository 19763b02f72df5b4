"""`lsp init`."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from isoline.base.errors import IsolineError
from isoline.base.levels import DEFAULT_TARGET, Target
from isoline.base.outputs import OutputFile
from isoline.base.settings import Settings
from isoline.base.wording import listing, plural
from isoline.cli.terminal import complain, say
from isoline.project.config import FILE_NAME, FORMAT_VERSION, find_config
from isoline.project.discovery import Source, read_sources
from isoline.project.links import refuse_stray_link
from isoline.project.searching import Problem

_TEMPLATE = """\
# Isoline's settings for this project. The editor and `lsp check` both read them.
version = {version}

# Your readers' CEFR level: A1, A2, B1, B2, C1 or C2. For Chinese, also HSK1 to HSK9.
target = "{target}"

# Words that your readers know, such as your project's terms. They stop raising scores, and no
# rewrite replaces them. `lsp terms . --write` adds new ones.
known-words = [{terms}]

# More rules: long sentences, wordy phrases, hard headings, abbreviations and so on.
{preset}

# Files to leave out, written as in .gitignore.
exclude = []

# How many sentences make one window of the contour.
# window = 5

# Set this to false if you cannot change the words that you quote.
# check-quotations = true

# error, warning, information, hint or off
# [severity]
# hard-sentence = "information"
# hard-passage = "hint"
# hard-word = "hint"
# misspelling = "hint"

# Other settings for some files. Later entries win.
# [[overrides]]
# paths = ["docs/reference/"]
# target = "C1"
"""


def run(
    paths: list[Path] | None, target: Target | None, preset: str | None, use_cache: bool
) -> None:
    """`paths` are where to look for terms: nowhere if None, and in this folder if empty."""
    path = Path(FILE_NAME)
    config = None if path.exists() else find_config(path)
    if path.exists() or (config and config.path.parent == Path.cwd().resolve()):
        name = config.path.name if config else path
        raise IsolineError(f"{name} already configures this folder")
    output = OutputFile(path, replaces=None, guard=refuse_stray_link)
    output.check()
    target = target or DEFAULT_TARGET
    terms, sources = ([], []) if paths is None else _terms(paths, target, use_cache)
    lines = "".join(f"    {json.dumps(term, ensure_ascii=False)},\n" for term in sorted(terms))
    content = _TEMPLATE.format(
        version=FORMAT_VERSION,
        target=target,
        terms=lines and f"\n{lines}",
        preset=f'preset = "{preset}"' if preset else '# preset = "plain-language"',
    )
    output.write(content.encode(), sources if terms else ())
    if config:
        complain(f"{config.path} no longer applies in this folder", is_error=False)
    if terms:
        named = listing([f"“{term}”" for term in terms[:3]])
        say(
            f"Found {plural(len(terms), 'term')} in {plural(len(sources), 'file')}, led by {named}."
        )
        say("They are listed under known-words. Remove any that your readers do not know.")
    say(f"Wrote {path}. Now run `lsp check .`")


def _terms(paths: list[Path], target: Target, use_cache: bool) -> tuple[list[str], list[Path]]:
    """The most used first, and the files that were read."""
    from isoline.cli.documents import Run
    from isoline.cli.terms import find_terms
    from isoline.project.terms import MOST_UNNAMED_CHARACTERS

    read: list[Path] = []

    def sources() -> Iterator[Source]:
        n_characters = 0
        for source in read_sources(paths or [Path()], {}):
            if isinstance(source, Problem):
                if paths and source.is_error:
                    raise IsolineError(f"{source.path}: {source.message}")
                continue  # A new project has no documents yet, and `lsp check` names bad ones.
            n_characters += len(source.file.text)
            if n_characters > MOST_UNNAMED_CHARACTERS and not paths:
                note = (
                    f"stopped looking for terms at {source.name}; `lsp terms . --write` reads all"
                )
                complain(note, is_error=False)
                return
            read.append(source.path)
            # The new file will replace any configuration above it.
            yield replace(source, settings=Settings(target))

    found = find_terms(Run(), sources(), Path(), use_cache)
    return [term.term for term in found], read

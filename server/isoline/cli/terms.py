"""`lsp terms`."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from isoline.base.errors import InputError, IsolineError
from isoline.base.wording import listing, plural
from isoline.cli.documents import Run, document_for
from isoline.cli.progress import tracked
from isoline.cli.terminal import bold, complain, dim, printable, say, say_wrapped
from isoline.engine.findings import Review
from isoline.project.config import FILE_NAME, find_config
from isoline.project.config_editing import add_known_words
from isoline.project.discovery import Source
from isoline.project.local import local_raters
from isoline.project.processes import Pool
from isoline.project.searching import STDIN
from isoline.project.terms import ProjectTerm, TermFinder
from isoline.project.word_lists import find_word_lists, read_word_lists


def run(
    paths: list[Path],
    flags: Mapping[str, Any],
    imports: list[Path],
    write: bool,
    format: str,
    use_cache: bool,
) -> int:
    if not paths and not imports:
        raise IsolineError("give the documents to read, as in `lsp terms docs/`, or --import FILE")
    home = _config_for(paths, must_be_one=write)
    imported = _imported(imports)
    batch = Run()
    found = find_terms(batch, batch.sources(paths, flags), home.parent, use_cache) if paths else []
    if format == "json":
        terms = [{**term._asdict(), "example": term.example._asdict()} for term in found]
        print(json.dumps({"schema": 1, "terms": terms, "imported": imported}))
    else:
        _print(found)
    entries = [*(term.term for term in found), *imported]
    if write and entries:
        n_added = add_known_words(home, entries)
        outcome = f"Added {plural(n_added, 'term')} to known-words in {os.path.relpath(home)}."
    elif entries:
        outcome = f"Found {plural(len(entries), 'term')}. --write adds them to known-words."
    else:
        outcome = "Found no term that is hard for the readers and not listed yet."
    if format == "text":
        say(bold(outcome))
    return batch.status


def find_terms(
    batch: Run, sources: Iterable[Source], folder: Path, use_cache: bool
) -> list[ProjectTerm]:
    """The word lists that `folder` keeps for other tools count as evidence."""
    listed: list[str] = []
    for path in find_word_lists(folder):
        try:
            listed += (word for one in read_word_lists(path) for word in one.words)
        except InputError as error:  # The user did not ask for this file.
            complain(str(error), is_error=False)
    finder = TermFinder(listed)
    with Pool(None) as pool:
        raters = local_raters(pool, use_cache)
        for source in tracked(sources, "Reading", "files"):
            with batch.working_on(source):
                analysis = document_for(raters, source).analyse(source.file.text)
                finder.read(source.name, Review(analysis, source.settings))
    return finder.terms()


def _config_for(paths: list[Path], must_be_one: bool) -> Path:
    """The file that configures these paths, or else the one to create."""
    inside = (path / "_" if path.is_dir() else path for path in paths or [STDIN])
    configs = dict.fromkeys(config.path if config else None for config in map(find_config, inside))
    if must_be_one and len(configs) > 1:
        raise IsolineError("these paths have different configurations; give each project's alone")
    if home := next(iter(configs)):
        return home
    if must_be_one and not all(path.resolve().is_relative_to(Path.cwd()) for path in paths):
        raise IsolineError("these paths have no configuration; run `lsp init` in their project")
    return Path(FILE_NAME)


def _imported(paths: list[Path]) -> list[str]:
    words: list[str] = []
    for path in paths:
        lists = read_word_lists(path)
        if not any(one.words or one.passed_over for one in lists):
            raise InputError(f"{path}: holds no word to import")
        for one in lists:
            words += (" ".join(word.lower().split()) for word in one.words)
            if one.passed_over:
                patterns = listing(one.passed_over[:3]) + " …" * (len(one.passed_over) > 3)
                count = plural(len(one.passed_over), "pattern")
                message = f"passed over {count} that cannot be spelt out as words: {patterns}"
                complain(f"{one.path}: {message}", is_error=False)
    return list(dict.fromkeys(words))


def _print(terms: list[ProjectTerm]) -> None:
    for term in terms:
        counts = f"{plural(term.n_uses, 'use')} in {plural(term.n_documents, 'file')}"
        place = printable(f"{term.example.path}:{term.example.line}")
        say(f"{bold(term.term)}  {counts}  {dim(f'{term.reason}  {place}')}")
        say_wrapped(term.example.text, "   │ ")
    if terms:
        say()

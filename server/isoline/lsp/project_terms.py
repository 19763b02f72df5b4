"""Finds the project's terms for an editor, as `lsp terms` does."""

import asyncio
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from isoline.base.errors import InputError
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.lsp.preferences import path_of
from isoline.lsp.server import Server
from isoline.project.config import absolute, find_config
from isoline.project.discovery import Source, read_sources
from isoline.project.terms import MOST_UNNAMED_CHARACTERS, ProjectTerm, TermFinder
from isoline.project.word_lists import find_word_lists, read_word_lists
from isoline.scoring.disk_cache import DiskCache, default_folder


async def find_terms(ls: Server, config: Path, settings: Settings) -> list[ProjectTerm]:
    """In the documents that `config` is for, with their unsaved edits."""
    unsaved = {
        absolute(path): document.snapshot.buffer.text
        for uri, document in ls.documents.items()
        if (path := path_of(uri))
    }
    # A parser serves one thread, and this work must hold up neither levels nor advice.
    thread, loop = ThreadPoolExecutor(1, "terms"), asyncio.get_running_loop()
    raters = Raters(DiskCache(default_folder()) if ls.use_cache else None)
    try:
        async with ls.client.progress("Finding the project's terms") as report:
            finder = await loop.run_in_executor(thread, _finder, config.parent)
            found = _sources(config, unsaved)
            sources: list[Source] = await loop.run_in_executor(thread, lambda: list(found))
            n_characters = 0
            for place, source in enumerate(sources):
                name = source.path.relative_to(config.parent).as_posix()
                await loop.run_in_executor(thread, _read, finder, raters, name, source, settings)
                n_characters += len(source.file.text)
                report(100 * (place + 1) // len(sources))
            if n_characters > MOST_UNNAMED_CHARACTERS:
                ls.client.inform(
                    "Isoline read a part of this large project. `lsp terms` reads all."
                )
            return await loop.run_in_executor(thread, finder.terms)
    finally:
        thread.shutdown(wait=False)


def _finder(folder: Path) -> TermFinder:
    listed: list[str] = []
    for path in find_word_lists(folder):
        with suppress(InputError):  # It is another tool's to complain of.
            listed += (word for one in read_word_lists(path) for word in one.words)
    return TermFinder(listed)


def _sources(config: Path, unsaved: Mapping[Path, str]) -> Iterator[Source]:
    n_characters = 0
    for source in read_sources([config.parent], {}):
        if (
            isinstance(source, Source)
            and getattr(find_config(source.path), "path", config) == config
        ):
            text = unsaved.get(absolute(source.path), source.file.text)
            yield replace(source, file=replace(source.file, text=text))
            if (n_characters := n_characters + len(text)) > MOST_UNNAMED_CHARACTERS:
                return


def _read(
    finder: TermFinder, raters: Raters, name: str, source: Source, settings: Settings
) -> None:
    analysis = Document(raters, source.format, settings.audience).analyse(source.file.text)
    finder.read(name, Review(analysis, settings))

"""People's texts as they are handed in, a file each."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from isoline.project.discovery import Source, read_sources
from isoline.project.searching import Problem, find_files
from isoline.prose.tables.reading import TEXT_SUFFIXES, is_laid_out_as_table, is_table

_TABLE_IN_FOLDER = "is passed over: it is a table, which is read only if you name it"


def read_documents(paths: Iterable[Path], flags: Mapping[str, Any]) -> Iterator[Source | Problem]:
    """Every file in a folder that is not read is named, since it may be someone's work."""
    paths = list(paths)
    for found in find_files(paths, names_every_file=True):
        if isinstance(found, Problem):
            is_listing = not found.is_error and is_table(Path(found.path))
            yield found._replace(message=_TABLE_IN_FOLDER) if is_listing else found
            continue
        for source in read_sources([found], flags):
            if isinstance(source, Source) and _holds_table(source):
                yield Problem(source.name, _TABLE_IN_FOLDER, is_error=False)
            else:
                yield source


def _holds_table(source: Source) -> bool:
    return source.path.suffix.lower() in TEXT_SUFFIXES and is_laid_out_as_table(source.file.text)

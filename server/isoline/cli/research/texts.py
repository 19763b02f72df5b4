"""The texts that the paths on a command line hold, parsed."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, tee
from pathlib import Path
from typing import Any, NamedTuple

from isoline.assessment.assessor import with_model_defaults
from isoline.assessment.essays import Essay, read_configured
from isoline.base.errors import InputError
from isoline.base.settings import Audience, Settings
from isoline.cli.documents import Run
from isoline.cli.encodings import note_encoding
from isoline.cli.progress import hide_progress, tracked
from isoline.cli.terminal import complain
from isoline.languages.raters import Raters
from isoline.project.discovery import settings_for
from isoline.project.searching import Problem
from isoline.project.texts import read_documents
from isoline.prose.formats import Format
from isoline.prose.tables.cells import read_cell
from isoline.prose.tables.reading import Record, holds_table, read_table
from isoline.research.columns import row_name
from isoline.scoring.disk_cache import DiskCache

TEXT_COLUMN = "text"
LABEL_COLUMN = "level"


class Text(NamedTuple):
    name: str
    content: str
    format: Format
    settings: Settings
    file: Path
    legacy_encoding: str | None
    record: Record | None = None
    """Its row, if it is from a table."""


def read_texts(
    run: Run,
    paths: list[Path],
    flags: Mapping[str, Any],
    text_column: str | None,
    cache: DiskCache | None,
) -> Iterator[tuple[Text, Essay]]:
    return parse_texts(find_texts(run, paths, flags, text_column), cache)


def parse_texts(texts: Iterable[Text], cache: DiskCache | None) -> Iterator[tuple[Text, Essay]]:
    texts, same_texts = tee(texts)
    configured = ((t.content, t.format, _how_to_read(t.settings)) for t in same_texts)
    essays = read_configured(Raters(cache, with_levels=False), configured)
    for pair in tracked(zip(texts, essays, strict=True), "Reading", "texts"):
        hide_progress()
        yield pair


def _how_to_read(settings: Settings) -> Audience:
    settings = with_model_defaults(settings)
    return Audience(language=settings.language, parser=settings.parser)


def find_texts(
    run: Run, paths: list[Path], flags: Mapping[str, Any], named_column: str | None
) -> Iterator[Text]:
    column = named_column or TEXT_COLUMN
    tables = {path for path in paths if holds_table(path, [column], bool(named_column))}
    if named_column and not tables and not any(path.is_dir() for path in paths):
        raise InputError(f"{paths[0]} is not a table with a column {column!r}")
    for are_tables, some in groupby(paths, tables.__contains__):
        if are_tables:
            for path in some:
                yield from _cells(path, column, settings_for(path, flags))
        else:
            yield from _files(run, some, flags)


def _cells(path: Path, column: str, settings: Settings) -> Iterator[Text]:
    table = read_table(path, [column])
    note_encoding(path.as_posix(), table.legacy_encoding)
    for note in table.notes:
        complain(f"{path}: {note}", is_error=False)
    for record in table.records:
        name, content = row_name(path, record), read_cell(record.get(column))
        yield Text(name, *content, settings, path, table.legacy_encoding, record)


def _files(run: Run, paths: Iterable[Path], flags: Mapping[str, Any]) -> Iterator[Text]:
    for source in read_documents(paths, flags):
        if isinstance(source, Problem):
            complain(f"{source.path}: {source.message}", source.is_error)
            run.errors += [source] * source.is_error
            continue
        text, encoding = source.file.text, source.file.legacy_encoding
        note_encoding(source.name, encoding)
        yield Text(source.name, text, source.format, source.settings, source.path, encoding)

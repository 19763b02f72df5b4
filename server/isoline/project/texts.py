"""People's texts as they are handed in: a file each, or a cell each."""

import re
from collections.abc import Iterable, Iterator, Mapping
from html import unescape
from pathlib import Path
from typing import Any

from isoline.project.discovery import Problem, Source, read_sources
from isoline.project.searching import find_files
from isoline.prose.formats import FORMATS, Format
from isoline.prose.html.elements import BLOCK, INLINE
from isoline.prose.tables.reading import TEXT_SUFFIXES, is_laid_out_as_table, is_table

# A pupil may write "a < b" or "<name>", so only a tag that a platform would write counts.
_TAG = re.compile(rf"</(?:{'|'.join(BLOCK | INLINE)})\s*>|<(?:br|p|img)(?:\s[^<>]*+|/)?>", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z\d]{1,31}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_ANY_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_TABLE_IN_FOLDER = "is passed over: it is a table, which is read only if you name it"


def read_cell(cell: str) -> tuple[str, Format]:
    """Learning platforms export what was typed in their editors as HTML, sometimes escaped."""
    if not _TAG.search(cell):
        cell = _unescaped(cell)
    return cell, FORMATS["html" if _TAG.search(cell) else "text"]


def without_markup(cell: str) -> str:
    """For a cell that holds a word or two."""
    text, format = read_cell(cell)
    return _unescaped(_ANY_TAG.sub(" ", text)).strip() if format.name == "html" else text.strip()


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


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text)

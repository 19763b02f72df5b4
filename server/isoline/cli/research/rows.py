"""Writes rows of results, to the terminal or to a file whose name gives the format."""

import csv
import json
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from isoline.base.errors import InputError
from isoline.base.outputs import Kind, OutputFile, Sources
from isoline.base.spreadsheets import formula_guard
from isoline.cli.extras import needing
from isoline.cli.terminal import printable

Row = Sequence[Any]
Writer = Callable[[Sequence[str], Iterable[Row]], None]

_ROWS_IN_GROUP = 10_000
_LONGEST_FIRST_LINE = 1_000_000


def print_csv(headings: Sequence[str], rows: Iterable[Row], file: TextIO | None = None) -> None:
    writer = csv.writer(file or sys.stdout, lineterminator="\n")
    writer.writerow(map(_as_cell, headings))
    writer.writerows(map(_as_cell, row) for row in rows)


def print_aligned(rows: Sequence[Sequence[str]]) -> None:
    cells = [list(map(printable, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def writer_for(
    path: Path | None, contents: str, are_own: Callable[[Sequence[str]], bool], sources: Sources
) -> Writer:
    """Whatever can be wrong with `path` is found here, before the work starts.

    `are_own` tells an earlier table of the same kind by its headings.
    """
    if path is None:
        return print_csv
    if (suffix := path.suffix.lower()) not in _FILE_FORMATS:
        raise InputError(f"{path}: the name must end in one of {', '.join(_FILE_FORMATS)}")
    write, read_headings = _FILE_FORMATS[suffix]

    def is_earlier(existing: Path) -> bool:
        try:
            return are_own(read_headings(existing))
        except (ValueError, csv.Error):
            return False

    file = OutputFile(path, Kind(f"an earlier table of {contents}", is_earlier))
    file.check()

    def write_whole(headings: Sequence[str], rows: Iterable[Row]) -> None:
        with file.drafting(sources) as draft:
            write(draft, headings, rows)

    return write_whole


def _as_cell(value: Any) -> Any:
    return formula_guard(value) + printable(value) if isinstance(value, str) else value


def _write_csv(path: Path, headings: Sequence[str], rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        print_csv(headings, rows, file)


def _write_json_lines(path: Path, headings: Sequence[str], rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(dict(zip(headings, row, strict=True))) + "\n" for row in rows)


def _write_parquet(path: Path, headings: Sequence[str], rows: Iterable[Row]) -> None:
    with needing("research"):
        import pyarrow
        from pyarrow import parquet

    remaining, groups = iter(rows), []
    while some := list(islice(remaining, _ROWS_IN_GROUP)):
        groups.append(pyarrow.table(list(map(list, zip(*some, strict=True))), list(headings)))
    groups = groups or [pyarrow.table([[] for _ in headings], list(headings))]
    parquet.write_table(pyarrow.concat_tables(groups, promote_options="default"), path)


def _first_line(path: Path) -> str:
    with path.open(encoding="utf-8") as file:
        return file.readline(_LONGEST_FIRST_LINE)


def _csv_headings(path: Path) -> list[str]:
    return next(csv.reader([_first_line(path)]))


def _json_headings(path: Path) -> list[str]:
    row = json.loads(_first_line(path))
    return list(row) if isinstance(row, dict) else []


def _parquet_headings(path: Path) -> list[str]:
    with needing("research"):
        from pyarrow import parquet

    return list(parquet.read_schema(path).names)


_FILE_FORMATS = {
    ".csv": (_write_csv, _csv_headings),
    ".jsonl": (_write_json_lines, _json_headings),
    ".parquet": (_write_parquet, _parquet_headings),
}

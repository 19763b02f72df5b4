"""Cuts delimited text into rows of cells."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from isoline.base.errors import InputError

Row = tuple[int, list[str]]
"""With the line that it starts on."""

_INNER_TAB = re.compile(r"\S *+\t")
_LONGEST_CELL = 2**31 - 1


def split_lines(text: str) -> list[str]:
    return io.StringIO(text, newline=None).readlines()


def split_rows(
    lines: Sequence[str], separator: str, start: int = 0, width: int | None = None
) -> Iterator[Row]:
    """`width` is the number of headings, once it is known.

    With tabs, Excel puts a cell in quotation marks where it must, while most other programs
    write every text as it stands. So a mark opens a quoted cell only if the row then makes sense.
    """
    csv.field_size_limit(_LONGEST_CELL)
    unquoted_line = None
    while start < len(lines):
        cells, stop = _quoted_row(lines, start, separator)
        if separator == "\t" and (cells is None or _swallows(cells, lines, start, stop, width)):
            cells, stop, unquoted_line = lines[start].split("\t"), start + 1, start + 1
        elif cells is None:
            raise _stray_mark(start + 1)
        elif unquoted_line == start and _is_rest_of_cell(cells, width or 1):
            raise _stray_mark(start)
        yield start + 1, cells
        start = stop


def _quoted_row(lines: Sequence[str], start: int, separator: str) -> tuple[list[str] | None, int]:
    rest = map(lines.__getitem__, range(start, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), start + reader.line_num
    except csv.Error:
        return None, start + 1


def _swallows(
    cells: Sequence[str], lines: Sequence[str], start: int, stop: int, width: int | None
) -> bool:
    """Whether a text's opening mark has been paired with a mark in a later cell or row."""
    if not any(map(_INNER_TAB.search, cells)):
        return False
    widths = {line.count("\t") + 1 for line in lines[start:stop] if line.strip()}
    if widths == {width}:
        return True
    if width and stop > start + 1 and 1 not in widths and max(widths) <= width:
        raise _stray_mark(start + 1)  # They may be short rows, or one cell that holds tabs.
    return False


def _is_rest_of_cell(cells: Sequence[str], width: int) -> bool:
    """Whether this is no row, but goes on from a badly quoted cell on the line above."""
    first = cells[0].strip() if 0 < len(cells) < width else ""
    return bool(first) and (len(cells) == 1 or first.endswith('"'))


def _stray_mark(line: int) -> InputError:
    advice = "enclose the whole cell in them, and double any inside it"
    return InputError(f"line {line} has a stray quotation mark; {advice}")

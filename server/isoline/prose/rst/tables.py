"""Cuts grid and simple tables into cells. A cell is a list of ranges, one for each of its lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple
from unicodedata import combining, east_asian_width

Span = tuple[int, int]

_GRID_BORDER = re.compile(r"\+[-=+:]++")
_PART_OF_BORDER = re.compile(r"[-=+]{2,}+")
_SIMPLE_BORDER = re.compile(r"=++(?: ++=++)*+|-{2,}+(?: ++-++)*+")


class Row(NamedTuple):
    start: int
    end: int
    cells: list[list[Span]] | None
    """None if its lines do not match the columns."""


class _Line:
    """As it looks on a screen, where a Chinese character takes two columns."""

    def __init__(self, text: str, start: int, end: int, indent: int) -> None:
        self.start, self.end = start, end
        if indent > 0 and text.endswith(" " * indent, 0, start):
            start, indent = start - indent, 0  # A cell's own indents matter.
        self._offsets: Sequence[int] = range(start, end)
        self.columns = text[start:end]
        if not self.columns.isascii():
            self._offsets = [i for i in range(start, end) for _ in range(_width(text[i]))]
            self.columns = "".join(text[i] for i in self._offsets)
        self._indent = max(indent, 0)
        self.columns = " " * self._indent + self.columns

    def span(self, first: int, last: int | None) -> Span:
        return self._offset(first), self.end if last is None else self._offset(last)

    def _offset(self, column: int) -> int:
        place = max(column - self._indent, 0)
        return self._offsets[place] if place < len(self._offsets) else self.end


def rows_of(text: str, lines: Sequence[tuple[int, int, int]]) -> Iterator[Row]:
    """Each line is the start, end and indent of its content. The first is the top border."""
    drawn = [_Line(text, start, end, indent - lines[0][2]) for start, end, indent in lines]
    return _grid_rows(drawn) if drawn[0].columns[0] == "+" else _simple_rows(drawn)


def _width(character: str) -> int:
    return 0 if combining(character) else 1 + (east_asian_width(character) in "WF")


def _grid_rows(lines: list[_Line]) -> Iterator[Row]:
    borders = [n for n, line in enumerate(lines) if _GRID_BORDER.fullmatch(line.columns)]
    for top, bottom in pairwise([*borders, len(lines)]):
        if not (body := lines[top + 1 : bottom]):
            continue
        width = len(lines[top].columns)
        if any(len(line.columns) != width for line in body):
            yield Row(body[0].start, body[-1].end, None)
            continue
        edges = [
            corner.start()
            for corner in re.finditer(r"\+", lines[top].columns)
            if all(line.columns[corner.start()] in "|+" for line in body)
        ]
        cells = [[_in_grid(line, a + 1, b) for line in body] for a, b in pairwise(edges)]
        is_closed = len(edges) > 1 and edges[0] == 0 and edges[-1] == width - 1
        yield Row(body[0].start, body[-1].end, cells if is_closed else None)


def _in_grid(line: _Line, first: int, last: int) -> Span:
    """Beside a cell that spans rows, the border between the others reads as a blank line."""
    is_border = _PART_OF_BORDER.fullmatch(line.columns, first, last)
    return line.span(first, first if is_border else last)


def _simple_rows(lines: list[_Line]) -> Iterator[Row]:
    starts = [column.start() for column in re.finditer("=+", lines[0].columns)]
    rows: list[list[_Line]] = [[]]
    for line in lines[1:]:
        is_border = _SIMPLE_BORDER.fullmatch(line.columns)
        if is_border or line.columns[: starts[1] - 1].strip():
            rows.append([])
        if not is_border:
            rows[-1].append(line)
    for row in filter(None, rows):
        # Text in the gap between two columns spans them.
        edges = [0]
        edges += (
            edge
            for edge in starts[1 : 1 + min(len(starts), max(len(one.columns) for one in row))]
            if not any(line.columns[edge - 1 : edge].strip() for line in row)
        )
        limits = zip(edges, [*edges[1:], None], strict=True)
        yield Row(row[0].start, row[-1].end, [[one.span(a, b) for one in row] for a, b in limits])

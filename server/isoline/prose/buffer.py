"""An immutable text with a line index, and positions as the editor protocol counts them."""

import re
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Encoding = Literal["utf-8", "utf-16", "utf-32"]
Offsets = NDArray[np.int64]

# Not str.splitlines: the protocol knows only these three line ends.
_LINE_END = re.compile(r"\r\n?|\n")
_LONG_LINE = 2_000


class Position(NamedTuple):
    line: int
    character: int


class Buffer:
    def __init__(
        self, text: str, encoding: Encoding = "utf-16", line_starts: Offsets | None = None
    ) -> None:
        self.text = text
        self.encoding = encoding
        if line_starts is None:
            line_starts = np.array([0, *_line_starts(text, 0, len(text))], np.int64)
        self._line_starts = line_starts
        self._long_lines: dict[int, NDArray[np.int32]] = {}

    def replace(self, start: int, end: int, new_text: str) -> "Buffer":
        text = "".join([self.text[:start], new_text, self.text[end:]])
        shift = len(text) - len(self.text)
        # Scan one character beyond each side, since an edit can join or part a CR and an LF.
        found = _line_starts(text, max(start - 1, 0), end + shift + 1)
        starts = self._line_starts
        line_starts = np.concatenate(
            [
                starts[: max(int(starts.searchsorted(start)), 1)],
                np.array([offset for offset in found if offset <= end + shift], np.int64),
                starts[starts.searchsorted(end, "right") :] + shift,
            ]
        )
        return Buffer(text, self.encoding, line_starts)

    def position(self, offset: int) -> Position:
        line = int(self._line_starts.searchsorted(offset, "right")) - 1
        start = self._line_starts.item(line)
        if offset - start > _LONG_LINE:
            return Position(line, self._units_before(line).item(offset - start))
        return Position(line, self._width(self.text[start:offset]))

    def offset(self, line: int, character: int) -> int:
        """A position past the end of a line, or of the text, means that end."""
        if line >= len(self._line_starts):
            return len(self.text)
        start, end = self._span_of(line)
        before = self.text[start : min(end, start + character)].rstrip("\r\n")
        if self._width(before) <= character:
            return start + len(before)
        return start + int(np.cumsum(self._widths(before)).searchsorted(character, "right"))

    def range(self, start: int, end: int) -> dict[str, dict[str, int]]:
        """A range in the protocol's JSON form."""
        first, last = self.position(start), self.position(end)
        return {
            "start": {"line": first.line, "character": first.character},
            "end": {"line": last.line, "character": last.character},
        }

    def positions(self, offsets: list[int]) -> list[tuple[int, int]]:
        """Faster than `position` for many offsets, most of which start a line."""
        lines = self._line_starts.searchsorted(offsets, "right") - 1
        starts = self._line_starts[lines].tolist()
        return [
            (line, 0) if offset == start else self.position(offset)
            for offset, line, start in zip(offsets, lines.tolist(), starts, strict=True)
        ]

    def _span_of(self, line: int) -> tuple[int, int]:
        is_last = line + 1 == len(self._line_starts)
        end = len(self.text) if is_last else self._line_starts.item(line + 1)
        return self._line_starts.item(line), end

    def _width(self, text: str) -> int:
        if self.encoding == "utf-32" or text.isascii():
            return len(text)
        if self.encoding == "utf-8":
            return len(text.encode("utf-8", "surrogatepass"))
        return len(text.encode("utf-16-le", "surrogatepass")) // 2

    def _widths(self, text: str) -> NDArray[np.uint8]:
        points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
        limits = {"utf-8": (0x7F, 0x7FF, 0xFFFF), "utf-16": (0xFFFF,), "utf-32": ()}
        widths = np.ones(len(points), np.uint8)
        for limit in limits[self.encoding]:
            widths += points > limit
        return widths

    def _units_before(self, line: int) -> NDArray[np.int32]:
        """Keeps a long line from costing a scan of it for each position."""
        if line not in self._long_lines:
            widths = self._widths(self.text[slice(*self._span_of(line))])
            self._long_lines[line] = np.cumsum(np.insert(widths, 0, 0), dtype=np.int32)
        return self._long_lines[line]


def _line_starts(text: str, start: int, end: int) -> list[int]:
    return [match.end() for match in _LINE_END.finditer(text, start, end)]

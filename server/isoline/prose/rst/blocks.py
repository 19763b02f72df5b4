"""The block structure of reStructuredText, read line by line without recursion."""

import re
from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from isoline.prose.builder import Builder
from isoline.prose.moving import moved_by
from isoline.prose.rst import syntax
from isoline.prose.rst.inline import read_inline
from isoline.prose.rst.tables import rows_of
from isoline.prose.scanning import Lookahead, ends_mid_phrase, lines, separated_values


class _Line(NamedTuple):
    start: int
    """Of its content."""
    end: int
    indent: int

    @property
    def blank(self) -> bool:
        return self.start == self.end

    def after(self, marker: re.Match[str]) -> "_Line":
        return _Line(marker.end(), self.end, self.indent + marker.end() - self.start)


class _Container(NamedTuple):
    indent: int
    quoted: bool


class BlockReader:
    """Each step reads the block that starts at line `_index`, and moves past it."""

    def __init__(self, text: str, builder: Builder, in_cell: bool = False) -> None:
        self._in_cell = in_cell
        self._text = text
        self._builder = builder
        self._lines = [self._measure(start, end) for start, end in lines(text, 0, len(text))]
        self._lookahead = Lookahead(text)
        self._index = 0
        self._containers = [_Container(0, False)]
        # An indented block is a quotation, unless a directive, field or term has announced it.
        self._body_announced = False
        self._glossary_depth = 0

    def read(self) -> None:
        while self._index < len(self._lines):
            line = self._lines[self._index]
            if line.blank:
                self._index += 1
            else:
                self._enter(line.indent)
                self._block(line)

    def _measure(self, start: int, end: int) -> _Line:
        line = self._text[start:end].rstrip()
        margin = line[: len(line) - len(line.lstrip())]
        return _Line(start + len(margin), start + len(line), len(margin.expandtabs()))

    def _line(self, offset: int) -> _Line:
        index = self._index + offset
        return self._lines[index] if index < len(self._lines) else _Line(0, 0, 0)

    def _match(self, pattern: re.Pattern[str], line: _Line) -> re.Match[str] | None:
        return pattern.match(self._text, line.start, line.end)

    def _enter(self, indent: int) -> None:
        containers = self._containers
        while containers[-1].indent > indent:
            containers.pop()
        if len(containers) + (containers[-1].indent < indent) < self._glossary_depth:
            self._glossary_depth = 0
        if containers[-1].indent < indent:
            containers.append(_Container(indent, containers[-1].quoted or not self._body_announced))
        self._builder.quote_depth = int(containers[-1].quoted)
        self._body_announced = False

    def _block(self, line: _Line) -> None:
        if self._title(line):
            return
        item_indent = None
        while marker := self._match(syntax.BULLET, line) or self._enumerator(line):
            item_indent, line = line.indent, line.after(marker)
            self._body_announced = True
            self._enter(line.indent)
        if marker := self._match(syntax.FOOTNOTE, line) or self._match(syntax.OPTION, line):
            self._hanging_paragraph(line, marker)
        elif marker := self._match(syntax.EXPLICIT, line):
            self._explicit(line, marker)
        elif marker := self._match(syntax.FIELD, line):
            self._field(line, marker)
        elif marker := self._match(syntax.TABLE_BORDER, line):
            self._table(line)
        elif self._text.startswith(">>>", line.start):
            self._skip("code", line, self._paragraph_length(line.indent))
        elif self._text.startswith(("| ", "|\n"), line.start):
            self._line_block(line)
        elif len(self._containers) == self._glossary_depth:
            self._skip("term", line, 1)
            self._body_announced = True
        else:
            self._paragraph(line, item_indent)

    def _enumerator(self, line: _Line) -> re.Match[str] | None:
        """An initial, as in "A. Einstein", starts no list if the next line is not indented."""
        marker, below = self._match(syntax.ENUMERATOR, line), self._line(1)
        in_list = (
            below.blank or below.indent != line.indent or self._match(syntax.ENUMERATOR, below)
        )
        return marker if in_list or self._text[line.start : line.start + 1].isdigit() else None

    def _title(self, line: _Line) -> bool:
        overlined = bool(self._match(syntax.ADORNMENT, line)) and line.end - line.start > 2
        title, below = (self._line(1), self._line(2)) if overlined else (line, self._line(1))
        underline = self._match(syntax.ADORNMENT, below)
        long_enough = below.end - below.start >= min(3, title.end - title.start)
        if underline and long_enough and not title.blank and below.indent == line.indent:
            read_inline(self._text, title.start, title.end, self._builder)
            self._builder.end_heading(
                syntax.HEADING_DEPTHS.get(underline[1], 4), line.start, below.end
            )
            self._index += 2 + overlined
            return True
        self._index += overlined
        return overlined

    def _explicit(self, line: _Line, marker: re.Match[str]) -> None:
        name = (marker["directive"] or "").lower()
        if name in syntax.ADMONITIONS:
            self._hanging_paragraph(line, marker)
        elif name in syntax.VERSION_NOTES:
            self._hanging_paragraph(line, self._match(syntax.VERSION, line.after(marker)) or marker)
        elif name == "csv-table":
            self._csv_table(line)
        elif reason := name and syntax.skip_reason(name):
            self._skip(reason, line, self._indented_length(line.indent))
        elif name:
            self._skip("directive", line, self._paragraph_length(line.indent + 1))
            self._body_announced = name not in syntax.QUOTATIONS
            if name == "glossary":
                self._glossary_depth = len(self._containers) + 1
        elif marker.lastgroup:
            if marker["definition"] != "|":  # A target's name may be a phrase, but nobody reads it.
                self._builder.markup(line.start, line.end)
            self._index += self._indented_length(line.indent)
        elif marker.end() == line.end and self._line(1).blank:
            self._index += 1
        elif self._text.startswith("isoline", marker.end()):
            # One line only, so that it cannot swallow an indented block that it is put before.
            self._builder.comment(line.start, line.end)
            self._index += 1
        else:
            length = self._indented_length(line.indent)
            self._builder.comment(line.start, self._line(length - 1).end)
            self._index += length

    def _field(self, line: _Line, marker: re.Match[str]) -> None:
        length = self._paragraph_length(line.indent + 1)
        end = self._line(length - 1).end
        holds_code = marker["name"].split()[0] in syntax.CODE_FIELDS
        is_docstring = " " in marker["name"] or marker["name"].startswith("return")
        if holds_code or (not is_docstring and len(self._text[marker.end() : end].split()) < 4):
            self._builder.metadata(line.start, end, "field")
            self._index += length
            self._body_announced = True
        else:
            self._hanging_paragraph(line, marker)

    def _table(self, line: _Line) -> None:
        length = self._paragraph_length(line.indent)
        if self._text[line.start] == "=":
            end = syntax.simple_table_end(line.end, self._lookahead)
            while self._index + length < len(self._lines) and self._line(length).start < end:
                length += 1
        if self._in_cell:
            self._skip("table", line, length)
            return
        for row in rows_of(
            self._text, [line, *self._lines[self._index + 1 : self._index + length]]
        ):
            if row.cells is None:
                self._builder.skip("table with crooked lines", row.start, row.end)
            for cell in row.cells or ():
                self._cell(cell, boxed=cell != [(cell[0][0], row.end)])
        self._index += length

    def _cell(self, spans: list[tuple[int, int]], boxed: bool) -> None:
        """A cell is a small document, whose lines are scattered through the table."""
        parts = [self._text[start:end].rstrip() for start, end in spans]
        if not any(parts):
            return
        margin = min(len(part) - len(part.lstrip()) for part in parts if part)
        text = "\n".join(part[margin:] for part in parts)
        starts = [0, *accumulate(len(part[margin:]) + 1 for part in parts[:-1])]

        def moved(offset: int) -> int:
            place = bisect_right(starts, offset) - 1
            return min(spans[place][0] + margin + offset - starts[place], spans[place][1])

        source = self._builder.source
        written = (
            source[start : start + len(part)] for (start, _), part in zip(spans, parts, strict=True)
        )
        builder = Builder("\n".join(part[margin:] for part in written))
        BlockReader(text, builder, in_cell=True).read()
        self._builder.adopt(moved_by(builder.finish(), moved), boxed)

    def _csv_table(self, line: _Line) -> None:
        end = self._line(self._indented_length(line.indent) - 1).end
        n_options = self._paragraph_length(line.indent + 1)
        start = self._line(n_options - 1).end
        delimiter = syntax.DELIMITER.search(self._text, line.start, start)
        self._builder.skip("directive", line.start, start)
        self._index += self._indented_length(line.indent)
        separator = (delimiter[1] or "\t") if delimiter else ","
        for cell in separated_values(self._text, start, end, separator):
            read_inline(self._text, *cell, self._builder)
            self._builder.end_block()

    def _line_block(self, line: _Line) -> None:
        for _ in range(self._paragraph_length(line.indent)):
            starts = self._text[line.start] == "|"
            self._builder.line_break(line.start, line.start + starts)
            read_inline(self._text, line.start + starts, line.end, self._builder)
            self._index += 1
            line = self._line(0)
        self._builder.end_block()

    def _hanging_paragraph(self, line: _Line, marker: re.Match[str]) -> None:
        """Prose that starts after a marker, and goes on at any deeper indent."""
        if marker.end() < line.end:
            length = 1
            while (below := self._line(length)).indent > line.indent and not (
                below.blank or self._match(syntax.FIELD, below)
            ):
                length += 1
            margin = self._line(1).indent if length > 1 else line.indent + 3
            self._prose(marker.end(), length, margin)
        else:
            self._index += 1
        self._body_announced = True

    def _paragraph(self, line: _Line, item_indent: int | None) -> None:
        length = 1
        while not (below := self._line(length)).blank and not self._starts_new_block(below):
            wraps = length > 1 or item_indent is not None or self._wraps(line, below)
            lowest = line.indent if item_indent is None else item_indent + 1
            if below.indent < lowest or (below.indent > line.indent and not wraps):
                break
            if self._text.endswith("::", 0, self._line(length - 1).end):
                break
            if below.indent != line.indent and self._match(syntax.BULLET, below):
                break
            length += 1
        is_term = length == 1 and not below.blank and below.indent > line.indent
        if is_term and not self._text.endswith((":", "."), 0, line.end):
            self._skip("term", line, 1)
        else:
            self._prose(line.start, length, line.indent)
        self._body_announced = is_term or line.blank

    def _starts_new_block(self, line: _Line) -> bool:
        return self._text.startswith(".. ", line.start)

    def _wraps(self, line: _Line, below: _Line) -> bool:
        """Whether a deeper second line carries on a sentence rather than defining a term."""
        return ends_mid_phrase(self._text[max(line.start, line.end - 8) : line.end]) and (
            self._text[below.start].islower()
        )

    def _prose(self, start: int, length: int, margin: int) -> None:
        end = self._line(length - 1).end
        self._index += length
        introduces_code = self._text.endswith("::", start, end)
        if introduces_code:
            # "Run this::" keeps one colon, and "Run this ::" none.
            end -= 1 if self._text[start : end - 2][-1:].strip() else 2
        read_inline(self._text, start, end, self._builder)
        self._builder.end_block()
        if introduces_code:
            while self._index < len(self._lines) and self._line(0).blank:
                self._index += 1
            if self._line(0).indent > margin:
                self._skip("code", self._line(0), self._indented_length(margin))
            elif self._match(syntax.PROMPT, self._line(0)):
                self._skip("code", self._line(0), self._paragraph_length(self._line(0).indent))

    def _paragraph_length(self, indent: int) -> int:
        length = 1
        while not (line := self._line(length)).blank and line.indent >= indent:
            length += 1
        return length

    def _indented_length(self, indent: int) -> int:
        """The number of lines up to the last that is deeper than `indent`."""
        length = 1
        for index in range(self._index + 1, len(self._lines)):
            line = self._lines[index]
            if not line.blank:
                if line.indent <= indent:
                    break
                length = index - self._index + 1
        return length

    def _skip(self, reason: str, line: _Line, length: int) -> None:
        self._builder.skip(reason, line.start, self._line(length - 1).end)
        self._index += length

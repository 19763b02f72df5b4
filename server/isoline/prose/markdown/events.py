"""Reads pyromark's events into a builder."""

import re
from bisect import bisect_left
from typing import Any

import pyromark
from pyromark import Options

from isoline.prose.builder import Builder
from isoline.prose.markdown.mask import Mask
from isoline.prose.scanning import reads_as_sentence

_PARSER = pyromark.Markdown(
    options=Options.ENABLE_TABLES | Options.ENABLE_STRIKETHROUGH | Options.ENABLE_TASKLISTS,
    broken_link_callback=lambda _: ("", ""),
)
_INLINE = {"Emphasis", "Strong", "Strikethrough", "Link"}
_ADDRESS_LINKS = ("Autolink", "Email")
_NUMERIC_CITATION = re.compile(r"(?:\[[\d, -]{1,40}\])+")
_BOLD_LINE_END = re.compile(r"[ \t]*\n[ \t>]*[A-Z]")


def _variant(item: Any) -> tuple[str, Any]:
    """pyromark gives a Rust enum as a name, or as a dictionary from the name to its fields."""
    return (item, None) if isinstance(item, str) else next(iter(item.items()))


class EventReader:
    def __init__(self, mask: Mask, builder: Builder) -> None:
        self._text = str(mask)
        self._holes = mask.holes
        self._block_ends = mask.block_ends
        self._builder = builder
        self._hidden_until = 0
        self._n_open_in_hidden = 0
        self._block_start = 0
        self._cell_end = 0
        # Inline markup is whatever lies between an element's edge and its content.
        self._unopened: int | None = None
        self._content_end = 0

    def read(self) -> None:
        events: Any = _PARSER.events_with_range(self._text)
        for event, span in events:
            kind, value = _variant(event)
            if self._n_open_in_hidden:
                self._n_open_in_hidden += (kind == "Start") - (kind == "End")
                continue
            start, end = span["start"], span["end"]
            if self._unopened is not None:
                self._builder.opener(self._unopened, start)
                self._unopened = None
            if kind in ("Start", "End"):
                tag, detail = _variant(value)
                (self._start if kind == "Start" else self._end)(tag, detail, start, end)
            else:
                self._leaf(kind, value, start, end)
                self._content_end = end

    def _start(self, tag: str, detail: Any, start: int, end: int) -> None:
        builder = self._builder
        if tag == "Image":
            if not self._text.startswith("![]", start):
                builder.skip("image description", start, end)
            builder.omit(start, end)
        elif tag == "Link" and detail["link_type"] in _ADDRESS_LINKS:
            builder.placeholder(start, end)
        elif tag == "Link" and _NUMERIC_CITATION.fullmatch(self._text, start, end):
            builder.omit(start, end)
        elif tag == "Link" and self._is_subscript(detail["link_type"], start):
            self._prose(start, end)
        elif tag in ("CodeBlock", "HtmlBlock"):
            builder.end_block()
            builder.skip("code", start, end)
        else:
            if tag in _INLINE:
                self._unopened = start
            else:
                builder.end_block()
                builder.quote_depth += tag == "BlockQuote"
                self._block_start = start
            return
        self._n_open_in_hidden, self._content_end = 1, end

    def _end(self, tag: str, detail: Any, start: int, end: int) -> None:
        builder = self._builder
        if tag in _INLINE:
            # The range of `[text][]` leaves out the last two brackets.
            end += 2 * (tag == "Link" and self._text.startswith("[]", end))
            builder.closer(max(self._content_end, start), end)
            self._content_end = end
            if (
                tag == "Strong"
                and start == self._block_start
                and _BOLD_LINE_END.match(self._text, end)
            ):
                # A bold first line is a title for what follows.
                builder.line_break(end, end)
        elif tag == "Heading" and not self._is_paragraph(start, end):
            builder.end_heading(int(detail[1]), start, end)
        else:
            builder.end_block()
            builder.quote_depth -= tag == "BlockQuote"
            if tag == "TableCell":
                self._cell_end = end
            elif tag == "TableRow" and self._text[self._cell_end : end].strip("| \t\n"):
                builder.skip("surplus table cells", self._cell_end + 1, end)

    def _is_paragraph(self, start: int, end: int) -> bool:
        """Whether a heading is a paragraph whose writer put a rule right below it."""
        above, _, underline = self._builder.source[start:end].rstrip().rpartition("\n")
        is_underlined = self._text[start] != "#" and underline.endswith(("-", "="))
        is_question = above.rstrip().endswith("?") and not reads_as_sentence(above.rstrip("? "))
        return is_underlined and reads_as_sentence(above) and not is_question

    def _leaf(self, kind: str, value: Any, start: int, end: int) -> None:
        builder = self._builder
        if kind == "Text" and value == self._text[start:end]:
            if self._text[start - 1 : start] == "\\" and start > self._content_end:
                builder.opener(start - 1, start)
            self._prose(start, end)
        elif kind == "Text":
            builder.replace(value, start, end)
        elif kind in ("SoftBreak", "HardBreak") and end - 1 in self._block_ends:
            builder.end_block()
        elif kind == "HardBreak" and self._is_forced_break(start):
            builder.line_break(start, end)
        elif kind in ("SoftBreak", "HardBreak"):
            builder.replace("\n", start, end)
        elif kind == "Code":
            builder.placeholder(start, end)
        elif kind == "Rule":
            builder.end_block()

    def _prose(self, start: int, end: int) -> None:
        start = max(start, self._hidden_until)
        index = bisect_left(self._holes, start, key=lambda hole: hole.start)
        while index < len(self._holes) and (hole := self._holes[index]).start < end:
            self._builder.text(start, hole.start)
            hole.fill(hole.start, hole.end)
            start = self._hidden_until = hole.end
            index += 1
        self._builder.text(start, end)

    def _is_subscript(self, link_type: Any, start: int) -> bool:
        """Whether brackets with no definition are as in `items[index]`, not a link."""
        return str(link_type).endswith("Unknown") and self._text[start - 1 : start].isalnum()

    def _is_forced_break(self, start: int) -> bool:
        """The mask has trailing spaces that the source lacks."""
        return self._builder.source.startswith(("  ", "\\"), start)

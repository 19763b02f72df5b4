"""Applies tags to a builder, for HTML pages and for HTML within Markdown."""

import re

from isoline.prose.builder import Builder
from isoline.prose.html.elements import BLOCK, EMBEDDED, heading_depth, is_within_sentence

_WORD_BEFORE = re.compile(r"(?:(?P<ending>[a-z]{2}|[.:!?])|\w)(?:</?\w[^<>]*+>)*+\Z")
_WORD_AFTER = re.compile(r"(?:</?\w[^<>]*+>){0,6}+(?:(?P<capital>[A-Z])|\w)")
_STYLES = ("b", "i", "em", "strong", "u", "sub", "sup", "font", "mark", "ins", "del")


class TagReader:
    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._heading: tuple[int, int] | None = None
        self._n_quotes = 0
        self._last_closed = "", 0
        self._in_inline_button = False

    def read(self, name: str, closes: bool, start: int, end: int) -> None:
        builder = self._builder
        if name == "button" and not closes:
            self._in_inline_button = is_within_sentence(name, builder.source, end)
        if name in BLOCK and not (name == "button" and self._in_inline_button):
            self._read_block_tag(name, closes, start, end)
        elif name == "br":
            builder.line_break(start, end)
        elif name in EMBEDDED:
            (builder.line_break if self._parts_words(start, end) else builder.omit)(start, end)
        elif closes:
            builder.closer(start, end)
            self._last_closed = name, end
        else:
            if self._is_set_apart(name, start, end):
                builder.line_break(start, start)
            builder.opener(start, end)

    def _is_set_apart(self, name: str, start: int, end: int) -> bool:
        """Whether a style sheet must part this element from the last, as in a row of links."""
        last, last_end = self._last_closed
        if last == name == "label":
            return True
        if last_end != start or not last:
            return False
        if last == name and (name == "a" or "-" in name):
            return True
        return not (name in _STYLES and last in _STYLES) and self._parts_words(start, end, True)

    def _parts_words(self, start: int, end: int, at_capital: bool = False) -> bool:
        """Whether there is nothing but tags between two words."""
        after = _WORD_AFTER.match(self._builder.source, end)
        before = after and _WORD_BEFORE.search(self._builder.source, max(0, start - 200), start)
        return bool(
            before and after and (not at_capital or (before["ending"] and after["capital"]))
        )

    def _read_block_tag(self, name: str, closes: bool, start: int, end: int) -> None:
        builder, depth = self._builder, heading_depth(name)
        if self._heading and name not in ("div", "button"):
            builder.end_heading(*self._heading, end if closes and depth else start)
            self._heading = None
        elif not self._heading:
            builder.end_block()
        if depth and not closes:
            self._heading = depth, start
        elif name == "blockquote" and (self._n_quotes or not closes):
            step = -1 if closes else 1
            self._n_quotes += step
            builder.quote_depth += step

"""Scanners see only line feeds, so that a file reads the same whatever its line ends are."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from isoline.prose.model import Extraction
from isoline.prose.moving import moved_by

_CRLF = re.compile("\r\n")


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def shortened_line_ends(source: str) -> Iterator[int]:
    """The offsets, in `with_line_feeds(source)`, of the line feeds that were a CR and an LF."""
    if "\r" in source:
        for n_before, line_end in enumerate(_CRLF.finditer(source)):
            yield line_end.start() - n_before


def with_source_offsets(extraction: Extraction, source: str) -> Extraction:
    """Make what was found in `with_line_feeds(source)` point into `source`."""
    if not (shortened := list(shortened_line_ends(source))):
        return extraction

    return moved_by(extraction, lambda offset: offset + bisect_left(shortened, offset))

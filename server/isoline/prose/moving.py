"""Makes what was found in a copy of some source point into the source itself."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from isoline.prose.model import Directive, Extraction, Heading, Piece, ProseSentence, Skipped

_Item = TypeVar("_Item", Heading, Skipped, Directive)


def moved_by(extraction: Extraction, moved: Callable[[int], int]) -> Extraction:
    """`moved` must keep the order of offsets, and the distances between those on one line."""

    def moved_item(item: _Item) -> _Item:
        return item._replace(start=moved(item.start), end=moved(item.end))

    def moved_sentence(sentence: ProseSentence) -> ProseSentence:
        # A literal piece never holds a line end, so it keeps its length.
        pieces = tuple(
            Piece(prose_start, moved(start), moved(end), literal)
            for prose_start, start, end, literal in sentence.pieces
        )
        return replace(
            sentence, pieces=pieces, start=moved(sentence.start), end=moved(sentence.end)
        )

    return Extraction(
        tuple(map(moved_sentence, extraction.sentences)),
        tuple(moved_item(heading) for heading in extraction.headings),
        tuple(moved_item(skipped) for skipped in extraction.skipped),
        tuple(moved_item(directive) for directive in extraction.directives),
    )

"""Collects what a format's scanner finds, and turns it into sentences."""

from dataclasses import replace
from itertools import pairwise

from isoline.prose.block import LINE_BREAK, OMISSION, BlockText, Fragment
from isoline.prose.directives import comment_directive, language_directive, target_directive
from isoline.prose.leftovers import Span, leftovers
from isoline.prose.model import (
    PLACEHOLDER,
    Directive,
    Extraction,
    Heading,
    ProseSentence,
    Skipped,
)
from isoline.prose.quotations import within_quotations
from isoline.prose.scanning import lines
from isoline.prose.showing import shown
from isoline.prose.splitter import split_sentences


class Builder:
    """A scanner reports the prose of each block from left to right, then ends the block."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.quote_depth = 0
        self._fragments: list[Fragment] = []
        self._openers: dict[int, int] = {}
        self._closers: dict[int, int] = {}
        self._n_blocks = 0
        self._sentences: list[ProseSentence] = []
        self._headings: list[Heading] = []
        self._skipped: list[Skipped] = []
        self._directives: list[Directive] = []
        self._read: list[Span] = []
        self._stand_ins: list[Span] = []

    def text(self, start: int, end: int) -> None:
        """Source that is prose as it stands."""
        if start < end:
            self._fragments.append(Fragment(self.source[start:end], start, end, True))
            self._read.append((start, end))

    def replace(self, prose: str, start: int, end: int) -> None:
        """Source that stands for other prose, as an entity does."""
        if prose:
            self._fragments.append(Fragment(prose, start, end, False))

    def placeholder(self, start: int, end: int) -> None:
        self.replace(PLACEHOLDER, start, end)
        self._stand_ins.append((start, end))

    def omit(self, start: int, end: int) -> None:
        """Source that a reader passes over, such as a citation."""
        self.replace(OMISSION, start, end)

    def line_break(self, start: int, end: int) -> None:
        """A forced break. It ends a line of an address or a poem, but not half a sentence."""
        self.replace(LINE_BREAK, start, end)

    def opener(self, start: int, end: int) -> None:
        """Markup that opens a link or emphasis, and so belongs to a sentence that follows it."""
        if start < end:
            self._openers[end] = start

    def closer(self, start: int, end: int) -> None:
        if start < end:
            self._closers[start] = end

    def markup(self, start: int, end: int) -> None:
        """Source that may look like words, but is only markup."""
        self._read.append((start, end))

    def skip(self, reason: str, start: int, end: int) -> None:
        stretch = self.source[start:end]
        if content := stretch.strip():
            start += len(stretch) - len(stretch.lstrip())
            self._skipped.append(Skipped(reason, start, start + len(content)))

    def comment(self, start: int, end: int) -> None:
        """A comment with its delimiters."""
        if directive := comment_directive(self.source, start, end):
            self._directives.append(directive)
        else:
            self.skip("comment", start, end)
            self._read_target(start, end)

    def display_maths(self, start: int, end: int, in_sentence: bool) -> None:
        """A formula on its own line: one word of a sentence that goes on after it, or skipped."""
        if in_sentence:
            self.placeholder(start, end)
        else:
            self.end_block()
            self.skip("maths", start, end)

    def metadata(self, start: int, end: int, reason: str = "front matter") -> None:
        self.skip(reason, start, end)
        self._read_target(start, end)
        metadata = self.source[start:end]
        if "lang" in metadata and (found := language_directive(metadata, start)):
            self._directives.append(found)

    def adopt(self, part: Extraction, boxed: bool) -> None:
        """Take in what another builder found, whose offsets have been moved into this source."""
        self.end_block()
        for sentence in part.sentences:
            self._sentences.append(
                replace(sentence, block=self._n_blocks + sentence.block, boxed=boxed)
            )
            self._read += (piece[1:3] for piece in sentence.pieces)
        self._n_blocks += 1 + max((sentence.block for sentence in part.sentences), default=-1)
        self._headings += part.headings
        self._skipped += part.skipped
        self._directives += part.directives
        self._read += ((heading.start, heading.end) for heading in part.headings)

    def prose_so_far(self) -> list[Fragment] | None:
        """All that was reported, unless some of it ended a block or was skipped."""
        return None if self._sentences or self._headings or self._skipped else self._fragments

    def target(self, value: str, start: int, end: int) -> None:
        self._directives.append(Directive("target", start, end, value))

    def end_block(self) -> None:
        if (block := self._take_block()) is None:
            return
        ranges = [
            (offset + start, offset + end)
            for offset, line_end in lines(block.text, 0, len(block.text))
            for start, end in split_sentences(block.text[offset:line_end])
        ]
        for (start, end), quoted in zip(ranges, within_quotations(block.text, ranges), strict=True):
            pieces = block.pieces(start, end)
            self._sentences.append(
                ProseSentence(
                    block.text[start:end],
                    pieces,
                    _follow(self._openers, pieces[0].source_start),
                    _follow(self._closers, pieces[-1].source_end),
                    self._n_blocks,
                    quoted or self.quote_depth > 0,
                )
            )
        self._n_blocks += bool(ranges)

    def end_heading(self, depth: int, start: int, end: int) -> None:
        """End the block as a heading, which holds no sentences."""
        if block := self._take_block():
            end = start + len(self.source[start:end].rstrip())
            whole = ProseSentence(block.text, block.pieces(0, len(block.text)), start, end, 0)
            title = shown(whole, self.source).replace("\n", " ")
            self._headings.append(Heading(title, depth, start, end))

    def finish(self) -> Extraction:
        self.end_block()
        accounted = self._read + [(item.start, item.end) for item in self._skipped]
        accounted += ((item.start, item.end) for item in self._directives)
        self._skipped += leftovers(self.source, accounted, self._stand_ins)
        return Extraction(
            _one_after_another(self._sentences),
            tuple(sorted(self._headings, key=lambda heading: heading.start)),
            _outermost(self._skipped),
            tuple(sorted(self._directives, key=lambda directive: directive.start)),
        )

    def _take_block(self) -> BlockText | None:
        if not self._fragments:
            return None
        block = BlockText(self._fragments)
        self._fragments = []
        return block if block.text else None

    def _read_target(self, start: int, end: int) -> None:
        metadata = self.source[start:end]
        if "isoline" in metadata and (found := target_directive(metadata, start)):
            self._directives.append(found)


def _follow(links: dict[int, int], offset: int) -> int:
    while offset in links:
        offset = links[offset]
    return offset


def _one_after_another(sentences: list[ProseSentence]) -> tuple[ProseSentence, ...]:
    """In a drawn table, a sentence may wrap beside another. Its range ends before the other's."""
    sentences = sorted(sentences, key=lambda sentence: sentence.start)
    for place, (sentence, following) in enumerate(pairwise(sentences)):
        if sentence.end > following.start:
            ends = (p.source_end for p in sentence.pieces if p.source_end <= following.start)
            sentences[place] = replace(sentence, end=max(ends, default=following.start))
    return tuple(sentences)


def _outermost(skipped: list[Skipped]) -> tuple[Skipped, ...]:
    result: list[Skipped] = []
    for item in sorted(skipped, key=lambda item: (item.start, -item.end)):
        if not result or item.start >= result[-1].end:
            result.append(item)
    return tuple(result)

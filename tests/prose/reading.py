"""Runs a format over a whole text as the engine does, and checks what must always hold."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from isoline.prose.formats import FORMATS
from isoline.prose.model import Directive, Extraction, Heading, ProseSentence


@dataclass
class Reading:
    sentences: list[ProseSentence] = field(default_factory=list)
    ranges: list[tuple[int, int]] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    skipped: list[tuple[str, str]] = field(default_factory=list)
    directives: list[Directive] = field(default_factory=list)

    @property
    def texts(self) -> list[str]:
        return [sentence.text for sentence in self.sentences]


def read(format_name: str, text: str) -> Reading:
    format = FORMATS[format_name]
    chunks = format.chunks(text)
    assert "".join(chunks) == text
    assert not any(a.endswith("\r") and b.startswith("\n") for a, b in pairwise(chunks))
    reading, offset = Reading(), 0
    for chunk in chunks:
        extraction = format.extract(chunk, offset == 0)
        check_ranges(chunk, extraction)
        reading.sentences += extraction.sentences
        reading.ranges += [(offset + s.start, offset + s.end) for s in extraction.sentences]
        reading.sources += [chunk[s.start : s.end] for s in extraction.sentences]
        reading.headings += extraction.headings
        reading.skipped += [(s.reason, chunk[s.start : s.end]) for s in extraction.skipped]
        reading.directives += extraction.directives
        offset += len(chunk)
    return reading


def check(format_name: str, text: str, expected: str) -> None:
    """`expected` is the prose of each sentence, with ` | ` between them."""
    for line_end in ("\n", "\r\n"):
        found = " | ".join(read(format_name, text.replace("\n", line_end)).texts)
        assert found == expected, f"{found!r} with line end {line_end!r}"


def check_sources(format_name: str, marked: str) -> None:
    """⟦ and ⟧ mark the source range of each sentence."""
    text = marked.replace("⟦", "").replace("⟧", "")
    assert read(format_name, text).sources == re.findall("⟦(.*?)⟧", marked, re.DOTALL)


def check_ranges(chunk: str, extraction: Extraction) -> None:
    for items in (extraction.sentences, extraction.skipped):
        assert all(a.end <= b.start for a, b in pairwise(items))
    for item in (*extraction.sentences, *extraction.skipped, *extraction.headings):
        assert 0 <= item.start < item.end <= len(chunk)
    for directive in extraction.directives:
        assert 0 <= directive.start <= directive.end <= len(chunk)
    for sentence, following in zip_longest(extraction.sentences, extraction.sentences[1:]):
        check_pieces(chunk, sentence)
        # Only beside another sentence, in a drawn table, is a range cut short.
        last = sentence.pieces[-1].source_end
        assert last <= sentence.end or (re.search(r"\+-|= =", chunk) and following.start < last)


def check_pieces(chunk: str, sentence: ProseSentence) -> None:
    text, pieces = sentence.text, sentence.pieces
    assert text == " ".join(text.split())
    assert "\0" not in text
    text.encode()
    assert pieces[0].prose_start == 0
    assert sentence.start <= pieces[0].source_start
    assert all(a.source_end <= b.source_start for a, b in pairwise(pieces))
    ends = [piece.prose_start for piece in pieces[1:]] + [len(text)]
    for piece, end in zip(pieces, ends, strict=True):
        assert piece.prose_start < end
        assert piece.source_start <= piece.source_end
        if piece.literal:
            assert text[piece.prose_start : end] == chunk[piece.source_start : piece.source_end]

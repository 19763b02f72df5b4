"""Writes a draft back into the source, with the sentence's markup and line breaks.

It knows no format. Whatever lies between two pieces of prose is markup, and travels with the
character that it touches.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise

from isoline.prose.model import PLACEHOLDER, ProseSentence
from isoline.scoring.draft import NEW_ITEM, Draft, Keep, Swap

_PREFIX = r"(?:[ \t]*(?:>|[#*/;%|!]+(?=[ \t])))*[ \t]*"
_LINE_PREFIX = re.compile(_PREFIX)
_SOFT_BREAK = re.compile(rf"[ \t]?(?:\r\n?|\n){_PREFIX}")
_OPENING_PUNCTUATION = "([{“‘—–/-"
# The end of a link whose text is also its address, as in `[setup guide]`.
_NAMED_LINK_END = re.compile(r"[*_]*(?:\](?![(\[])|\]\[\]|`_)")


@dataclass
class _Cell:
    """One character of prose."""

    source: str
    opener: str = ""
    closer: str = ""
    is_placeholder: bool = False
    continues: bool = False
    """It shares its source with the character before, so no edit can come between them."""

    @property
    def written(self) -> str:
        return self.opener + self.source + self.closer

    @property
    def is_soft_break(self) -> bool:
        return _SOFT_BREAK.fullmatch(self.written) is not None


def to_source(draft: Draft, sentence: ProseSentence, chunk: str) -> str | None:
    """The new `chunk[sentence.start : sentence.end]`, or None if the markup cannot follow."""
    cells = _cells(sentence, chunk)
    opening, closing = _take_envelope(cells)
    spans = [part for part in draft.parts if not isinstance(part, str)]
    if not all(_can_edit(span, cells, sentence.text) for span in spans):
        return None
    if NEW_ITEM in draft.parts and (opening or not _items_are_whole(draft, cells)):
        return None

    written: list[str] = []
    places: dict[int, int] = {}  # Where in `written` each character of the original went.
    for part in draft.parts:
        if isinstance(part, str):
            written += part
        elif part.start in places:
            written += _bare_copy(part, cells)
        else:
            indices = range(part.start, part.end)
            if isinstance(part, Keep):
                places |= {index: len(written) + index - part.start for index in indices}
                written += [cells[index].written for index in indices]
            else:
                first = len(written)
                written += [cells[part.start].opener, *part.text, cells[part.end - 1].closer]
                places |= {index: len(written) for index in indices if sentence.text[index] != " "}
                places[part.start] = first

    dropped = [index for index in range(len(cells)) if index not in places]
    if any(_is_lost(cells[index], sentence.text[index]) for index in dropped):
        return None
    is_in_order = all(a < b for a, b in pairwise(places))
    # A sentence that is written anew keeps too few characters to say where its breaks belong.
    if is_in_order and draft.kind != "sentence":
        for index in dropped:
            if cells[index].is_soft_break:
                place = min((places[i] for i in places if i > index), default=len(written))
                _break_line(written, len("".join(written[:place])), cells[index].source)
    elif is_in_order or all(
        _is_self_contained([cells[i] for i in run]) for run in _runs(list(places))
    ):
        _wrap_like(cells, written)
    else:
        return None
    return opening + "".join(written) + closing


def unwrapped(source: str) -> str:
    """On one line."""
    return _SOFT_BREAK.sub(" ", source).strip()


def marked_spans(sentence: ProseSentence, chunk: str) -> list[tuple[int, int]]:
    """The ranges of prose, in whole words, that a draft must keep for the markup to follow."""
    cells, text = _cells(sentence, chunk), sentence.text
    _take_envelope(cells)
    spans, opened = [], None
    for index, cell in enumerate(cells):
        if cell.opener and opened is None:
            opened = index
        if opened is not None and cell.closer and _is_self_contained(cells[opened : index + 1]):
            spans.append((opened, index + 1))
            opened = None
        elif _is_lost(cell, text[index]):
            spans.append((index, index + 1))
    return [_in_whole_words(text, *span) for span in spans]


def _in_whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    """A line break that must stay takes the word on each side."""
    start, end = start - (text[start] == " "), end + (text[end - 1] == " ")
    while start and text[start - 1 : start + 1].isalnum():
        start -= 1
    while end < len(text) and text[end - 1 : end + 1].isalnum():
        end += 1
    return start, end


def _cells(sentence: ProseSentence, chunk: str) -> list[_Cell]:
    cells: list[_Cell] = []
    done = sentence.start
    stops = [*(piece.prose_start for piece in sentence.pieces[1:]), len(sentence.text)]
    for piece, stop in zip(sentence.pieces, stops, strict=True):
        prose = sentence.text[piece.prose_start : stop]
        source = chunk[piece.source_start : piece.source_end]
        if piece.literal:
            new = [_Cell(character) for character in source]
        else:
            new = [_Cell(source, is_placeholder=prose == PLACEHOLDER)]
            new += [_Cell("", continues=True) for _ in prose[1:]]
        gap = chunk[done : piece.source_start]
        if cells and cells[-1].source.rstrip(" \t").endswith(("\n", "\r")):
            prefix = _LINE_PREFIX.match(gap)
            length = prefix.end() if prefix else 0
            cells[-1].source += gap[:length]
            gap = gap[length:]
        if _opens(sentence.text, piece.prose_start):
            new[0].opener = gap
        else:
            cells[-1].closer = gap
        cells += new
        done = piece.source_end
    cells[-1].closer = chunk[done : sentence.end]
    return cells


def _opens(text: str, offset: int) -> bool:
    """Whether markup before `text[offset]` belongs to that character or to the one before."""
    if offset == 0 or text[offset - 1] == " ":
        return True
    return text[offset].isalnum() and (
        text[offset - 1] in _OPENING_PUNCTUATION or text[offset - 1] in "\"'"
    )


def _take_envelope(cells: list[_Cell]) -> tuple[str, str]:
    """Detach markup that wraps the whole sentence, so that it can wrap the whole rewrite."""
    opening, closing = cells[0].opener, cells[-1].closer
    if (
        not (opening and closing)
        or "".join(c.opener + c.closer for c in cells) != opening + closing
    ):
        return "", ""
    if _NAMED_LINK_END.match(closing):
        return "", ""
    cells[0].opener = cells[-1].closer = ""
    return opening, closing


def _can_edit(span: Keep | Swap, cells: Sequence[_Cell], text: str) -> bool:
    if any(cell.continues for cell in [cells[span.start], *cells[span.end : span.end + 1]]):
        return False
    inside = cells[span.start : span.end]
    if isinstance(span, Keep):
        return span.end == len(cells) or not _is_in_named_link(cells, span.end - 1, span.end)
    if any(cell.is_placeholder for cell in inside):
        return False
    if any(left.closer or right.opener for left, right in pairwise(inside)):
        return False
    is_same_name = span.text.lower() == text[span.start : span.end].lower()
    return is_same_name or not _is_in_named_link(cells, span.end - 1, span.end - 1)


def _is_in_named_link(cells: Sequence[_Cell], first: int, last: int) -> bool:
    """Whether the characters from `first` to `last` lie in a link that is found by its text."""
    if not any(cell.opener for cell in cells[: first + 1]):
        return False
    for index in range(first, len(cells)):
        if index > first and ("[" in cells[index].opener or "`" in cells[index].opener):
            return False
        if "]" in (closer := cells[index].closer) or "`" in closer:
            return index >= last and _NAMED_LINK_END.match(closer) is not None
    return False


def _bare_copy(span: Keep | Swap, cells: Sequence[_Cell]) -> list[str]:
    """Words said a second time leave their link or emphasis with the first."""
    if isinstance(span, Swap):
        return list(span.text)
    bare = [replace(cell, opener="", closer="") for cell in cells[span.start : span.end]]
    return [" " if cell.is_soft_break else cell.source for cell in bare]


def _is_lost(cell: _Cell, character: str) -> bool:
    is_hard_break = character == " " and not cell.is_soft_break and "\n" in cell.source
    is_break_tag = character == " " and cell.source.startswith(("<", "\\\\"))
    return bool(cell.opener or cell.closer) or cell.is_placeholder or is_hard_break or is_break_tag


def _runs(indices: Sequence[int]) -> list[list[int]]:
    """The stretches that stay together, in their order. A swap leaves out only its spaces."""
    runs = [[indices[0]]]
    for previous, index in pairwise(indices):
        if index - previous in (1, 2):
            runs[-1].append(index)
        else:
            runs.append([index])
    return runs


def _is_self_contained(cells: Sequence[_Cell]) -> bool:
    """Whether all the markup that opens in these cells closes in them."""
    marks = [
        (is_opener, markup)
        for cell in cells
        for is_opener, markup in ((True, cell.opener), (False, cell.closer))
        if markup
    ]
    markup = "".join(markup for _, markup in marks)
    return not marks or (
        marks[0][0]
        and not marks[-1][0]
        and all(markup.count(a) == markup.count(b) for a, b in ("[]", "{}"))
        and markup.count("*") % 2 == 0
    )


def _items_are_whole(draft: Draft, cells: Sequence[_Cell]) -> bool:
    """Whether no link or emphasis runs from one item of a list into the next."""
    items = (parts for _, parts in groupby(draft.parts, key=lambda part: part == NEW_ITEM))
    return all(
        _is_self_contained(
            [cell for p in parts if not isinstance(p, str) for cell in cells[p.start : p.end]]
        )
        for parts in items
    )


def _wrap_like(cells: Sequence[_Cell], written: list[str]) -> None:
    """Break lines where the original did: breaks that moved would leave lines of any length."""
    written[:] = [" " if _SOFT_BREAK.fullmatch(text) else text for text in written]
    offset = 0
    for cell in cells:
        if cell.is_soft_break:
            _break_line(written, offset, cell.source)
        offset += len(cell.written)


def _break_line(written: list[str], offset: int, line_break: str) -> None:
    """Put a line break on the space nearest to `offset`."""
    starts = [0, *accumulate(map(len, written))]
    text = "".join(written)
    # A line that began with a digit or a sign might be read as a list item or a heading.
    spaces = [
        index
        for index, part in enumerate(written)
        if part == " " and text[starts[index + 1] :][:1].isalpha()
    ]
    if spaces:
        written[min(spaces, key=lambda index: abs(starts[index] - offset))] = line_break

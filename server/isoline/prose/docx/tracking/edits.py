"""Turns a sentence's new text into deletions and insertions of whole words.

Words that are set off from the rest, by a link, a note or emphasis, stay where they are, and the
text is changed around them.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, groupby
from typing import NamedTuple

from isoline.prose.docx import INVISIBLE
from isoline.prose.docx.tracking.tracing import Cell, Look

_TOKEN = re.compile(r"\w+(?:['’.,-]\w+)*|\s+|.")
_UNWRITABLE = re.compile(rf"[\x00-\x1f{INVISIBLE}\ud800-\udfff\ufffe\uffff]")
_LAST_WORD = re.compile(r"(\w+)\W*$")
_LONGEST_WORD = 100


class Untrackable(Exception):
    """Its message is a clause with no full stop."""


class Edit(NamedTuple):
    deleted: list[Cell]
    inserted: str
    beside: Cell
    goes_after: bool
    """Whether the insertion follows `beside` or leads it."""
    like: Cell
    """The insertion takes its formatting."""


class _Stretch(NamedTuple):
    start: int
    end: int
    name: str
    is_fixed: bool


def edits_for(old: str, cells: Sequence[Cell | None], new: str) -> list[Edit]:
    """In order. `cells` are those of `old`."""
    if not (free := [cell for cell in cells if cell and not cell.fixed_as]):
        kind = next((cell.fixed_as for cell in cells if cell), "an embedded file")
        raise Untrackable(f"the sentence lies in {kind}")
    usual = Counter(cell.look for cell in free).most_common(1)[0][0]
    plain = next(cell for cell in free if cell.look == usual)
    swapped, differences, old_done, new_done = [], list[tuple[int, int, str]](), 0, 0
    for stretch in _stretches(old, cells, usual):
        if (found := _find(stretch, old, new, new_done)) is not None:
            differences += _differences(old, old_done, stretch.start, new[new_done:found])
            old_done, new_done = stretch.end, found + stretch.end - stretch.start
        elif stretch.is_fixed:
            raise Untrackable(f"it would change {stretch.name}")
        else:
            swapped.append(stretch)
    differences += _differences(old, old_done, len(old), new[new_done:])
    return [_edit(cells, *difference, swapped, plain) for difference in differences]


def _edit(
    cells: Sequence[Cell | None],
    start: int,
    end: int,
    inserted: str,
    swapped: Sequence[_Stretch],
    plain: Cell,
) -> Edit:
    if _UNWRITABLE.search(inserted):
        raise Untrackable("it would add a tab, a break or code")
    is_set_off = False
    for stretch in (one for one in swapped if one.start < end and start < one.end):
        # Words that leave it may come back elsewhere, without their formatting.
        if start < stretch.start or end > stretch.end or not inserted:
            raise Untrackable(f"it would lose {stretch.name}")
        is_set_off = True
    deleted = [cell for cell in cells[start:end] if cell]
    # Going before the next character leaves a note's number with its word.
    places = [(end - 1, True)] if deleted else [(start, False), (start - 1, True)]
    for index, goes_after in places:
        if 0 <= index < len(cells) and (cell := cells[index]) and not cell.fixed_as:
            like = deleted[0] if deleted else cell
            like = like if is_set_off or like.look == plain.look else plain
            return Edit(deleted, inserted, cell, goes_after, like)
    raise Untrackable("it would add words inside a link or a field")


def _stretches(old: str, cells: Sequence[Cell | None], usual: Look) -> list[_Stretch]:
    """In order, in whole words, and apart."""
    found, start = [], 0
    kinds = ((cell.fixed_as, cell.look) if cell else ("code or a formula", usual) for cell in cells)
    for (fixed_as, look), group in groupby(kinds):
        end = start + len(list(group))
        text = old[start:end]
        if fixed_as:
            # White space could be found anywhere, so it takes the word before it.
            first = max(start - 1, 0) if text.isspace() else start
            found.append(_Stretch(first, end, fixed_as, True))
        elif look != usual and text.strip():
            span = end - len(text.lstrip()), start + len(text.rstrip())
            found.append(_Stretch(*span, f"the formatting of “{text.strip()}”", False))
        start = end
    for end, cell in enumerate(cells[:-1], 1):
        word = cell and cell.has_attachment and _LAST_WORD.search(old, end - _LONGEST_WORD, end)
        if word:
            found.append(_Stretch(*word.span(1), f"the note or picture after “{word[1]}”", False))
    merged: list[_Stretch] = []
    for one in sorted(_in_whole_words(old, stretch) for stretch in found):
        if merged and one.start < merged[-1].end:
            last = merged.pop()
            firmer = last if last.is_fixed else one
            one = firmer._replace(start=last.start, end=max(last.end, one.end))
        merged.append(one)
    return merged


def _in_whole_words(text: str, stretch: _Stretch) -> _Stretch:
    start, end = stretch[:2]
    while start and text[start - 1 : start + 1].isalnum():
        start -= 1
    while end < len(text) and text[end - 1 : end + 1].isalnum():
        end += 1
    return stretch._replace(start=start, end=end)


def _find(stretch: _Stretch, old: str, new: str, first: int) -> int | None:
    """Where the same words stand in the new text, from `first` on."""
    words = old[stretch.start : stretch.end]
    before, after = r"(?<!\w)" * words[0].isalnum(), r"(?!\w)" * words[-1].isalnum()
    pattern = re.compile(before + re.escape(words) + after)
    olds, news = ([match.start() for match in pattern.finditer(text)] for text in (old, new))
    if len(olds) == len(news) and stretch.start in olds:
        news = [news[olds.index(stretch.start)]]
    expected = stretch.start * len(new) / len(old)
    return min((n for n in news if n >= first), key=lambda n: abs(n - expected), default=None)


def _differences(text: str, start: int, end: int, new: str) -> Iterator[tuple[int, int, str]]:
    """Ranges of `text` between `start` and `end`, each with what replaces it."""
    olds, news = _TOKEN.findall(text[start:end]), _TOKEN.findall(new)
    offsets = list(accumulate(map(len, olds), initial=start))
    for tag, i, j, k, m in SequenceMatcher(str.isspace, olds, news, autojunk=False).get_opcodes():
        if tag == "replace" and olds[j - 1] == news[m - 1]:
            j, m = j - 1, m - 1
        if tag != "equal":
            yield offsets[i], offsets[j], "".join(news[k:m])

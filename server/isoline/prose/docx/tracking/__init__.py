"""Writes changes to a Word document's text as tracked changes, each with a comment."""

import zipfile
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from isoline.base.errors import InputError
from isoline.prose.docx import as_text, docx_to_text
from isoline.prose.docx.tracking.comments import Comments
from isoline.prose.docx.tracking.edits import Edit, Untrackable, edits_for
from isoline.prose.docx.tracking.package import SIGNATURE, EditablePackage
from isoline.prose.docx.tracking.revisions import Revisions
from isoline.prose.docx.tracking.tracing import Cell, cells_of

__all__ = ["Change", "TrackedCopy", "Untrackable", "is_untouched_copy"]


class Change(NamedTuple):
    """To one sentence of the document's text."""

    start: int
    end: int
    text: str
    comment: tuple[str, ...] = ()
    """Its paragraphs."""


class TrackedCopy:
    def __init__(self, content: bytes) -> None:
        """Of a document that `docx_to_text` accepts."""
        self._package = EditablePackage(content)
        self._paragraphs = self._package.paragraphs()
        self.text = as_text(self._paragraphs)
        self._lines = self.text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self._cells: dict[int, list[Cell | None]] = {}

    def check(self, change: Change) -> None:
        """Raises `Untrackable` if the change would harm a link, a note or some formatting."""
        self._edits(change)

    def write(self, changes: Sequence[Change]) -> bytes:
        """Call it once, with changes that passed `check`."""
        revisions, comments = Revisions(self._package), Comments(self._package)
        # From the end, since cutting a run moves only the text after the cut.
        planned = [(change, self._edits(change)) for change in sorted(changes, reverse=True)]
        made = [(c, [revisions.make(edit) for edit in edits[::-1]]) for c, edits in planned]
        for change, elements in reversed(made):
            if elements:
                comments.add(elements[-1][0], elements[0][-1], change.comment)
        content = self._package.saved()
        if not docx_to_text(content).startswith(self._text_after(changes)):
            raise InputError("the tracked changes did not read back, so nothing was written")
        return content

    def _edits(self, change: Change) -> list[Edit]:
        number = bisect_right(self._starts, change.start) - 1
        if number not in self._cells:
            pieces = self._package.pieces_of(self._paragraphs[number])
            self._cells[number] = cells_of(self._lines[number], pieces)
        start = self._starts[number]
        cells = self._cells[number][change.start - start : change.end - start]
        return edits_for(self.text[change.start : change.end], cells, change.text)

    def _text_after(self, changes: Sequence[Change]) -> str:
        """As far as the last changed paragraph. The new comments come later."""
        parts, done = [], 0
        for change in sorted(changes):
            parts += [self.text[done : change.start], change.text]
            done = change.end
        return "".join([*parts, self.text[done : self.text.index("\n", done) + 1]])


def is_untouched_copy(path: Path) -> bool:
    """A word processor drops the signature when it saves, so nobody's review is written over."""
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return archive.comment == SIGNATURE
    return False

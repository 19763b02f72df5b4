"""Finds the place in the XML of each character that was read, and what a change must respect."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from lxml import etree

from isoline.prose.docx import INVISIBLE
from isoline.prose.docx.wordml import CODE_END, CODE_START, OpenParagraph, Paragraph, Reader

Element: TypeAlias = Any
Look = frozenset[tuple[str, str]]

_EMPHASIS = {
    "b", "i", "u", "strike", "dstrike", "caps", "smallCaps", "color", "highlight", "vertAlign",
    "rStyle",
}  # fmt: skip
_PLAIN_VALUES = {"0", "false", "off", "none", "auto", "000000", "baseline"}
_ATTACHED = {"footnoteReference", "endnoteReference", "sym", "drawing", "pict", "object"}


@dataclass
class Piece:
    """The text of one element."""

    node: Element
    text: str
    is_in_field: bool
    is_code: bool
    has_attachment: bool = False
    """A note's number, a picture or a symbol comes straight after it."""


class Cell(NamedTuple):
    """One character."""

    node: Element
    offset: int
    look: Look
    """The formatting that would set it off from its neighbours."""
    fixed_as: str
    """What it is part of, if it may not be changed."""
    has_attachment: bool


class Tracer(Reader):
    def __init__(
        self,
        embedded: Callable[[str], list[Paragraph]],
        pieces: dict[int, tuple[Paragraph, list[Piece]]],
    ) -> None:
        """`pieces` is filled, by the identity of each paragraph."""
        super().__init__(embedded)
        self._pieces = pieces
        self._pending: dict[int, list[Piece]] = {}
        self._node: Element = None
        self._n_fields = 0

    def walk(self, root: Element) -> None:
        for event, node in etree.iterwalk(root, ("start", "end"), tag="*"):
            if event == "end":
                self.end("")
                continue
            self._node, tag = node, local_name(node)
            attributes = {key.rpartition("}")[2]: value for key, value in node.items()}
            self.start(tag, attributes)
            if node.text:
                self.characters(node.text)
            if self._n_left_out or not self._open:
                continue
            if tag == "fldChar":
                self._n_fields += {"begin": 1, "end": -1}.get(attributes.get("fldCharType", ""), 0)
            elif tag in _ATTACHED and (earlier := self._pending.get(id(self._open[-1]))):
                earlier[-1].has_attachment = True

    def _write(self, text: str) -> None:
        n_parts = len(self._open[-1].parts) if self._open else 0
        super()._write(text)
        if self._open and len(parts := self._open[-1].parts) > n_parts:
            is_code = parts[-1] == f"{CODE_START}{text}{CODE_END}"
            piece = Piece(self._node, text, self._n_fields > 0, is_code)
            self._pending.setdefault(id(self._open[-1]), []).append(piece)

    def _paragraph(self, joined: list[OpenParagraph]) -> Paragraph:
        paragraph = super()._paragraph(joined)
        pieces = [piece for one in joined for piece in self._pending.pop(id(one), [])]
        self._pieces[id(paragraph)] = paragraph, pieces
        return paragraph


def cells_of(line: str, pieces: Sequence[Piece]) -> list[Cell | None]:
    """One for each character of the paragraph's line; None for one that has no place."""
    cells = []
    for piece in pieces:
        look, fixed_as = _look(piece.node.getparent()), _fixed_as(piece)
        cells += [
            Cell(piece.node, i, look, fixed_as, piece.has_attachment and i == len(piece.text) - 1)
            for i, character in enumerate(piece.text)
            if character not in INVISIBLE
        ]
    rest = iter(cells)
    return [None if character in INVISIBLE else next(rest, None) for character in line]


def local_name(node: Element) -> str:
    return str(node.tag).rpartition("}")[2]


def _look(run: Element) -> Look:
    set_ = ((local_name(p), next(iter(p.values()), "")) for p in run.iterfind("{*}rPr/*"))
    return frozenset(
        (name, "" if value in ("1", "true", "on") else value)
        for name, value in set_
        if name in _EMPHASIS and value not in _PLAIN_VALUES
    )


def _fixed_as(piece: Piece) -> str:
    node = piece.node
    holders = [local_name(holder) for holder in node.iterancestors()]
    around_run = set(holders[1 : holders.index("p")]) - {"ins"}
    controls = [control.find("{*}sdtPr") for control in node.iterancestors("{*}sdt")]
    settings = {local_name(one) for control in controls if control is not None for one in control}
    if piece.is_code:
        return "code or a formula"
    if local_name(node) != "t" or piece.text != node.text:
        return "a tab, a break or a fixed hyphen"
    if "hyperlink" in around_run:
        return "a link"
    if piece.is_in_field or around_run or settings & {"dataBinding", "lock", "showingPlcHdr"}:
        return "a field or other text that Word manages"
    # A drop capital is a paragraph of its own.
    frame = next(node.iterancestors("{*}p")).find("{*}pPr/{*}framePr")
    is_capital = (
        frame is not None and {"drop", "margin"} & set(frame.values()) and len(node.text) < 3
    )
    return "a drop capital" if is_capital else ""

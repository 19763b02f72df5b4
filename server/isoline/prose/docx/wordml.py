"""Reads paragraphs out of the XML of a Word document."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from isoline.base.errors import InputError
from isoline.prose.docx.styles import Style, Styles

MAX_XML_DEPTH = 256
CODE_START, CODE_END = "\ufff9", "\ufffb"
"""These enclose inline code or maths in a paragraph's text."""
FORCED_BREAK = "\x0b"

# Tracked deletions, former formatting, second copies for old readers, and pronunciation guides.
_LEFT_OUT = {"del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "rt", "tabs", "tblStylePr"}
_CHARACTERS = {
    "tab": "\t",
    "ptab": "\t",
    "br": FORCED_BREAK,
    "cr": FORCED_BREAK,
    "noBreakHyphen": "-",
}
_OFF = ("0", "false", "off")
_NO_MARKS = str.maketrans("", "", CODE_START + CODE_END)
_PLAIN = Style()


class Paragraph(NamedTuple):
    text: str = ""
    style: str = ""
    """The style's name in lower case."""
    heading_depth: int = 0
    """0 for body text."""
    unread: str = ""
    """Text that is not to be graded."""
    unread_because: str = "hidden text"


@dataclass(slots=True)
class OpenParagraph:
    style: Style = field(default_factory=lambda: _PLAIN)
    run_style: Style = field(default_factory=lambda: _PLAIN)
    heading_depth: int | None = None
    is_run_hidden: bool | None = None
    joins_next: bool = False
    parts: list[str] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)


class Reader:
    """Its methods are expat's handlers. Give it the styles first."""

    def __init__(self, embedded: Callable[[str], list[Paragraph]]) -> None:
        """`embedded` reads the file that a relationship's identifier names."""
        self.paragraphs: list[Paragraph] = []
        self.text_box_paragraphs: list[Paragraph] = []
        self._embedded = embedded
        self._styles = Styles()
        self._style = Style()
        self._open: list[OpenParagraph] = []
        self._path: list[str] = []
        self._n_left_out = 0
        self._n_formulas = 0
        self._joined: list[tuple[int, OpenParagraph]] = []
        """Closed paragraphs that wait for the rest of their text, with their places."""

    def start(self, name: str, attributes: dict[str, str]) -> None:
        tag, path = name.rpartition(" ")[2], self._path
        if tag in ("del", "moveFrom") and path[-3:] == ["p", "pPr", "rPr"] and not self._n_left_out:
            self._open[-1].joins_next = True
        path.append(tag)
        if len(path) > MAX_XML_DEPTH:
            raise InputError(f"nested past the limit of {MAX_XML_DEPTH} levels")
        self._n_left_out += tag in _LEFT_OUT
        if self._n_left_out:
            return
        if tag == "p":
            self._open.append(OpenParagraph())
        elif tag == "oMath":
            self._n_formulas += 1
        elif tag == "tbl":
            self.finish()
        elif tag in _CHARACTERS:
            self._write(_CHARACTERS[tag])
        elif attributes or tag == "vanish":
            plain = {key.rpartition(" ")[2]: value for key, value in attributes.items()}
            (self._format if self._open else self._define)(tag, plain)

    def end(self, _name: str) -> None:
        tag = self._path.pop()
        if self._n_left_out:
            self._n_left_out -= tag in _LEFT_OUT
        elif tag == "r" and self._open:
            self._open[-1].run_style, self._open[-1].is_run_hidden = _PLAIN, None
        elif tag == "p":
            self._close(self._open.pop())
        elif tag == "oMath":
            self._n_formulas -= 1
        elif tag in ("tc", "footnote", "endnote"):
            self.finish()

    def characters(self, text: str) -> None:
        # Field codes are in `instrText`, so only their results are read.
        if self._path[-1] == "t":
            self._write(text.translate(_NO_MARKS))

    def finish(self) -> None:
        """Joined paragraphs keep their numbers. The first that has text gets it all."""
        if joined := self._joined:
            place = next((place for place, one in joined if one.parts), joined[0][0])
            self.paragraphs[place] = self._paragraph([one for _, one in joined])
            self._joined = []

    def _close(self, closed: OpenParagraph) -> None:
        if self._open:
            self.text_box_paragraphs.append(self._paragraph([closed]))
        elif closed.joins_next or self._joined or closed.parts or closed.hidden:
            self._joined.append((len(self.paragraphs), closed))
            self.paragraphs.append(_EMPTY)
            if not closed.joins_next:
                self.finish()
        else:
            self.paragraphs.append(_EMPTY)

    def _define(self, tag: str, attributes: dict[str, str]) -> None:
        value = attributes.get("val", "")
        if tag == "altChunk":
            self.finish()
            self.paragraphs += self._embedded(attributes.get("id", ""))
        elif tag == "style":
            self._style = self._styles.defined[attributes.get("styleId", "")] = Style()
        elif "style" not in self._path:
            return
        elif tag == "name":
            self._style.take_name(value)
        elif tag == "basedOn":
            self._style.based_on = value
        elif tag == "outlineLvl":
            self._style.heading_depth = _depth(value)
        elif tag == "vanish":
            self._style.is_hidden = value not in _OFF

    def _format(self, tag: str, attributes: dict[str, str]) -> None:
        value, paragraph = attributes.get("val", ""), self._open[-1]
        if tag == "pStyle":
            paragraph.style = self._styles.resolve(value)
        elif tag == "outlineLvl":
            paragraph.heading_depth = _depth(value)
        elif tag == "framePr":
            # A drop capital is a paragraph of its own, before that which has the rest of its word.
            paragraph.joins_next |= attributes.get("dropCap", "none") != "none"
        elif tag == "altChunk":
            self.text_box_paragraphs += self._embedded(attributes.get("id", ""))
        elif tag == "rStyle" and self._path[-3:-2] == ["r"]:
            paragraph.run_style = self._styles.resolve(value)
        elif tag == "vanish" and self._path[-3:-2] == ["r"]:
            paragraph.is_run_hidden = value not in _OFF

    def _write(self, text: str) -> None:
        if not self._open or self._n_left_out:
            return
        paragraph = self._open[-1]
        choices = paragraph.is_run_hidden, paragraph.run_style.is_hidden, paragraph.style.is_hidden
        if next((choice for choice in choices if choice is not None), False):
            paragraph.hidden.append(text)
        elif self._n_formulas or paragraph.run_style.is_code:
            paragraph.parts.append(f"{CODE_START}{text}{CODE_END}")
        else:
            paragraph.parts.append(text)

    def _paragraph(self, joined: list[OpenParagraph]) -> Paragraph:
        """As in Word, the last paragraph mark gives the style."""
        last = joined[-1]
        depth = last.style.heading_depth if last.heading_depth is None else last.heading_depth
        text = "".join([part for one in joined for part in one.parts])
        hidden = "".join([part for one in joined for part in one.hidden])
        text = text.replace(CODE_END + CODE_START, "")
        return Paragraph(text, last.style.name, depth or 0, hidden)


_EMPTY = Paragraph()


def _depth(outline_level: str) -> int | None:
    """Levels count from 0, and 9 means body text."""
    return (int(outline_level) + 1) % 10 if outline_level in tuple("0123456789") else None

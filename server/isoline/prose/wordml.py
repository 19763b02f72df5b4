"""Reads the paragraphs out of the zipped XML of a Word document."""

import re
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO
from typing import NamedTuple
from xml.parsers import expat

from isoline.base.errors import InputError
from isoline.prose.model import PLACEHOLDER

MAX_EXPANDED_BYTES = 100 * 1024 * 1024
MAX_XML_DEPTH = 256

_TEXT_PART = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_STYLES_PART = "word/styles.xml"
_HEADING_STYLE = re.compile(r"heading ?([1-9])|(?:sub)?title$")
# Tracked deletions, former formatting, second copies for old readers, and pronunciation guides.
_LEFT_OUT = {"del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "rt", "tabs", "oMath"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_OFF = ("0", "false", "off")


class Paragraph(NamedTuple):
    text: str
    style: str
    """The style's name in lower case. Word stores its own styles' names in English."""
    heading_depth: int
    """0 for body text."""


def read_paragraphs(content: bytes) -> list[Paragraph]:
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            return _read_archive(archive)
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, ValueError):
        raise InputError("not a Word document, or damaged, or locked with a password") from None
    except (RuntimeError, OSError):
        raise InputError("an encrypted or unsupported kind of Word document") from None


def _read_archive(archive: zipfile.ZipFile) -> list[Paragraph]:
    names = sorted(filter(_TEXT_PART.fullmatch, set(archive.namelist())))
    if not names or "document" not in names[0]:
        raise zipfile.BadZipFile
    styles = [_STYLES_PART] if _STYLES_PART in archive.namelist() else []
    parts = [archive.getinfo(name) for name in styles + names]
    # zipfile never gives more than a member's declared size, so this bounds the real one.
    if sum(part.file_size for part in parts) > MAX_EXPANDED_BYTES:
        raise InputError(f"expands past the limit of {MAX_EXPANDED_BYTES // 1024**2} MB")
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile
    reader = _Reader()
    for part in parts:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = reader.start
        parser.EndElementHandler = reader.end
        parser.CharacterDataHandler = reader.characters
        with archive.open(part) as stream:
            _feed(parser.Parse, stream.read)
    return reader.paragraphs + reader.text_box_paragraphs


def _feed(parse: Callable[[bytes, bool], object], read: Callable[[int], bytes]) -> None:
    # Large blocks, because expat starts an unfinished token again with each one.
    while block := read(4 * 1024 * 1024):
        parse(block, False)
    parse(b"", True)


def _refuse_doctype(*_: object) -> None:
    # Word writes none, and its entities could expand without limit.
    raise expat.ExpatError


@dataclass
class _Style:
    name: str = ""
    heading_depth: int = 0


@dataclass
class _OpenParagraph:
    style: _Style
    parts: list[str] = field(default_factory=list)
    in_hidden_run: bool = False


class _Reader:
    def __init__(self) -> None:
        self.paragraphs: list[Paragraph] = []
        self.text_box_paragraphs: list[Paragraph] = []
        self._styles: dict[str, _Style] = {}
        self._style = _Style()
        self._open: list[_OpenParagraph] = []
        self._path: list[str] = []
        self._n_left_out = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(" ")[2]
        self._path.append(tag)
        if len(self._path) > MAX_XML_DEPTH:
            raise InputError(f"nested past the limit of {MAX_XML_DEPTH} levels")
        if tag == "oMath":
            self._write(PLACEHOLDER)
        self._n_left_out += tag in _LEFT_OUT
        if not self._n_left_out:
            self._enter(tag, {key.rpartition(" ")[2]: value for key, value in attributes.items()})

    def end(self, _name: str) -> None:
        tag = self._path.pop()
        if self._n_left_out:
            self._n_left_out -= tag in _LEFT_OUT
        elif tag == "r" and self._open:
            self._open[-1].in_hidden_run = False
        elif tag == "p":
            closed = self._open.pop()
            paragraph = Paragraph(
                "".join(closed.parts), closed.style.name, closed.style.heading_depth
            )
            (self.text_box_paragraphs if self._open else self.paragraphs).append(paragraph)

    def characters(self, text: str) -> None:
        # Field codes are in `instrText`, so only their results are read.
        if self._path[-1] == "t":
            self._write(text)

    def _enter(self, tag: str, attributes: dict[str, str]) -> None:
        value = attributes.get("val", "")
        style = self._open[-1].style if self._open else self._style
        if tag == "p":
            self._open.append(_OpenParagraph(_Style()))
        elif tag == "style":
            self._style = self._styles[attributes.get("styleId", "")] = _Style()
        elif tag == "name" and not self._open:
            _name_style(style, value)
        elif tag in ("pStyle", "basedOn"):
            base = self._styles.get(value) or _name_style(_Style(), value)
            style.name = style.name or base.name
            style.heading_depth = style.heading_depth or base.heading_depth
        elif tag == "outlineLvl" and len(value) == 1 and value in "0123456789":
            # Levels count from 0, and 9 means body text.
            style.heading_depth = (int(value) + 1) % 10
        elif tag == "vanish" and self._open and self._path[-3:-2] == ["r"]:
            self._open[-1].in_hidden_run = value not in _OFF
        elif tag in _CHARACTERS:
            self._write(_CHARACTERS[tag])

    def _write(self, text: str) -> None:
        if self._open and not self._n_left_out and not self._open[-1].in_hidden_run:
            self._open[-1].parts.append(text)


def _name_style(style: _Style, name: str) -> _Style:
    style.name = name.lower()
    if heading := _HEADING_STYLE.match(style.name):
        style.heading_depth = int(heading[1] or 1)
    return style

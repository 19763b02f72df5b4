"""Finds the parts of a Word document that hold text, within limits on their size."""

import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable
from io import BytesIO
from itertools import islice
from urllib.parse import unquote
from xml.parsers import expat

from isoline.base.errors import InputError
from isoline.prose.docx.embedded import foreign_paragraphs, unreadable
from isoline.prose.docx.wordml import Paragraph, Reader

MAX_EXPANDED_BYTES = 100 * 1024 * 1024
MAX_PARAGRAPHS = 1_000_000

_TEXT_PART = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_SIDE_PARTS = (
    (re.compile(r"word/comments\.xml"), "comment"),
    (re.compile(r"word/(?:header|footer)\d*\.xml"), "page header or footer"),
)
_STYLES_PART = "word/styles.xml"
_PARAGRAPH = re.compile(rb"<(?:\w++:)?p[\s/>]")
_MAX_EMBEDDING = 3


class Allowance:
    """What is left of the limits, which a document shares with those embedded in it."""

    def __init__(self) -> None:
        self.n_bytes, self.n_paragraphs = MAX_EXPANDED_BYTES, MAX_PARAGRAPHS

    def read(self, archive: zipfile.ZipFile, name: str) -> bytes:
        part = archive.getinfo(name)
        # zipfile never gives more than a member's declared size, so this bounds the real one.
        # The least charge bounds how often one small part can be embedded.
        self.n_bytes -= max(part.file_size, 10_000)
        if self.n_bytes < 0:
            raise InputError(f"expands past the limit of {MAX_EXPANDED_BYTES // 1024**2} MB")
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with archive.open(part) as stream:
            content = stream.read(part.file_size + 1)
        # Counting is many times faster than reading.
        self.n_paragraphs -= len(
            list(islice(map(bool, _PARAGRAPH.finditer(content)), self.n_paragraphs + 1))
        )
        if self.n_paragraphs < 0:
            raise InputError(f"has more than the limit of {MAX_PARAGRAPHS:,} paragraphs")
        return content


def read_paragraphs(content: bytes) -> list[Paragraph]:
    try:
        return Package(content, Allowance(), 0).paragraphs()
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, ValueError):
        raise InputError("not a Word document, or damaged, or locked with a password") from None
    except (RuntimeError, OSError):
        raise InputError("an encrypted or unsupported kind of Word document") from None


class Package:
    def __init__(self, content: bytes, allowance: Allowance, depth: int) -> None:
        self._archive = zipfile.ZipFile(BytesIO(content))
        self._names = set(self._archive.namelist())
        self._allowance, self._depth = allowance, depth
        self._part = ""
        self._targets: dict[str, dict[str, str]] = {}

    def paragraphs(self) -> list[Paragraph]:
        names = sorted(filter(_TEXT_PART.fullmatch, self._names))
        if not names or "document" not in names[0]:
            raise zipfile.BadZipFile
        paragraphs = self._read([*self._names & {_STYLES_PART}, *names])
        for pattern, reason in _SIDE_PARTS:
            for one in self._read(sorted(filter(pattern.fullmatch, self._names))):
                paragraphs += [Paragraph(unread=one.text, unread_because=reason)] * bool(one.text)
        return paragraphs

    def _read(self, parts: list[str]) -> list[Paragraph]:
        reader = self._reader()
        for part in parts:
            self._part = part
            self._parse(part, reader.start, reader)
            reader.finish()
        return reader.paragraphs + reader.text_box_paragraphs

    def _reader(self) -> Reader:
        return Reader(self._embedded)

    def _parse(
        self, part: str, start: Callable[[str, dict[str, str]], None], reader: Reader | None = None
    ) -> None:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = start
        if reader:
            parser.EndElementHandler, parser.CharacterDataHandler = reader.end, reader.characters
        parser.Parse(self._allowance.read(self._archive, part), True)

    def _embedded(self, identifier: str) -> list[Paragraph]:
        """Word puts such a file's content in place only when it opens the document."""
        target = unquote(self._relationships().get(identifier, ""))
        name = posixpath.normpath(posixpath.join("/word", target)).lstrip("/")
        if name not in self._names:
            return unreadable(f"{target or identifier} (missing)")
        content = self._allowance.read(self._archive, name)
        if not content.startswith(b"PK\x03\x04"):
            return foreign_paragraphs(name, content)
        if self._depth == _MAX_EMBEDDING:
            return unreadable(name)
        return Package(content, self._allowance, self._depth + 1).paragraphs()

    def _relationships(self) -> dict[str, str]:
        name = f"word/_rels/{posixpath.basename(self._part)}.rels"
        if name not in self._targets:
            targets = self._targets[name] = {}
            if name in self._names:
                self._parse(
                    name, lambda _, a: targets.update({a.get("Id", ""): a.get("Target", "")})
                )
        return self._targets[name]


def _refuse_doctype(*_: object) -> None:
    # Word writes none, and its entities could expand without limit.
    raise expat.ExpatError

"""A Word document whose parts can be changed. Those that are not keep their bytes."""

import zipfile
import zlib
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cached_property
from io import BytesIO
from itertools import count

from lxml import etree

from isoline.base.errors import InputError
from isoline.prose.docx.archive import Allowance, Package
from isoline.prose.docx.tracking.tracing import Element, Piece, Tracer
from isoline.prose.docx.wordml import Paragraph, Reader

AUTHOR = "Isoline"
SIGNATURE = b"Tracked changes by Isoline"


class EditablePackage(Package):
    def __init__(self, content: bytes) -> None:
        super().__init__(content, Allowance(), 0)
        self._trees: dict[str, Element] = {}
        self._changed: set[Element] = set()
        self._pieces: dict[int, tuple[Paragraph, list[Piece]]] = {}
        self._now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    @property
    def main_part(self) -> str:
        return min(name for name in self._trees if name.startswith("word/document"))

    def pieces_of(self, paragraph: Paragraph) -> list[Piece]:
        """Empty for one from an embedded file."""
        return self._pieces.get(id(paragraph), (paragraph, []))[1]

    def has(self, part: str) -> bool:
        return part in self._names

    def tree(self, part: str, if_missing: Element | None = None) -> Element:
        if part not in self._trees:
            self._trees[part] = self._parsed(part) if self.has(part) else if_missing
        return self._trees[part]

    def touch(self, element: Element) -> None:
        """Say that the part which holds this has changed."""
        self._changed.add(element.getroottree().getroot())

    def name(self, tag: str) -> str:
        """In WordprocessingML's namespace, which is another in a Strict document."""
        return f"{{{self.namespace}}}{tag}"

    @cached_property
    def namespace(self) -> str:
        return str(etree.QName(self._trees[self.main_part]).namespace)

    def signed(self, tag: str) -> Element:
        """A new revision or comment."""
        values = {"id": self.new_id(), "author": AUTHOR, "date": self._now}
        return etree.Element(self.name(tag), {self.name(k): v for k, v in values.items()})

    def new_id(self) -> str:
        return str(next(self._ids))

    def saved(self) -> bytes:
        changed = {name: tree for name, tree in self._trees.items() if tree in self._changed}
        output, allowance = BytesIO(), Allowance()
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.comment = SIGNATURE
            for name in dict.fromkeys([*self._archive.namelist(), *changed]):
                if name in changed:
                    tree = changed[name].getroottree()
                    archive.writestr(name, etree.tostring(tree, encoding="UTF-8", standalone=True))
                else:
                    archive.writestr(name, self._content(name, allowance))
        return output.getvalue()

    @cached_property
    def _ids(self) -> "count[int]":
        used = (e.get(self.name("id"), "") for tree in self._trees.values() for e in tree.iter("*"))
        return count(1 + max((int(id_) for id_ in used if id_.isdecimal()), default=0))

    def _parsed(self, part: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, huge_tree=True)
        try:
            return etree.fromstring(self._content(part, self._allowance), parser)
        except etree.XMLSyntaxError:
            raise InputError(f"is damaged: {part} is not XML") from None

    def _content(self, part: str, allowance: Allowance) -> bytes:
        """Reading the text did not look at every part."""
        try:
            return allowance.read(self._archive, part)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            raise InputError(f"is damaged: {part} cannot be read") from None

    def _reader(self) -> Reader:
        return Tracer(self._embedded, self._pieces)

    def _parse(
        self, part: str, start: Callable[[str, dict[str, str]], None], reader: Reader | None = None
    ) -> None:
        if isinstance(reader, Tracer):
            reader.walk(self.tree(part))
        else:
            super()._parse(part, start, reader)

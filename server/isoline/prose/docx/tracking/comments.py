"""Adds comments to a Word document, beside any that it has."""

import posixpath
from collections.abc import Sequence
from functools import cached_property

from lxml import etree

from isoline.prose.docx.tracking.package import EditablePackage
from isoline.prose.docx.tracking.tracing import Element, local_name

_PART = "word/comments.xml"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments"
_STRICT_RELATION = "http://purl.oclc.org/ooxml/officeDocument/relationships/comments"


class Comments:
    def __init__(self, package: EditablePackage) -> None:
        self._package, self._name = package, package.name

    def add(self, first: Element, last: Element, paragraphs: Sequence[str]) -> None:
        """On the text from one revision to another."""
        name, comments = self._name, self._comments
        comments.append(comment := self._package.signed("comment"))
        for text in paragraphs or [""]:
            run = etree.SubElement(etree.SubElement(comment, name("p")), name("r"))
            etree.SubElement(run, name("t")).text = text
        link = {name("id"): comment.get(name("id"))}
        reference = etree.Element(name("r"))
        etree.SubElement(reference, name("commentReference"), link)
        first, last = _in_main_text(first), _in_main_text(last)
        first.addprevious(etree.Element(name("commentRangeStart"), link))
        last.addnext(reference)
        last.addnext(etree.Element(name("commentRangeEnd"), link))

    @cached_property
    def _comments(self) -> Element:
        package = self._package
        links = package.tree(
            f"word/_rels/{posixpath.basename(package.main_part)}.rels",
            _root(f"{_PACKAGE}/relationships", "Relationships"),
        )
        targets = [one.get("Target") for one in links if one.get("Type", "").endswith("/comments")]
        if not targets:
            relation = _STRICT_RELATION if "purl.oclc.org" in package.namespace else _RELATION
            self._list(links, "Relationship", Id="isoline", Type=relation, Target="comments.xml")
        part = posixpath.normpath(posixpath.join("/word", targets[0]))[1:] if targets else _PART
        types = package.tree("[Content_Types].xml", _root(f"{_PACKAGE}/content-types", "Types"))
        if not any(one.get("PartName") == f"/{part}" for one in types):
            self._list(types, "Override", PartName=f"/{part}", ContentType=_TYPE)
        comments = package.tree(part, _root(package.namespace, "comments", "w"))
        package.touch(comments)
        return comments

    def _list(self, root: Element, tag: str, **attributes: str) -> None:
        etree.SubElement(root, etree.QName(etree.QName(root).namespace, tag), attributes)
        self._package.touch(root)


def _root(namespace: str, tag: str, prefix: str | None = None) -> Element:
    return etree.Element(etree.QName(namespace, tag), nsmap={prefix: namespace})


def _in_main_text(element: Element) -> Element:
    """A text box takes no comment, and one inside an insertion would be rejected with it."""
    line = [element, *element.iterancestors()]
    return [one for one in line[:-1] if local_name(one.getparent()) == "p"][-1]

"""Puts one deletion and insertion into the XML."""

from copy import deepcopy
from itertools import groupby

from lxml import etree

from isoline.prose.docx.tracking.edits import Edit
from isoline.prose.docx.tracking.package import EditablePackage
from isoline.prose.docx.tracking.tracing import Element, local_name

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


class Revisions:
    """Give it a paragraph's edits from last to first."""

    def __init__(self, package: EditablePackage) -> None:
        self._package, self._name = package, package.name

    def make(self, edit: Edit) -> list[Element]:
        """The new revisions, in order."""
        self._package.touch(edit.beside.node)
        made = []
        for node, group in groupby(edit.deleted, key=lambda cell: cell.node):
            offsets = [cell.offset for cell in group]
            made.append(self._delete(node, offsets[0], offsets[-1] + 1))
        if edit.inserted:
            node, offset = edit.beside[:2]
            if made:
                neighbour = made[-1]
            elif edit.goes_after:
                self._end_run(node, offset + 1)
                neighbour = node.getparent()
            else:
                neighbour = self._start_run(node, offset)
            made.append(self._insertion(edit))
            self._place(made[-1], neighbour, edit.goes_after)
        return made

    def _delete(self, node: Element, start: int, end: int) -> Element:
        self._end_run(node, end)
        run, deletion = self._start_run(node, start), self._package.signed("del")
        run.addprevious(deletion)
        deletion.append(run)
        run[-1].tag = self._name("delText")
        run[-1].set(_SPACE, "preserve")
        return deletion

    def _insertion(self, edit: Edit) -> Element:
        insertion = self._package.signed("ins")
        run = self._run_like(edit.like.node.getparent())
        etree.strip_elements(run, self._name("rPrChange"))
        run.append(self._text(edit.inserted))
        insertion.append(run)
        return insertion

    def _place(self, insertion: Element, neighbour: Element, goes_after: bool) -> None:
        """Someone else's insertion is cut in two, since one may not hold another."""
        holder = neighbour.getparent()
        (neighbour.addnext if goes_after else neighbour.addprevious)(insertion)
        if local_name(holder) == "ins":
            rest = etree.Element(holder.tag, holder.attrib)
            rest.set(self._name("id"), self._package.new_id())
            rest.extend(list(insertion.itersiblings()))
            holder.addnext(insertion)
            if len(rest):
                insertion.addnext(rest)
            if not len(holder):
                holder.getparent().remove(holder)

    def _end_run(self, node: Element, offset: int) -> None:
        """Move whatever follows this place into a run of its own."""
        if offset < len(node.text):
            self._start_run(node, offset)
        elif (following := node.getnext()) is not None:
            self._cut_before(following)

    def _start_run(self, node: Element, offset: int) -> Element:
        """The run that starts at this place."""
        if offset:
            rest = self._text(node.text[offset:])
            node.text = node.text[:offset]
            node.set(_SPACE, "preserve")
            node.addnext(rest)
            node = rest
        is_first = all(local_name(one) == "rPr" for one in node.itersiblings(preceding=True))
        return node.getparent() if is_first else self._cut_before(node)

    def _cut_before(self, child: Element) -> Element:
        run = child.getparent()
        rest = self._run_like(run)
        run.addnext(rest)
        rest.extend([child, *child.itersiblings()])
        return rest

    def _run_like(self, run: Element) -> Element:
        new = etree.Element(run.tag, run.attrib)
        new.extend(map(deepcopy, run.iterfind(self._name("rPr"))))
        for revision in new.iter(self._name("rPrChange")):
            revision.set(self._name("id"), self._package.new_id())
        return new

    def _text(self, text: str) -> Element:
        node = etree.Element(self._name("t"), {_SPACE: "preserve"})
        node.text = text
        return node

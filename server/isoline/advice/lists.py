"""Writes a list in the document's own markup, in place of one sentence of a paragraph."""

import re
from bisect import bisect_left, bisect_right
from operator import attrgetter
from typing import NamedTuple

from isoline.advice.markup import unwrapped
from isoline.engine.analysis import Analysis, Sentence
from isoline.scoring.draft import NEW_ITEM


class _Style(NamedTuple):
    opening: str
    item: str
    closing: str = ""
    resuming: str = "\n\n"
    """Before the rest of the paragraph."""


_DASHES = _Style("\n", "\n- {}")
_STYLES = {
    "text": _Style("", "\n- {}"),
    "markdown": _DASHES,
    "mdx": _DASHES,
    "rst": _DASHES,
    "asciidoc": _Style("\n", "\n* {}"),
    "latex": _Style("\n\\begin{itemize}", "\n  \\item {}", "\n\\end{itemize}", "\n"),
    "html": _Style("</p>\n<ul>", "\n  <li>{}</li>", "\n</ul>", "\n<p>"),
}
_PARAGRAPH_END = re.compile(r"[ \t]*+(?:\r\n?|\n|$)[ \t]*+(?:\r\n?|\n|$)")
# What would join the new list, or be taken for a part of its last item.
_CONTINUES_LIST = re.compile(r"\s*?^(?:[ \t]+\S|[-*+•]+ )", re.MULTILINE)


def as_list(source: str, analysis: Analysis, sentence: Sentence) -> tuple[str, int] | None:
    """The sentence's new source, and how many characters after the sentence it replaces too."""
    name, text = analysis.format.name, analysis.text
    if (style := _STYLES.get(name)) is None or sentence.prose.quoted:
        return None
    start, end = _block_of(sentence)
    if not _is_paragraph(name, text, start, end):
        return None
    lead, *items = source.split(NEW_ITEM)
    added = style.opening + "".join(style.item.replace("{}", unwrapped(item)) for item in items)
    added, n_taken = added + style.closing, 0
    if sentence.end < end:
        gap = text[sentence.end : analysis[sentence.number + 1].start]
        if not gap.isspace():
            return None
        added, n_taken = added + style.resuming, len(gap)
    elif name == "html":
        n_taken = len("</p>")
    elif name != "latex" and _CONTINUES_LIST.match(text, end):
        return None
    line_end = re.search(r"\r\n?|\n", sentence.chunk.source) or re.search(r"\r\n?|\n", text)
    return lead + added.replace("\n", line_end[0] if line_end else "\n"), n_taken


def _block_of(sentence: Sentence) -> tuple[int, int]:
    sentences, block = sentence.chunk.extraction.sentences, sentence.prose.block
    first = sentences[bisect_left(sentences, block, key=attrgetter("block"))]
    last = sentences[bisect_right(sentences, block, key=attrgetter("block")) - 1]
    return sentence.chunk_start + first.start, sentence.chunk_start + last.end


def _is_paragraph(format_name: str, text: str, start: int, end: int) -> bool:
    """Whether a block stands by itself, and is no item, cell, caption or note."""
    if format_name == "html":
        return text.endswith("<p>", 0, start) and text.startswith("</p>", end)
    starts_line = text[start - 1 : start] in ("", "\n", "\r")
    return starts_line and _PARAGRAPH_END.match(text, end) is not None

"""Finds a place for a comment that silences a sentence and leaves the rendered page as it was."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import pyromark
from pyromark import Options

from isoline.engine.analysis import Analysis, Sentence
from isoline.prose.context import Context, context_of, with_context

_HTML_COMMENT = "<!-- isoline -->"
_MARKDOWN = pyromark.Markdown(
    options=Options.ENABLE_TABLES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_DEFINITION_LIST,
    broken_link_callback=lambda link: (link["reference"], ""),
)
_BLOCK_TAG = re.compile(r" ?(</?(?:p|[uod]l|li|d[dt]|t[dh]|blockquote|div|pre><code)\b[^>]*>) ?")
_MARKDOWN_ITEM = re.compile(r"[\s>]*(?:(?:[-*+]|\d+[.)])\s[\s>]*)*")
_RST_ITEM = re.compile(r"\s*(?:(?:[-*+•]|\(?(?:\d+|[a-zA-Z#]|[ivxIVX]+)[.)])\s+)*")
_RST_OPENER = re.compile(r"\s*\.\. [\w:-]+::\s+")
_RST_CAPTION = re.compile(r"\.\. figure::.*\s+(?::.*\s+)*\Z")
_ASCIIDOC_ITEM = re.compile(r"\s*(?:[-*.]+|\w+[.)]|<\d+>)\s|.*(?:::|;;)\s")
_ASCIIDOC_KEEPS_LINES = re.compile(r"hardbreaks|^[|,:!]===", re.MULTILINE)
_ASCIIDOC_VERSE = re.compile(r"\[verse.*\n(?:____+\s*\n(?:(?!____).*\n)*+|(?:[ \t]*\S.*\n)*+)")


class Insertion(NamedTuple):
    offset: int
    text: str
    title: str


class _Place(NamedTuple):
    """Where a sentence lies in a document."""

    text: str
    start: int
    first_gap: int | None
    """The first space within the sentence."""
    previous_end: int | None
    """Of the sentence before it in its paragraph."""
    line_end: str

    @property
    def line_start(self) -> int:
        return max(self.text.rfind(end, 0, self.start) for end in "\r\n") + 1

    @property
    def lead(self) -> str:
        """What its line holds before it."""
        return self.text[self.line_start : self.start]


_Candidates = Iterator[tuple[int, str]]


def silencing_comment(analysis: Analysis, sentence: Sentence) -> Insertion | None:
    if (template := analysis.format.comment) is None:
        return None
    for subject, scope, title in _subjects(analysis, sentence):
        comment = template.replace("{}", f"isoline: ignore-{scope}")
        place = _place(analysis, subject, _opens_block(analysis, subject))
        for offset, text in _CANDIDATES[analysis.format.name](place, comment):
            if _is_harmless(analysis, subject, offset, text, comment):
                return Insertion(offset, text, title)
    return None


def _subjects(analysis: Analysis, sentence: Sentence) -> Iterator[tuple[Sentence, str, str]]:
    yield sentence, "sentence", "Ignore this sentence"
    while not _opens_block(analysis, sentence):
        sentence = analysis[sentence.number - 1]
    yield sentence, "block", "Ignore this paragraph"


def _opens_block(analysis: Analysis, sentence: Sentence) -> bool:
    return not sentence.number or analysis[sentence.number - 1].block != sentence.block


def _place(analysis: Analysis, sentence: Sentence, opens_block: bool) -> _Place:
    gap = analysis.text.find(" ", sentence.source_span(0, 1)[1], sentence.end)
    previous_end = None if opens_block else analysis[sentence.number - 1].end
    found = re.search(r"\r\n?|\n", analysis.text)
    line_end = found[0] if found else "\n"
    return _Place(analysis.text, sentence.start, gap if gap > 0 else None, previous_end, line_end)


def _is_harmless(
    analysis: Analysis, sentence: Sentence, offset: int, text: str, comment: str
) -> bool:
    """Reads the result back, with the chunk before it, which may hold the rest of a list."""
    (place,) = analysis.chunk_places([sentence.number])
    start = analysis.chunk_starts[max(place - 1, 0)]
    if offset < start:
        return False
    old = analysis.text[start : sentence.chunk_start + len(sentence.chunk.source)]
    at = offset - start
    new = old[:at] + text + old[at:]
    earlier = analysis.chunks[max(place - 1, 0)].source
    context = Context(context_of(earlier).before, context_of(sentence.chunk.source).after)
    before, after = (
        analysis.format.extract(with_context(source, context), start == 0) for source in (old, new)
    )
    if [s.text for s in before.sentences] != [s.text for s in after.sentences]:
        return False
    added = [d for d in after.directives if at <= d.start < at + len(text)]
    n_earlier = sum(s.end <= sentence.start - start for s in before.sentences)
    if not added or sum(s.end <= added[0].end for s in after.sentences) != n_earlier:
        return False
    is_markdown = analysis.format.name in ("markdown", "mdx")
    as_html = text.replace(comment, _HTML_COMMENT)
    return not is_markdown or _page(old) == _page(old[:at] + as_html + old[at:])


def _page(markdown: str) -> str:
    # To CommonMark, the indented text of an admonition is code, where the comment is escaped.
    html = re.sub("(<|&lt;)!-- isoline --(>|&gt;)", "", _MARKDOWN.html(markdown))
    return _BLOCK_TAG.sub(r"\1", " ".join(html.split()))


def _markdown(place: _Place, comment: str) -> _Candidates:
    if (end := place.previous_end) is not None:
        yield end, " " * place.text[end].isspace() + comment
    elif _MARKDOWN_ITEM.fullmatch(place.lead):
        # A comment that opens a line turns the rest of the line into HTML, so it gets its own.
        yield place.start, comment + place.line_end + re.sub(r"[^\s>]", " ", place.lead)
    else:
        yield place.start, comment
    if place.first_gap:
        yield place.first_gap, f" {comment}"
    else:
        yield place.start + 1, comment


def _html(place: _Place, comment: str) -> _Candidates:
    yield place.start, comment


def _latex(place: _Place, comment: str) -> _Candidates:
    """A comment takes with it the end of its line, and the next line's indent."""
    yield place.start, comment + place.line_end + re.split(r"\S", place.lead)[0]


def _rst(place: _Place, comment: str) -> _Candidates:
    """A comment is a block, so it can stand only where a paragraph starts."""
    if place.previous_end is not None:
        return
    blank_line = place.line_end * 2
    indent = re.split(r"\S", place.lead)[0]
    if _RST_OPENER.fullmatch(place.lead):
        yield place.line_start, indent + comment + blank_line
    elif figure := _RST_CAPTION.search(place.text, max(place.start - 1_000, 0), place.start):
        yield from _rst(place._replace(start=figure.start()), comment)
    elif _RST_ITEM.fullmatch(place.lead):
        yield place.start, comment + blank_line + re.sub(r"\S", " ", place.lead)


def _asciidoc(place: _Place, comment: str) -> _Candidates:
    """A comment is a whole line. After a blank line, it would cut a list in two."""
    text, line_end = place.text, place.line_end
    verse = text.rfind("[verse", 0, place.start)
    if verse >= 0 and _ASCIIDOC_VERSE.fullmatch(text, verse, place.line_start):
        yield verse, comment + line_end  # Within a verse, a comment is shown.
        return
    above = text[: place.line_start].rstrip()
    if place.previous_end is None or not place.lead.strip():
        if above and _ASCIIDOC_ITEM.match(place.lead):
            yield text.index(line_end[0], len(above)), line_end + comment
        else:
            yield place.line_start, comment + line_end
    if not _keeps_line_breaks(text, place.start):
        gap = place.first_gap if place.previous_end is None else place.previous_end
        if gap and text[gap] == " " and not text.startswith("+", gap + 1):
            yield gap + 1, line_end + comment + line_end


def _keeps_line_breaks(text: str, offset: int) -> bool:
    """In a table, the first line break says how many columns there are."""
    signs = _ASCIIDOC_KEEPS_LINES.findall(text, 0, offset)
    n_table_edges = sum(sign.endswith("===") for sign in signs)
    return n_table_edges % 2 == 1 or n_table_edges < len(signs)


_CANDIDATES: Mapping[str, Callable[[_Place, str], _Candidates]] = {
    "markdown": _markdown,
    "mdx": _markdown,
    "html": _html,
    "latex": _latex,
    "rst": _rst,
    "asciidoc": _asciidoc,
}

"""Word documents, as text in which paragraph N is line N.

A paragraph's style travels as invisible marks at the end of its line, where they move no column.
After those may come text that is not to be graded, with the reason.
"""

import re
from collections.abc import Iterator

from isoline.prose.block import LINE_BREAK
from isoline.prose.builder import Builder
from isoline.prose.docx.archive import read_paragraphs
from isoline.prose.docx.wordml import CODE_END, CODE_START, FORCED_BREAK, Paragraph
from isoline.prose.model import Extraction
from isoline.prose.scanning import Lookahead

_HEADING, _QUOTATION, _CODE, _GENERATED = "\u2063", "\u2062", "\u2061", "\u2064"
_MARKS = _HEADING + _QUOTATION + _CODE + _GENERATED
_UNREAD = "\ufffa"
INVISIBLE = _MARKS + _UNREAD + CODE_START + CODE_END
"""Every other character of a line's text is one of its paragraph's, in the same order."""
_SKIP_REASONS = {_CODE: "code", _GENERATED: "table of contents or references"}
_STYLE_MARKS = (
    (re.compile(r"^(?:toc|index) \d|bibliography|table of figures"), _GENERATED),
    (re.compile(r"\bcode\b|preformatted|macro text"), _CODE),
    (re.compile(r"quot|block text"), _QUOTATION),
)
_ON_ONE_LINE = str.maketrans(f"\r\n{FORCED_BREAK}", "   ", _MARKS + _UNREAD)
_TYPED_BULLET = re.compile(r"\s*(?:[-*•◦▪–]|\(?(?:\d{1,3}|[a-z])[.)])\s+")
_BREAK_BEFORE_ITEM = re.compile(rf"{FORCED_BREAK}(?=[ \t]*+(?:[•◦▪]|(?:[-*–]|\w{{1,2}}[.)])\s))")
_LINE = re.compile(
    rf"(?=.)(?P<read>[^\n{_UNREAD}]*+)(?:{_UNREAD}(?P<reason>[a-z ]*+){_UNREAD}?(?P<unread>.*+))?"
)
_INLINE_CODE = re.compile(rf"{CODE_START}(\s*+)[^{CODE_START}{CODE_END}]*+{CODE_END}")


def docx_to_text(content: bytes) -> str:
    """The body's paragraphs, then those of footnotes, endnotes and text boxes."""
    return as_text(read_paragraphs(content))


def as_text(paragraphs: list[Paragraph]) -> str:
    return "".join([_line(p) if p.text or p.unread else "\n" for p in paragraphs])


def cuts(lookahead: Lookahead, first: bool) -> Iterator[int]:
    return (match.end() for match in re.finditer(r"\n(?=.)", lookahead.text))


def extract(chunk: str, first: bool) -> Extraction:
    builder = Builder(chunk)
    for line in _LINE.finditer(chunk):
        start, end = line.start(), line.start() + len(line["read"].rstrip(_MARKS))
        marks = chunk[end : line.end("read")]
        if line["unread"]:
            builder.skip(line["reason"], *line.span("unread"))
            builder.markup(*line.span("reason"))
        if marks in _SKIP_REASONS:
            builder.skip(_SKIP_REASONS[marks], start, end)
        elif marks.startswith(_HEADING):
            _read(start, end, builder)
            builder.end_heading(len(marks), start, end)
        else:
            bullet = _TYPED_BULLET.match(chunk, start, end)
            builder.quote_depth = int(marks == _QUOTATION)
            _read(bullet.end() if bullet else start, end, builder)
            builder.end_block()
    return builder.finish()


def _read(start: int, end: int, builder: Builder) -> None:
    for code in _INLINE_CODE.finditer(builder.source, start, end):
        builder.text(start, code.start())
        builder.placeholder(*code.span())
        start = code.end()
    builder.text(start, end)


def _line(paragraph: Paragraph) -> str:
    text = _BREAK_BEFORE_ITEM.sub(LINE_BREAK, paragraph.text).translate(_ON_ONE_LINE)
    text = _INLINE_CODE.sub(_with_space_outside, text) if CODE_START in text else text
    marks = _HEADING * paragraph.heading_depth or next(
        (mark for style, mark in _STYLE_MARKS if style.search(paragraph.style)), ""
    )
    line = text + marks if text.strip() else ""
    if unread := paragraph.unread.translate(_ON_ONE_LINE).strip():
        line += _UNREAD + paragraph.unread_because + _UNREAD + unread
    return line + "\n"


def _with_space_outside(code: re.Match[str]) -> str:
    """Writers often select a space along with the word that they style."""
    content = code[0][1:-1]
    if not (bare := content.strip()):
        return content
    return f"{code[1]}{CODE_START}{bare}{CODE_END}{content[len(code[1]) + len(bare) :]}"

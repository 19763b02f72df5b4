"""The block structure of AsciiDoc, read line by line."""

import re

from isoline.prose.asciidoc.inline import CONDITION, ONE_LINE_CONDITION, read_inline
from isoline.prose.asciidoc.regions import (
    ARMOUR,
    DELIMITER,
    QUOTATION,
    TABLE,
    armour_end,
    region_at,
    underlines_title,
)
from isoline.prose.builder import Builder
from isoline.prose.scanning import Lookahead, line_end, separated_values

_END = r"[ \t]*+$"
# These lines end a paragraph.
_INTERRUPTING = (
    rf"(?P<blank>{_END})|{ARMOUR}|(?P<block>{DELIMITER}[\w+-]*+{_END})"
    rf"|(?P<boundary>(?:={{4,}}+|\*{{4,}}+|--|\+|'{{3,}}+|<<<|---|\*\*\*){_END})"
    r"|(?P<attributes>\[(?P<style>[\w-]*+)"
    r"""(?:"[^"\n]*+"|[^\[\]\n]|\[[^\[\]\n]*+\]){0,2000}+\][ \t]*+$)"""
    r"|(?P<macro>[a-z]++::(?:[^\s\[][^\n\[]*+)?\[.*\][ \t]*+$)"
)
_ITEM = (
    r"(?P<item>[ \t]*+(?:\*{1,5}|-|\.{1,5}|\d{1,3}\.|[a-z]\.|<(?:\d++|\.)>)[ \t]++(?:\[[ x*]\] )?)"
    r"|(?P<term>(?!//)[ \t]*+\S.{0,200}?(?::{2,4}|;;)(?:[ \t]++|$))"
)
_LINE = re.compile(
    rf"{_INTERRUPTING}|(?P<comment>//.*+)|(?P<entry>:!?[\w-]++!?:(?:[ \t](?:.*\\[ \t]*\n)*+.*+)?$)"
    rf"|(?P<heading>(?:={{1,6}}|#{{1,6}})[ \t]++)|(?P<title>\.[^\s.].*+)|{_ITEM}"
    r"|(?P<label>(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):[ \t]++)|(?P<quote>> )|(?P<literal>[ \t])",
    re.MULTILINE,
)
# The preprocessor's lines end no paragraph, if more of its words follow.
_WORDS = r"""(?![\w-]++::|[A-Z]++: |\w\. )[\w(`"{,]"""
_GOES_ON = rf"(?:(?:{CONDITION})\n){{0,8}}+(?:ifn?def::[^\s\[]++\[)?{_WORDS}"
_MACRO_OR_MORE = rf"(?!(?=if|endif){_GOES_ON})"
_PARAGRAPH_END = re.compile(rf"\n{_MACRO_OR_MORE}(?:{_INTERRUPTING})", re.MULTILINE)
_ITEM_END = re.compile(rf"\n{_MACRO_OR_MORE}(?:{_INTERRUPTING}|{_ITEM})", re.MULTILINE)
_BRANCH = re.compile(ONE_LINE_CONDITION, re.MULTILINE)
_TABLE_FORMAT = re.compile(r"""\bformat=["']?([cdt]sv)""")
_SEPARATOR = re.compile(r"""\bseparator=["']?(\\t|[^\w\s"'\]])""")
_SEPARATORS = {"csv": ",", "dsv": ":", "tsv": "\t", r"\t": "\t"}
_UNDERLINE = re.compile(rf"\n(([=~^+-])\2++){_END}", re.MULTILINE)
_CELL = re.compile(r"(?:(?<!\S)[\d.+*<>^]{0,8}[adehlmsv]?)?(?<!\\)\|")
_SKIPPED_STYLES = {
    **dict.fromkeys(("source", "listing", "literal", "pass", "plantuml", "mermaid"), "code"),
    **dict.fromkeys(("stem", "latexmath", "asciimath"), "maths"),
    "comment": "comment",
}
_UNDERLINE_DEPTHS = "=-~^+"


class BlockReader:
    """Each step takes the start of a line, and returns the end of the last line that it read."""

    def __init__(self, text: str, builder: Builder) -> None:
        self._text = text
        self._builder = builder
        self._lookahead = Lookahead(text)
        self._style = self._separator = ""
        self._quotation_end = 0
        self._table_end = 0
        self._after_term = False

    def read(self, position: int) -> None:
        while position < len(self._text):
            position = self._line(position) + 1

    def _line(self, start: int) -> int:
        text, builder = self._text, self._builder
        end = line_end(text, start)
        line = _LINE.match(text, start)
        kind = line.lastgroup if line else None
        if line is None or (kind == "literal" and (self._after_term or start < self._table_end)):
            return self._underlined_heading(start, end) or self._paragraph(
                start, in_list=self._after_term
            )
        match kind:
            case "block":
                return self._delimited(line, end)
            case "armour":
                return self._skip("key or signature", start, armour_end(end, self._lookahead))
            case "attributes":
                self._style = line["style"] or self._style
                if option := _SEPARATOR.search(line[0]) or _TABLE_FORMAT.search(line[0]):
                    self._separator = _SEPARATORS.get(option[1], option[1])
            case "macro" if branch := _BRANCH.match(text, start):
                return self._branch(branch)
            case "boundary" if self._style in _SKIPPED_STYLES and line[0].strip() == "--":
                closer = self._lookahead.find(r"\n--[ \t]*(?=\n|\Z)", end)
                return self._skip(
                    _SKIPPED_STYLES[self._style], start, closer.end() if closer else end
                )
            case "comment":
                builder.comment(start, end)
            case "entry":
                builder.metadata(start, line.end(), "attribute")
                return line.end()
            case "heading":
                return self._heading(line, end)
            case "title":
                builder.skip("title", start, end)
            case "literal":
                return self._skip("code", start, self._paragraph_end(start, in_list=False))
            case "term" if start >= self._table_end:
                builder.skip("term", start, line.end())
                self._after_term = True
                if line.end() < end:
                    return self._paragraph(line.end(), in_list=True)
            case "term":
                return self._paragraph(start, in_list=False)
            case "item" | "label" | "quote":
                self._style = "quote" if kind == "quote" else ""
                return self._paragraph(line.end(), in_list=kind == "item")
        return end

    def _branch(self, branch: re.Match[str]) -> int:
        start, end = branch.span("conditional")
        line = _LINE.match(self._text, start, end)
        if not line:
            return self._paragraph(branch.start(), in_list=False)
        if line.lastgroup in ("item", "label", "literal"):
            read_inline(self._text, line.end(), end, self._builder)
            self._builder.end_block()
        elif line.lastgroup == "entry":
            self._builder.metadata(start, end, "attribute")
        return branch.end()

    def _delimited(self, line: re.Match[str], end: int) -> int:
        start = line.start()
        if end in (self._quotation_end, self._table_end):
            return end
        reason, _, block_end = region_at(line, self._lookahead)
        separator, self._separator = self._separator or line[0][0], ""
        if reason == TABLE and separator != "|":
            for cell in separated_values(self._text, end, block_end, separator):
                if self._text[slice(*cell)].strip("|,:= \t"):
                    read_inline(self._text, *cell, self._builder)
                    self._builder.end_block()
            self._style = ""
            return block_end
        if reason == QUOTATION:
            self._quotation_end = max(self._quotation_end, block_end)
        elif reason == TABLE:
            self._table_end = max(self._table_end, block_end)
        elif reason == "comment":
            self._builder.comment(start, block_end)
            return block_end
        else:
            return self._skip(_SKIPPED_STYLES.get(self._style, reason), start, block_end)
        self._style = ""
        return end

    def _heading(self, line: re.Match[str], end: int) -> int:
        text, depth = self._text, len(line[0].rstrip())
        read_inline(text, line.end(), end, self._builder)
        self._builder.end_heading(depth, line.start(), end)
        self._style, self._after_term = "", False
        # Under the document's title come its author and revision, which end in no stop.
        for _ in range(2 if depth == 1 else 0):
            below = text[end + 1 : line_end(text, end + 1)].rstrip()
            if not below[:1].isalnum() or below.endswith((".", "!", "?")) or len(below.split()) > 8:
                break
            end = self._skip("front matter", end + 1, line_end(text, end + 1))
        return end

    def _underlined_heading(self, start: int, end: int) -> int:
        underline = _UNDERLINE.match(self._text, end)
        if not underline or not underlines_title(self._text, end + 1, len(underline[1])):
            return 0
        read_inline(self._text, start, end, self._builder)
        self._builder.end_heading(_UNDERLINE_DEPTHS.index(underline[2]) + 1, start, underline.end())
        self._style, self._after_term = "", False
        return underline.end()

    def _paragraph(self, start: int, in_list: bool) -> int:
        text, builder = self._text, self._builder
        in_table = start < self._table_end
        end = self._paragraph_end(start, in_list or in_table)
        if self._style in _SKIPPED_STYLES:
            return self._skip(_SKIPPED_STYLES[self._style], start, end)
        builder.quote_depth = int(start < self._quotation_end or self._style in ("quote", "verse"))
        for cell in _CELL.finditer(text, start, end) if in_table else ():
            read_inline(text, start, cell.start(), builder)
            builder.end_block()
            start = cell.end()
        read_inline(text, start, end, builder)
        builder.end_block()
        self._style, self._after_term = "", False
        return end

    def _paragraph_end(self, start: int, in_list: bool) -> int:
        found = (_ITEM_END if in_list else _PARAGRAPH_END).search(self._text, start)
        return found.start() if found else len(self._text)

    def _skip(self, reason: str, start: int, end: int) -> int:
        self._builder.skip(reason, start, end)
        self._style, self._after_term = "", False
        return end

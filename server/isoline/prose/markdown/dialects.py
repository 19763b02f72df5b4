"""Finds what the dialects add to CommonMark, and disguises it before pyromark sees it."""

import re
from functools import partial
from itertools import pairwise

from isoline.prose.builder import Builder
from isoline.prose.front_matter import front_matter_range
from isoline.prose.html import elements
from isoline.prose.html.tags import TagReader
from isoline.prose.markdown import syntax
from isoline.prose.markdown.jsx import script_around_elements
from isoline.prose.markdown.mask import Action, Mask
from isoline.prose.markdown.regions import ADMONITION, comment_at, region_at
from isoline.prose.scanning import (
    Lookahead,
    Region,
    ends_line,
    interrupts_sentence,
    names,
    reads_as_sentence,
    starts_line,
)
from isoline.prose.templates import is_comment, read_as_prose, read_tag, stands_for_words

# A list item whose content is indented by four, so that a body like that is not taken for code.
_ITEM = "-   "
_INDENT = re.compile(r"[ \t]*")
_CLOSING_FENCE = re.compile(r"(?<=[\s>])[`~]{3,}[ \t]*\Z")
_KNOWN_TAGS = elements.BLOCK | elements.INLINE | elements.EMBEDDED | {"br"}
_SKIP_REASONS = {"script": "code", "table": "table"}
_TEX = re.compile(r"\\[a-zA-Z]|[_^]\{")
_WORDS_IN_A_ROW = re.compile(
    r"\b[A-Za-z]{2,}+[,.]?\s(?:[aI]\s)?[A-Za-z]{2,}+[,.]?\s(?:[aI]\s)?[A-Za-z]{2}|\w[.!?]\s[A-Z][a-z]"
)
_FLAGS = names(
    """allowfullscreen async autofocus autoplay checked controls defer disabled download hidden
    itemscope loop markdown multiple muted nowrap open playsinline readonly required reversed
    selected"""
)


class DialectScanner:
    """Each step returns the offset at which to go on."""

    def __init__(self, text: str, builder: Builder, mdx: bool) -> None:
        self._text = text
        self._builder = builder
        self._mdx = mdx
        self._mask = Mask(text)
        self._lookahead = Lookahead(text)
        self._tags = TagReader(builder)
        self._closing_fences: set[int] = set()
        self._in_lettered_list = False
        self._pending: dict[int, tuple[int, Action]] = {}
        """Markup further on that belongs to something already read, by its start."""
        self._scripts: dict[int, tuple[int, int]] = {}
        """For the end of each stretch of JavaScript in an expression, the next such stretch."""

    def scan(self, first: bool) -> Mask:
        position = self._header() or self._line(0) if first else self._line(0)
        inline = syntax.inline(self._mdx)
        while True:
            stop = min(self._pending, default=len(self._text))
            if token := inline.search(self._text, position, stop):
                position = self._inline(token)
            elif self._pending:
                position = self._fill_pending(stop, position)
            else:
                return self._mask

    def _fill_pending(self, start: int, position: int) -> int:
        end, fill = self._pending.pop(start)
        if not position <= start < end:
            return position
        self._mask.punctuation(start, end, fill)
        if following := self._scripts.pop(end, None):
            self._pending[following[0]] = following[1], self._end_block
        return end

    def _header(self) -> int:
        header = syntax.HEADER.match(self._text)
        start, end = (0, len(header[0].rstrip())) if header else front_matter_range(self._lookahead)
        self._builder.metadata(start, end)
        self._mask.blank(start, end)
        return end

    def _line(self, start: int) -> int:
        text = self._text
        if self._mdx:
            if text[max(0, start - 3) : start].strip() == "" and (
                script := syntax.MDX_SCRIPT.match(text, start)
            ):
                return self._hide(Region("code", *script.span()))
            self._remove_indent(start)
        if opener := syntax.REGION.match(text, start):
            if opener.end("prefix") in self._closing_fences:
                self._mask.blank(opener.end("prefix"), opener.end())
                return opener.end()
            return self._region(region_at(opener, self._lookahead))
        if not (line := syntax.LINE.match(text, start)) or not line.lastgroup:
            return start
        start, end = line.span(line.lastgroup)
        if line.lastgroup in ("indenting", "alert", "marker") and (after := self._title(line)):
            return after
        match line.lastgroup:
            case "unseen":
                self._hide(Region("comment", start, end))
            case "indenting":
                self._mask.replace(start, f"{_ITEM}#".ljust(end - start))
            case "footnote":
                self._mask.replace(start, _ITEM)
                self._mask.punctuation(start + len(_ITEM), end, self._builder.omit)
            case "definition":
                self._mask.replace(start, "-")
            case "lettered" if self._in_lettered_list or self._starts_block(start):
                self._in_lettered_list = True
                self._mask.punctuation(start, end, self._end_block)
            case "verse":
                self._mask.punctuation(start, end, self._builder.line_break)
            case "remark" if self._starts_block(start):
                self._hide(Region("comment", start, end))
            case "lettered" | "remark":
                return start
            case "script" | "table":
                self._hide(Region(_SKIP_REASONS[line.lastgroup], start, end))
            case _ if ends_line(text, end):
                self._mask.blank(start, end)
            case _:
                self._mask.punctuation(start, end, self._builder.omit)
        return end

    def _title(self, line: re.Match[str]) -> int:
        """An admonition's title is prose if it is a sentence. Return where it starts, or else 0."""
        start = line.start(line.lastgroup or 0)
        titled = syntax.TITLED.match(self._text, start)
        if not titled or titled.end() > line.end():
            return 0
        first, last = titled.span(titled.lastgroup or 0)
        if not reads_as_sentence(self._text[first:last]):
            self._builder.skip("title", first, last)
            return 0
        if line.lastgroup == "indenting":
            self._mask.replace(start, _ITEM)
            start += len(_ITEM)
        self._mask.punctuation(start, first, self._end_block)
        self._pending[last] = titled.end(), self._end_block
        self._mask.block_ends.add(titled.end())
        return first

    def _starts_block(self, start: int) -> bool:
        """Whether wrapping cannot have put `start` first on its line."""
        line_start = self._text.rfind("\n", 0, start)
        above = self._text[self._text.rfind("\n", 0, line_start) + 1 : line_start].strip(" \t>")
        return line_start < 0 or not above or above[0] in "#%" or above.endswith(":")

    def _remove_indent(self, start: int) -> None:
        """MDX has no indented code. The indent moves to the end of the line before."""
        indent = _INDENT.match(self._text, start)
        if start and indent and len(indent[0].expandtabs(4)) >= 4:
            self._mask.replace(start - 1, " " * len(indent[0]) + "\n")

    def _region(self, region: Region) -> int:
        text, (reason, start, end) = self._text, region
        if reason == ADMONITION and (opener := syntax.MYST_OPENER.match(text, start)):
            if closer := _CLOSING_FENCE.search(text, max(opener.end(), end - 40), end):
                self._closing_fences.add(closer.start())
            if ends_line(text, opener.end()):
                self._mask.blank(start, opener.end())
            else:
                self._mask.punctuation(start, opener.end(), self._end_block)
            return opener.end()
        is_fence = text[start] in "`~"
        if is_fence or (ends_line(text, end) and not interrupts_sentence(text, start, end)):
            return self._hide(region)
        if reason == "comment":
            self._mask.punctuation(start, end, self._inline_comment)
        else:
            self._mask.word(start, end, self._builder.placeholder)
        return end

    def _hide(self, region: Region) -> int:
        if region.reason == "comment":
            self._builder.comment(region.start, region.end)
        else:
            self._builder.skip(*region)
        self._mask.blank(region.start, region.end)
        return region.end

    def _inline(self, token: re.Match[str]) -> int:
        builder, mask = self._builder, self._mask
        start, end = token.span()
        match token.lastgroup:
            case "newline":
                return self._line(end)
            case "ticks":
                # Code is left to pyromark, but nothing within it may be taken for a dialect.
                ticks = rf"(?<!`)`{{{min(end - start, 8)}}}(?!`)|(?P<stop>\n[ \t>]*(?:```|~~~))"
                closer = self._lookahead.find_in_paragraph(ticks, end)
                return closer.end() if closer and not closer["stop"] else end
            case "comment":
                _, _, end = comment_at(token[0], start, self._lookahead)
                mask.punctuation(start, end, self._inline_comment)
            case "aside":
                mask.punctuation(start, end, self._inline_comment)
            case "bracketed":
                mask.punctuation(start, end, builder.omit)
            case "brackets":
                mask.word(start, end, builder.text)
            case "placeholder" | "display" if token[0][0] == "$" and _is_no_formula(token[0]):
                return start + 1
            case "template" if is_comment(self._text, start):
                mask.punctuation(start, end, self._inline_comment)
            case "template" if read_as_prose(self._text, start, end):
                mask.word(start, end, partial(read_tag, self._text, builder=builder))
            case "expression" if scripts := script_around_elements(self._text, start, end):
                (_, opening_end), *_ = spans = list(scripts.items())
                self._scripts |= {last: following for (_, last), following in pairwise(spans)}
                self._pending[start] = opening_end, builder.omit
                return start
            case "tag" if _is_comparison(token):
                mask.punctuation(start, start + 1, builder.text)
                return start + 1
            case "placeholder" | "display" | "stand_in":
                mask.word(start, end, builder.placeholder)
            case "omitted" | "inline_note" | "template" | "expression" if self._is_alone(token):
                mask.blank(start, end)
            case "template" if stands_for_words(self._text, start, end, self._lookahead):
                mask.word(start, end, builder.placeholder)
            case "expression" if token[0][1:-1].strip("'\" "):
                mask.word(start, end, builder.placeholder)
            case "expression":
                mask.punctuation(start, end, partial(builder.replace, " "))
            case "omitted" | "template":
                mask.punctuation(start, end, builder.omit)
            case "inline_note":
                builder.skip("footnote", start, end)
                mask.punctuation(start, end, builder.omit)
            case "role":
                mask.punctuation(start, end, builder.opener)
            case kind if kind in syntax.LABELS:
                label_start, label_end = token.span(syntax.LABELS[kind])
                mask.punctuation(start, label_start, builder.opener)
                mask.punctuation(label_end, end, builder.closer)
            case "tag":
                self._tag(token)
        return end

    def _tag(self, token: re.Match[str]) -> None:
        text, (start, end) = self._text, token.span()
        name, closes = token["name"] or "span", bool(token["slash"])
        if name.isupper():
            name = name.lower() if name.lower() in _KNOWN_TAGS else name
        if name not in _KNOWN_TAGS:
            follows_tag = text[max(0, start - 40) : start].rstrip().endswith(">")
            if self._is_alone(token) or (follows_tag and not closes and starts_line(text, start)):
                name = "div"
            elif not closes and (token[0].endswith("/>") or not self._is_wrapper(token)):
                # A component that shows something, or a stand-in such as <file>.
                self._mask.word(start, end, self._builder.placeholder)
                return
        self._mask.punctuation(start, end, partial(self._tags.read, name, closes))

    def _is_wrapper(self, tag: re.Match[str]) -> bool:
        text, (start, end) = self._text, tag.span()
        opens_line = starts_line(text, start) and text[end : end + 2].lstrip()[:1].isupper()
        return opens_line or text.find(f"</{tag['name']}", end, end + 2000) >= 0

    def _is_alone(self, token: re.Match[str]) -> bool:
        text, (start, end) = self._text, token.span()
        return (
            ends_line(text, end)
            and starts_line(text, start)
            and not interrupts_sentence(text, start, end)
        )

    def _inline_comment(self, start: int, end: int) -> None:
        self._builder.comment(start, end)
        self._builder.omit(start, end)

    def _end_block(self, _start: int, _end: int) -> None:
        self._builder.end_block()


def _is_no_formula(between_dollars: str) -> bool:
    """Two prices may have whole sentences between them."""
    return not _TEX.search(between_dollars) and bool(_WORDS_IN_A_ROW.search(between_dollars))


def _is_comparison(tag: re.Match[str]) -> bool:
    """Whether this is text between a less-than and a greater-than sign."""
    if tag["slash"] or tag[0].endswith("/>") or not set(tag[0]).isdisjoint("={"):
        return False
    words = [word for word in tag[0][1:-1].split()[1:] if word not in _FLAGS]
    name = tag["name"] or ""
    # A few words may be a stand-in, as in <your file name>, or a component's flags.
    return len(words) >= (2 if name in _KNOWN_TAGS or len(name) == 1 else 6)

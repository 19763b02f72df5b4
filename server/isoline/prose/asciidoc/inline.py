"""The inline markup of AsciiDoc."""

import re
from html import unescape

from isoline.prose.builder import Builder

_ATTRIBUTES = r"\[(?:[^\[\]\\]|\\.|\[[^\[\]]*+\])*+\]"
CONDITION = r"(?:ifn?def|endif)::[^\s\[]*+\[\][ \t]*+$|ifeval::\[.*\][ \t]*+$"
"""A line that the preprocessor takes out."""
ONE_LINE_CONDITION = r"ifn?def::[^\s\[]++\[(?P<conditional>.+)\][ \t]*+$"
_FIRST_CHARACTERS = r"(?=[^\w\s]|_| \+|[a-z]{2,20}+:)"
_TOKEN = re.compile(
    rf"{_FIRST_CHARACTERS}(?:"
    rf"(?P<condition>^(?:{CONDITION})\n?)|(?P<branch>^{ONE_LINE_CONDITION})|"
    r"(?P<comment>^//(?!/).*+\n?)|(?P<escape>\\[*_`#+{\[<^~|-])|(?P<line_break> \+[ \t]*$)"
    r"""|(?P<quote>["']`(?=\w)(?=(?:[^`]++|(?<=[\s(])`[^`]++`){1,20}+`["'])"""
    r"""|(?<=\S)`["']|``(?=\w[^`']*+'')|''(?!\w))"""
    r"|(?P<passed>\+\+[^\w\s+]{1,3}+\+\+)"
    r"|(?P<placeholder>``[^`]++``|(?<!\w)`(?!\s)[^`]++`|\+\+\+[^+]++\+\+\+|(?<!\w)\+\+[^+]++\+\+"
    r"|(?<![\w+])\+(?![\s+])[^+]++(?<!\s)\+(?!\w)|\$\$[^$]++\$\$|<<[^<>,]++>>|<[\w-]++>)"
    r"|(?P<attribute>\{[\w:-]++\})(?![^\s\[]{0,200}\[)"
    r"|(?P<omitted>\[\[\[?[^\[\]]++\]\]\]?|\(\(\([^()]++\)\)\)|(?<=[.,;:!?])\^[\w,\[\]-]{1,12}+\^"
    r"|\[[.#]?[\w .#-]++\](?=[#*_`]))"
    r"|(?P<reference><<[\w#/.:{][^<>,]*+,\s*+(?P<label>[^<>]++)>>|\(\((?P<term>[^()]++)\)\))"
    rf"|(?P<macro>(?:(?P<note>footnote(?:ref)?:)|(?<![a-z])(?P<name>[a-z]{{2,20}}+):|\{{[\w-]++\}})"
    rf"[^\s\[]{{0,500}}+(?P<attributes>{_ATTRIBUTES}))"
    r"|(?P<entity>&#?\w{1,32};)|(?P<mark>\*\*|__|##|[*_#^~]))",
    re.MULTILINE,
)
_QUOTES = {'"`': "“", '`"': "”", "'`": "‘", "`'": "’", "``": "“", "''": "”"}
_CHARACTERS = {
    "{nbsp}": " ",
    "{sp}": " ",
    "{empty}": "",
    "{zwsp}": "",
    "{apos}": "'",
    "{plus}": "+",
}
_LINKS = ("http", "https", "ftp", "link", "xref", "mailto", None)
_SILENT = ("image", "icon", "anchor", "indexterm", "cite")
_LINK_TEXT = re.compile(r"""\["?(?P<words>(?:[^\]"^,]|,(?! ?\w+=))*+)""")
_LONGEST_EMPHASIS = 1000


def read_inline(text: str, start: int, end: int, builder: Builder) -> None:
    # For each open link or emphasis: where its prose ends, and where its markup does.
    open_markup = [(end, end)]
    while open_markup:
        stop, markup_end = open_markup[-1]
        if not (token := _TOKEN.search(text, start, stop)):
            builder.text(start, stop)
            builder.closer(stop, markup_end)
            start = open_markup.pop()[1]
            continue
        builder.text(start, token.start())
        if content := _content(token, stop):
            start = content[0]
            builder.opener(token.start(), start)
            open_markup.append(content[1:])
        else:
            _read_whole(token, builder)
            start = token.end()


def _content(token: re.Match[str], limit: int) -> tuple[int, int, int] | None:
    """For markup around prose: where the prose starts and ends, and where the markup ends."""
    text, (start, end) = token.string, token.span()
    if token.lastgroup == "branch":
        return *token.span("conditional"), end
    if token.lastgroup == "reference":
        return *token.span("label" if token["label"] else "term"), end
    if token.lastgroup == "macro" and not token["note"] and token["name"] in _LINKS:
        link = _LINK_TEXT.match(text, token.start("attributes"), end - 1)
        return (*link.span("words"), end) if link and link["words"].strip() else None
    if token.lastgroup != "mark" or not text[end : end + 1].strip():
        return None
    mark = token[0]
    anywhere = len(mark) == 2 or mark in "^~"
    if not anywhere and text[start - 1 : start].isalnum():
        return None
    closing = rf"(?<=\S){re.escape(mark)}" + ("" if anywhere else r"(?![^\W_])")
    closer = re.compile(closing).search(text, end + 1, min(limit, end + _LONGEST_EMPHASIS))
    if not closer or (mark in "^~" and " " in text[end : closer.start()]):
        return None
    return end, *closer.span()


def _read_whole(token: re.Match[str], builder: Builder) -> None:
    start, end = token.span()
    match token.lastgroup:
        case "comment":
            builder.comment(start, start + len(token[0].rstrip()))
        case "passed":
            builder.replace(token[0][2:-2], start, end)
        case "condition":
            pass
        case "escape":
            builder.replace(token[0][1], start, end)
        case "line_break":
            builder.line_break(start, end)
        case "quote":
            builder.replace(_QUOTES[token[0]], start, end)
        case "entity":
            builder.replace(unescape(token[0]), start, end)
        case "attribute" if token[0] in _CHARACTERS:
            builder.replace(_CHARACTERS[token[0]], start, end)
        case "macro" if token["note"]:
            builder.skip("footnote", start, end)
            builder.omit(start, end)
        case "macro" if token["name"] in _SILENT:
            builder.omit(start, end)
        case "omitted":
            builder.omit(start, end)
        case "mark":
            builder.text(start, end)
        case _:
            builder.placeholder(start, end)

"""The patterns of Markdown's dialects. A group's name says how its match is handled."""

import re
from functools import cache

from isoline.prose.html.elements import BRACES, CODE_ELEMENT, NOTE_MARK, TAG
from isoline.prose.markdown.regions import OPENER
from isoline.prose.templates import TEMPLATE_TAG

REGION = re.compile(OPENER)

_OPTION_LINES = r"(?:\n[ \t]*+:[\w-]++:(?: .*+)?(?=\n|\Z))*+"
MYST_OPENER = re.compile(
    rf"[`~]++[ \t]*\{{(?:(?:admonition|dropdown|topic|sidebar|figure|list-table|only"
    rf"|[\w-]*(?:card|item)|version\w+|deprecated)\}}.*+|[\w-]+\}}){_OPTION_LINES}"
)

LINE = re.compile(
    r"[ \t>]*+(?:"
    # MkDocs admonitions and tabs, and footnotes: their bodies are indented by four spaces.
    r"""(?P<indenting>(?:!!!|\?\?\?\+?)[ \t]*+[A-Za-z"].++|===[+!]? ++".*+)"""
    r"|(?P<footnote>\[\^[^\]\s]++\]:)"
    r"""|(?P<unseen>\[(?://|comment|_\w*+)?\]: ++(?:#|<>) ++["'(].*+)"""
    r"|(?P<definition>:(?=[ \t]++\S))"
    # Pandoc's lists, lines of verse and tables, and MyST's comments.
    r"|(?P<lettered>(?:\(?(?:[a-z]|[ivx]{2,4}|#|@\w*+)[.)]|\(?[A-Z]\)|\(\d{1,3}\))[ \t]++(?!\d))"
    r"|(?P<verse>\| (?=[^|\n]*+$))|(?P<remark>% .*+)"
    r"|(?P<table>\+[-=:]{3}[-=:+]*+[ \t]*+(?:\n[ \t]*+[|+].*+)++"
    r"|(?:\w.*+\n[ \t]*+)?-{3,}+(?: ++-{3,}+)++[ \t]*+(?:\n[ \t]*+\S.*+)++)"
    r"|(?P<script>import (?:[\w*{},\s]{1,1000}? from )?['\"].*+"
    r"|export (?:const|default|function) .*[=({;].*+)"
    r"|(?P<alert>\[![\w-]++\][+-]?(?=.*+\n[ \t]*+>).*+|\[![\w-]++\](?![(\[]))"
    rf"|(?P<marker>(?::::++|///++|::(?=[a-z-]++[\[{{])).*+{_OPTION_LINES}"
    r"|<<< .*+|\[!(?i:include|code-?\w*+|div|video)[ \[].*+"
    r"|\*\[[^\]\n]++\]:.*+|-*+8<-.*+|(?:\[+_?(?i:toc)_?\]+|\([\w:.-]++\)=|\\[a-z]++)[ \t]*+$)"
    r")",
    re.MULTILINE,
)
TITLED = re.compile(
    r"""(?:(?::::++|///++|!!!|\?\?\?\+?) *+\{?[\w-]++\}?(?: \|)?|\[![\w-]++\][+-]?)"""
    r"""[ \t]*+(?:\[(?P<bracketed>.+)\]|"(?P<quoted>.+)"|(?P<bare>[^\s{].*?))[ \t]*+(?::::++)?$""",
    re.MULTILINE,
)
"""The first line of an admonition."""
MDX_SCRIPT = re.compile(
    r"(?:import|export)\s(?:.++|\n(?=.*\S)(?![ \t]*\n)|\s+?\n(?=[ \t]+\S|[)\]}]))*+"
)
# The front matter that has no fence: Pandoc's title, Hugo's JSON, and Pelican's fields.
HEADER = re.compile(
    r"""\n?(?:(?:% .*+\n?){1,3}|\{[ \t]*+\n[ \t]*+"[\w-]++":.*+(?:\n(?!\}).*+)*+\n\}"""
    r"|(?i:title):.*+(?:\n[\w-]++:.*+|\n {4}.*+)++(?=\n[ \t]*+\n|\n?\Z))"
)

_KEY = r"@[\w{](?:[\w}]|[:./-](?=\w))*+"
_ATTRIBUTE = r"""(?:[#.=][\w:.-]++|[\w-]++=(?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}]++)|-)"""
_INLINE = (
    r"(?P<newline>\n)|(?P<ticks>`++)|(?P<comment><!--|\{\s*+/\*|\{#(?=\s))"
    r"|(?P<aside>(?<![\d%])%%(?!%)(?:[^%\n]|%(?!%)|\n(?![ \t]*\n))++%%)"
    r"|(?P<bracketed>(?<![!\]\w])\[(?=\[\d[\d, –-]{0,40}+\]\]\()[^()]++\([^()\n]*+\))"
    # Within a link's text, a pair of brackets is no link of its own.
    r"|(?P<brackets>(?<![!\]])\[\w[\w ,.-]{0,60}+\](?![(\[])"
    r"(?=(?:[^\[\]\n]|\[[\w ,.-]{1,60}+\](?![(\[])){0,200}+\]\())"
    r"|(?P<display>\$\$(?:[^$\n]|\n(?![ \t]*\n))++\$\$)"
    r"|(?P<placeholder>\$(?<![\w$]\$)(?![\s$])(?:[^$\\\n`]|\\.|\n(?![ \t]*\n))++(?<!\s)\$"
    r"(?!\d|(?!th\b|s\b)\w)|\$`[^`\n]++`\$"
    r"|\\\((?:\w|(?=[^\n()]{0,80}(?:[=^_]|\\\w))(?:[^\\\n]|\\[^()])++)\\\)"
    r"|\\\[(?=[^\n\[\]]{0,80}(?:[=^]|\\[a-z]))(?:[^\\\n]|\\[^\[\]])++\\\]|\+\+\w[\w+-]{0,40}\+\+"
    rf"|{CODE_ELEMENT}|(?<![\w/\[]){_KEY}(?: \[(?:pp?|ch)\. [^\[\]]*+\])?)"
    r"|(?P<escape>\\[^\n])"
    rf"|(?P<omitted>\[\^[^\]\s\[]++\]|\[(?:[^\[\]@`]{{0,200}}[ ;])?-?{_KEY}[^\[\]]*+\](?![(\[:])"
    rf"|\{{:? *+{_ATTRIBUTE}(?:[ ,]++(?:{_ATTRIBUTE}|\w++))*+ *+\}}|\{{:[^{{}}\n]*+\}}"
    r"|(?<=[.,;:!?])\^[\w,–-]{1,12}+\^|\{--[^{}]*--\}|\{>>[^{}]*<<\}"
    rf"|(?<![\w:]):[a-z][a-z\d_+-]++:(?![\w:`])|\{{(?:cite|footcite)[\w:]*\}}`[^`]*+`|{NOTE_MARK})"
    r"|(?P<titled_role>\{(?:term|abbr|guilabel|(?:ref|doc|download)(?=\}`[^`<]++<))\}"
    r"`(?P<title>[^`<(]++)(?:[<(][^`]*+)?`)"
    r"|(?P<revision>\{(?:\+\+|==|~~[^{}~]*+~>)(?P<kept>[^{}]+)(?:\+\+|==|~~)\})"
    r"|(?P<role>\{[\w:-]++\}(?=`)|(?<![\w:]):[a-z]++(?=\[))"
    r"|(?P<inline_note>\^\[(?:[^\[\]]|\[[^\[\]]*+\])++\])"
    r"|(?P<wikilink>\[\[(?:[^\[\]|\n]++\|)?(?P<label>[^\[\]|\n]++)\]\](?![(\[]))"
    r"|(?P<highlight>(?<![\w=])==(?P<marked>\w[^=\n]*+)(?<! )==)"
    rf"|(?P<template>{TEMPLATE_TAG})|(?P<tag>{TAG}|</?>)"
)
LABELS = {"wikilink": "label", "highlight": "marked", "titled_role": "title", "revision": "kept"}
"""For markup around prose, the group that holds the prose."""
_FIRST_CHARACTERS = r"(?=[\n`<{$\\@\[:^=+%])"
_STAND_IN = r"\{\w[^\s{}`]{0,100}+\}"


@cache
def inline(mdx: bool) -> re.Pattern[str]:
    braces = f"(?P<expression>{BRACES})" if mdx else f"(?P<stand_in>{_STAND_IN})"
    return re.compile(f"{_FIRST_CHARACTERS}(?:{_INLINE}|{braces})")

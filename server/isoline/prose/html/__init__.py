"""HTML pages and templates.

The standard library's parser is not used: a few kilobytes of unfinished tags cost it seconds,
and an unclosed comment or script hides the rest of the page.
"""

import re
from collections.abc import Iterator
from html import unescape

from isoline.prose.builder import Builder
from isoline.prose.front_matter import front_matter_range
from isoline.prose.html.elements import (
    CODE_ELEMENT,
    NAVIGATION,
    NOT_PROSE,
    NOTE_MARK,
    TAG,
    comment_region,
    element_region,
    is_within_sentence,
    navigation_region,
    term_end,
)
from isoline.prose.html.tags import TagReader
from isoline.prose.model import Extraction
from isoline.prose.scanning import Lookahead, interrupts_sentence, scannable
from isoline.prose.templates import (
    TEMPLATE_TAG,
    is_comment,
    read_as_prose,
    read_tag,
    stands_for_words,
)

_LANDMARK = re.compile(
    rf"""(?=<)(?<![="'])(?:{NAVIGATION}|<(?:(?P<comment>!--)|(?P<element>{"|".join(NOT_PROSE)})(?=[\s>])"""
    r"|(?P<quote>blockquote)[\s>]|(?:p|li|h[1-6]|tr|d[dt]|section)[\s>]))",
    re.IGNORECASE | re.ASCII,
)
_TOKEN = re.compile(
    r"(?=[<&{\\$])(?:(?P<comment><!--)|(?P<template_comment>\{#(?:[^#{]|#(?!\}))*+#\})"
    rf"|(?P<placeholder>{CODE_ELEMENT}|\\\((?:[^\\<]|\\[^()])*+\\\))"
    r"|(?P<maths>\\\[(?:[^\\<]|\\[^\[\]])*+\\\]|\$\$[^$<]++\$\$)"
    rf"|(?P<navigation>{NAVIGATION})"
    rf"|(?P<omitted>{NOTE_MARK}|<![^<>]*+>)|(?P<gap>(?:<br ?/?>\s*+){{2,}})|(?P<tag>{TAG})"
    r"|(?P<unfinished></?[a-z]\w*+(?: +[\w-]++=[^<>\s]*+>?)++|</\w*+)"
    rf"|(?P<entity>&#?\w{{1,32}};|&(?:amp|lt|gt|quot|nbsp|copy|#\d{{1,7}})\b)"
    rf"|(?P<template>{TEMPLATE_TAG})|(?P<instruction><\?[^<>]*+>))",
    re.IGNORECASE,
)
_COMMENT_TO_US = re.compile(r"<!--\W*+isoline(?:[^<-]|-(?!->))*+-->", re.IGNORECASE)


def cuts(lookahead: Lookahead, first: bool) -> Iterator[int]:
    text = lookahead.text
    _, position = front_matter_range(lookahead, 1) if first else (0, 0)
    while landmark := _LANDMARK.search(text, position):
        start, position = landmark.span()
        if landmark["comment"]:
            position = comment_region(start, lookahead).end
        elif name := landmark["element"]:
            position = element_region(name.lower(), start, position, lookahead).end
        elif name := landmark["menu"]:
            position = navigation_region(name.lower(), start, lookahead).end
        elif landmark["quote"]:
            closer = lookahead.find("(?i)</blockquote", position)
            position = closer.end() if closer else position
        else:
            yield start


def extract(chunk: str, first: bool) -> Extraction:
    text = scannable(chunk, first)
    builder, lookahead = Builder(chunk), Lookahead(text)
    tags = TagReader(builder)
    start, done = front_matter_range(lookahead) if first else (0, 0)
    builder.metadata(start, done)
    while token := _TOKEN.search(text, done):
        builder.text(done, token.start())
        done = _read_token(token, builder, tags, lookahead)
    builder.text(done, len(text))
    tags.read("body", True, len(text), len(text))
    return builder.finish()


def _read_token(token: re.Match[str], builder: Builder, tags: TagReader, ahead: Lookahead) -> int:
    """Return where the token ends, with any content that it hides."""
    start, end = token.span()
    match token.lastgroup:
        case "comment":
            end = comment_region(start, ahead).end
            builder.comment(start, end)
        case "template_comment":
            builder.comment(start, end)
        case "tag":
            name = token["name"].lower()
            if name in NOT_PROSE and not token["slash"] and not token[0].endswith("/>"):
                reason, _, end = element_region(name, start, end, ahead)
                _skip(reason, start, end, builder)
                if reason == "form field" and is_within_sentence(name, token.string, start):
                    builder.placeholder(start, end)
                elif name not in ("svg", "script", "style"):
                    builder.end_block()
            else:
                tags.read(name, bool(token["slash"]), start, end)
            if name == "dt" and not token["slash"] and (stop := term_end(end, ahead)):
                builder.skip("term", end, stop)
                return stop
        case "navigation":
            reason, _, end = navigation_region(token["menu"].lower(), start, ahead)
            builder.end_block()
            _skip(reason, start, end, builder)
        case "maths":
            builder.display_maths(start, end, interrupts_sentence(token.string, start, end))
        case "gap":
            builder.end_block()
        case "entity":
            builder.replace(unescape(token[0]), start, end)
        case "placeholder":
            builder.placeholder(start, end)
        case "template" if is_comment(token.string, start):
            builder.comment(start, end)
        case "template" if read_as_prose(token.string, start, end):
            read_tag(token.string, start, end, builder)
        case "template" if stands_for_words(token.string, start, end, ahead):
            builder.placeholder(start, end)
        case _:
            builder.omit(start, end)
    return end


def _skip(reason: str, start: int, end: int, builder: Builder) -> None:
    builder.skip(reason, start, end)
    # In code, a directive is only an example of one.
    for comment in _COMMENT_TO_US.finditer(builder.source, start, end) if reason != "code" else ():
        builder.comment(*comment.span())

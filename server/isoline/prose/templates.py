"""The tags of Liquid, Jinja, Hugo, ERB and PHP, which sites put into Markdown and HTML alike."""

import re
from itertools import islice

from isoline.prose.builder import Builder
from isoline.prose.scanning import Lookahead, reads_as_sentence, starts_line

TEMPLATE_TAG = (
    r"\{%(?:[^%{]|%(?!\})|\{(?!%))*+%\}|\{\{(?:[^{}]|\{[^{}]*+\})*+\}\}\}?"
    r"|<%(?:[^%<]|%(?!>)|<(?!%))*+%>|<\?(?:[^?<]|\?(?!>)|<(?!\?))*+\?>"
)

_CONTROL = re.compile(
    r"\{%-?\s*(?:end|el[si]|(?:if\w*|unless|for|case|when|raw|assign|set|with|block\w*)\b)"
    r"|\{\{[<%]\s*/|\{\{-?\s*(?:[#/^!]|(?:if|else|end|range|with)\b)"
    r"|<%(?!=)|<\?(?!=|php echo\b)"
)
_NAME = re.compile(r"\{(?:%|\{[<%])-?\s*([\w-]{1,40})")
_COMMENT = re.compile(r"\{\{-?\s*+(?:/\*|!)|<%#|\{%-?\s*+#")
_TRANSLATION = re.compile(
    r"""(?:\{%-?\s*+trans(?:late)?\s++"""
    r"""|(?:\{\{-?|<%=|<\?=|<\?php(?: echo)?)\s*+(?:__?|_e|gettext)\()["']"""
)
_STRING = re.compile(
    r"""\balt="(?P<description>[^"]*+)"|"(?P<double>(?:[^"\\]|\\.)*+)"|'(?P<single>(?:[^'\\]|\\.)*+)'"""
)
_IN_STRING = re.compile(
    r"(?P<code>`[^`]++`|<code>[^<]*+</code>|%\(\w++\)s|\{\{[^{}]*+\}\})"
    r"|</?[a-z][^<>]*+>|\\(?=.)|\*\*|\[(?=[^\[\]]*+\]\()|\]\([^()\s]*+\)"
)


def stands_for_words(text: str, start: int, end: int, lookahead: Lookahead) -> bool:
    """Whether a tag is replaced by text, as a variable is, rather than wrapping or steering it."""
    if _CONTROL.match(text, start, end):
        return False
    if not (name := _NAME.match(text, start, end)):
        return True
    if starts_line(text, start) and text[end : end + 2].lstrip()[:1].isupper():
        return False
    closer = lookahead.find(r"\{\{[<%]\s*/\s*([\w-]+)|\{%-?\s*end([\w-]+)", end)
    return not (closer and name[1] in closer.groups())


def read_as_prose(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """The strings in a tag that its readers will see: those to translate, and whole sentences."""
    translates = _TRANSLATION.match(text, start, end)
    if not translates and (_CONTROL.match(text, start, end) or _COMMENT.match(text, start, end)):
        return []
    strings = (
        string.span(string.lastgroup or 0)
        for string in _STRING.finditer(text, start, end)
        if string.lastgroup != "description"
    )
    if translates:
        return list(islice(strings, 1))
    return [span for span in strings if reads_as_sentence(text[slice(*span)])]


def read_tag(text: str, start: int, end: int, builder: Builder) -> None:
    """Report the prose of a tag for which `read_as_prose` finds some."""
    is_inline = _TRANSLATION.match(text, start, end)
    for first, last in read_as_prose(text, start, end):
        if is_inline:
            builder.opener(start, first)
            builder.closer(last, end)
        else:
            builder.end_block()
        for markup in _IN_STRING.finditer(text, first, last):
            builder.text(first, markup.start())
            if markup["code"]:
                builder.placeholder(*markup.span())
            first = markup.end()
        builder.text(first, last)
        if not is_inline:
            builder.end_block()


def is_comment(text: str, start: int) -> bool:
    return bool(_COMMENT.match(text, start))

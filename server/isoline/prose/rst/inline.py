"""The inline markup of reStructuredText, with the roles of Sphinx."""

import re

from isoline.prose.builder import Builder
from isoline.prose.scanning import names

_BEFORE = r"""(?<![^\s\-:/'"<(\[{‘“«—–])"""
_AFTER = r"""(?![^\s\-.,:;!?\\/'")\]}>’”»—–])"""
_ROLE = r":[a-zA-Z][\w:+.-]{0,60}:"
_TOKEN = re.compile(
    rf"(?P<joiner>\\\s)|(?P<escape>\\.)|{_BEFORE}(?:"
    rf"(?P<literal>``(?!\s)(?:[^`]|`(?!`))++`{{2,}}+|\|(?!\s)[^|]++(?<!\s)\|_{{0,2}}{_AFTER})"
    rf"|(?P<interpreted>(?P<role>{_ROLE})?_?`(?![\s`])(?P<content>(?:[^`\\]|\\.)++)(?<!\s)`"
    rf"(?P<suffix>__?|{_ROLE})?)"
    r"|(?P<emphasis>(?P<stars>\*\*?)(?![\s*])(?P<stressed>(?:[^*\\]|\\.)++)(?<!\s)(?P=stars))"
    r"|(?P<note>\[[\w#*.-]++\]_)"
    rf"|(?P<reference>(?P<name>[^\W_]++(?:[-_.][^\W_]++){{0,8}}+)__?{_AFTER}))",
    re.DOTALL,
)
_WORDS = re.compile(r"\s|^[^\W\d_]+$")
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
# The content of these is words. That of any other role names code, unless it has a title.
_WORD_ROLES = names(
    """term abbr dfn emphasis strong guilabel title-reference title t sub sup subscript
    superscript index"""
)
_CODE_ROLES = names("code math literal samp file kbd command regexp")


def read_inline(text: str, start: int, end: int, builder: Builder) -> None:
    for token in _TOKEN.finditer(text, start, end):
        builder.text(start, token.start())
        start = token.end()
        match token.lastgroup:
            case "escape":
                builder.replace(token[0][1], *token.span())
            case "literal":
                builder.placeholder(*token.span())
            case "note":
                builder.omit(*token.span())
            case "emphasis":
                _wrapped(token, *token.span("stressed"), builder)
            case "reference":
                _wrapped(token, *token.span("name"), builder)
            case "interpreted":
                _interpreted(token, builder)
    builder.text(start, end)


def _interpreted(token: re.Match[str], builder: Builder) -> None:
    role = (token["role"] or token["suffix"] or "").strip(":")
    start, end = token.span("content")
    content = token["content"]
    has_target = content.endswith(">") or (role == "abbr" and content.endswith(")"))
    title = content.rpartition("(" if role == "abbr" else "<")[0].rstrip() if has_target else ""
    is_link = role in ("_", "__") or token[0].startswith("_")
    name = role.rpartition(":")[2]
    is_note_mark = role in ("sup", "superscript") and token.string.endswith(
        (".\\ ", ",\\ "), 0, token.start()
    )
    if is_note_mark or (role.startswith(("cite", "footcite")) and name != "t"):
        builder.omit(*token.span())
    elif title and name not in _CODE_ROLES and (is_link or _WORDS.search(title)):
        _wrapped(token, start, start + len(title), builder)
    elif not has_target and (is_link or role in _WORD_ROLES or _reads_as_words(role, content)):
        # An ampersand marks a label's keyboard shortcut.
        _wrapped(token, start + (role == "guilabel" and content[0] == "&"), end, builder)
    else:
        builder.placeholder(*token.span())


def _reads_as_words(role: str, content: str) -> bool:
    """The default role is a title in docutils, but most projects use it for code."""
    return (
        not role and " " in content and content[0].isupper() and content.replace(" ", "").isalpha()
    )


def _wrapped(token: re.Match[str], start: int, end: int, builder: Builder) -> None:
    builder.opener(token.start(), start)
    builder.closer(end, token.end())
    for escape in _ESCAPE.finditer(token.string, start, end):
        builder.text(start, escape.start())
        builder.replace(escape[1].strip(), *escape.span())
        start = escape.end()
    builder.text(start, end)

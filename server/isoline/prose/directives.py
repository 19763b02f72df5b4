"""Instructions to Isoline in comments and front matter."""

import re
from typing import cast

from isoline.base.language_codes import NAMES, code_of
from isoline.prose.model import Directive, DirectiveKind

_IN_COMMENT = re.compile(
    r"[^\w`\"']*+isoline\s*:\s*(ignore-sentence|ignore-block|ignore-file|off|on)(?!\w|-\w)",
    re.IGNORECASE,
)
_VALUE = r"""[ \t]*[:=][ \t]*["']?(?P<value>(?:(?!-->)[^\s"',}#*])*)"""
_TARGETS = (
    re.compile(
        rf"""^(?:[^\w\s#]{{0,4}} ?|[ \t]++")isoline[-_.]target["']?{_VALUE}""", re.MULTILINE
    ),
    re.compile(rf"^isoline[ \t]*[:=][ \t]*\{{[^}}\n]{{0,200}}?\btarget{_VALUE}", re.MULTILINE),
    re.compile(
        rf"^isoline:[ \t]*(?:#.*)?\n(?:(?:[ \t#].*+)?\n){{0,50}}?[ \t]+target{_VALUE}", re.MULTILINE
    ),
    re.compile(
        rf"^\[isoline\].*\n(?:(?!\[).*+\n){{0,50}}?[ \t]*target{_VALUE}",
        re.MULTILINE,
    ),
)
_LANGUAGE = rf"""(?m)^[:"']?lang(?:uage)?["']?{_VALUE}"""


def comment_directive(text: str, start: int, end: int) -> Directive | None:
    """The directive in a comment, whose range includes its delimiters.

    A directive must come first, so that a comment which only mentions one does nothing.
    """
    if match := _IN_COMMENT.match(text, start, end):
        return Directive(cast(DirectiveKind, match[1].lower()), start, end)
    return None


def target_directive(metadata: str, offset: int) -> Directive | None:
    """The target that YAML, TOML, JSON or a list of fields sets. Its range is that of the value."""
    for pattern in _TARGETS:
        if match := pattern.search(metadata):
            start, end = match.span("value")
            return Directive("target", offset + start, offset + end, match["value"])
    return None


def language_directive(metadata: str, offset: int) -> Directive | None:
    """Other tools use these keys too, as in `language: go`, so only a known language counts."""
    for match in re.finditer(_LANGUAGE, metadata):
        if (code := code_of(match["value"]) or "") in NAMES:
            start, end = match.span("value")
            return Directive("language", offset + start, offset + end, code)
    return None

"""Instructions to Isoline in comments and front matter."""

import re
from difflib import get_close_matches
from typing import cast

from isoline.base.language_codes import NAMES, code_of
from isoline.base.wording import listing
from isoline.prose.model import Directive, DirectiveKind

_KINDS = ("ignore-sentence", "ignore-block", "ignore-file", "off", "on")
# Some comments open with a word: Liquid's, and Markdown's link definition that leads nowhere.
_ADDRESSED = r"""(?:\{%-?\s*+comment\b|\[\w*+\W{0,12}?")?[^\w`"']*+(?:comment\]\W*+)?isoline"""
_KIND = rf"({'|'.join(_KINDS)})(?!\w|-\w)"
_COMMENT_END = r"\W*+(?:endcomment\W*+)?\Z"
# With no colon, it must be all that the comment says: "isoline on the map" is no directive.
_IN_COMMENT = re.compile(
    rf"{_ADDRESSED}(?:\s*:\s*|\s+(?=[\w-]++{_COMMENT_END})){_KIND}", re.IGNORECASE
)
_ATTEMPT = re.compile(
    rf"{_ADDRESSED}(?![-_.]target\s*[:=])(?P<mark>\s*[:=]\s*|[-_.]|\s+)"
    rf"(?P<word>\w[\w-]{{0,40}}+)(?P<alone>(?:[ :=]++[\w-]++)?{_COMMENT_END})?",
    re.IGNORECASE,
)
_SYNONYMS = {"disable": "off", "enable": "on", "ignore": "ignore-sentence", "skip": "ignore-block"}
_VALUE = r"""[ \t]*[:=][ \t]*["']?(?P<value>(?i:HSK (?=\d))?(?:(?!-->)[^\s"',}#*])*)"""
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
    if not (attempt := _ATTEMPT.match(text, start, end)):
        return None
    word = attempt["word"].lower()
    close = get_close_matches(word, [*_KINDS, *_SYNONYMS], 1, 0.65)
    is_brief = attempt["alone"] is not None
    if not ((close or is_brief) if attempt["mark"].strip() else (close and is_brief)):
        return None
    meant = [_SYNONYMS.get(kind, kind) for kind in close] or _KINDS
    advice = listing([f"“isoline: {kind}”" for kind in meant], "or")
    message = f"This comment does nothing, because it is not a directive. Did you mean {advice}?"
    return Directive("unknown", start, end, message)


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

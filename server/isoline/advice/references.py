"""Words that also name something, such as a link's target, and so must stay as they are."""

import re
from collections import Counter

_RST_ROLE = r":(?:[\w-]+:)?(?:term|index|abbr):"
_PATTERNS = {
    "rst": re.compile(
        r"(?<![^\W_])[^\W_]++(?:[-_.:+][^\W_]++)*+__?(?!\w)"
        rf"|(?:{_RST_ROLE}|(?<![\w`])_)`[^`<]++`|`[^`<]++`(?:{_RST_ROLE}|_)"
    ),
    "markdown": re.compile(r"\{(?:[\w-]+:)?(?:term|index|abbr)\}`[^`<]++`"),
    "latex": re.compile(r"\\(?:(?:gls|acr?)[a-z]*+|[a-z]*ref)\*?\{[^{}]*+\}", re.IGNORECASE),
}


def keeps_references(format_name: str, before: str, after: str) -> bool:
    """`before` and `after` are a sentence's source."""
    return _references(format_name, before) == _references(format_name, after)


def _references(format_name: str, source: str) -> Counter[str]:
    found = _PATTERNS[format_name].findall(source) if format_name in _PATTERNS else ()
    return Counter(" ".join(name.lower().split()) for name in found)

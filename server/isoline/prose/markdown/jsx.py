"""The elements within an MDX expression, as in `{show && <p>Some words.</p>}`."""

import re

from isoline.prose.html.elements import BRACES, TAG

_TAG = re.compile(rf"{TAG}|<(?P<fragment>/?)>")
_TAG_OR_EXPRESSION = re.compile(rf"{_TAG.pattern}|(?P<expression>{BRACES})")


def script_around_elements(text: str, start: int, end: int) -> dict[int, int]:
    """Where each stretch of JavaScript starts and ends. Empty if no element has any content."""
    stretches: dict[int, int] = {}
    script_start, position, depth = start, start + 1, 0
    while found := (_TAG_OR_EXPRESSION if depth else _TAG).search(text, position, end - 1):
        position = found.end()
        if not found[0].startswith("<") or found[0].endswith("/>") > (found[0] == "</>"):
            continue
        if not found[0].startswith("</"):
            if not depth:
                stretches[script_start] = found.start()
            depth += 1
        elif depth:
            depth -= 1
            script_start = position
    return stretches | {script_start: end} if stretches and not depth else {}

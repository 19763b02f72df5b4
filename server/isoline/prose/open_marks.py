"""Follows which brackets, quotation marks and elements are open, without parsing them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat

from isoline.prose.html.elements import BLOCK, EMBEDDED
from isoline.prose.latex.commands import QUOTATIONS, SKIPPED_ENVIRONMENTS

Open = tuple[str, ...]

_ENCLOSING = {"blockquote", "pre", "nav", "dt", "button", "head", "title"}
_OTHER_ELEMENTS = "|".join(
    sorted({*BLOCK - _ENCLOSING, *EMBEDDED, "br", "wbr"} - {f"h{n}" for n in range(7)})
)
_ENVIRONMENTS = "|".join(sorted({*SKIPPED_ENVIRONMENTS, *QUOTATIONS}))
_FLANKING = r"""[*_#^$|+'"]|~~|==|%%|&quot;"""

# In each, the group `raw` opens a stretch in which no other mark counts.
ACROSS_LINES = re.compile(
    r"\\.|(?P<raw>`++|<!--|\$\$)|(?P<opener>\{)|(?P<closer>\})|(?P<flanking>\$(?!\d))"
)
IN_PROSE = re.compile(
    r"(?P<raw>`++|<!--|\$\$|\ufff9)|\$(?=\d)|(?<=s)['’](?= [a-z])"
    rf"|(?P<tag></?(?P<name>(?!(?:{_OTHER_ELEMENTS})\b)[a-zA-Z][\w.-]*+))"
    r"|(?P<opener>[(\[{“«‘]|<(?=\S)|&ldquo;)|(?P<closer>[)\]}”»>]|’(?!\w)|&rdquo;)"
    rf"|(?P<flanking>{_FLANKING})"
)
IN_LATEX = re.compile(
    r"\\[\\%$&#_{}'`\"]|(?P<raw>%|\$\$?|\\verb\*?\W)"
    rf"|(?P<tag>\\(?:begin|end)\s*+\{{(?P<name>{_ENVIRONMENTS})\*?\}})"
    r"|(?P<opener>[(\[{“«‘]|``?|\\if(?!f\b)[a-z]*+(?!\{)|\\documentclass|\\end\{document\})"
    r"""|(?P<closer>[)\]}”»]|''|’(?!\w)|\\fi\b)|(?P<flanking>["'|])"""
)
NONE = re.compile("(?!)")

_RAW_ENDS = {"<!--": "-->", "%": "\n", "\ufff9": "\ufffb"}
_KINDS = {
    **dict(zip(")]}>", "([{<", strict=True)),
    **dict.fromkeys(("“", "”", "«", "»", "``", "''", "&quot;", "&ldquo;", "&rdquo;"), '"'),
    **dict.fromkeys("‘’`", "'"),
    "\\fi": "\\if",
}
_RAW = "until "
_MOST_OPEN = 30
# Unless it is closed, one of these is plain text.
_HARMLESS = {"(", "[", "'", "*", "_", "#", "^", "$", "|", "<", "~~", "==", "+", "%%"}


def closed_after(parts: Sequence[str], marks: re.Pattern[str]) -> list[bool]:
    """For each of these parts of one text, whether no markup runs on from it into the next."""
    # Most parts start with nothing open, and `map` asks about them all far faster than a loop.
    steps = list(map(_step, repeat(()), parts, repeat(marks.pattern)))
    if steps.count(((), 0)) == len(steps):
        return [True] * len(steps)
    state: Open = ()
    for place, part in enumerate(parts):
        if state:
            steps[place] = _step(state, part, marks.pattern)
        state = steps[place][0]
    n_never_closed, result = len(state), []
    for state, n_untouched in reversed(steps):
        result.append(not state or (len(state) <= n_never_closed and _HARMLESS.issuperset(state)))
        n_never_closed = min(n_never_closed, n_untouched)
    return result[::-1]


@lru_cache(maxsize=2**14)
def _step(before: Open, text: str, pattern: str) -> tuple[Open, int]:
    """What is open after the text, and how many of the outermost marks stayed open throughout."""
    marks, stack, position = re.compile(pattern), list(before), 0
    n_untouched = len(stack)
    while len(stack) < _MOST_OPEN:
        if stack and stack[-1].startswith(_RAW):
            if (position := text.find(stack[-1].removeprefix(_RAW), position)) < 0:
                return tuple(stack), n_untouched
            position += len(stack.pop()) - len(_RAW)
        elif mark := marks.search(text, position):
            position = mark.end()
            n_untouched = min(n_untouched, _apply(mark, stack))
        else:
            return tuple(stack), n_untouched
        n_untouched = min(n_untouched, len(stack))
    return ("too many",) * _MOST_OPEN, 0


def _apply(mark: re.Match[str], stack: list[str]) -> int:
    """Return how many of the outermost marks are as they were."""
    written, group, text, (start, end) = mark[0], mark.lastgroup, mark.string, mark.span()
    kind = "\\if" if written.startswith("\\if") else _KINDS.get(written, written)
    closes = group == "closer"
    if group == "raw":
        kind = _RAW + (
            written[-1] if written.startswith("\\verb") else _RAW_ENDS.get(written, written)
        )
    elif group == "tag":
        kind, closes = mark["name"], written.startswith(("</", "\\end"))
    elif group == "flanking":
        before, after = text[start - 1 : start], text[end : end + 1]
        if (before.isalnum() and after.isalnum()) or not (before + after).strip():
            return len(stack)
        closes = (
            bool(before.strip()) and (before.isalnum() or kind in stack) and not after.isalnum()
        )
        closes = closes and not (
            before == written and not text[max(start - 2, 0) : start - 1].strip()
        )
    elif group is None:
        return len(stack)
    if not closes:
        stack.append(kind)
    elif kind in stack:
        del stack[place := len(stack) - 1 - stack[::-1].index(kind)]
        return place
    return len(stack)

"""Finds the words that a scanner passed over, so that no prose can vanish in silence.

Markup has words of its own: names, keys and addresses. Those come one or two at a time, so three
in a row are taken for text, and so is the value of an attribute that exists to hold text.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator

from isoline.base.typography import HAN
from isoline.prose.model import Skipped

Span = tuple[int, int]

_WORD = re.compile(r"(?<![\w\\<@#$/.,=:-])[^\W\d_]++(?![\w=/@]|[.:-]\w)")
_TOKEN = r"""\w(?:\w|['’.,/:-](?=\w))*+(?!=["'])"""
_WORDS = re.compile(
    r"""\b(?:class|className|style|rel|d|sizes|points|transform|allow|sandbox|cols)"""
    r"""=(?:"[^"<>]*+"|'[^'<>]*+')|\{%-?\s*+(?:if|elif|for|unless|set|load)\b[^"'%{]*+%\}"""
    r"""|<!(?i:doctype)[^<>]*+>"""
    r"""|\b(?:alt|title|label|placeholder|caption|summary)="(?P<value>[^\W\d_][^"<>]*+)\""""
    rf"""|(?P<run>(?<!\w){_TOKEN}"""
    rf"""(?:[.,;:!?)"”’]{{0,3}}+[\s~]++(?:[-–—>] )?[("“‘]?{_TOKEN})*+[.!?]?)"""
)
_CHINESE = re.compile(rf"[{HAN}]{{5}}")
_FEWEST_WORDS = 3


def has_running_words(text: str, start: int, end: int) -> bool:
    """Whether some of this is text, rather than names, code or a formula."""
    return next(_runs(text, start, end), None) is not None


def leftovers(source: str, accounted: list[Span], stand_ins: list[Span]) -> Iterator[Skipped]:
    """The text outside `accounted`. Some of it lies in `stand_ins`, which count as one word."""
    stand_ins, done = sorted(stand_ins), 0
    for gap_end, resumption in [*sorted(accounted), (len(source), 0)]:
        for start, end in _runs(source, done, gap_end) if gap_end - done > 4 else ():
            place = bisect_right(stand_ins, (start, len(source)))
            in_code = place and start < stand_ins[place - 1][1]
            yield Skipped("inline code or maths" if in_code else "text in markup", start, end)
        done = max(done, resumption)


def _runs(text: str, start: int, end: int) -> Iterator[Span]:
    for match in _WORDS.finditer(text, start, end):
        if match["value"]:
            yield match.span("value")
        elif run := match["run"]:
            first, last = match.span()
            n_words = 0 if run.isalnum() else len(_WORD.findall(text, first, min(end, last + 1)))
            if n_words >= _FEWEST_WORDS or _CHINESE.search(run):
                yield first, last

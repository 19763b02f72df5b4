"""Which sentences of a paragraph lie wholly within quotation marks."""

import re
from bisect import bisect_right

from isoline.base.typography import plain

# A double quotation left open runs on into the next paragraph, as speeches do. A single mark
# must be closed, because it may be an apostrophe.
_QUOTATION = re.compile(
    r"""["'](?<![^ (\[—–].)(?:(?<=")(?! )[^"]*+(?:"|$)"""
    r"""|(?<=')(?=\w)(?:[^']|(?<=\w)'(?=\w)|(?<=s)'(?= [a-z])){1,2000}+'(?!\w))[.!?]?"""
)


def within_quotations(text: str, ranges: list[tuple[int, int]]) -> list[bool]:
    quotations = [match.span() for match in _QUOTATION.finditer(plain(text))]
    if not quotations:
        return [False] * len(ranges)
    starts = [start for start, _ in quotations]
    return [
        (index := bisect_right(starts, start) - 1) >= 0 and end <= quotations[index][1]
        for start, end in ranges
    ]

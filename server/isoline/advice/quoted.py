"""Finds the words that are someone else's. In doubt it takes too many, which loses no text."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate

from isoline.engine.analysis import Analysis, Sentence

Span = tuple[int, int]

_NEARBY = 5
_CLOSERS = {
    '"': '"”', "“": '”"“', "„": '“”"', "‟": "”", "«": "»", "»": "«»", "‹": "›", "›": "‹",
    "「": "」", "『": "』", "《": "》",
}  # fmt: skip
_ONLY_CLOSES = "”」』》"
_DOUBLE_MARK = re.compile(f"[\n{''.join(_CLOSERS)}{_ONLY_CLOSES}]")
_SINGLE_MARK = re.compile(
    r"(?P<end>\n)|(?<![\w.,!?)\]])(?P<opener>[‘‚`]|'(?=\S))"
    r"|(?P<doubtful>(?<=[sn])['’´](?= \w))|(?P<closer>(?<=\S)['’‘´](?!\w))"
)
_HTML = re.compile(
    r"(?P<opener><(?:q|cite)(?:\s[^<>]*+)?>)|(?P<closer></(?:q|cite)\s*>)", re.IGNORECASE
)
_LATEX_COMMAND = r"\\(?:[a-z]*(?:quote|Quote)[a-z]*|say|epigraph|q{1,2})\b\*?"
_LATEX = re.compile(rf"(?P<command>{_LATEX_COMMAND})|\\[^a-z]|%.*+|(?P<opener>\{{)|(?P<closer>\}})")
_LATEX_NEXT_ARGUMENT = re.compile(r"\s*+(?:\[[^\[\]]{0,200}+\]\s*+)*+\{")
_LATEX_MARK = re.compile(
    r"\\(?:(?P<opener>textquote(?:dbl)?left|guillem[eo]tleft|og|gl?qq|flqq|lq)"
    r"|(?P<closer>textquote(?:dbl)?right|guillem[eo]tright|fg|grqq|frqq|rq))\b"
)
_RST_TITLE = re.compile(r":(?:title-reference|title|t):`[^`]++`|(?<![\w:`])`[A-Z][^`<]*+`(?![_:`])")


class Quotations:
    """Those of one document, whether marks or markup set them off."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        blocks = [sentence.block for sentence in analysis]
        parts = [
            sentence.text + (" " if block == following else "\n")
            for sentence, block, following in zip(
                analysis, blocks, [*blocks[1:], None], strict=False
            )
        ]
        self._offsets = [0, *accumulate(map(len, parts))]
        prose = "".join(parts)
        self._in_prose = _merged([*_in_double_marks(prose), *_in_single_marks(prose)])
        self._in_source = _merged(_in_markup(analysis.format.name, analysis.text))

    def passages(self, number: int) -> list[Span]:
        """The quoted parts of one sentence's prose."""
        sentence, offset = self._analysis[number], self._offsets[number]
        flags = "".join(
            "q"
            if _covers(self._in_prose, offset + i)
            or _covers(
                self._in_source, sentence.chunk_start + sentence.prose.source_span(i, i + 1)[0]
            )
            else " "
            for i in range(len(sentence.text))
        )
        return [run.span() for run in re.finditer("q+", flags)]


def spoken_in(analysis: Analysis, sentence: Sentence) -> list[Span]:
    """What double marks enclose. It reads only the sentences nearby, so it is quick in any text."""
    nearby = map(analysis.__getitem__, range(max(sentence.number - _NEARBY, 0), sentence.number))
    before = "".join(f"{other.text} " for other in nearby if other.block == sentence.block)
    spans = _merged(_in_double_marks(f"{before}{sentence.text}\n"))
    offset = len(before)
    return [(max(start - offset, 0), end - offset) for start, end in spans if end > offset]


def _in_double_marks(prose: str) -> Iterator[Span]:
    """A quotation left open ends with its paragraph, unless a later one closes it."""
    opened: list[tuple[str, int]] = []
    paragraph, left_open = 0, None
    for mark in _DOUBLE_MARK.finditer(prose):
        sign, start, end = mark[0], *mark.span()
        starts_word = not prose[start - 1 : start].strip(" \n([—–") and prose[end].isalnum()
        if sign == "\n":
            if opened:
                yield (left_open := opened[0][1]), start
            opened, paragraph = [], end
        elif opened and sign in _CLOSERS[opened[-1][0]] and not starts_word:
            yield opened.pop()[1], end
        elif sign in _ONLY_CLOSES or (sign in '"»' and prose[start - 1 : start] in tuple(".,!?")):
            yield (paragraph if left_open is None else left_open), end
            left_open = None
        elif not prose[start - 1 : start].isdigit():  # That would be inches.
            opened.append((sign, start))
            left_open = None


def _in_single_marks(prose: str) -> Iterator[Span]:
    """The mark in "the pupils' books" may close a quotation, so a later one is looked for."""
    paragraph, opener, may_be_closed = 0, None, False
    for mark in _SINGLE_MARK.finditer(prose):
        if mark["end"]:
            # A straight mark that is never closed is more often an apostrophe, as in '90s.
            is_speech = opener and (opener[0] != "'" or prose[opener.end()].isupper())
            if opener and is_speech and not may_be_closed:
                yield opener.start(), mark.start()
            paragraph, opener = mark.end(), None
        elif mark["opener"]:
            if not opener or may_be_closed:
                opener, may_be_closed = mark, False
        elif opener:
            yield opener.start(), mark.end()
            opener, may_be_closed = opener if mark["doubtful"] else None, True
        elif prose[mark.start() - 1] in ".,!?":
            yield paragraph, mark.end()


def _in_markup(format_name: str, source: str) -> Iterable[Span]:
    if format_name == "latex":
        return [*_in_latex_arguments(source), *_between(_LATEX_MARK, source)]
    if format_name == "rst":
        return [title.span() for title in _RST_TITLE.finditer(source)]
    return _between(_HTML, source)


def _between(pattern: re.Pattern[str], source: str) -> Iterator[Span]:
    starts = []
    for edge in pattern.finditer(source):
        if edge["opener"]:
            starts.append(edge.start())
        elif starts:
            yield starts.pop(), edge.end()


def _in_latex_arguments(source: str) -> Iterator[Span]:
    """Every argument counts, since the first may be a language or a citation."""
    groups: list[int | None] = []
    next_argument = None
    for token in _LATEX.finditer(source):
        is_quoting = bool(token["command"])
        if token["opener"]:
            groups.append(token.start() if token.end() == next_argument else None)
        elif token["closer"] and groups and (start := groups.pop()) is not None:
            yield start, token.end()
            is_quoting = True
        if is_quoting and (argument := _LATEX_NEXT_ARGUMENT.match(source, token.end())):
            next_argument = argument.end()


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _covers(spans: list[Span], offset: int) -> bool:
    index = bisect_right(spans, offset, key=lambda span: span[0]) - 1
    return index >= 0 and offset < spans[index][1]

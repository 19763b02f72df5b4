"""Prose as people should see it: with the code, maths or address that each `X` stands for."""

import re
from collections.abc import Iterator
from html import unescape

from isoline.prose.model import PLACEHOLDER, ProseSentence

_LONGEST_CODE = 80
_WRAPPED = re.compile(
    r"(?::[\w:+.-]+:|\{[\w:-]++\})?(?P<ticks>`++)(?P<ticked>.+?)(?P=ticks)(?::[\w:+.-]+:)?"
    r"|\\(?:verb\*?|lstinline|mintinline\{\w*\})(?P<edge>[^\w\s{\[])(?P<verbatim>.+)(?P=edge)"
    r"|(?:\\(?:texttt|code|url|nolinkurl|path|lstinline)\{|\{\\tt\b)(?P<typed>.+)\}"
    r"|(?P<pluses>\+{1,3})(?P<passed>.+)(?P=pluses)"
    r"|<(?P<address>[^\s<>]+[:@][^\s<>]+)>"
    r"|\ufff9(?P<run>.*)\ufffb"
    r"|<(?i:code|kbd|samp|tt|var|math)\b[^<>]*+>(?P<element>.+)</\w+ ?>"
)
_TAG = re.compile(r"<[^<>]*+>")
_TEX_ESCAPE = re.compile(r"\\([%&$#_{}])")
_QUOTE = re.compile(rf"(?<=“)[^“”]*?{PLACEHOLDER}[^“”]*+(?=”)")


def stand_ins(sentence: ProseSentence, source: str) -> Iterator[tuple[int, str]]:
    """The offset of each placeholder in the sentence, and what it stands for in `source`."""
    ends = [*(piece.prose_start for piece in sentence.pieces[1:]), len(sentence.text)]
    for piece, end in zip(sentence.pieces, ends, strict=True):
        if not piece.literal and sentence.text[piece.prose_start : end] == PLACEHOLDER:
            code = _unwrapped(source[piece.source_start : piece.source_end])
            yield piece.prose_start, code[:_LONGEST_CODE] + "…" * (len(code) > _LONGEST_CODE)


def shown(sentence: ProseSentence, source: str, start: int = 0, end: int | None = None) -> str:
    """The sentence, or a range of it, with its code in place."""
    text = sentence.text[:end]
    parts: list[str] = []
    for offset, code in stand_ins(sentence, source) if PLACEHOLDER in text else ():
        if start <= offset < len(text):
            parts += text[start:offset], code
            start = offset + 1
    return "".join(parts) + text[start:]


def with_quotes_shown(message: str, sentence: ProseSentence, source: str, near: int = 0) -> str:
    """A message that quotes words of the sentence, from about `near` on, with their code."""

    def show(quote: re.Match[str]) -> str:
        parts, position = re.split("( ?… ?)", quote[0]), near
        for place in range(0, len(parts), 2):
            words = re.compile(" ?".join(map(re.escape, parts[place].split())))
            if found := words.search(sentence.text, position) or words.search(sentence.text):
                parts[place], position = shown(sentence, source, *found.span()), found.end()
        return "".join(parts)

    return _QUOTE.sub(show, message)


def _unwrapped(markup: str) -> str:
    code = " ".join(markup.split())
    if (wrapped := _WRAPPED.fullmatch(code[: 20 * _LONGEST_CODE])) and wrapped.lastgroup:
        code = wrapped[wrapped.lastgroup].strip()
        if wrapped.lastgroup == "element":
            code = unescape(_TAG.sub("", code))
        elif wrapped.lastgroup == "typed":
            code = _TEX_ESCAPE.sub(r"\1", code)
    return "".join(filter(str.isprintable, code)) or PLACEHOLDER

"""A word or phrase in its sentence, cut to a length that suits a list."""

import re
from typing import NamedTuple

from isoline.base.typography import HAN
from isoline.engine.analysis import Sentence
from isoline.prose.showing import shown

_WORD = re.compile(rf"[{HAN}]|[^\s{HAN}]+")
_WORTH_CUTTING = 4


class Example(NamedTuple):
    before: str
    focus: str
    after: str

    def __str__(self) -> str:
        return "".join(self)

    def within(self, reach: int) -> "Example":
        """With about this many words on each side. A Chinese character counts as one."""
        before, after = self.before, self.after
        if len(words := list(_WORD.finditer(before))) >= reach + _WORTH_CUTTING:
            before = "… " + before[words[-reach].start() :]
        if len(words := list(_WORD.finditer(after))) >= reach + _WORTH_CUTTING:
            after = after[: words[reach - 1].end()] + " …"
        return Example(before, self.focus, after)


def example_of(sentence: Sentence, start: int, end: int) -> Example:
    spans = (0, start), (start, end), (end, None)
    return Example(*(shown(sentence.prose, sentence.chunk.source, *span) for span in spans))

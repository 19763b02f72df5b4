"""AsciiDoc, as Asciidoctor reads it, with the underlined titles of older documents."""

import re
from collections.abc import Iterator

from isoline.prose.asciidoc.blocks import BlockReader
from isoline.prose.asciidoc.regions import (
    ARMOUR,
    DATA,
    DELIMITER,
    armour_end,
    region_at,
    underlines_title,
)
from isoline.prose.builder import Builder
from isoline.prose.front_matter import front_matter_range
from isoline.prose.model import Extraction
from isoline.prose.scanning import Lookahead, scannable

_LANDMARK = re.compile(
    rf"\n(?:(?P<blank>(?=[ \t]*+\n\S))|{DELIMITER}[\w+-]*+[ \t]*+(?=\n|\Z)"
    rf"|{ARMOUR}|(?P<item>(?=[*.] [A-Z])))"
)
_ITEM = re.compile(r"[*.] ")


def cuts(lookahead: Lookahead, first: bool) -> Iterator[int]:
    text = lookahead.text
    _, position = front_matter_range(lookahead, 1) if first else (0, 0)
    cut = 1
    if first and DATA.match(text):
        return
    while landmark := _LANDMARK.search(text, position):
        position = landmark.end()
        if landmark.lastgroup == "blank":
            yield (cut := text.index("\n", position) + 1)
        elif landmark.lastgroup == "item":
            if _ITEM.match(text, cut):
                yield (cut := position)
        elif landmark.lastgroup == "armour":
            position = armour_end(position, lookahead)
        elif not _is_underline(landmark):
            position = region_at(landmark, lookahead).end


def extract(chunk: str, first: bool) -> Extraction:
    text = scannable(chunk, first)
    builder = Builder(chunk)
    if first and DATA.match(text):
        builder.skip("data", 0, len(text))
        return builder.finish()
    start, end = front_matter_range(Lookahead(text)) if first else (0, 0)
    builder.metadata(start, end)
    BlockReader(text, builder).read(end)
    return builder.finish()


def _is_underline(landmark: re.Match[str]) -> bool:
    marks = landmark["delimiter"]
    return marks[0] in "-+" and underlines_title(landmark.string, landmark.start() + 1, len(marks))

"""LaTeX.

pylatexenc is not used: it recurses on braces, and lets an unclosed `$` hide the rest of a file.
"""

import re
from collections.abc import Iterator

from isoline.prose.builder import Builder
from isoline.prose.latex.expansion import Expander
from isoline.prose.latex.macros import Lender, by_name, definitions
from isoline.prose.latex.reader import Reader
from isoline.prose.latex.regions import (
    ADDRESS,
    DEFINITION,
    OPENER,
    VERBATIM,
    definition_end,
    region_at,
)
from isoline.prose.model import Extraction
from isoline.prose.scanning import Lookahead, scannable

_LANDMARK = re.compile(
    rf"(?=[\n%\\])(?:(?P<blank>\n[ \t]*+\n(?=[ \t]*+[^\s}}]))|(?P<region>{OPENER})"
    rf"|(?P<definition>{DEFINITION})|{ADDRESS}|%.*+|\\[\\%]|{VERBATIM})"
)
lend_definitions = Lender().lend


def cuts(lookahead: Lookahead, first: bool) -> Iterator[int]:
    position = 1
    while landmark := _LANDMARK.search(lookahead.text, position):
        position = landmark.end()
        if landmark.lastgroup == "blank":
            yield position
        elif landmark.lastgroup == "definition":
            position = definition_end(position, lookahead)
        elif landmark.lastgroup == "region":
            position = region_at(landmark, lookahead).end


def extract(chunk: str, first: bool) -> Extraction:
    builder, text = Builder(chunk), scannable(chunk, first)
    Reader(text, builder, Expander(by_name(definitions(text)))).read(0, len(text))
    return builder.finish()

"""Other ways to read the same source. A baseline may have recorded its prose in one of them."""

import re
from collections.abc import Iterator, Sequence

from isoline.prose.model import PLACEHOLDER, ProseSentence

_BROKEN_WORD = re.compile(r"-[ \t]*+[\r\n][\s>]*+")
_COMMAND = re.compile(r"\\([a-zA-Z]++)(?:\{(?P<word>[A-Za-z][a-z-]*+)\}|\{.*)?", re.DOTALL)


def readings(run: Sequence[tuple[ProseSentence, str]], place: int) -> Iterator[str]:
    """The sentence at `place`, alone and joined to its neighbours. Each comes with its source."""
    for texts in ([s.text for s, _ in run], [_as_typed(*sentence) for sentence in run]):
        for start in range(place + 1):
            for end in range(place + 1, len(run) + 1):
                yield " ".join(texts[start:end])


def _as_typed(sentence: ProseSentence, source: str) -> str:
    """With no word mended at a line's end, and each macro as `X` or as its one argument."""
    from isoline.prose.latex.commands import ACCENTS, NAMING, SYMBOLS

    parts, done = [], sentence.start
    ends = [*(piece.prose_start for piece in sentence.pieces[1:]), len(sentence.text)]
    for (offset, start, end, literal), prose_end in zip(sentence.pieces, ends, strict=True):
        prose = sentence.text[offset:prose_end]
        command = None if literal else _COMMAND.fullmatch(source, start, end)
        if _BROKEN_WORD.fullmatch(source, done, start):
            prose = "- " + prose
        elif _BROKEN_WORD.fullmatch(source, start, end):
            prose = "- "
        elif command and command[1] not in SYMBOLS and command[1] not in ACCENTS:
            prose = (command[1] not in NAMING and command["word"]) or PLACEHOLDER
        elif start == end and prose.strip():
            prose = ""
        parts.append(prose)
        done = end
    return "".join(parts)

"""`lsp fix` by rules: the time for each hard sentence, in blocks of several shapes and sizes."""

import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.live import Row
from benchmarks.texts import Texts
from isoline.advice.fixing import fix
from isoline.base.levels import Level
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS
from isoline.prose.splitter import split_sentences

_SHAPES = {
    "as paragraphs": ("", "{}\n\n"),
    "in one paragraph": ("", "{} "),
    "in one table": ("| Row | Text |\n|---|---|\n", "| a | {} |\n"),
}


def fixing(texts: Texts, work: Path) -> Iterator[Row]:
    found = (text[start:end] for text in texts.paragraphs for start, end in split_sentences(text))
    plain = [s for s in dict.fromkeys(found) if s.endswith(".") and not set(s) & set('"“”|[')]
    for n_sentences in (100, 1_000):
        for shape, (opening, line) in _SHAPES.items():
            text = opening + "".join(map(line.format, plain[:n_sentences]))
            # New raters remember no rewrite's score from the last shape.
            document = Document(Raters(), FORMATS["markdown"])
            document.analyse(text)
            start = time.process_time()
            result = fix(document, text, Settings(target=Level.B1))
            each = 1000 * (time.process_time() - start) / len(result.before.hard)
            yield f"`lsp fix`, {n_sentences:,} sentences {shape}", f"{each:.0f} ms a hard sentence"

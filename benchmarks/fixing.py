"""`lsp fix` by rules: the time for each hard sentence, in blocks of several shapes and sizes."""

import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Row
from benchmarks.texts import Texts
from isoline.advice.fixing import fix
from isoline.base.levels import Level
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS
from isoline.scoring.disk_cache import DiskCache


def fixing(texts: Texts, work: Path) -> Iterator[Row]:
    cache = DiskCache(work / "fixing")
    _fix(Raters(), texts.of_length(1_000, from_the_end=True))  # This loads the rules.
    for n_sentences in (100, 1_000):
        for shape, text in texts.in_shapes(n_sentences).items():
            # New raters remember no rewrite's score from the last shape.
            each = 1000 * _fix(Raters(cache), text)
            measure = f"`lsp fix`, {n_sentences:,} sentences as {shape}"
            yield measure, f"{each:.0f} ms a hard sentence"


def _fix(raters: Raters, text: str) -> float:
    raters.english.warm_up()
    document = Document(raters, FORMATS["markdown"])
    document.analyse(text)
    start = time.process_time()
    result = fix(document, text, Settings(target=Level.B1))
    return (time.process_time() - start) / len(result.before.hard)

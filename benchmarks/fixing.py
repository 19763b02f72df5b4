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
    for n_sentences in (100, 1_000):
        for shape, text in texts.in_shapes(n_sentences).items():
            # New raters remember no rewrite's score from the last shape.
            document = Document(Raters(cache), FORMATS["markdown"])
            document.raters.english.warm_up()
            document.analyse(text)
            start = time.process_time()
            result = fix(document, text, Settings(target=Level.B1))
            each = 1000 * (time.process_time() - start) / len(result.before.hard)
            measure = f"`lsp fix`, {n_sentences:,} sentences as {shape}"
            yield measure, f"{each:.0f} ms a hard sentence"

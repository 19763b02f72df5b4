"""The meaning guard and the alignment, in processor time."""

import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Row, spread
from benchmarks.texts import Texts
from isoline.engine.alignment import Alignment
from isoline.engine.meaning import changes_of_meaning
from isoline.languages.raters import Raters
from lab.evaluation.alignment import sentences_of
from lab.evaluation.meaning import read_pairs


def guard(texts: Texts, work: Path) -> Iterator[Row]:
    """The sentences are scored first, as they are for any rewrite."""
    rater, times = Raters().english, []
    changes_of_meaning(rater, "Load the models.", "Load them.")
    for pair in read_pairs("test"):
        rater.rate(sentences_of(f"{pair['before']}\n{pair['after']}"))
        began = time.process_time()
        changes_of_meaning(rater, pair["before"], pair["after"])
        times.append(time.process_time() - began)
    yield "The guard, for one pair", spread(times)


def alignment(texts: Texts, work: Path) -> Iterator[Row]:
    sentences = sentences_of(texts.of_length(100_000))
    old, others = sentences[: len(sentences) // 2], sentences[len(sentences) // 2 :]
    for label, new in (("one edit", list(old)), ("replacing them all", others)):
        times, typed = [], len(old) // 2
        for _ in range(40):
            new[typed] += "x"
            began = time.process_time()
            found = Alignment(old, new)
            for number in range(typed - 15, typed + 15):
                found.change_at(number)
            times.append(time.process_time() - began)
        yield f"Aligning a screen of 50,000 words, after {label}", spread(times[1:])
        yield "The first time", f"{times[0]:.2f} s"

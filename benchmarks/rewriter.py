"""Times the installed rewriter: python -m benchmarks.rewriter [FILE [SENTENCES]]

Run it on an idle machine. It takes the first sentences of the file that are above B1.
"""

import os
import sys
import time
from pathlib import Path
from statistics import median

import psutil

from isoline.advice.judging import Judge
from isoline.advice.rewriter.loop import Outcome, Rewriter
from isoline.advice.rewriter.opening import open_rewriter
from isoline.base.levels import Level
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS

_EXAMPLE = Path(__file__).parents[1] / "examples" / "4-tenancy-notice.md"


def _cpu_seconds() -> float:
    own = psutil.Process()
    return sum(sum(process.cpu_times()[:2]) for process in (own, *own.children()))


def _timed(rewriter: Rewriter, judge: Judge) -> tuple[Outcome, float, float, float]:
    """With the seconds to the first offer, to the best one, and of processor time."""
    start, cpu, offered = time.perf_counter(), _cpu_seconds(), []
    outcome = rewriter.rewrite(
        judge, 1, lambda progress: offered.extend([time.perf_counter()] * len(progress.choices))
    )
    end = time.perf_counter()
    return outcome, min(offered, default=end) - start, end - start, _cpu_seconds() - cpu


def main(path: Path = _EXAMPLE, n_sentences: int = 8) -> None:
    raters = Raters()
    analysis = Document(raters, FORMATS["markdown"]).analyse(path.read_text("utf-8"))
    review = Review(analysis, Settings(target=Level.B1))
    first, *others = (Judge(raters, review, analysis[n]) for n in review.hard[: n_sentences + 1])
    print(f"Load average {psutil.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    with open_rewriter(None, cache_folder=None) as rewriter:
        _, wall, _, cpu = _timed(rewriter, first)
        print(f"The first sentence, with loading: {wall:.1f} s ({cpu:.1f} s of CPU)", flush=True)
        waits = []
        for judge in others:
            outcome, wait, wall, cpu = _timed(rewriter, judge)
            waits += [wait] * len(outcome.choices)
            found = f"first offer at {wait:.1f} s" if outcome.choices else "no offer"
            cost = f"{outcome.n_tries} tries in {wall:.1f} s ({cpu:.1f} s of CPU)"
            print(f"{judge.sentence.rating.n_words} words: {found}; {cost}", flush=True)
        memory = max(child.memory_info().rss for child in psutil.Process().children())
    print(f"Median time to the first offer: {median(waits):.1f} s" if waits else "No offer")
    print(f"Memory of the rewriter's process: {memory / 1e9:.2f} GB")


if __name__ == "__main__":
    main(*(convert(text) for convert, text in zip((Path, int), sys.argv[1:], strict=False)))

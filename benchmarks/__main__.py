"""Runs the benchmarks and prints a Markdown table."""

import compileall
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import isoline
from benchmarks import batch, busy, fixing, live, meaning
from benchmarks.texts import Texts

_USUAL = (
    live.start,
    live.latency,
    live.long_blocks,
    live.long_session,
    busy.opening,
    busy.replacing,
    batch.throughput,
    batch.peers,
    batch.report,
    batch.large_files,
    fixing.fixing,
)
_ON_REQUEST = (busy.rewriting, batch.limit, meaning.guard, meaning.alignment)
_PARTS = {part.__name__: part for part in (*_USUAL, *_ON_REQUEST)}


def main() -> None:
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder: see docs/training.md")
    parser.add_argument("--only", action="append", choices=_PARTS, help="run just this part")
    arguments = parser.parse_args()
    texts = Texts(arguments.data)
    # As pip does. Otherwise a checkout may be compiled again by each process that is timed.
    compileall.compile_dir(Path(isoline.__file__).parent, quiet=1)
    print("| Measure | Result |\n|---|---|")
    with TemporaryDirectory() as work:
        for part in map(_PARTS.__getitem__, arguments.only) if arguments.only else _USUAL:
            for measure, result in part(texts, Path(work)):
                print(f"| {measure} | {result} |", flush=True)


main()

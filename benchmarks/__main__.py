"""Runs the benchmarks and prints a Markdown table."""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import batch, fixing, live, meaning
from benchmarks.texts import Texts

_PARTS = {
    part.__name__: part
    for part in (
        live.latency,
        live.long_blocks,
        live.memory,
        batch.throughput,
        fixing.fixing,
        batch.peers,
        meaning.guard,
        meaning.alignment,
    )
}


def main() -> None:
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder: see docs/training.md")
    parser.add_argument("--only", action="append", choices=_PARTS, help="run just this part")
    arguments = parser.parse_args()
    texts = Texts(arguments.data)
    print("| Measure | Result |\n|---|---|")
    with TemporaryDirectory() as work:
        for name in arguments.only or _PARTS:
            for measure, result in _PARTS[name](texts, Path(work)):
                print(f"| {measure} | {result} |", flush=True)


main()

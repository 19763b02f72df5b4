"""Documents of a given length, cut from real text. No paragraph appears twice."""

import re
from collections.abc import Iterable
from itertools import accumulate, chain, takewhile
from pathlib import Path

from lab.training.datasets import read_lines

_REGISTERS = ("news", "magazine", "academic", "fiction")


class Texts:
    def __init__(self, data: Path) -> None:
        self._data = data
        self.paragraphs = self._read(["news"])

    def of_length(self, n_words: int, from_the_end: bool = False) -> str:
        paragraphs = self.paragraphs[:: -1 if from_the_end else 1]
        totals = accumulate(len(paragraph.split()) for paragraph in paragraphs)
        n_paragraphs = 1 + sum(1 for _ in takewhile(lambda total: total < n_words, totals))
        return "\n\n".join(paragraphs[:n_paragraphs]) + "\n"

    def of_size(self, n_bytes: int) -> str:
        """Just under that size. Other registers follow the news."""
        paragraphs = self._read(_REGISTERS)
        totals = accumulate(len(paragraph.encode()) + 2 for paragraph in paragraphs)
        n_paragraphs = sum(1 for _ in takewhile(lambda total: total < n_bytes, totals))
        return "\n\n".join(paragraphs[:n_paragraphs]) + "\n"

    def in_shapes(self, n_sentences: int) -> dict[str, str]:
        """The same sentences as paragraphs, as one paragraph, and as the rows of one table."""
        found = (re.findall(r"(?:^|(?<=\. ))[A-Z][a-z][\w ,]{30,}\.", p) for p in self.paragraphs)
        sentences = list(dict.fromkeys(chain.from_iterable(found)))[:n_sentences]
        rows = "\n".join(f"| 1 | {sentence} |" for sentence in sentences)
        return {
            "paragraphs": "\n\n".join(sentences),
            "one paragraph": " ".join(sentences),
            "one table": f"| No. | Text |\n|---|---|\n{rows}",
        }

    def _read(self, registers: Iterable[str]) -> list[str]:
        files = (read_lines(self._data, f"reference/en-registers/{name}.txt") for name in registers)
        return list(dict.fromkeys(chain.from_iterable(files)))

"""Documents of a given length, cut from real text."""

from itertools import accumulate, takewhile
from pathlib import Path

from lab.training.datasets import read_lines


class Texts:
    def __init__(self, data: Path) -> None:
        self.paragraphs = list(dict.fromkeys(read_lines(data, "reference/en-registers/news.txt")))

    def of_length(self, n_words: int) -> str:
        totals = accumulate(len(paragraph.split()) for paragraph in self.paragraphs)
        n_paragraphs = 1 + sum(1 for _ in takewhile(lambda total: total < n_words, totals))
        return "\n\n".join(self.paragraphs[:n_paragraphs]) + "\n"

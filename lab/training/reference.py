"""Reads the reference text as sentences, register by register."""

import re
from collections.abc import Sequence
from pathlib import Path

from isoline.languages.en.tables import REGISTERS
from isoline.prose.splitter import split_sentences
from lab.training.datasets import read_lines

_EXTRA_FILES = {"academic": ("en-registers/academic-books",)}
# Wikinews interviews name each speaker as ((WN)); Gutenberg marks italics with underscores.
_MARKUP = re.compile(r"\(\([^()]*\)\)|_")
_LONGEST_PARSED = 60  # Words. Longer ones are mostly tables and lists run together.


def read_reference(data: Path) -> dict[str, list[str]]:
    """A paragraph that occurs twice is kept once: MASC and OANC share some documents."""
    seen: set[str] = set()
    registers: dict[str, list[str]] = {register: [] for register in REGISTERS}
    for register, sentences in registers.items():
        files = (f"en-registers/{register}", f"masc/{register}", *_EXTRA_FILES.get(register, ()))
        for line in (line for file in files for line in read_lines(data, f"reference/{file}.txt")):
            words = _MARKUP.sub("", line).replace("--", " — ").split()
            text = " ".join(words)
            # Short turns such as "I don't know." recur because people say them often.
            if len(words) < 10 or text not in seen:
                seen.add(text)
                sentences.extend(text[start:end] for start, end in split_sentences(text))
    return registers


def sample_evenly(sentences: Sequence[str], max_words: int) -> list[str]:
    """Sentences from the whole length of a register, of at most about `max_words` in all."""
    lengths = ((sentence, len(sentence.split())) for sentence in sentences)
    usable = [(sentence, words) for sentence, words in lengths if 2 < words <= _LONGEST_PARSED]
    share = max_words / max(max_words, sum(words for _, words in usable))
    return [s for n, (s, _) in enumerate(usable) if int((n + 1) * share) > int(n * share)]

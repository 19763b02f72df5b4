"""The language server: latency, start-up and memory."""

import random
import re
import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from benchmarks.editor import Editor
from benchmarks.texts import Texts

Row = tuple[str, str]

_URI = "untitled:benchmark.md"
_TYPED = " really quite"
_SCREEN_LINES = 50


def latency(texts: Texts, work: Path) -> Iterator[Row]:
    for n_words in (50, 20_000, 200_000):
        text, size = texts.of_length(n_words), f"{n_words:,} words"
        with Editor(work / f"latency-{n_words}") as editor:
            editor.open(_URI, text)
            assert _hints(editor, 0), "the first screen has no levels"
            seconds = time.perf_counter() - editor.started
            yield f"Process start to the first screen's levels, {size}", f"{seconds:.2f} s"
            editor.wait_until_analysed(_URI)
            keystrokes, hovers, hints = [], [], []
            for line, column in _places(text, 40):
                keystrokes += _type_and_delete(editor, line, column, _TYPED)
                position = {"line": line, "character": column}
                began = time.perf_counter()
                editor.request("textDocument/hover", textDocument={"uri": _URI}, position=position)
                hovered = time.perf_counter()
                _hints(editor, max(line - _SCREEN_LINES // 2, 0))
                hovers.append(hovered - began)
                hints.append(time.perf_counter() - hovered)
            yield f"Keystroke to diagnostics, {size}", spread(keystrokes)
            yield f"Hover, {size}", spread(hovers)
            yield f"Inlay hints for one screen, {size}", spread(hints)


def long_blocks(texts: Texts, work: Path) -> Iterator[Row]:
    """The same sentences as paragraphs, as one paragraph, and as the rows of one table."""
    found = (re.findall(r"(?:^|(?<=\. ))[A-Z][a-z][\w ,]{30,}\.", one) for one in texts.paragraphs)
    sentences = list(dict.fromkeys(chain.from_iterable(found)))[:1000]
    shapes = {
        "paragraphs": "\n\n".join(sentences),
        "one paragraph": " ".join(sentences),
        "one table": "| No. | Text |\n|---|---|\n" + "\n".join(f"| 1 | {s} |" for s in sentences),
    }
    with Editor(work / "long-blocks") as editor:
        for shape, text in shapes.items():
            editor.open(_URI, text)
            editor.wait_until_analysed(_URI)
            times = [t for at in _places(text, 10) for t in _type_and_delete(editor, *at, _TYPED)]
            yield f"Keystroke, {len(sentences):,} sentences as {shape}", spread(times)
            editor.close(_URI)


def memory(texts: Texts, work: Path) -> Iterator[Row]:
    text = texts.of_length(200_000)
    with Editor(work / "memory") as editor:
        editor.open(_URI, text)
        editor.wait_until_analysed(_URI)
        yield "Memory with 200,000 words open", f"{editor.megabytes:.0f} MB"
        sizes, draw = [], random.Random(0)
        for number, (line, column) in enumerate(_places(text, 2_000), 1):
            new_word = "".join(draw.choices("abcdefghijklmnopqrstuvwxyz", k=8))
            _type_and_delete(editor, line, column, f" {new_word}")
            if number % 500 == 0:
                sizes.append(f"{editor.megabytes:.0f}")
        yield "After each 5,000 of 20,000 edits", f"{', '.join(sizes)} MB"
        sizes = []
        for number in range(1, 501):
            uri = f"untitled:{number}.md"
            editor.open(uri, "\n\n".join(texts.paragraphs[-3 * number :][:3]))
            editor.wait_until_analysed(uri)
            editor.close(uri)
            if number % 125 == 0:
                sizes.append(f"{editor.megabytes:.0f}")
        yield "After each 125 of 500 opens and closes", f"{', '.join(sizes)} MB"


def _places(text: str, n_places: int) -> list[tuple[int, int]]:
    """Gaps between words, anywhere in the text."""
    gaps = [
        (number, gap.start())
        for number, line in enumerate(text.split("\n"))
        for gap in re.finditer(r"(?<=[a-z]) (?=[a-z])", line)
    ]
    return random.Random(0).choices(gaps, k=n_places)


def _type_and_delete(editor: Editor, line: int, column: int, typed: str) -> list[float]:
    """Only the typing is timed: deleting brings back a sentence that the server knows."""
    times = [editor.edit(_URI, line, at, at, key) for at, key in enumerate(typed, column)]
    editor.edit(_URI, line, column, column + len(typed), "")
    return times


def _hints(editor: Editor, line: int) -> Any:
    start, end = ({"line": line + offset, "character": 0} for offset in (0, _SCREEN_LINES))
    screen = {"start": start, "end": end}
    return editor.request("textDocument/inlayHint", textDocument={"uri": _URI}, range=screen)


def spread(seconds: list[float]) -> str:
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {1000 * median(seconds):.1f} ms, p95 {1000 * p95:.1f} ms"

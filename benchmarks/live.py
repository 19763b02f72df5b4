"""The language server with one document: start-up, latency and memory."""

import random
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from string import ascii_lowercase

from benchmarks.editor import Editor, Place, places
from benchmarks.figures import Row, spread
from benchmarks.texts import Texts


def start(texts: Texts, work: Path) -> Iterator[Row]:
    text = texts.of_length(20_000)
    for label in ("a new document", "a document seen before"):
        times = []
        for number in range(3):
            with Editor(work / f"start-{number}") as editor:
                editor.open(text)
                editor.hints(Place(0, 0))
                times.append(time.perf_counter() - editor.started)
        yield f"Process start to the first screen's levels, {label}", f"{median(times):.2f} s"


def latency(texts: Texts, work: Path) -> Iterator[Row]:
    for n_words in (50, 20_000):
        with Editor(work / f"latency-{n_words}") as editor:
            editor.open(text := texts.of_length(n_words))
            editor.wait_until_analysed()
            yield from _typing(editor, text, f"{n_words:,} words")


def long_blocks(texts: Texts, work: Path) -> Iterator[Row]:
    for shape, text in texts.in_shapes(1_000).items():
        # A new server remembers no rewrite from the last shape.
        with Editor(work / "long-blocks") as editor:
            editor.open(text)
            editor.wait_until_analysed()
            first, *others = places(text, 11)
            editor.type_and_delete(first)
            times = [seconds for place in others for seconds in editor.type_and_delete(place)]
            yield f"Keystroke, 1,000 sentences as {shape}", spread(times)
            times = list(map(editor.code_actions, places(text, 25, seed=1)))
            yield f"Code actions, 1,000 sentences as {shape}", spread(times[5:])


def long_session(texts: Texts, work: Path) -> Iterator[Row]:
    with Editor(work / "long-session") as editor:
        editor.open(text := texts.of_length(200_000))
        editor.wait_until_analysed()
        yield "Memory with 200,000 words open", f"{editor.megabytes:.0f} MB"
        sizes, draw = [], random.Random(0)
        for number, place in enumerate(places(text, 1_000, seed=1), 1):
            words = ("".join(draw.choices(ascii_lowercase, k=length)) for length in (8, 9))
            _type_at_once(editor, place, " " + " ".join(words))
            if number % 250 == 0:
                sizes.append(f"{editor.megabytes:.0f}")
        yield "After each 5,000 of 20,000 edits", f"{', '.join(sizes)} MB"
        sizes = []
        for number in range(1, 201):
            uri = f"untitled:{number}.md"
            editor.open("\n\n".join(texts.paragraphs[-3 * number :][:3]), uri)
            editor.wait_until_analysed(uri)
            editor.close(uri)
            if number % 50 == 0:
                sizes.append(f"{editor.megabytes:.0f}")
        yield "Then after each 50 of 200 opens and closes", f"{', '.join(sizes)} MB"
        yield from _typing(editor, text, "200,000 words")
        yield "Memory after those hovers and hints", f"{editor.megabytes:.0f} MB"


def _typing(editor: Editor, text: str, size: str) -> Iterator[Row]:
    keystrokes, hovers, hints = [], [], []
    for place in places(text, 40):
        keystrokes += editor.type_and_delete(place)
        hovers.append(editor.hover(place))
        hints.append(editor.hints(place))
    yield f"Keystroke to diagnostics, {size}", spread(keystrokes)
    yield f"Hover, {size}", spread(hovers)
    yield f"Inlay hints for one screen, {size}", spread(hints)


def _type_at_once(editor: Editor, place: Place, typed: str) -> None:
    """And then delete it. Only the last key waits for an answer."""
    for column, key in enumerate(typed, place.character):
        editor.edit(at := Place(place.line, column), at, key)
    editor.wait_until_analysed()
    editor.edit(place, Place(place.line, place.character + len(typed)), "")

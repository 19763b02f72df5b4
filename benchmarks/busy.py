"""Keystrokes while the language server has other work."""

import sys
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from benchmarks.editor import URI, Editor, Place, between, places
from benchmarks.figures import Row, spread
from benchmarks.texts import Texts

_N_FILES, _PARAGRAPHS_IN_FILE = 30, 25
_N_REWRITTEN = 2
_PAUSE = 0.15
"""In seconds, as between a writer's keys. The other work goes on meanwhile."""


def opening(texts: Texts, work: Path) -> Iterator[Row]:
    with Editor(work / "opening") as editor:
        editor.open(text := texts.of_length(1_000))
        editor.wait_until_analysed()
        others = [f"untitled:{number}.md" for number in range(1, _N_FILES + 1)]
        for number, uri in enumerate(others, 1):
            paragraphs = texts.paragraphs[-_PARAGRAPHS_IN_FILE * number :][:_PARAGRAPHS_IN_FILE]
            editor.open("\n\n".join(paragraphs), uri)
        times = []
        for place in places(text, 1_000):
            times.append(editor.keystroke(place, place, "s"))
            editor.keystroke(place, Place(place.line, place.character + 1), "")
            if all(map(editor.is_analysed, others)):
                break
            time.sleep(_PAUSE)
        yield f"Keystroke while {_N_FILES} other files open", _with_worst(times)


def replacing(texts: Texts, work: Path) -> Iterator[Row]:
    """Each keystroke is timed until its screen has hints too, since those show what changed."""
    old, new = texts.of_length(50_000), texts.of_length(50_000, from_the_end=True)
    with Editor(work / "replacing") as editor:

        def type_in(text: str, when: str, seed: int = 0) -> Iterator[Row]:
            keystrokes, hovers = [], []
            for place in places(text, 12, seed):
                keystrokes += editor.type_and_delete(place, with_hints=True)
                hovers.append(editor.hover(place))
            yield f"Keystroke and hints, 50,000 words, {when}", _with_worst(keystrokes)
            yield f"Hover, {when}", spread(hovers)

        editor.open(old)
        editor.wait_until_analysed()
        yield from type_in(old, "before they are replaced")
        editor.edit(Place(0, 0), Place(len(old), 0), new)
        editor.wait_until_analysed()
        yield from type_in(new, "just after they are replaced")
        while not editor.request("isoline/contour", textDocument={"uri": URI})["saved"]:
            time.sleep(_PAUSE)
        yield from type_in(new, "once they are matched with the old ones", seed=1)


def rewriting(texts: Texts, work: Path) -> Iterator[Row]:
    with Editor(work / "rewriting") as editor:
        if problem := editor.request("isoline/rewriterStatus")["problem"]:
            sys.exit(problem)
        editor.open(text := texts.of_length(5_000))
        editor.wait_until_analysed()
        document, whole = {"uri": URI}, between(Place(0, 0), Place(len(text), 0))
        hard = editor.request("isoline/hardSentences", textDocument=document, range=whole)
        idle = [seconds for place in places(text, 20) for seconds in editor.type_and_delete(place)]
        yield "Keystroke, 5,000 words, rewriter idle", spread(idle)
        times, to_type = [], cycle(places(text, 500, seed=1))
        for sentence in hard["sentences"][:_N_REWRITTEN]:
            range_ = sentence["range"]
            request = editor.ask(
                "isoline/rewriteSentence", textDocument=document, range=range_, choices=1
            )
            while request not in editor.answers:
                time.sleep(5 * _PAUSE)
                times += editor.type_and_delete(next(to_type))
            assert "result" in editor.answers[request], editor.answers[request]
        yield "Keystroke, 5,000 words, while the rewriter works", spread(times)


def _with_worst(seconds: list[float]) -> str:
    return f"{spread(seconds)}, worst {1000 * max(seconds):.0f} ms"

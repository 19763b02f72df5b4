"""What is kept from one keystroke to the next must never show in the diagnostics."""

import random
from dataclasses import replace

import pytest

from isoline.base.levels import Level
from isoline.base.settings import Settings
from isoline.lsp.diagnostics import DiagnosticWriter
from isoline.lsp.live import LiveAnalysis, Snapshot
from isoline.lsp.preferences import Choices
from isoline.lsp.versions import Reference
from isoline.prose.buffer import Buffer
from isoline.prose.formats import FORMATS
from samples import ALSO_HARD, EASY, GERMAN, HARD

SHORT, USES_ITS_WORD = "An arbitration.", "The arbitration was held in the town on Monday."
PARTS = [HARD, ALSO_HARD, EASY, GERMAN, SHORT, USES_ITS_WORD, f'😀 "range":[1,2] {HARD}']
GAPS = ["\n\n", "\n\n", " ", "\r\n"]
LONG_LINE = f"{EASY} " * 170 + f"{HARD} {EASY} {ALSO_HARD} "


@pytest.mark.parametrize(
    ("opening", "one_mark_each"), [("", False), (LONG_LINE, True)], ids=["short", "long"]
)
def test_diagnostics_after_any_edits_equal_fresh_ones(raters, opening, one_mark_each):
    def written(snapshot, live, writer):
        return writer.write(live.view(raters, snapshot, (0, 0), True, lambda: True), 0)

    draw, parts = random.Random(0), [opening]
    choices = Choices(Settings(target=Level.B1))
    snapshot = Snapshot("a", 1, FORMATS["markdown"], Buffer(""), Reference(""), choices)
    kept = LiveAnalysis(), DiagnosticWriter(one_mark_each)
    for _ in range(60):
        place = draw.randint(1, len(parts))
        parts[place : place + draw.randrange(2)] = [draw.choice(PARTS) + draw.choice(GAPS)]
        parts[0] = draw.choice(["", "😀 ", "a "]) + opening
        snapshot = replace(snapshot, buffer=Buffer("".join(parts)))
        fresh = written(snapshot, LiveAnalysis(), DiagnosticWriter(one_mark_each))
        assert written(snapshot, *kept) == fresh
    assert "hard-sentence" in fresh

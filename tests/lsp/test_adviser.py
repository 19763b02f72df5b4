"""Advice shares no lock with a keystroke, and stops when it is no longer wanted."""

import asyncio
import threading
from itertools import count

import pytest
from pygls.exceptions import JsonRpcContentModified

from isoline.lsp.adviser import Adviser
from isoline.lsp.live import LiveAnalysis, Snapshot
from isoline.lsp.preferences import Choices
from isoline.lsp.versions import Reference
from isoline.prose.buffer import Buffer
from isoline.prose.formats import FORMATS
from samples import EASY, HARD

PATIENCE = 60


def view_of(raters, text):
    snapshot = Snapshot("a", 1, FORMATS["text"], Buffer(text), Reference(text), Choices())
    return LiveAnalysis().view(raters, snapshot, (0, 0), False)


async def test_a_keystroke_is_analysed_while_advice_is_in_the_middle_of_rating(raters):
    is_rating, is_typed = threading.Event(), threading.Event()

    def work(own_raters):
        own_rater, waited = own_raters.english, []
        own_rater.on_progress = lambda *_: (is_rating.set(), waited.append(is_typed.wait(PATIENCE)))
        own_rater.rate([HARD], persist=False)
        return waited

    advice = asyncio.create_task(Adviser().collect(view_of(raters, EASY), work, lambda: False))
    assert await asyncio.to_thread(is_rating.wait, PATIENCE)
    assert view_of(raters, "This was typed while advice was under way.").analysis.level
    is_typed.set()
    assert await advice == [True]


async def test_endless_advice_stops_at_an_edit_and_when_cancelled(raters):
    adviser, view, steps = Adviser(), view_of(raters, EASY), count()
    with pytest.raises(JsonRpcContentModified):
        await adviser.collect(view, lambda _: count(), lambda: next(steps) > 5)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(adviser.collect(view, lambda _: count(), lambda: False), 0.05)
    async with asyncio.timeout(PATIENCE):
        assert await adviser.collect(view, lambda _: [1], lambda: False) == [1]

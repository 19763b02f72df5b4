import asyncio
import threading
from functools import partial

import pytest

from isoline.lsp.analysis_thread import LAST, AnalysisThread, Rank

TYPED, OPENED = Rank(False, False, 0), Rank(False, True, 0)


async def test_the_most_urgent_work_goes_next_even_if_it_became_so_while_waiting():
    thread, is_running, is_queued = AnalysisThread(), threading.Event(), threading.Event()
    ranks, done = {"a": LAST, "b": OPENED, "c": LAST}, []

    def long_work():
        was_wanted = thread.is_wanted_elsewhere()
        is_running.set()
        is_queued.wait(60)
        return was_wanted, thread.is_wanted_elsewhere()

    running = asyncio.create_task(thread.run(long_work, lambda: OPENED))
    assert await asyncio.to_thread(is_running.wait, 60)
    jobs = asyncio.gather(
        *(thread.run(partial(done.append, name), partial(ranks.get, name)) for name in ranks)
    )
    await asyncio.sleep(0)
    ranks["c"] = TYPED
    is_queued.set()
    assert await running == (False, True)
    await jobs
    assert done == ["c", "b", "a"]


async def test_a_failure_reaches_its_caller_and_spares_the_next_job():
    thread = AnalysisThread()
    with pytest.raises(ZeroDivisionError):
        await thread.run(lambda: 1 / 0, lambda: TYPED)
    assert await thread.run(lambda: 1, lambda: TYPED) == 1

"""The reasons and rewrites for a report's hard sentences. Workers share them if there are many."""

import math
import pickle
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from isoline.advice.summary import describe_targets
from isoline.advice.targets import rank_targets
from isoline.cli.summaries import shortlist
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.project.processes import Pool, worker_raters
from isoline.prose.buffer import Buffer

Advice = dict[int, dict[str, Any]]
"""By the number of the sentence."""

_WORTH_A_WORKER = 80
"""A worker takes as long to load the models as to advise on about this many sentences."""


def begin_advice(
    raters: Raters, pool: Pool, reviews: Sequence[Review]
) -> list[Callable[[], Advice]]:
    """For each review, a function that gives its advice."""
    n_workers = sum(len(review.hard) for review in reviews) // _WORTH_A_WORKER
    if n_workers < 2 or pool.size == 1:
        return [partial(_advise, raters, review, slice(None)) for review in reviews]
    return [_share_out(pool, min(n_workers, pool.size), review) for review in reviews]


def _share_out(pool: Pool, n_workers: int, review: Review) -> Callable[[], Advice]:
    if not review.hard:
        return dict
    n_shares = min(math.ceil(len(review.hard) / _WORTH_A_WORKER), n_workers)
    # The pool would do this later, in another thread, while this one adds to the review.
    packed = pickle.dumps(review)
    tasks = [(packed, slice(first, None, n_shares)) for first in range(n_shares)]
    parts = pool.map(_advise_in_worker, tasks, n_workers)
    return lambda: {number: one for part in parts for number, one in part.items()}


def _advise_in_worker(task: tuple[bytes, slice]) -> Advice:
    packed, share = task
    return _advise(worker_raters(), pickle.loads(packed), share)


def _advise(raters: Raters, review: Review, share: slice) -> Advice:
    targets = rank_targets(review)[share]
    described = describe_targets(raters, review, Buffer(review.analysis.text), targets)
    return {
        target.sentence.number: one | {"rewrites": shortlist(one["rewrites"])}
        for target, one in zip(targets, described, strict=True)
    }

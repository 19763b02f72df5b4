"""Runs batch work on this machine, and only the work that earlier runs have not done."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from isoline.project.jobs import Checked, Job, in_groups
from isoline.project.processes import Pool
from isoline.project.result_cache import ResultCache
from isoline.project.searching import Problem
from isoline.scoring.disk_cache import DiskCache, default_folder

if TYPE_CHECKING:
    from isoline.languages.raters import Raters

_CHARACTERS_PER_JOB = 250_000
"""Enough to keep a process busy between groups, and little enough to hold in memory."""


def check_locally(
    items: Iterable[Job | Problem],
    use_cache: bool,
    n_jobs: int | None,
    on_progress: Callable[[int, int], None],
) -> Iterator[Checked | Problem]:
    """Sentences are shared out rather than files, so one book uses every core too."""
    pool = Pool(n_jobs)
    folder = default_folder() if use_cache else None
    results = ResultCache(folder) if folder else None

    @cache
    def raters() -> "Raters":
        raters = local_raters(pool, use_cache)
        raters.english.on_progress = on_progress
        return raters

    try:
        for group in in_groups(items, lambda: _CHARACTERS_PER_JOB * (pool.n_jobs or 1)):
            yield from _complete(group, results, raters)
    finally:
        pool.close()
        if results:
            results.trim()


def local_raters(pool: Pool, use_cache: bool) -> "Raters":
    from isoline.languages.raters import Raters

    folder = default_folder() if use_cache else None
    raters = Raters(DiskCache(folder) if folder else None)
    raters.english.share_out = pool.share_out
    return raters


def _complete(
    group: list[Job | Problem], results: ResultCache | None, raters: Callable[[], "Raters"]
) -> Iterable[Checked | Problem]:
    done: dict[int, Checked | Problem] = {}
    missing: dict[int, Job] = {}
    for place, item in enumerate(group):
        if isinstance(item, Problem):
            done[place] = item
        elif results and (known := results.get(item)):
            done[place] = known
        else:
            missing[place] = item
    if missing:
        from isoline.project.checking import check_group

        for place, result in zip(missing, check_group(raters(), [*missing.values()]), strict=True):
            done[place] = result
            if results and isinstance(result, Checked):
                results.put(missing[place], result)
    return (done[place] for place in range(len(group)))

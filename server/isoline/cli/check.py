"""`lsp check`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from isoline.batch.baseline import Baseline
from isoline.batch.discovery import STDIN, Problem, Source, read_sources
from isoline.batch.jobs import Checked, Job
from isoline.batch.local import check_locally
from isoline.batch.processes import n_cores
from isoline.cli.output import Writer
from isoline.cli.terminal import complain, note_once, show_status
from isoline.errors import InputError, IsolineError
from isoline.levels import Level
from isoline.wording import plural


class Gate(NamedTuple):
    """With either limit set, hard sentences alone no longer fail the run."""

    max_level: Level | None
    max_hard_percent: float | None

    @property
    def is_set(self) -> bool:
        return self != (None, None)

    def breach(self, checked: Checked) -> str | None:
        report = checked.report
        if self.is_set and any(d["code"] == "ungraded-text" for d in report["diagnostics"]):
            return "has text with no level, which cannot be held to the limit"
        if self.max_level and report["level"] and report["level"] > self.max_level:
            return f"is {report['level']}, above the limit of {self.max_level}"
        n_rated = len(report["sentences"]) - sum(report["unrated"].values())
        percent = 100 * checked.hard.total() / max(n_rated, 1)
        if self.max_hard_percent is not None and percent > self.max_hard_percent:
            return (
                f"has {percent:.1f}% hard sentences, above the limit of {self.max_hard_percent:g}%"
            )
        return None


def plan(
    paths: list[Path],
    flags: Mapping[str, Any],
    stdin_name: Path,
    since: str | None,
    baseline_path: Path | None,
    new_baseline_path: Path | None,
) -> Iterator[Job | Problem]:
    if new_baseline_path and (since or baseline_path):
        raise IsolineError("--write-baseline records every finding, so drop --since and --baseline")
    if since and STDIN in paths:
        raise IsolineError("--since compares files with Git, so it cannot read standard input")
    baseline = Baseline(baseline_path) if baseline_path else None
    history = None
    if since:
        from isoline.batch.history import History

        history = History(since, paths[0], flags)
    is_wanted = history.has_changed if history else None

    def jobs() -> Iterator[Job | Problem]:
        for source in read_sources(paths, flags, stdin_name, is_wanted):
            if isinstance(source, Problem):
                yield source
                continue
            accepted = Counter(baseline.accepted(source.path) if baseline else {})
            try:
                if history:
                    accepted |= _fingerprints(source, history.old_text(source.path))
                yield Job(source, accepted)
            except InputError as error:
                yield Problem(source.name, f"its earlier version: {error}")

    return jobs()


def execute(
    jobs: Iterable[Job | Problem],
    use_cache: bool,
    n_jobs: int | None,
    scheduler: str | None,
) -> Iterator[Checked | Problem]:
    n_done = 0

    def on_progress(n_rated: int, n_sentences: int) -> None:
        show_status(
            f"{plural(n_done, 'file')} done; grading sentence {n_rated:,} of {n_sentences:,}"
        )

    if scheduler:
        from isoline.batch.cluster import check_on_cluster

        results = check_on_cluster(jobs, scheduler)
    else:
        results = check_locally(jobs, use_cache, n_jobs or n_cores(), on_progress)
    try:
        show_status("Reading…")
        for result in results:
            show_status()
            yield result
            n_done += 1
            show_status(f"{plural(n_done, 'file')} done")
    finally:
        show_status()


def conclude(
    results: Iterable[Checked | Problem], format: str, gate: Gate, new_baseline_path: Path | None
) -> int:
    """Print each result as it comes, and return the exit status."""
    writer: Writer = import_module(f"isoline.cli.output.{format}").Writer()
    baseline = Baseline(new_baseline_path, may_be_missing=True) if new_baseline_path else None
    has_failed, errors, breaches = False, [], []
    for result in results:
        for problem in [result] if isinstance(result, Problem) else result.problems:
            if isinstance(result, Checked) and not problem.is_error:
                note_once(problem.message)  # It is about the installation, not about one file.
            else:
                complain(f"{problem.path}: {problem.message}", problem.is_error)
            errors += [problem] * problem.is_error
        if isinstance(result, Checked):
            writer.add(result)
            has_failed |= bool(result.report["diagnostics"]) and not gate.is_set
            if breach := gate.breach(result):
                breaches.append(f"{result.report['path']} {breach}")
            if baseline:
                baseline.record(Path(result.report["path"]), result.marked)
    writer.finish(errors)
    for breach in breaches:
        complain(breach)
    if baseline:
        baseline.write()
        complain(f"recorded these findings in {new_baseline_path}", is_error=False)
    return 2 if errors else int(bool(breaches) or (has_failed and not baseline))


def _fingerprints(source: Source, text: str) -> Counter[str]:
    from isoline.findings import fingerprint

    return Counter(
        fingerprint(sentence.text)
        for place, chunk in enumerate(source.format.chunks(text))
        for sentence in source.format.extract(chunk, place == 0).sentences
    )

"""`lsp check`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from isoline.base.errors import InputError, IsolineError
from isoline.base.levels import Target, ceiling_of
from isoline.base.wording import beside
from isoline.cli.output import Writer
from isoline.cli.progress import hide_progress, show_detail, tracked
from isoline.cli.terminal import complain, note_once
from isoline.project.baseline import Baseline
from isoline.project.discovery import Source, read_sources
from isoline.project.jobs import Checked, Job, Json
from isoline.project.local import check_locally
from isoline.project.searching import STDIN, Problem

if TYPE_CHECKING:
    from isoline.project.history import History


class Gate(NamedTuple):
    """With either limit set, hard sentences alone no longer fail the run."""

    max_level: Target | None
    max_hard_percent: float | None

    @property
    def is_set(self) -> bool:
        return self != (None, None)

    def breach(self, checked: Checked) -> str | None:
        report = checked.report
        if self.is_set and any(d["code"] == "ungraded-text" for d in report["diagnostics"]):
            return "has text with no level, which cannot be held to the limit"
        if self.max_level and report["level"] and report["score"] >= ceiling_of(self.max_level):
            return (
                f"is {report['level']}{beside(report['hsk'])}, above the limit of {self.max_level}"
            )
        n_rated = len(checked.sentences) - sum(report["unrated"].values())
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
        from isoline.project.history import History

        history = History(since, paths[0], flags)
    recorded_at = None
    if baseline_path and baseline and baseline.has_only_findings and STDIN not in paths:
        recorded_at = _history_since_written(baseline_path, flags)
    is_wanted = history.has_changed if history else None

    def jobs() -> Iterator[Job | Problem]:
        for source in read_sources(paths, flags, stdin_name, is_wanted):
            if isinstance(source, Problem):
                yield source
                continue
            accepted = Counter(baseline.accepted(source.path) if baseline else {})
            seen = baseline.seen_by_another_model(source.path) if baseline else None
            if recorded_at:
                with suppress(IsolineError):  # Git need not know every file.
                    accepted |= _fingerprints(source, _earlier_text(source, recorded_at))
            try:
                if history:
                    accepted |= _fingerprints(source, history.old_text(source.path))
                yield Job(source, accepted, seen)
            except InputError as error:
                yield Problem(source.name, f"its earlier version: {error}")

    return jobs()


def execute(
    jobs: Iterable[Job | Problem],
    use_cache: bool,
    n_jobs: int | None,
    scheduler: str | None,
) -> Iterator[Checked | Problem]:
    def on_progress(n_rated: int, n_sentences: int) -> None:
        show_detail(f"sentence {n_rated:,} of {n_sentences:,}")

    if scheduler:
        from isoline.project.cluster import check_on_cluster

        results = check_on_cluster(jobs, scheduler)
    else:
        results = check_locally(jobs, use_cache, n_jobs, on_progress)
    for result in tracked(results, "Checking", "files"):
        hide_progress()
        yield result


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
            has_failed |= any(map(_is_a_failure, result.report["diagnostics"])) and not gate.is_set
            if breach := gate.breach(result):
                breaches.append(f"{result.report['path']} {breach}")
            if baseline:
                _record(baseline, result)
    writer.finish(errors)
    for breach in breaches:
        complain(breach)
    if baseline:
        baseline.write()
        complain(f"recorded these findings in {new_baseline_path}", is_error=False)
    return 2 if errors else int(bool(breaches) or (has_failed and not baseline))


def _record(baseline: Baseline, checked: Checked) -> None:
    from isoline.engine.findings import fingerprint

    sentences = map(checked.sentence, range(len(checked.sentences)))
    fingerprints = [fingerprint(sentence["text"]) for sentence in sentences] + checked.headings
    baseline.record(Path(checked.report["path"]), checked.marked, checked.target, fingerprints)


def _history_since_written(baseline_path: Path, flags: Mapping[str, Any]) -> "History | None":
    """For a baseline that does not list every sentence, Git knows which were there."""
    from isoline.project.history import History, commit_that_wrote

    commit = commit_that_wrote(baseline_path)
    if commit:
        effect = f"the sentences of commit {commit[:8]}, which last changed it, count as accepted"
    else:
        effect = "old sentences that only today's model finds hard count as new"
    note = f"{baseline_path} is from an earlier model, so {effect}; --write-baseline renews it"
    complain(note, is_error=False)
    return History(commit, baseline_path, flags) if commit else None


def _earlier_text(source: Source, history: "History") -> str:
    return history.old_text(source.path) if history.has_changed(source.path) else source.file.text


def _fingerprints(source: Source, text: str) -> Counter[str]:
    from isoline.engine.findings import fingerprint

    counts: Counter[str] = Counter()
    for place, chunk in enumerate(source.format.chunks(text)):
        found = source.format.extract(chunk, place == 0)
        counts.update(fingerprint(sentence.text) for sentence in found.sentences)
        counts.update(fingerprint(heading.text, is_heading=True) for heading in found.headings)
    return counts


def _is_a_failure(diagnostic: Json) -> bool:
    """What looks misspelt may be a project's own word, so it fails only those who ask for that."""
    return (diagnostic["code"], diagnostic["severity"]) != ("misspelling", "hint")

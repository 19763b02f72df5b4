"""`lsp diff`."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from isoline.base.errors import IsolineError
from isoline.base.levels import level_of
from isoline.base.wording import signed
from isoline.cli.documents import Run, document_for, read_one
from isoline.cli.terminal import bold, dim, note_once, place, printable, say, say_wrapped
from isoline.engine.alignment import Change
from isoline.engine.analysis import Analysis
from isoline.engine.deltas import Revision
from isoline.engine.document import Document
from isoline.languages.raters import Raters
from isoline.project.history import History
from isoline.prose.buffer import Buffer
from isoline.scoring.disk_cache import DiskCache

Json = dict[str, Any]


def run(paths: list[Path], since: str | None, format: str, cache: DiskCache | None) -> int:
    raters, batch = Raters(cache), Run()
    if since:
        files = list(_since(raters, batch, paths or [Path()], since))
    elif len(paths) == 2:
        _, new = sources = [read_one(path, {}) for path in paths]
        # Both versions are read by the new one's audience.
        before, after = (
            Document(raters, source.format, new.settings.audience).analyse(source.file.text)
            for source in sources
        )
        files = [_describe(new.name, Revision(before, after))]
    else:
        raise IsolineError("give two files, OLD and NEW, or --since GIT_REF")
    if format == "json":
        print(json.dumps({"schema": 1, "files": files}))
    elif not files:
        print("No sentence has changed.")
    else:
        for file in files:
            (_print_markdown if format == "markdown" else _print_text)(file)
    return batch.status


def _since(raters: Raters, batch: Run, paths: list[Path], reference: str) -> Iterator[Json]:
    history = History(reference, paths[0], {})
    for source in batch.sources(paths, {}, history.has_changed):
        with batch.working_on(source):
            versions = history.old_text(source.path), source.file.text
            revision = Revision(*map(document_for(raters, source).analyse, versions))
            if (file := _describe(source.name, revision))["changes"]:
                yield file


def _describe(name: str, revision: Revision) -> Json:
    old, new = revision.old, revision.new
    for notice in new.notices:
        note_once(notice)
    buffer = Buffer(new.text)
    changes = [
        {
            "old": [old[number].text for number in change.old],
            "new": [new[number].text for number in change.new],
            "shown": {
                "old": [old[number].shown for number in change.old],
                "new": [new[number].shown for number in change.new],
            },
            "range": buffer.range(*_span(new, change.new)),
            **_scores(revision, change),
        }
        for change in revision.alignment.changes()
    ]
    whole = Change(range(len(old)), range(len(new)))
    return {"path": name, **_scores(revision, whole), "changes": changes}


def _span(analysis: Analysis, numbers: range) -> tuple[int, int]:
    if numbers:
        return analysis[numbers[0]].start, analysis[numbers[-1]].end
    gap = analysis[numbers.start - 1].end if numbers.start else 0
    return gap, gap


def _scores(revision: Revision, change: Change) -> Json:
    if comparison := revision.compare(change):
        return asdict(comparison)
    verdict = "no level"
    if bool(change.old) != bool(change.new):
        verdict = "added" if change.new else "removed"
    before, after = revision.old.score_of(change.old), revision.new.score_of(change.new)
    return {"before": before, "after": after, "delta": None, "verdict": verdict}


def _verdict(scores: Json) -> str:
    levels = " → ".join(level_of(scores[side]) for side in ("before", "after") if scores[side])
    delta = "" if scores["delta"] is None else f" ({signed(scores['delta'])})"
    return f"{scores['verdict']}, {levels}{delta}" if levels else str(scores["verdict"])


def _tally(file: Json) -> str:
    counts = Counter(change["verdict"] for change in file["changes"])
    return ", ".join(f"{n} {verdict}" for verdict, n in counts.most_common()) or "none"


def _print_text(file: Json) -> None:
    for change in file["changes"]:
        say(f"{dim(place(file['path'], change['range']))}  {bold(_verdict(change))}")
        say_wrapped(" ".join(change["shown"]["old"]), "  - ")
        say_wrapped(" ".join(change["shown"]["new"]), "  + ")
        say()
    say(f"{bold(file['path'])}: {_verdict(file)}. Changes: {_tally(file)}.")


def _print_markdown(file: Json) -> None:
    print(f"### {_escape(file['path'])}: {_verdict(file)}\n\nChanges: {_tally(file)}.\n")
    if file["changes"]:
        print("| Line | Verdict | Before | After |\n| ---: | --- | --- | --- |")
        for change in file["changes"]:
            old, new = (_escape(" ".join(change["shown"][side])) for side in ("old", "new"))
            print(
                f"| {change['range']['start']['line'] + 1} | {_verdict(change)} | {old} | {new} |"
            )
        print()


def _escape(text: str) -> str:
    """Entities keep the writer's words from becoming markup, links or mentions."""
    escaped = re.sub(r"[\\`*_\[\]<>&#|~$:]", lambda c: f"&#{ord(c[0])};", printable(text))
    return escaped.replace("@", "@&#8203;")

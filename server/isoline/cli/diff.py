"""`lsp diff`."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from isoline.base.errors import IsolineError
from isoline.base.levels import level_of
from isoline.base.wording import signed
from isoline.cli.documents import Run, document_for, read_one
from isoline.cli.terminal import as_markdown, bold, dim, note_once, place, say, say_wrapped
from isoline.engine.alignment import Change
from isoline.engine.analysis import Analysis
from isoline.engine.deltas import Revision
from isoline.engine.document import Document
from isoline.engine.meaning import Edit, changes_in
from isoline.engine.terms import Terms
from isoline.languages.raters import Raters
from isoline.project.discovery import Source
from isoline.project.history import History
from isoline.prose.buffer import Buffer
from isoline.scoring.disk_cache import DiskCache

Json = dict[str, Any]


def run(
    paths: list[Path],
    since: str | None,
    format: str,
    fail_on_meaning: bool,
    cache: DiskCache | None,
) -> int:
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
        files = [_describe(new, Revision(before, after))]
    else:
        raise IsolineError("give two files, OLD and NEW, or --since GIT_REF")
    if format == "json":
        print(json.dumps({"schema": 1, "files": files}))
    elif not files:
        print("No sentence has changed.")
    else:
        for file in files:
            (_print_markdown if format == "markdown" else _print_text)(file)
    return batch.status or int(fail_on_meaning and any(map(_n_altered, files)))


def _since(raters: Raters, batch: Run, paths: list[Path], reference: str) -> Iterator[Json]:
    history = History(reference, paths[0], {})
    for source in batch.sources(paths, {}, history.has_changed):
        with batch.working_on(source):
            versions = history.old_text(source.path), source.file.text
            revision = Revision(*map(document_for(raters, source).analyse, versions))
            if (file := _describe(source, revision))["changes"]:
                yield file


def _describe(source: Source, revision: Revision) -> Json:
    old, new = revision.old, revision.new
    for notice in new.notices:
        note_once(notice)
    buffer, terms = Buffer(new.text), Terms(old, source.settings.known_words)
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
            "meaning": list(map(asdict, changes_in(Edit.of(revision, change), terms))),
        }
        for change in revision.alignment.changes()
    ]
    whole = Change(range(len(old)), range(len(new)))
    return {"path": source.name, **_scores(revision, whole), "changes": changes}


def _span(analysis: Analysis, numbers: range) -> tuple[int, int]:
    if numbers:
        return analysis[numbers[0]].start, analysis[numbers[-1]].end
    gap = analysis[numbers.start - 1].end if numbers.start else 0
    return gap, gap


def _scores(revision: Revision, change: Change) -> Json:
    if comparison := revision.compare(change):
        return {name: value for name, value in asdict(comparison).items() if name != "meaning"}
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
    tally = ", ".join(f"{n} {verdict}" for verdict, n in counts.most_common()) or "none"
    n_altered = _n_altered(file)
    return f"{tally}. {n_altered} may change the meaning" if n_altered else tally


def _n_altered(file: Json) -> int:
    return sum(bool(change["meaning"]) for change in file["changes"])


def _messages(change: Json) -> list[str]:
    """None for a sentence that came or went whole, since its verdict says so."""
    return [found["message"] for found in change["meaning"] if change["old"] and change["new"]]


def _joined(sentences: list[str]) -> str:
    """The items of a list have no stops to keep them apart."""
    return " ".join([*(s + " ·" * s[-1].isalnum() for s in sentences[:-1]), *sentences[-1:]])


def _print_text(file: Json) -> None:
    for change in file["changes"]:
        say(f"{dim(place(file['path'], change['range']))}  {bold(_verdict(change))}")
        say_wrapped(_joined(change["shown"]["old"]), "  - ")
        say_wrapped(_joined(change["shown"]["new"]), "  + ")
        for message in _messages(change):
            say_wrapped(message, "  ! ")
        say()
    say(f"{bold(file['path'])}: {_verdict(file)}. Changes: {_tally(file)}.")


def _print_markdown(file: Json) -> None:
    print(f"### {as_markdown(file['path'])}: {_verdict(file)}\n\nChanges: {_tally(file)}.\n")
    if file["changes"]:
        print("| Line | Verdict | Before | After |\n| ---: | --- | --- | --- |")
        for change in file["changes"]:
            old, new = (as_markdown(_joined(change["shown"][side])) for side in ("old", "new"))
            verdict = _verdict(change)
            if messages := _messages(change):
                verdict += f". **Meaning:** {as_markdown('; '.join(messages))}"
            print(f"| {change['range']['start']['line'] + 1} | {verdict} | {old} | {new} |")
        print()

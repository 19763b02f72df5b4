"""Workflow commands, which GitHub shows as annotations on a pull request, and a job summary."""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from operator import attrgetter
from pathlib import Path

from isoline.base.outputs import OutputError, append
from isoline.base.wording import plural
from isoline.cli.output.alerts import Alert, alerts_of
from isoline.cli.terminal import as_markdown, complain, printable
from isoline.project.jobs import Checked
from isoline.project.searching import Problem

_COMMANDS = {"error": "error", "warning": "warning", "information": "notice", "hint": "notice"}
_IN_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_MESSAGE_ESCAPES = str.maketrans(_IN_MESSAGE)
_PROPERTY_ESCAPES = str.maketrans({**_IN_MESSAGE, ":": "%3A", ",": "%2C"})
_SHOWN_PER_LEVEL = 10
_SUMMARY_BYTES = 500_000
"""GitHub drops a step's whole summary at 1 MiB, and the step may write more than this."""


class Writer:
    def __init__(self) -> None:
        self._alerts: list[Alert] = []
        self._n_files = 0

    def add(self, checked: Checked) -> None:
        self._alerts += alerts_of(checked)
        self._n_files += 1

    def finish(self, errors: list[Problem]) -> None:
        """GitHub shows only the first few of each level. The rest stay in the log."""
        for error in errors:
            _command("error", error.message, file=error.path, title="isoline")
        n_sent = Counter(error=len(errors))
        unseen = []
        for alert in sorted(self._alerts, key=attrgetter("rank")):
            _annotate(alert)
            n_sent[_COMMANDS[alert.severity]] += 1
            if n_sent[_COMMANDS[alert.severity]] > _SHOWN_PER_LEVEL:
                unseen.append(alert)
        if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
            lines = self._summary(unseen, len(errors))
            try:
                append(Path(summary), "".join(f"{line}\n" for line in lines))
            except OutputError as error:  # As in a container that was not given the file.
                complain(f"no job summary was written: {error}", is_error=False)

    def _summary(self, unseen: list[Alert], n_errors: int) -> Iterator[str]:
        by_code = Counter(alert.code for alert in self._alerts).most_common()
        counts = ", ".join(f"{n:,} `{code}`" for code, n in by_code)
        total = f"{plural(len(self._alerts), 'finding')} in {plural(self._n_files, 'file')}"
        yield f"\n### Isoline: {total}\n"
        if counts:
            yield f"{counts}.\n"
        if n_errors:
            yield f"The check also had {plural(n_errors, 'error')}: see the log.\n"
        if not unseen:
            return
        yield f"The most important are annotations. Here are the other {len(unseen):,}.\n"
        yield "| Place | Rule | Finding | Text |\n| --- | --- | --- | --- |"
        cells = ((a.place, a.code, a.message, a.subject) for a in unseen)
        rows = [f"| {' | '.join(map(as_markdown, row))} |" for row in cells]
        sizes = accumulate(len(row.encode("utf-8", "replace")) + 1 for row in rows)
        n_fitting = sum(size <= _SUMMARY_BYTES for size in sizes)
        yield from rows[:n_fitting]
        if n_fitting < len(rows):
            yield f"\nThe last {len(rows) - n_fitting:,} do not fit here: see the log."


def _annotate(alert: Alert) -> None:
    where = {}
    if alert.range:
        start, end = alert.range["start"], alert.range["end"]
        where = {"line": start["line"] + 1, "endLine": end["line"] + 1}
        if start["line"] == end["line"]:  # Columns are refused on a range of several lines.
            where |= {"col": start["character"] + 1, "endColumn": end["character"]}
    title = f"isoline {alert.code}"
    _command(_COMMANDS[alert.severity], alert.message, file=alert.path, **where, title=title)


def _command(name: str, message: str, **properties: object) -> None:
    listed = ",".join(f"{k}={_escape(str(v), _PROPERTY_ESCAPES)}" for k, v in properties.items())
    print(f"::{name} {listed}::{_escape(message, _MESSAGE_ESCAPES)}")


def _escape(text: str, escapes: dict[int, str]) -> str:
    return printable(text.translate(escapes))

"""GitLab's Code Quality report."""

import hashlib
import json
from operator import attrgetter
from pathlib import Path

from isoline.cli.output.alerts import Alert, alerts_of
from isoline.project.jobs import Checked, Json
from isoline.project.searching import Problem

_SEVERITIES = {"error": "critical", "warning": "major", "information": "minor", "hint": "info"}


class Writer:
    def __init__(self) -> None:
        self._alerts: list[Alert] = []

    def add(self, checked: Checked) -> None:
        self._alerts += alerts_of(checked)

    def finish(self, errors: list[Problem]) -> None:
        issues = [_issue(e.path, "not-checked", "blocker", e.message, e.message) for e in errors]
        issues += [
            _issue(a.path, a.code, _SEVERITIES[a.severity], a.message, a.identity, a.range)
            for a in sorted(self._alerts, key=attrgetter("rank"))
        ]
        print("[" + ",".join(f"\n{json.dumps(issue)}" for issue in issues) + "\n]")


def _issue(
    name: str, code: str, severity: str, message: str, identity: str, range_: Json | None = None
) -> Json:
    """GitLab wants a path from the top of the repository, a line, and no fingerprint twice."""
    path = Path(name)
    name = path.relative_to(Path.cwd()).as_posix() if path.is_relative_to(Path.cwd()) else name
    begin, end = (range_[side]["line"] + 1 if range_ else 1 for side in ("start", "end"))
    return {
        "description": message,
        "check_name": code,
        "fingerprint": hashlib.sha256(ascii((name, identity)).encode()).hexdigest()[:32],
        "severity": severity,
        "location": {"path": name, "lines": {"begin": begin, "end": end}},
    }

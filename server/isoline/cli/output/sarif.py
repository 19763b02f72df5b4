"""SARIF 2.1.0, for code-scanning services."""

import json
import re
from operator import attrgetter
from pathlib import Path
from urllib.parse import quote

from isoline import __version__
from isoline.base.settings import DEFAULT_SEVERITY
from isoline.cli.output.alerts import Alert, alerts_of
from isoline.cli.output.rules import RULES
from isoline.cli.terminal import complain
from isoline.project.jobs import Checked, Json
from isoline.project.searching import Problem

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_LEVELS = {"error": "error", "warning": "warning", "information": "note", "hint": "note"}
_MAX_RESULTS = 5_000
"""GitHub keeps no more, and cannot tell which of one level matter most."""
_SILENCING = "To accept it, write the comment `isoline: ignore-sentence` before it."


class Writer:
    def __init__(self) -> None:
        self._alerts: list[Alert] = []
        self._n_dropped = 0
        self._codes = set(DEFAULT_SEVERITY) - {"unknown-word"}

    def add(self, checked: Checked) -> None:
        self._alerts += alerts_of(checked)
        if "reader" in checked.report:
            self._codes.add("unknown-word")
        if len(self._alerts) > 2 * _MAX_RESULTS:
            self._keep_most_important()

    def finish(self, errors: list[Problem]) -> None:
        self._keep_most_important()
        notifications = [
            {"level": "error", "message": _message(e.message), "locations": [_location(e.path)]}
            for e in errors
        ]
        if self._n_dropped:
            note = (
                f"The log has the {_MAX_RESULTS:,} most important findings, which is all that "
                f"code scanning keeps. The json format has the other {self._n_dropped:,} too."
            )
            complain(note, is_error=False)
            notifications.append({"level": "warning", "message": _message(note)})
        codes = self._codes | {alert.code for alert in self._alerts}
        rules = [_rule(code) for code in RULES if code in codes]
        run = {
            "tool": {"driver": {"name": "Isoline", "version": __version__, "rules": rules}},
            "columnKind": "utf16CodeUnits",
            "invocations": [
                {"executionSuccessful": not errors, "toolExecutionNotifications": notifications}
            ],
            "results": list(map(_result, self._alerts)),
        }
        print(json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}))

    def _keep_most_important(self) -> None:
        self._alerts.sort(key=attrgetter("rank"))
        self._n_dropped += len(self._alerts[_MAX_RESULTS:])
        del self._alerts[_MAX_RESULTS:]


def _rule(code: str) -> Json:
    rule = RULES[code]
    help = f"{rule.advice}\n\n{_SILENCING}"
    return {
        "id": code,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": f"{rule.summary} {rule.advice}"},
        "help": {"text": help, "markdown": help},
    }


def _result(alert: Alert) -> Json:
    result = {
        "ruleId": alert.code,
        "level": _LEVELS[alert.severity],
        "message": _message(alert.message),
        "locations": [_location(alert.path, alert.range)],
        # GitHub reads only this one. Its own is the same for all the sentences on a line.
        "partialFingerprints": {"primaryLocationLineHash": alert.identity},
    }
    if alert.range and alert.words:
        result["relatedLocations"] = [
            {"id": id, **_location(alert.path, word["range"]), "message": _message(word["message"])}
            for id, word in enumerate(alert.words, 1)
        ]
    return result


def _message(text: str) -> Json:
    """In SARIF, square brackets make links and braces make placeholders."""
    return {"text": re.sub(r"[][\\]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")}


def _location(path: str, range_: Json | None = None) -> Json:
    uri = Path(path).as_uri() if Path(path).is_absolute() else quote(path, errors="surrogateescape")
    location: Json = {"artifactLocation": {"uri": uri}}
    if range_:
        start, end = range_["start"], range_["end"]
        location["region"] = {
            "startLine": start["line"] + 1,
            "startColumn": start["character"] + 1,
            "endLine": end["line"] + 1,
            "endColumn": end["character"] + 1,
        }
    return {"physicalLocation": location}

"""SARIF 2.1.0, for code-scanning services."""

import json
import re
import sys
from pathlib import Path
from urllib.parse import quote

from isoline import __version__
from isoline.engine.findings import fingerprint
from isoline.project.jobs import Checked, Json
from isoline.project.searching import Problem

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_LEVELS = {"error": "error", "warning": "warning", "information": "note", "hint": "note"}
_RULES = {
    "hard-sentence": "A sentence is above the readers' level.",
    "hard-passage": "A run of sentences stays above the readers' level.",
    "hard-word": "A word, a phrase or grammar in a hard or short sentence is too hard.",
    "ungraded-text": "Some prose has no level, so it has not been checked.",
}
_READER_RULES = {"unknown-word": "The reader probably does not know a word."}


class Writer:
    def __init__(self) -> None:
        self._rules = dict(_RULES)
        self._opening = f'{{"$schema": "{_SCHEMA}", "version": "2.1.0", "runs": [{{"results": ['

    def add(self, checked: Checked) -> None:
        report = checked.report
        if "reader" in report:
            self._rules |= _READER_RULES
        for diagnostic in report["diagnostics"]:
            start, end = diagnostic["range"]["start"], diagnostic["range"]["end"]
            region = {
                "startLine": start["line"] + 1,
                "startColumn": start["character"] + 1,
                "endLine": end["line"] + 1,
                "endColumn": end["character"] + 1,
            }
            identity = report["sentences"][diagnostic["sentence"]]["text"]
            identity += diagnostic["message"] * diagnostic["code"].endswith("-word")
            result = {
                "ruleId": diagnostic["code"],
                "level": _LEVELS[diagnostic["severity"]],
                "message": _message(diagnostic["message"]),
                "locations": [_location(report["path"], region=region)],
                "partialFingerprints": {"isolineSentence/v1": fingerprint(identity)},
            }
            sys.stdout.write(f"{self._opening or ','}\n{json.dumps(result)}")
            self._opening = ""

    def finish(self, errors: list[Problem]) -> None:
        rules = [{"id": id, "shortDescription": {"text": text}} for id, text in self._rules.items()]
        notifications = [
            {"level": "error", "message": _message(e.message), "locations": [_location(e.path)]}
            for e in errors
        ]
        rest_of_run = {
            "tool": {"driver": {"name": "Isoline", "version": __version__, "rules": rules}},
            "columnKind": "utf16CodeUnits",
            "invocations": [
                {"executionSuccessful": not errors, "toolExecutionNotifications": notifications}
            ],
        }
        print(f"{self._opening}\n], {json.dumps(rest_of_run).removeprefix('{')}]}}")


def _message(text: str) -> Json:
    """In SARIF, square brackets make links and braces make placeholders."""
    return {"text": re.sub(r"[][\\]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")}


def _location(path: str, **more: Json) -> Json:
    uri = Path(path).as_uri() if Path(path).is_absolute() else quote(path, errors="surrogateescape")
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, **more}}

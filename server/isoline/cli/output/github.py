"""Workflow commands, which GitHub shows as annotations on a pull request."""

from isoline.cli.summaries import repeated_words
from isoline.cli.terminal import printable
from isoline.project.jobs import Checked
from isoline.project.searching import Problem

_COMMANDS = {"error": "error", "warning": "warning", "information": "notice", "hint": "notice"}
_IN_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_MESSAGE_ESCAPES = str.maketrans(_IN_MESSAGE)
_PROPERTY_ESCAPES = str.maketrans({**_IN_MESSAGE, ":": "%3A", ",": "%2C"})


class Writer:
    def add(self, checked: Checked) -> None:
        repeats = repeated_words(checked.report["diagnostics"])
        for place, diagnostic in enumerate(checked.report["diagnostics"]):
            if place in repeats and diagnostic["severity"] == "hint":  # GitHub shows only a few.
                continue
            start, end = diagnostic["range"]["start"], diagnostic["range"]["end"]
            where = {"line": start["line"] + 1, "endLine": end["line"] + 1}
            if start["line"] == end["line"]:  # Columns are refused on a range of several lines.
                where |= {"col": start["character"] + 1, "endColumn": end["character"]}
            _command(
                _COMMANDS[diagnostic["severity"]],
                diagnostic["message"],
                file=checked.report["path"],
                **where,
                title=f"isoline {diagnostic['code']}",
            )

    def finish(self, errors: list[Problem]) -> None:
        for error in errors:
            _command("error", error.message, file=error.path, title="isoline")


def _command(name: str, message: str, **properties: object) -> None:
    listed = ",".join(f"{k}={_escape(str(v), _PROPERTY_ESCAPES)}" for k, v in properties.items())
    print(f"::{name} {listed}::{_escape(message, _MESSAGE_ESCAPES)}")


def _escape(text: str, escapes: dict[int, str]) -> str:
    return printable(text.translate(escapes))

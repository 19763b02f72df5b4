"""Colour, wrapping and complaints."""

import os
import re
import shutil
import sys
import textwrap
from collections.abc import Mapping
from functools import cache
from typing import Any

import click

from isoline.base.wording import beside, tenths
from isoline.cli.progress import hide_progress

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_WORKFLOW_COMMAND = re.compile(r"^((?:[^\S\n]|\x1b\[[\d;]*m)*+)::", re.MULTILINE)
_LOG_COMMAND = re.compile(r"##(?=(?:vso)?\[)")
_LEVEL_COLOURS = {"A": "green", "B": "cyan", "C1": "yellow", "C2": "red"}
_MAX_WIDTH = 100


def printable(text: str) -> str:
    """A user's text must not be able to steer the terminal or start a line in a CI log."""
    return _LOG_COMMAND.sub("## ", _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text))


def as_markdown(text: str) -> str:
    """Entities keep the writer's words from becoming markup, links or mentions."""
    escaped = re.sub(r"[\\`*_\[\]<>&#|~$:]", lambda c: f"&#{ord(c[0])};", printable(text))
    return escaped.replace("@", "@&#8203;")


def say(line: str = "", end_line: bool = True) -> None:
    forced = True if os.environ.get("FORCE_COLOR") else None
    line = _WORKFLOW_COMMAND.sub(r"\1\\::", line)  # GitHub obeys a line that starts with `::`.
    hide_progress()
    click.echo(line, nl=end_line, color=False if os.environ.get("NO_COLOR") else forced)


def complain(message: str, is_error: bool = True) -> None:
    hide_progress()
    print(f"{'error' if is_error else 'note'}: {printable(message)}", file=sys.stderr)


@cache
def note_once(message: str) -> None:
    complain(message, is_error=False)


def bold(text: str) -> str:
    return click.style(printable(text), bold=True)


def dim(text: str) -> str:
    return click.style(printable(text), dim=True)


def coloured_level(level: str | None) -> str:
    if level is None:
        return dim("--")
    return click.style(level, fg=_LEVEL_COLOURS.get(level) or _LEVEL_COLOURS[level[0]], bold=True)


def graded(sentence: Mapping[str, Any]) -> str:
    """The level and score of a sentence as JSON describes it."""
    level = coloured_level(sentence["level"])
    return f"{level} {tenths(sentence['score'])}{beside(sentence['hsk'])}"


def say_wrapped(text: str, first: str, rest: str | None = None) -> None:
    width = min(shutil.get_terminal_size().columns, _MAX_WIDTH)
    rest = first if rest is None else rest
    lines = textwrap.wrap(printable(text), max(width - len(first), 20), break_on_hyphens=False)
    if lines:
        say(dim(first) + f"\n{dim(rest)}".join(lines))


def place(path: str, range_: dict[str, dict[str, int]], by_paragraph: bool = False) -> str:
    """Counted from one, in the form that terminals and editors turn into a link."""
    line, column = range_["start"]["line"] + 1, range_["start"]["character"] + 1
    return f"{path}, paragraph {line}" if by_paragraph else f"{path}:{line}:{column}"

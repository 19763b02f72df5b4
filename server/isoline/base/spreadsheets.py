"""Keeps a user's text from running when a table is opened."""

import re

_FORMULA = re.compile(r"\s*[=+\-@]")


def formula_guard(cell: str) -> str:
    """What to put before a cell: a spreadsheet would run "=…", and shows "'=…" as text."""
    return "'" * bool(_FORMULA.match(cell))

"""Keeps a user's text from running when a table is opened."""

import re

_FORMULA = re.compile(r"\s*[=+\-@]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(?:[.,][0-9]+)?(?:[eE][+-]?[0-9]+)?")


def formula_guard(cell: str) -> str:
    """What to put before a cell: a spreadsheet would run "=…", and shows "'=…" as text."""
    return "'" * bool(_FORMULA.match(cell) and not _NEGATIVE_NUMBER.fullmatch(cell))

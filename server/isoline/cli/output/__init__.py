"""The formats of `lsp check`, one module each. All print as results arrive."""

from typing import Protocol

from isoline.project.discovery import Problem
from isoline.project.jobs import Checked


class Writer(Protocol):
    def add(self, checked: Checked) -> None: ...

    def finish(self, errors: list[Problem]) -> None: ...

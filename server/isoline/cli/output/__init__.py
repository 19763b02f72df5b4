"""The formats of `lsp check`, one module each."""

from typing import Protocol

from isoline.project.jobs import Checked
from isoline.project.searching import Problem


class Writer(Protocol):
    def add(self, checked: Checked) -> None: ...

    def finish(self, errors: list[Problem]) -> None: ...

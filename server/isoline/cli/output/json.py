"""JSON, as docs/command-line.md describes it."""

import json
import sys

from isoline.project.jobs import Checked
from isoline.project.searching import Problem

SCHEMA = 1


class Writer:
    def __init__(self) -> None:
        self._opening = f'{{"schema": {SCHEMA}, "files": ['

    def add(self, checked: Checked) -> None:
        fields = json.dumps(checked.report, allow_nan=False).removesuffix("}")
        sys.stdout.write(f'{self._opening or ","}\n{fields}, "sentences": [')
        print(*checked.sentences, sep=", ", end="]}")
        self._opening = ""

    def finish(self, errors: list[Problem]) -> None:
        described = [{"path": error.path, "message": error.message} for error in errors]
        sys.stdout.write(f'{self._opening}\n], "errors": {json.dumps(described)}}}\n')

"""What each section last measured, and with which files."""

import hashlib
import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from isoline.base.packs import CARD, open_pack
from isoline.research.figures import Figure
from isoline.research.manifest import amend
from lab.evaluation.running import Measurement
from lab.evaluation.sections import SECTIONS

_TOLERANCE = 0.005
"""Processors round differently, which can move a parse or a score very slightly."""


@dataclass(frozen=True)
class Record:
    figures: dict[str, float]
    digest: str
    inputs: list[str]


class Records:
    def __init__(self, checkout: Path) -> None:
        self._checkout = checkout

    def is_current(self, name: str) -> bool:
        """Whether measuring again would give the figures that are promised."""
        record = self._read(name)
        if record is None or record.figures != self.promised(name):
            return False
        return record.digest == self._digest(record.inputs, record.figures)

    def promised(self, name: str) -> dict[str, float]:
        """The card's figures for this section. Without a pack, the last ones are the floor."""
        record, pack = self._read(name), SECTIONS[name].pack
        if record is None or pack is None:
            return record.figures if record else {}
        on_card = open_pack(self._checkout / "models" / pack).figures
        return {figure: on_card[figure] for figure in record.figures if figure in on_card}

    def write(self, name: str, measurement: Measurement) -> None:
        figures = {figure.name: figure.value for figure in measurement.figures}
        record = Record(figures, self._digest(measurement.inputs, figures), measurement.inputs)
        path = self._path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(asdict(record), indent=1) + "\n", encoding="utf-8")
        if pack := SECTIONS[name].pack:
            self._write_card(pack)

    def _write_card(self, name: str) -> None:
        """The manifest's figures, and the card's last section."""
        records = (self._read(one) for one, section in SECTIONS.items() if section.pack == name)
        figures = {key: value for one in records if one for key, value in one.figures.items()}
        pack = amend(self._checkout / "models" / name, "figures", figures, replace=True)
        rows = "".join(f"| {figure} | {value:.3f} |\n" for figure, value in figures.items())
        card = pack.folder / CARD
        text = card.read_text(encoding="utf-8") if card.exists() else f"# {name}\n"
        text = re.sub(r"(?s)\n## Figures\n.*", "", text)
        heading = "\n## Figures\n\nFrom `python -m lab evaluate`.\n\n"
        card.write_text(f"{text}{heading}| Measure | Value |\n|---|---|\n{rows}", encoding="utf-8")

    def _digest(self, inputs: Iterable[str], figures: Mapping[str, float]) -> str:
        digest = hashlib.sha256(json.dumps(figures).encode())
        for path in (self._checkout / name for name in inputs):
            if path.is_dir():
                digest.update(open_pack(path).identity.encode())
            elif path.is_file():
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
        return digest.hexdigest()[:32]

    def _read(self, name: str) -> Record | None:
        path = self._path(name)
        return Record(**json.loads(path.read_bytes())) if path.exists() else None

    def _path(self, name: str) -> Path:
        return self._checkout / "lab" / "records" / f"{name}.json"


def shortfalls(promised: Mapping[str, float], figures: Iterable[Figure]) -> Iterator[str]:
    """Each way in which these figures are worse than was promised."""
    measured = {figure.name: figure for figure in figures}
    yield from (f"{name} is no longer measured" for name in promised if name not in measured)
    for name, figure in measured.items():
        if not math.isfinite(figure.value):
            yield f"{name} is {figure.value}"
        elif name not in promised:
            yield f"{name} has never been recorded"
        else:
            loss = promised[name] - figure.value
            # A bias or a coverage can be wrong in either direction.
            loss = loss if figure.higher_is_better else abs(loss)
            if round(loss / max(abs(promised[name]), 1), 6) > _TOLERANCE:
                yield f"{name} is {figure.value}, and was recorded as {promised[name]}"

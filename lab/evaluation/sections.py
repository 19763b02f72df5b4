"""Every measurement, and the pack whose card it belongs on."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from isoline.base.language_codes import ENGLISH
from isoline.base.packs import CARD, open_pack
from isoline.languages.raters import Raters
from isoline.languages.zh import CHINESE
from isoline.research.figures import Figure
from isoline.research.manifest import amend
from lab.evaluation import components, levels, writers

_TOLERANCE = 0.005
"""Processors round differently, which can move a parse or a score very slightly."""


class Section(NamedTuple):
    pack: str | None
    run: Callable[[Path, Raters], Iterator[Figure]]
    language: str = ENGLISH


def _chinese(pack: str, name: str) -> Section:
    def run(data: Path, raters: Raters) -> Iterator[Figure]:
        # Imported late, because these train models and so need more libraries than the rest.
        yield from getattr(import_module("lab.evaluation.chinese"), name)(data)

    return Section(pack, run, CHINESE)


SECTIONS: Mapping[str, Section] = {
    "parser": Section("en-parser", components.parser),
    "syntax": Section("en-parser", components.syntax),
    "words": Section("en-words", components.words),
    "language": Section("en-words", components.language),
    "sentences": Section("en", levels.sentences),
    "pairs": Section("en", levels.pairs),
    "documents": Section("en", levels.documents),
    "essays": Section("en-writers", writers.essays),
    "answers": Section("en-writers", writers.answers),
    "advice": Section(None, components.advice),
    "zh-words": _chinese("zh-tables", "words"),
    "zh-sentences": _chinese("zh", "sentences"),
    "zh-writers": _chinese("zh-writers", "writers"),
}


def shortfalls(models: Path, section: Section, figures: Iterable[Figure]) -> Iterator[str]:
    """Each way in which these figures are worse than the pack's card says."""
    if section.pack is None:
        return
    promised = open_pack(models / section.pack).figures
    for figure in figures:
        if figure.name not in promised:
            yield f"{figure.name} is missing from the card of {section.pack}"
            continue
        loss = promised[figure.name] - figure.value
        # A bias or a coverage can be wrong in either direction.
        if (loss if figure.higher_is_better else abs(loss)) > _TOLERANCE:
            yield f"{figure.name} is {figure.value}, and its card says {promised[figure.name]}"


def record(models: Path, section: Section, figures: Iterable[Figure]) -> None:
    """Write figures to the pack's manifest, and to the last section of its card."""
    if section.pack is None:
        return
    pack = amend(models / section.pack, "figures", {f.name: f.value for f in figures})
    rows = "".join(f"| {name} | {value:.3f} |\n" for name, value in pack.figures.items())
    card = pack.folder / CARD
    text = card.read_text(encoding="utf-8") if card.exists() else f"# {pack.name}\n"
    text = re.sub(r"(?s)\n## Figures\n.*", "", text)
    table = (
        f"\n## Figures\n\nFrom `python -m lab evaluate`.\n\n| Measure | Value |\n|---|---|\n{rows}"
    )
    card.write_text(text + table, encoding="utf-8")

"""Draws contours: a panel for each feature, and in it a line for each text or for each level."""

import math
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from isoline.base.errors import InputError
from isoline.base.outputs import Kind, OutputFile, Sources
from isoline.base.wording import plural
from isoline.cli.extras import needing
from isoline.languages.catalog import EVERY_FEATURE
from isoline.languages.feature_sets import Columns

if TYPE_CHECKING:
    from isoline.research.mean_contours import Contours

MAX_TEXTS = 10
_MAX_LEVELS = 12
_MAX_PANELS = 24
_SIGNATURE = "Isoline contour plot"
_SIGNED_IN = {".png": "Software", ".svg": "Creator", ".pdf": "Creator"}
"""The field of each format's metadata that names the program."""
_LARGEST_PLOT_BYTES = 50 * 1024**2
_DOTS_PER_INCH = 150
_LABEL_WIDTH = 28
_PALEST = 0.85
"""The last colours of the scale are too pale to see on white."""


class ContourPlot:
    def __init__(self, path: Path, columns: Columns, levels: Sequence[str]) -> None:
        """With `levels` it draws the mean contour of each, and with none that of each text."""
        if path.suffix.lower() not in _SIGNED_IN:
            raise InputError(f"{path}: a plot's name must end in one of {', '.join(_SIGNED_IN)}")
        self._file = OutputFile(path, Kind("an earlier plot", _is_signed))
        self._file.check()
        if len(columns) > _MAX_PANELS:
            raise InputError(f"a plot holds up to {_MAX_PANELS} features; choose with --features")
        if len(levels) > _MAX_LEVELS:
            raise InputError(
                f"a plot holds up to {_MAX_LEVELS} levels, and the texts have {len(levels)}; "
                "use --merge, --drop or another --label-column"
            )
        with needing("research"):
            from matplotlib.figure import Figure

        n_columns = math.ceil(math.sqrt(len(columns)))
        n_rows = math.ceil(len(columns) / n_columns)
        self._figure = Figure((2.5 + 3.6 * n_columns, 0.8 + 2.8 * n_rows), layout="constrained")
        for place, (heading, name) in enumerate(columns.items(), 1):
            meaning = textwrap.fill(EVERY_FEATURE[name].label, _LABEL_WIDTH)
            self._figure.add_subplot(n_rows, n_columns, place, title=heading, ylabel=meaning)
        self._panels = self._figure.axes
        self._levels = levels
        self._texts: list[tuple[str, Contours]] = []
        self._widths: set[int] = set()

    def add(self, line: str, contours: "Contours", width: int) -> None:
        """`line` is the text's level or its name, and `width` the sentences in its window."""
        self._texts.append((line, contours))
        self._widths.add(width)

    def save(self, sources: Sources) -> None:
        if not self._texts:
            raise InputError(f"{self._file.path} is not drawn: no text could be measured")
        names, caption = self._draw_levels() if self._levels else self._draw_texts()
        widths = " or ".join(plural(width, "sentence") for width in sorted(self._widths))
        self._figure.supxlabel(f"{caption} A window is {widths}.", size="medium", wrap=True)
        legend = self._figure.legend(
            self._panels[0].lines, names, loc="outside right upper", reverse=bool(self._levels)
        )
        for label in legend.get_texts():
            label.set_parse_math(False)  # A name may hold dollar signs.
        suffix = self._file.path.suffix.lower()
        metadata = {_SIGNED_IN[suffix]: _SIGNATURE}
        with self._file.drafting(sources) as draft:
            self._figure.savefig(draft, format=suffix[1:], dpi=_DOTS_PER_INCH, metadata=metadata)

    def _draw_texts(self) -> tuple[list[str], str]:
        for _, contours in self._texts:
            for panel, values in zip(self._panels, contours, strict=True):
                panel.plot(range(1, len(values) + 1), values, marker=".")
                panel.locator_params("x", integer=True)
        return [name for name, _ in self._texts], "First sentence of the window."

    def _draw_levels(self) -> tuple[list[str], str]:
        with needing("research"):
            from matplotlib import colormaps

            from isoline.research.mean_contours import POSITIONS, mean_contours

        names = []
        for place, level in enumerate(self._levels):
            if not (texts := [contours for line, contours in self._texts if line == level]):
                continue
            names.append(f"{level} ({plural(len(texts), 'text')})")
            colour = colormaps["viridis"](_PALEST * place / max(len(self._levels) - 1, 1))
            for panel, mean, margin in zip(self._panels, *mean_contours(texts), strict=True):
                panel.plot(POSITIONS, mean, color=colour)
                panel.fill_between(
                    POSITIONS, mean - margin, mean + margin, color=colour, alpha=0.15, linewidth=0
                )
                panel.set_xlim(POSITIONS[0], POSITIONS[-1])
        return names, "Place in the text (%). Lines are means, with 95% intervals."


def _is_signed(path: Path) -> bool:
    with path.open("rb") as file:
        return _SIGNATURE.encode() in file.read(_LARGEST_PLOT_BYTES)

"""Draws contours: a panel for each feature, and in it a line for each text."""

from collections.abc import Sequence
from pathlib import Path

from isoline.base.errors import InputError
from isoline.base.outputs import Kind, OutputFile, Sources
from isoline.cli.extras import needing
from isoline.cli.terminal import complain

_SIGNATURE = "Isoline contour plot"
_SIGNED_IN = {".png": "Software", ".svg": "Creator", ".pdf": "Creator"}
"""The field of each format's metadata that names the program."""
_LARGEST_PLOT_BYTES = 50 * 1024**2
_MAX_PANELS = 24
_MAX_TEXTS = 10
_PANELS_IN_COLUMN = 6


class ContourPlot:
    def __init__(self, path: Path, headings: Sequence[str]) -> None:
        if path.suffix.lower() not in _SIGNED_IN:
            raise InputError(f"{path}: a plot's name must end in one of {', '.join(_SIGNED_IN)}")
        self._file = OutputFile(path, Kind("an earlier plot", _is_signed))
        self._file.check()
        if len(headings) > _MAX_PANELS:
            raise InputError(f"a plot holds up to {_MAX_PANELS} features; choose with --features")
        with needing("research"):
            from matplotlib.figure import Figure

        n_columns = -(-len(headings) // _PANELS_IN_COLUMN)
        n_rows = -(-len(headings) // n_columns)
        self._figure = Figure((3 + 5 * n_columns, 1 + 1.8 * n_rows), layout="constrained")
        self._figure.supxlabel("First sentence of the window", size="medium")
        self._panels = [
            self._figure.add_subplot(n_rows, n_columns, place, title=heading)
            for place, heading in enumerate(headings, 1)
        ]
        self._names: list[str] = []

    def add(self, name: str, contours: Sequence[Sequence[float]]) -> None:
        self._names.append(name)
        if len(self._names) <= _MAX_TEXTS:
            for panel, values in zip(self._panels, contours, strict=True):
                panel.plot(range(1, len(values) + 1), values, marker=".")
                panel.locator_params("x", integer=True)

    def save(self, sources: Sources) -> None:
        if len(self._names) > _MAX_TEXTS:
            complain(f"the plot shows only the first {_MAX_TEXTS} texts", is_error=False)
        names = self._names[:_MAX_TEXTS]
        legend = self._figure.legend(self._panels[0].lines, names, loc="outside right upper")
        for label in legend.get_texts():
            label.set_parse_math(False)  # A name may hold dollar signs.
        suffix = self._file.path.suffix.lower()
        with self._file.drafting(sources) as draft:
            self._figure.savefig(
                draft, format=suffix[1:], metadata={_SIGNED_IN[suffix]: _SIGNATURE}
            )


def _is_signed(path: Path) -> bool:
    with path.open("rb") as file:
        return _SIGNATURE.encode() in file.read(_LARGEST_PLOT_BYTES)

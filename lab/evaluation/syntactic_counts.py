"""Compares our counts of clauses, T-units and the rest with those of Lu's own patterns."""

from collections import Counter, defaultdict
from pathlib import Path

from isoline.base.packs import SHIPPED, open_pack
from isoline.features import syntactic
from isoline.parsing.shipped import ShippedParser
from lab.training.datasets import read_rows

_REFERENCE_NAMES = {
    "words": "W",
    "verb_phrases": "VP",
    "clauses": "C",
    "t_units": "T",
    "dependent_clauses": "DC",
    "complex_t_units": "CT",
    "coordinate_phrases": "CP",
    "complex_nominals": "CN",
}


def measure(data: Path, split: str = "test") -> dict[str, tuple[list[float], list[float]]]:
    """For each count, our totals and the reference's for each GUM document, from raw sentences."""
    rows = read_rows(data, f"sca/gum-l2sca/{split}")
    parses = ShippedParser(open_pack(SHIPPED / "en-parser")).parse([row["text"] for row in rows])
    ours: defaultdict[str, Counter[str]] = defaultdict(Counter)
    reference: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row, parse in zip(rows, parses, strict=True):
        ours[row["group"]].update(syntactic.count(parse))
        reference[row["group"]].update(row["counts"])
    return {
        name: (
            [float(totals[name]) for totals in ours.values()],
            [float(totals[reference_name]) for totals in reference.values()],
        )
        for name, reference_name in _REFERENCE_NAMES.items()
    }

"""Writes a trained writer model as a pack."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from isoline.assessment.model import FORMAT_VERSION, MODEL, WINDOWED_FORMAT_VERSION
from isoline.assessment.remarks import Norm
from isoline.base.language_codes import ENGLISH
from isoline.base.outputs import Kind, OutputFolder
from isoline.base.packs import SHIPPED, Pack, open_pack
from isoline.languages.registry import language_for
from isoline.languages.zh import CHINESE
from isoline.parsing.choice import SHIPPED_PARSER, ParserChoice
from isoline.research.agreement import correlation
from isoline.research.manifest import holds_only_pack, seal
from isoline.research.writers.samples import Samples
from isoline.scoring.calibration import Floats

EQUATIONS = "equations.txt"
_COVERAGE = 0.8
_TABLES = {ENGLISH: "en-tables", CHINESE: "zh-tables"}


def pack_destination(folder: Path) -> OutputFolder:
    is_earlier = partial(holds_only_pack, required=MODEL, optional=[EQUATIONS])
    return OutputFolder(folder, Kind("a writer pack", is_earlier))


def write_pack(
    folder: Path,
    graph: bytes,
    samples: Samples,
    *,
    labels: Sequence[str],
    ratings: Floats,
    misses: Floats,
    min_words: int,
    max_words: int | None = None,
    traits: Sequence[str] = (),
    terms: str | None = None,
    models: Path = SHIPPED,
    parser: ParserChoice | None = None,
) -> Pack:
    """`ratings` are those of `samples`, and `misses` the errors of scores on held-out texts."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MODEL).write_bytes(graph)
    parser = parser or language_for(ENGLISH).choose_parser()
    parameters = {
        **parser.record(),
        "writer_format": FORMAT_VERSION,
        "labels": list(labels),
        "traits": list(traits),
        "half_range": round(float(np.quantile(np.abs(misses), _COVERAGE)), 2),
        "min_words": min_words,
        "max_words": max_words,
        "terms": terms,
        "norms": {
            n: _norm(v, ratings) for n, v in zip(samples.names, samples.texts.T, strict=True)
        },
    }
    if samples.window:
        parameters |= {"writer_format": WINDOWED_FORMAT_VERSION, "window": samples.window}
    measured_with = [SHIPPED_PARSER * (parser.name == SHIPPED_PARSER), _TABLES.get(parser.language)]
    requires = [open_pack(models / name) for name in measured_with if name]
    return seal(folder, feature_names=samples.names, requires=requires, parameters=parameters)


def _norm(values: Floats, ratings: Floats) -> Norm:
    figures = [*np.quantile(values, [0.25, 0.5, 0.75]), correlation(np.c_[values, ratings])]
    return Norm(*(float(f"{figure:.4g}") for figure in figures))

"""Learner mode: the writer's level takes the place of advice to simplify."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from isoline.assessment.result import CAUTION, Assessment
from isoline.base.errors import ModelError
from isoline.base.settings import Settings
from isoline.base.wording import tenths
from isoline.engine.analysis import Analysis
from isoline.lsp.protocol import Json

_MAX_SENTENCES = 1_000
"""An assessment goes over the whole text after every edit."""


def for_its_model(settings: Settings) -> Settings:
    from isoline.assessment.assessor import with_model_defaults

    return with_model_defaults(settings)


def assess(analysis: Analysis, folder: Path | None) -> Assessment:
    # Imported here, so that those who write for readers never load the feature catalog.
    from isoline.assessment.assessor import assess_with
    from isoline.assessment.essays import Essay

    if len(analysis) > _MAX_SENTENCES:
        return Assessment("", 0, 0, unrated_because="too long to assess live; run `lsp assess`")
    if not analysis.complete:
        return Assessment("", 0, 0, unrated_because="still reading…")
    try:
        return assess_with(folder, Essay.of(analysis))
    except ModelError as error:
        return Assessment("", 0, 0, unrated_because=str(error))


def headline(writer: Assessment) -> tuple[str, str]:
    if writer.score is None:
        return "No writing level:", str(writer.unrated_because)
    return f"Writing level {writer.level}", f"({tenths(writer.score)}) · likely {writer.likely}"


def sections(writer: Assessment) -> Iterator[tuple[str, str, list[str]]]:
    """The parts of a hover, each a lead, the rest of its line, and a list."""
    yield *headline(writer), []
    if writer.traits:
        yield "Out of 5:", " · ".join(f"{name} {x}" for name, x in writer.traits.items()), []
    for lead, remarks in (("Strengths:", writer.strengths), ("To work on:", writer.weaknesses)):
        if remarks:
            yield lead, "", remarks
    if writer.warning:
        yield "Warning:", f"{writer.warning}.", []
    if writer.score is not None:
        yield "Note:", CAUTION, []


def described(writer: Assessment) -> Json:
    """In the protocol's camel case."""
    return {
        name[0] + name.title().replace("_", "")[1:]: value for name, value in asdict(writer).items()
    }

"""Learner mode: the writer's level and errors take the place of advice to simplify."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from lsprotocol.types import DiagnosticSeverity

from isoline.assessment.result import CAUTION, Assessment, LearnerError
from isoline.base.errors import ModelError
from isoline.base.settings import Settings
from isoline.base.wording import tenths
from isoline.engine.analysis import Analysis
from isoline.lsp.protocol import Json
from isoline.prose.buffer import Buffer

_MAX_SENTENCES = 1_000
"""An assessment goes over the whole text after every edit."""


def for_its_model(settings: Settings) -> Settings:
    from isoline.assessment.assessor import with_model_defaults

    return with_model_defaults(settings)


def assess(analysis: Analysis, folder: Path | None) -> Assessment:
    # Imported here, so that those who write for readers never load the feature catalog.
    from isoline.assessment.assessor import assess_with, with_feedback
    from isoline.assessment.essays import Essay

    if len(analysis) > _MAX_SENTENCES:
        return Assessment("", 0, 0, unrated_because="too long to assess live; run `lsp assess`")
    if not analysis.complete:
        return Assessment("", 0, 0, unrated_because="still reading…")
    essay = Essay.of(analysis)
    try:
        return assess_with(folder, essay)
    except ModelError as error:  # Errors are marked without a writer model.
        return with_feedback(Assessment("", 0, 0, unrated_because=str(error)), essay)


def errors_at(writer: Assessment, start: int, end: int) -> list[LearnerError]:
    return [error for error in writer.errors if error.start <= end and start <= error.end]


def diagnostics(writer: Assessment, buffer: Buffer) -> list[Json]:
    return [
        {
            "range": buffer.range(error.start, error.end),
            "severity": DiagnosticSeverity.Warning.value,
            "code": error.kind.replace(" ", "-"),
            "source": "isoline",
            "message": f"{error.change}. {error.message}" if error.correction else error.message,
        }
        for error in writer.errors
    ]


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


def described(writer: Assessment, buffer: Buffer) -> Json:
    """In the protocol's camel case, and with its ranges in place of offsets."""
    fields = asdict(writer)
    for error in fields["errors"]:
        error["range"] = buffer.range(error.pop("start"), error.pop("end"))
    return {name[0] + name.title().replace("_", "")[1:]: value for name, value in fields.items()}

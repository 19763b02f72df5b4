"""The Python interface. Everything here is exported from `isoline`."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING

from isoline.advice.unknown_words import known_share
from isoline.assessment.result import Assessment, LearnerError
from isoline.base.errors import ArgumentError, InputError, SettingsError
from isoline.base.levels import DEFAULT_TARGET, HskLevel, Level
from isoline.base.settings import ANYONE, Audience, Settings, likely_meaning
from isoline.engine.analysis import Analysis
from isoline.engine.deltas import Comparison, Revision
from isoline.engine.document import Document
from isoline.engine.expressions import constructions_in_source, phrases_in_source
from isoline.engine.findings import Review
from isoline.languages.raters import Raters
from isoline.prose.formats import FORMATS
from isoline.reader.loading import with_reader_loaded
from isoline.scoring.construction import Construction
from isoline.scoring.contour import DEFAULT_WINDOW
from isoline.scoring.meaning import MeaningChange
from isoline.scoring.phrase import Phrase

if TYPE_CHECKING:
    from isoline.advice.rewriter.loop import Rewriter
    from isoline.advice.rewriter.opening import Status

__all__ = [
    "Assessment",
    "Comparison",
    "LearnerError",
    "MeaningChange",
    "Report",
    "Suggestion",
    "analyze",
    "assess",
    "compare",
    "rewrite",
    "suggest",
]


@dataclass(frozen=True)
class Sentence:
    text: str
    """The prose that was graded, without markup. `X` stands for inline code."""
    start: int
    end: int
    """Offsets in the text that was analysed."""
    level: Level | None
    score: float | None
    score_range: tuple[float, float] | None
    """Four in five human ratings fall within this range."""
    unrated_because: str | None
    shown: str
    """The prose with its inline code in place, for people to read."""
    constructions: list[Construction]
    phrases: list[Phrase]
    """Idioms and phrasal verbs. As for constructions, the offsets are in the whole text."""
    hsk: HskLevel | None = None
    """For Chinese."""


@dataclass(frozen=True)
class Diagnostic:
    code: str
    message: str
    start: int
    end: int


@dataclass(frozen=True)
class Report:
    level: Level | None
    score: float | None
    target: Level
    contour: list[float]
    sentences: list[Sentence]
    diagnostics: list[Diagnostic]
    skipped: dict[str, int]
    """How many characters were not prose, by reason."""
    typical_score: float | None = None
    """The mean of the sentences' scores, weighted by their words."""
    known_share: float | None = None
    """The share of the words that the reader, or else a reader at the target, should know."""
    hsk: HskLevel | None = None
    """For Chinese."""
    hsk_target: HskLevel | None = None
    """If the target was given so. `target` is then the CEFR level that covers it."""


@dataclass(frozen=True)
class Suggestion:
    kind: str
    original: str
    replacement: str
    rewritten: str
    """The whole text with this one change made."""
    delta: float
    is_exact: bool = True
    """False for a substitute that is only near in meaning."""


def analyze(
    text: str,
    format: str = "text",
    target: str | None = None,
    *,
    window: int = DEFAULT_WINDOW,
    known_words: Iterable[str] = (),
    language: str = "auto",
    preset: str = "none",
    reader: str | PathLike[str] | None = None,
) -> Report:
    """Give a text, and each of its sentences, a CEFR level.

    `reader` is the path of a reader profile. The target is then their level, unless one is given.
    """
    if not isinstance(reader, str | PathLike | None):
        raise ArgumentError(f"the reader must be a path, not {type(reader).__name__}")
    words = list(known_words) if _is_collection(known_words) else known_words
    values = {"window": window, "known-words": words, "language": language}
    chosen = {"target": target, "reader": None if reader is None else fspath(reader)}
    values |= {name: value for name, value in chosen.items() if value is not None}
    settings = with_reader_loaded(Settings().updated(values | {"preset": preset}))
    analysis = _analyse(text, format, settings.audience)
    review = Review(analysis, settings)
    sentences = [
        Sentence(
            s.text,
            s.start,
            s.end,
            s.level,
            s.rating.score,
            analysis.range_of(s),
            s.rating.unrated_because,
            s.shown,
            constructions_in_source(s),
            phrases_in_source(s),
            s.hsk,
        )
        for s in analysis
    ]
    return Report(
        analysis.level,
        analysis.score,
        review.target,
        analysis.contour(window).tolist(),
        sentences,
        [Diagnostic(f.code, f.message, f.start, f.end) for f in review.findings()],
        analysis.skipped_characters(),
        analysis.typical_score,
        known_share=known_share(review),
        hsk=analysis.hsk,
        hsk_target=review.hsk_target,
    )


def compare(before: str, after: str, format: str = "text") -> Comparison:
    """Say whether `after` is easier to read than `before`, and what changed in its meaning."""
    from isoline.engine.meaning import changes_between

    old, new = _analyse(before, format), _analyse(after, format)
    revision = Revision(old, new)
    if (comparison := revision.overall) is None:
        raise InputError(f"`{'before' if old.score is None else 'after'}` has no English sentence")
    return replace(comparison, meaning=changes_between(revision))


def suggest(sentence: str, target: str = DEFAULT_TARGET, format: str = "text") -> list[Suggestion]:
    """Rewrites that lower a sentence's score, best first."""
    from isoline.advice.judging import Judge
    from isoline.advice.rewrites import apply_rewrites
    from isoline.advice.rules import sound_rewrites

    review = Review(_analyse(sentence, format), Settings().updated({"target": target}))
    suggestions = []
    for part in review.analysis:
        for rewrite in sound_rewrites(Judge(_raters(), review, part)):
            draft = rewrite.draft
            original, replacement = part.text, rewrite.text
            if draft.replacement is not None:
                original, replacement = part.text[slice(*draft.focus)], draft.replacement
            rewritten = apply_rewrites(sentence, [rewrite])
            suggestions.append(
                Suggestion(
                    draft.kind, original, replacement, rewritten, rewrite.gain.delta, draft.is_sure
                )
            )
    return suggestions


def rewrite(text: str, target: str = "B1", format: str = "text") -> list[Suggestion]:
    """A language model's checked rewrites of each hard sentence in turn, the best first."""
    from isoline.advice.judging import Judge
    from isoline.advice.quoted import Quotations
    from isoline.advice.rewriter.endpoint import users_endpoint
    from isoline.advice.rewriter.opening import status
    from isoline.advice.rewrites import apply_rewrites

    review = Review(_analyse(text, format), Settings().updated({"target": target}))
    rewriter, quotations = _rewriter(status(users_endpoint())), Quotations(review.analysis)
    suggestions = []
    for sentence in map(review.analysis.__getitem__, review.hard):
        judge = Judge(_raters(), review, sentence, quoted=quotations.passages(sentence.number))
        for new in (choice.rewrite for choice in rewriter.rewrite(judge).choices):
            rewritten = apply_rewrites(text, [new])
            suggestions.append(
                Suggestion(new.draft.kind, sentence.text, new.text, rewritten, new.gain.delta)
            )
    return suggestions


def assess(
    text: str, format: str = "text", *, model: str | PathLike[str] | None = None
) -> Assessment:
    """Estimate the level of a text's writer. `model` is a folder that `lsp train` wrote."""
    from isoline.assessment.assessor import assess_with, with_model_defaults
    from isoline.assessment.essays import Essay

    if not isinstance(model, str | PathLike | None):
        raise ArgumentError(f"the model must be a path, not {type(model).__name__}")
    settings = with_model_defaults(Settings(model=None if model is None else Path(model)))
    return assess_with(settings.model, Essay.of(_analyse(text, format, settings.audience)))


def _analyse(text: str, format: str, audience: Audience = ANYONE) -> Analysis:
    if not isinstance(text, str):
        raise ArgumentError(f"the text must be a str, not {type(text).__name__}")
    if not isinstance(format, str) or format not in FORMATS:
        raise SettingsError(f"unknown format {format!r}; {likely_meaning(format, FORMATS)}")
    analysis = Document(_raters(), FORMATS[format], audience).analyse(text)
    for notice in analysis.notices:
        warnings.warn(notice, stacklevel=3)
    return analysis


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


@lru_cache(maxsize=1)
def _rewriter(status: "Status") -> "Rewriter":
    """Its model stays loaded between calls, unless another is installed or named."""
    from isoline.advice.rewriter.opening import open_rewriter

    rewriter = open_rewriter(status.endpoint, cache_folder=None)
    if status.endpoint:
        warnings.warn(status.endpoint.notice, stacklevel=3)
    return rewriter


@cache
def _raters() -> Raters:
    return Raters()

"""The results of the `isoline/` requests, which docs/protocol.md describes."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from isoline.base.levels import level_of
from isoline.base.wording import why_levels_differ
from isoline.engine.analysis import Analysis
from isoline.engine.deltas import Revision
from isoline.lsp import learner
from isoline.lsp.hints import label_and_note, sentences_in
from isoline.lsp.live import Span, View
from isoline.lsp.meaning import MeaningNotes
from isoline.lsp.protocol import Json
from isoline.parsing.record import Parse

if TYPE_CHECKING:
    from isoline.features.counts import Counts


def summary(view: View) -> Json:
    analysis, review, change = view.analysis, view.review, view.overall_change
    reader, choices = review.settings.knowledge, view.snapshot.choices
    personal = (
        {"reader": {"name": reader.name, "knownShare": analysis.known_share}} if reader else {}
    )
    return {
        "uri": view.snapshot.uri,
        "version": view.snapshot.version,
        "complete": view.complete,
        "level": analysis.level,
        "hsk": analysis.hsk,
        "score": analysis.score,
        "levelNote": why_levels_differ(analysis.score, analysis.typical_score),
        "target": review.target,
        "hskTarget": review.hsk_target,
        "targetSource": "document" if review.has_own_target else choices.target_source,
        **personal,
        "delta": change and change.delta,
        "verdict": change and change.verdict,
        "compareWith": view.snapshot.reference.choice,
        "since": view.since,
        "window": review.settings.window,
        "skipped": view.snapshot.skipped,
        "problems": choices.problems,
        "languages": [profile.language for profile in analysis.profiles],
        "sentences": len(analysis),
        "hardSentences": int(review.is_hard.sum()),
        "unratedSentences": len(analysis) - len(analysis.rated),
        "writer": view.writer and learner.described(view.writer, view.buffer),
    }


def sentences(view: View, span: Span, focus: int, meaning: MeaningNotes) -> Json:
    described = []
    for sentence in sentences_in(view, span, focus):
        change = view.change_of(sentence.number)
        label, note = label_and_note(view, sentence, meaning)
        described.append(
            {
                "range": view.buffer.range(sentence.start, sentence.end),
                "text": sentence.text,
                "shown": sentence.shown,
                "level": sentence.level,
                "hsk": sentence.hsk,
                "score": sentence.rating.score,
                "label": label,
                "note": note,
                "hard": bool(view.review.is_hard[sentence.number]),
                "delta": change and change.delta,
                "verdict": change and change.verdict,
            }
        )
    score = view.analysis.score_of(view.analysis.touching(*span))
    return {
        "version": view.snapshot.version,
        "level": score and level_of(score),
        "score": score,
        "sentences": described,
    }


def passages(view: View) -> Json:
    analysis = view.analysis
    spans = ((analysis[p[0]].start, analysis[p[-1]].end) for p in view.review.passages)
    return {"version": view.snapshot.version, "ranges": [view.buffer.range(*s) for s in spans]}


def contour(view: View, window: int, feature: str | None) -> Json:
    analysis, saved = view.analysis, view.revision.old
    is_edited = saved is not analysis and view.complete
    rated = [analysis[number] for number in analysis.rated.tolist()]
    return {
        "version": view.snapshot.version,
        "target": view.review.target,
        "hskTarget": view.review.hsk_target,
        "window": window,
        "feature": feature,
        "values": _values(analysis, window, feature),
        "saved": _values(saved, window, feature) if is_edited else None,
        "savedAt": _places_before(view.revision) if is_edited else None,
        "since": view.since,
        "starts": [view.buffer.position(sentence.start) for sentence in rated],
        "headings": [
            {
                "text": heading.text,
                "depth": heading.depth,
                "sentence": int(analysis.rated.searchsorted(analysis.number_from(heading.end))),
            }
            for heading in analysis.headings
        ],
    }


def features(languages: Iterable[str]) -> list[Json]:
    from isoline.languages.catalog import features_of

    found = {name: f for language in languages for name, f in features_of(language).items()}
    return [{"name": f.name, "family": f.family, "label": f.label} for f in found.values()]


def _places_before(revision: Revision) -> list[int | None]:
    """For each point of the contour, the point of the old contour that is the same sentence."""
    places = {number: place for place, number in enumerate(revision.old.rated.tolist())}
    origins = revision.alignment.origins()
    return [places.get(origins[number]) for number in revision.new.rated.tolist()]


def _values(analysis: Analysis, window: int, feature: str | None) -> list[float]:
    if feature is None:
        return list(analysis.contour(window).tolist())
    from isoline.languages.catalog import feature_contour

    rated = map(analysis.__getitem__, analysis.rated.tolist())
    counts = [_count(s.text, s.rating.packed_parse, s.rating.language, feature) for s in rated]
    return [round(value, 4) for value in feature_contour(feature, counts, window)]


@lru_cache(maxsize=20_000)
def _count(text: str, packed_parse: bytes, language: str, feature: str) -> "Counts":
    """A sentence counts as empty for a feature of another language."""
    from isoline.languages.catalog import count, features_of

    if feature not in features_of(language):
        return count(Parse("", ()), [feature])
    return count(Parse.unpack(text, packed_parse).in_standard_form(), [feature])

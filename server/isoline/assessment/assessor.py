"""A writer's level, with its range, its traits and the reasons for it."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from isoline.assessment.essays import Essay
from isoline.assessment.marking import errors_in, mark
from isoline.assessment.model import WriterModel, nearest_levels
from isoline.assessment.remarks import remarks
from isoline.assessment.result import Assessment
from isoline.assessment.strengths import strengths
from isoline.assessment.weaknesses import weaknesses
from isoline.base.errors import ModelError
from isoline.base.language_codes import ENGLISH, name_of
from isoline.base.levels import Level
from isoline.base.packs import MANIFEST, SHIPPED
from isoline.base.settings import Settings
from isoline.base.wording import plural
from isoline.languages.en.rating.vocabulary import open_vocabulary
from isoline.languages.registry import shipped_languages

SHIPPED_PACKS = {one.code: one.writer_pack for one in shipped_languages() if one.writer_pack}
_ENGLISH_SHARE = 0.7
"""Of a text's words. Other languages share far fewer with English."""


def open_model(folder: Path | None = None, language: str = ENGLISH) -> WriterModel:
    """The shipped model, or a user's. It is loaded again once it has been retrained."""
    folder = folder or SHIPPED / SHIPPED_PACKS[language]
    manifest = folder / MANIFEST
    return _load(folder, manifest.stat().st_mtime_ns if manifest.is_file() else 0)


def with_model_defaults(settings: Settings) -> Settings:
    """Unless the user says otherwise, texts are read as those that trained their model were."""
    if settings.model is None:
        return settings
    try:
        model = open_model(settings.model)
    except ModelError:  # It is reported when a text is assessed.
        return settings
    undetectable = None if model.language in SHIPPED_PACKS else model.language
    language, parser = settings.language or undetectable, settings.parser or model.parser
    return replace(settings, language=language, parser=parser)


def assess_with(folder: Path | None, essay: Essay) -> Assessment:
    """With no folder, by the shipped model for the essay's language."""
    if not folder and essay.language not in SHIPPED_PACKS:
        language = essay.language
        reason = f"no model for {name_of(language)} is chosen; `lsp train` makes one"
        return Assessment("", 0, essay.n_unread, unrated_because=reason, language=language)
    return assess_essay(open_model(folder, essay.language), essay)


def assess_essay(model: WriterModel, essay: Essay) -> Assessment:
    return with_feedback(_level(model, essay), essay)


def with_feedback(result: Assessment, essay: Essay) -> Assessment:
    """In English, errors and remarks come from the text itself, whichever model gave the level."""
    if essay.language != ENGLISH:
        return result
    marked = mark(essay)
    errors = list(errors_in(marked))
    if result.level is None:
        return replace(result, errors=errors)
    level = result.level if isinstance(result.level, Level) else None
    good, bad = strengths(marked, level), weaknesses(marked, errors)
    return replace(result, errors=errors, strengths=good, weaknesses=bad)


def _level(model: WriterModel, essay: Essay) -> Assessment:
    language = name_of(essay.language)
    if essay.language != model.language:
        reason = f"it was read as {language}, and the model is for {name_of(model.language)}"
        return _unrated(model, essay, reason)
    if essay.parser.missing:
        return _unrated(model, essay, essay.parser.missing)
    if essay.language != ENGLISH and _is_english(essay):
        return _unrated(model, essay, f"it is in English, and the model is for {language}")
    if essay.n_unread > len(essay.sentences):
        return _unrated(model, essay, f"most of it could not be read as {language} sentences")
    if essay.n_words < model.min_words:
        size = f"{plural(essay.n_words, 'word')}, and it takes {model.min_words}"
        return _unrated(model, essay, f"too short to judge ({size})")
    score, traits, values = model.run(essay)
    ends = np.clip([score - model.half_range, score + model.half_range], 1, len(model.labels))
    low, high = ends.round(2).tolist()
    labels = list(Level) if model.labels == list(Level) else model.labels
    # Rounding adds half a level at each end, which a wide range can do without.
    reach = max(model.half_range - 0.5, min(model.half_range, 0.99))
    likely = np.clip([score, score - reach, score + reach], 1, len(labels)).round(2)
    level, lowest, highest = (labels[n] for n in nearest_levels(likely))
    good, bad = remarks(values, model.norms)
    return Assessment(
        model.name,
        essay.n_words,
        essay.n_unread,
        level=level,
        score=score,
        level_range=(lowest, highest),
        score_range=(low, high),
        traits={name: round(value, 1) for name, value in traits.items()},
        strengths=good,
        weaknesses=bad,
        language=essay.language,
        warning=essay.parser.mismatch(model.pack),
    )


def _is_english(essay: Essay) -> bool:
    """A parser for another language reads whatever it is given."""
    vocabulary = open_vocabulary(SHIPPED)
    words = [t.form.lower() for parse in essay.parses() for t in parse.tokens if t.form.isalpha()]
    n_english = sum(word.isascii() and vocabulary.is_ordinary(word) for word in words)
    return n_english > _ENGLISH_SHARE * len(words)


def _unrated(model: WriterModel, essay: Essay, reason: str) -> Assessment:
    return Assessment(
        model.name, essay.n_words, essay.n_unread, unrated_because=reason, language=essay.language
    )


@lru_cache(maxsize=4)
def _load(folder: Path, stamp: int) -> WriterModel:
    return WriterModel(folder)

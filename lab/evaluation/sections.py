"""Every measurement, and the pack whose card it belongs on."""

from collections.abc import Mapping
from typing import NamedTuple

from isoline.base.language_codes import ENGLISH
from isoline.languages.zh import CHINESE


class Section(NamedTuple):
    pack: str | None
    function: str
    """In this folder, as `module.name`. It takes the data folder and the raters, and yields
    figures. It is imported only to run, so that a section depends on no other's code."""
    language: str = ENGLISH


SECTIONS: Mapping[str, Section] = {
    "parser": Section("en-parser", "components.parser"),
    "syntax": Section("en-parser", "components.syntax"),
    "words": Section("en-words", "components.words"),
    "language": Section("en-words", "components.language"),
    "sentences": Section("en", "levels.sentences"),
    "pairs": Section("en", "levels.pairs"),
    "documents": Section("en", "levels.documents"),
    "exams": Section("en", "exams.passages"),
    "substitutes": Section("en", "substitutes.ranking"),
    "mistakes": Section("en-mistakes", "mistakes.marks"),
    "essays": Section("en-writers", "writers.essays"),
    "answers": Section("en-writers", "writers.answers"),
    "advice": Section(None, "components.advice"),
    "phrases": Section(None, "phrases.idioms"),
    "meaning": Section(None, "meaning.guard"),
    "alignment": Section(None, "alignment.links"),
    "zh-words": Section("zh-tables", "chinese.words", CHINESE),
    "zh-sentences": Section("zh", "chinese.sentences", CHINESE),
    "zh-writers": Section("zh-writers", "chinese.writers", CHINESE),
}

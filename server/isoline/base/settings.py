"""What a user can choose, wherever it comes from: the editor, a file or the command line."""

import difflib
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from isoline.base.errors import SettingsError
from isoline.base.knowledge import Knowledge
from isoline.base.language_codes import parse_language
from isoline.base.levels import DEFAULT_TARGET, Target, parse_target

Severity = Literal["error", "warning", "information", "hint", "off"]
SEVERITIES = ("error", "warning", "information", "hint", "off")
DEFAULT_SEVERITY: Mapping[str, Severity] = {
    "hard-sentence": "information",
    "hard-passage": "hint",
    "hard-word": "hint",
    "misspelling": "hint",
    "unknown-word": "information",
    "ungraded-text": "warning",
}
PLAIN_LANGUAGE: Mapping[str, Severity] = {
    "long-sentence": "information",
    "long-paragraph": "hint",
    "long-series": "hint",
    "wordy-phrase": "information",
    "hard-heading": "information",
    "undefined-abbreviation": "information",
}
PRESETS: Mapping[str, Mapping[str, Severity]] = {"none": {}, "plain-language": PLAIN_LANGUAGE}
"""The further rules that each turns on."""
DEFAULT_WINDOW = 5
MAX_WINDOW = 1_000


class Audience(NamedTuple):
    """The settings that a sentence's rating depends on."""

    known_words: frozenset[str] = frozenset()
    reader: Knowledge | None = None
    language: str | None = None
    parser: str | None = None


ANYONE = Audience()


@dataclass(frozen=True)
class Settings:
    target: Target = DEFAULT_TARGET
    window: int = DEFAULT_WINDOW
    known_words: frozenset[str] = frozenset()
    never_offer: frozenset[str] = frozenset()
    """Words that no rewrite may replace, and kinds of rewrite, as in "kind:active"."""
    reader: Path | None = None
    reader_sets_target: bool = False
    knowledge: Knowledge | None = None
    """What the reader's profile says, once `with_reader_loaded` has read it."""
    check_quotations: bool = True
    severity: Mapping[str, Severity] = field(default_factory=lambda: DEFAULT_SEVERITY)
    preset: str = "none"
    marks: Literal["full", "quiet"] = "full"
    hints: Literal["all", "above-target", "none"] = "all"
    mode: Literal["reader", "learner"] = "reader"
    model: Path | None = None
    language: str | None = None
    """None if it is to be detected."""
    parser: str | None = None

    @property
    def audience(self) -> Audience:
        return Audience(self.known_words, self.knowledge, self.language, self.parser)

    def severity_of(self, code: str) -> Severity:
        """A rule's own setting outranks the preset, wherever each was set."""
        return self.severity.get(code) or PRESETS[self.preset].get(code, "off")

    def updated(self, values: Mapping[str, Any]) -> "Settings":
        """These settings with `values` on top. Lists and severities add to what is here."""
        changes = {key.replace("-", "_"): validate(key, value) for key, value in values.items()}
        for name in ("known_words", "never_offer"):
            changes[name] = getattr(self, name) | changes.get(name, frozenset())
        changes["severity"] = {**self.severity, **changes.get("severity", {})}
        if "target" in changes or "reader" in changes:
            changes["reader_sets_target"] = "target" not in changes
        return replace(self, **changes)


def validate(key: str, value: object) -> Any:
    if key not in _VALIDATORS:
        raise SettingsError(f"unknown key {key!r}; {likely_meaning(key, KEYS)}")
    try:
        return _VALIDATORS[key](value)
    except ValueError as error:
        raise SettingsError(f"{key}: {error}") from error


def likely_meaning(word: object, choices: Collection[str]) -> str:
    spelling = str(word).lower().replace("_", "-")
    meant = _OTHER_NAMES.get(spelling, spelling)
    close = difflib.get_close_matches(meant, choices, n=1, cutoff=0.5)
    return f"did you mean {close[0]!r}?" if close else f"use one of {', '.join(choices)}"


def _one_of(choices: Collection[str]) -> Callable[[object], str]:
    def check(value: object) -> str:
        if not isinstance(value, str) or value not in choices:
            raise ValueError(f"{value!r} is not allowed; {likely_meaning(value, choices)}")
        return value

    return check


def _window(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not 1 <= value <= MAX_WINDOW:
        raise ValueError(f"{value!r} is not a whole number of sentences from 1 to {MAX_WINDOW}")
    return value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{value!r} is not true or false")
    return value


def _folder(value: object) -> Path:
    if not isinstance(value, str) or not value.strip() or "\0" in value:
        raise ValueError(f"{value!r} is not the path of a folder that `lsp train` wrote")
    return _expanded(value)


def _parser(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"spacy|stanza|[a-z]{2,3}_\w+", value):
        raise ValueError(f"{value!r} is not spacy, stanza or a pipeline such as de_core_news_sm")
    return value


def _words(value: object) -> frozenset[str]:
    if not isinstance(value, list | tuple) or not all(isinstance(item, str) for item in value):
        raise ValueError(f'{value!r} is not a list of words, such as ["invoice", "tenant"]')
    return frozenset(" ".join(item.lower().split()) for item in value) - {""}


def _profile(value: object) -> Path | None:
    if not isinstance(value, str) or "\0" in value:
        raise ValueError(f'{value!r} is not the path of a reader profile, such as "reader.json"')
    return _expanded(value) if value else None


def _expanded(path: str) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError as error:
        raise ValueError(f"{path!r} starts with an unknown home folder") from error


def _severities(value: object) -> dict[str, str]:
    if not isinstance(value, Mapping):
        raise ValueError(f'{value!r} is not a table, such as {{ hard-sentence = "warning" }}')
    if misplaced := next((key for key in value if key in (*KEYS, "exclude")), None):
        raise ValueError(f"{misplaced!r} is not a rule; move it above the [severity] line")
    rule, severity = _one_of([*DEFAULT_SEVERITY, *PLAIN_LANGUAGE]), _one_of(SEVERITIES)
    return {rule(name): severity(chosen) for name, chosen in value.items()}


_VALIDATORS: Mapping[str, Callable[[object], Any]] = {
    "target": parse_target,
    "window": _window,
    "known-words": _words,
    "never-offer": _words,
    "reader": _profile,
    "check-quotations": _flag,
    "severity": _severities,
    "preset": _one_of(PRESETS),
    "marks": _one_of(("full", "quiet")),
    "hints": _one_of(("all", "above-target", "none")),
    "mode": _one_of(("reader", "learner")),
    "model": _folder,
    "language": parse_language,
    "parser": _parser,
}
KEYS = tuple(_VALIDATORS)
_OTHER_NAMES = {
    "level": "target", "cefr": "target", "vocabulary": "known-words", "words": "known-words",
    "quotes": "check-quotations", "rules": "severity", "ignore": "exclude", "info": "information",
    "lang": "language", "terms": "known-words",
}  # fmt: skip

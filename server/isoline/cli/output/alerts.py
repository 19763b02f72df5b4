"""Findings as CI services need them: ranked, named for good, and without repeats."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from isoline.base.levels import parse_level
from isoline.base.settings import SEVERITIES
from isoline.base.typography import plain
from isoline.cli.output.rules import RULES
from isoline.cli.summaries import repeated_words
from isoline.project.jobs import Checked, Json


class Alert(NamedTuple):
    rank: tuple[int, int, float]
    """The most important has the lowest."""
    path: str
    code: str
    severity: str
    message: str
    range: Json | None
    """None in a Word document, which has no lines. The message names the paragraph."""
    subject: str
    """The sentence or heading."""
    identity: str
    """Unique within the file. It stays the same when the sentence moves or is wrapped again."""
    words: list[Json]
    """The diagnostics for the hard words that this one stands for."""

    @property
    def place(self) -> str:
        return f"{self.path}:{self.range['start']['line'] + 1}" if self.range else self.path


def alerts_of(checked: Checked) -> Iterator[Alert]:
    """A hard sentence's alert takes in its words, unless the user has made them more than hints."""
    report, diagnostics = checked.report, checked.report["diagnostics"]
    folded = {p for p in repeated_words(diagnostics) if diagnostics[p]["severity"] == "hint"}
    words: dict[int, list[Json]] = {}
    for place in sorted(folded):
        words.setdefault(diagnostics[place]["sentence"], []).append(diagnostics[place])
    n_alike: Counter[str] = Counter()
    for diagnostic in (d for place, d in enumerate(diagnostics) if place not in folded):
        code, message, range_ = diagnostic["code"], diagnostic["message"], diagnostic["range"]
        number = diagnostic["sentence"]
        sentence = {} if number is None else checked.sentence(number)
        name = _digest(
            code, plain(sentence.get("text") or diagnostic["heading"]), _about(diagnostic)
        )
        n_alike[name] += 1
        if checked.by_paragraph:
            message = f"Paragraph {range_['start']['line'] + 1}: {message}"
        severity, excess = diagnostic["severity"], _excess(sentence, report["target"])
        yield Alert(
            (SEVERITIES.index(severity), list(RULES).index(code), -excess),
            report["path"],
            code,
            severity,
            message,
            None if checked.by_paragraph else range_,
            sentence.get("shown") or diagnostic["heading"],
            f"{name}:{n_alike[name]}",
            words.get(number, []) if code == "hard-sentence" else [],
        )


def _excess(sentence: Json, target: str) -> float:
    """As `lsp targets` ranks: how far above the target it is, for how many words."""
    if sentence.get("score") is None:
        return 0.0
    return float(sentence["score"] - parse_level(target).number) * len(sentence["text"].split())


def _about(diagnostic: Json) -> str:
    """The words that a finding is for. The rest of its message changes with the model."""
    if RULES[diagnostic["code"]].is_for_words:
        return str(diagnostic["message"].partition("“")[2].partition("”")[0])
    return ""


def _digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()[:16]

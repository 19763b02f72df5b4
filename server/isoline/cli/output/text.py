"""Results for a person to read."""

from collections import Counter

from isoline.base.settings import PLAIN_LANGUAGE
from isoline.base.wording import beside, plural, should_know, sparkline, tenths, why_levels_differ
from isoline.cli.summaries import omissions, repeated_words
from isoline.cli.terminal import (
    bold,
    coloured_level,
    dim,
    graded,
    place,
    printable,
    say,
    say_wrapped,
)
from isoline.project.jobs import Checked, Json
from isoline.project.searching import Problem

_SPARKLINE_WIDTH = 24
_LISTED = ("hard-word", "misspelling", "unknown-word", "ungraded-text")


class Writer:
    def __init__(self) -> None:
        self._levels: Counter[str | None] = Counter()
        self._n_sentences = self._n_hard = self._n_accepted = self._n_plain = 0
        self._others: Counter[str] = Counter()

    def add(self, checked: Checked) -> None:
        report = checked.report
        self._levels[report["level"]] += 1
        self._n_sentences += len(checked.sentences)
        self._n_hard += checked.hard.total()
        self._n_accepted += checked.n_accepted
        say(_headline(checked))
        if note := why_levels_differ(report["score"], report["typical_score"]):
            say_wrapped(note, "   ")
        if encoding := report.get("encoding"):
            say(f"   Read as {encoding}.")
        if omitted := omissions(report["unrated"], report["skipped"]):
            say_wrapped(f"Not analysed: {omitted}.", "   ")
        if (reader := report.get("reader")) and reader["known_share"] is not None:
            say_wrapped(should_know(reader["name"], reader["known_share"]) + ".", "   ")
        repeats = repeated_words(report["diagnostics"])
        shown = [d for place, d in enumerate(report["diagnostics"]) if place not in repeats]
        self._others.update(d["code"] for d in shown if d["code"] in _LISTED)
        plain = [d for d in shown if d["code"] in PLAIN_LANGUAGE]
        self._n_plain += len(plain)
        for diagnostic in (d for d in shown if d["code"] not in (*_LISTED, *PLAIN_LANGUAGE)):
            sentence = checked.sentence(diagnostic["sentence"])
            where = dim(place(report["path"], diagnostic["range"], checked.by_paragraph))
            if diagnostic["code"] == "hard-sentence":
                say(f"\n   {where}  {graded(sentence)}")
                say_wrapped(sentence["shown"], "   │ ")
            else:
                say(f"\n   {where}")
            say_wrapped(diagnostic["message"], "   → ", "     ")
        _list_once(checked, [d for d in shown if d["code"] in _LISTED])
        _list_each(checked, plain)
        if shown:
            say()

    def finish(self, errors: list[Problem]) -> None:
        by_level = sorted((level, n) for level, n in self._levels.items() if level)
        levels = ", ".join(f"{n:,} at {level}" for level, n in by_level)
        files = plural(self._levels.total(), "file") + f" ({levels})" * bool(levels)
        share = _share(self._n_hard, self._n_accepted, self._n_sentences, "target")
        if n_words := self._others["hard-word"]:
            share += f", and {plural(n_words, 'hard word')} elsewhere"
        if n_slips := self._others["misspelling"]:
            share += f", and {plural(n_slips, 'misspelling')}"
        if n_stretches := self._others["ungraded-text"]:
            share += f", and {plural(n_stretches, 'passage')} with no level"
        if self._n_plain:
            share += f", and {plural(self._n_plain, 'plain-language finding')}"
        say(bold(f"Checked {files}: {share}." + f" {plural(len(errors), 'error')}." * bool(errors)))
        if self._n_hard:
            say(dim("`lsp targets FILE` says what to simplify first, and how."))


def _list_once(checked: Checked, diagnostics: list[Json]) -> None:
    """Each once, at its first place."""
    n_uses = Counter(diagnostic["message"] for diagnostic in diagnostics)
    if n_uses:
        say()
    for diagnostic in diagnostics:
        if n := n_uses.pop(diagnostic["message"], 0):
            where = dim(place(checked.report["path"], diagnostic["range"], checked.by_paragraph))
            say(f"   {where}  {printable(diagnostic['message'])}" + dim(f" ×{n}") * (n > 1))


def _list_each(checked: Checked, diagnostics: list[Json]) -> None:
    """With its rule, which is what a user needs in order to turn it off."""
    if diagnostics:
        say()
    for diagnostic in diagnostics:
        where = dim(place(checked.report["path"], diagnostic["range"], checked.by_paragraph))
        say(f"   {where}  {printable(diagnostic['message'])} {dim(diagnostic['code'])}")


def _headline(checked: Checked) -> str:
    report = checked.report
    start = f"{coloured_level(report['level'])}{beside(report['hsk'])} {bold(report['path'])}"
    if report["score"] is None:
        return f"{start}  no sentence to grade"
    contour = sparkline(report["contour"], _SPARKLINE_WIDTH)
    counts = checked.hard.total(), checked.n_accepted, len(checked.sentences)
    return f"{start}  {tenths(report['score'])} {contour}  {_share(*counts, checked.target)}"


def _share(n_new: int, n_accepted: int, n_sentences: int, target: str) -> str:
    share = f"{n_new + n_accepted:,} of {plural(n_sentences, 'sentence')} above {target}"
    return share + f", {n_new:,} new" * bool(n_accepted)

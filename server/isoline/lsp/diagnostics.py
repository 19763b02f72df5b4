"""Findings as protocol diagnostics. Only those in chunks that changed are built again."""

import re
from collections.abc import Hashable

import numpy as np

from isoline.advice.targets import rank_targets
from isoline.base.settings import Settings
from isoline.base.wording import plural
from isoline.engine.findings import Finding
from isoline.lsp import learner
from isoline.lsp.live import Span, View
from isoline.lsp.protocol import Json, Serialised, serialise
from isoline.prose.buffer import Buffer

MAX_HARD_SENTENCES = 100
_SEVERITY_CODES = {"error": 1, "warning": 2, "information": 3, "hint": 4}
# Not in a message, whose quotation marks are escaped.
_OFFSETS = re.compile(r'(?<="range":)\[(\d+),(\d+)\]')


class _Marks:
    """One sentence's diagnostics. If its chunk moves, only their ranges are written again."""

    def __init__(self, marks: list[Json], chunk_start: int) -> None:
        """In place of its range, each mark has two offsets."""
        *parts, self._ending = _OFFSETS.split(serialise(marks)[1:-1])
        self._parts = [
            (lead, int(start) - chunk_start, int(end) - chunk_start)
            for lead, start, end in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
        ]
        self._position: tuple[int, int] | None = None
        self._json = ""

    def at(self, buffer: Buffer, chunk_start: int, position: tuple[int, int]) -> str:
        if position != self._position:
            ranges = (
                lead + _range(buffer, chunk_start + start, chunk_start + end)
                for lead, start, end in self._parts
            )
            self._position, self._json = position, "".join(ranges) + self._ending
        return self._json


class DiagnosticWriter:
    def __init__(self, one_mark_each: bool) -> None:
        """With `one_mark_each`, a hard sentence's mark holds its words, and gives its rank."""
        self._one_mark_each = one_mark_each
        self._settings: Settings | None = None
        self._written: dict[Hashable, _Marks] = {}
        self._shown = (0.0, float("inf"))

    def covers(self, offset: int) -> bool:
        """False if findings near this offset were held back last time."""
        return self._shown[0] <= offset <= self._shown[1]

    def write(self, view: View, focus: int) -> Serialised:
        review, analysis = view.review, view.analysis
        if review.settings != self._settings:
            self._settings, self._written = review.settings, {}
        # A text that is all in another language need be told so only once.
        marked = np.flatnonzero(review.is_marked)[: None if len(analysis.rated) else 1]
        nearest = int(marked.searchsorted(analysis.number_from(focus)))
        first = max(min(nearest - MAX_HARD_SENTENCES // 2, len(marked) - MAX_HARD_SENTENCES), 0)
        shown = marked[first : first + MAX_HARD_SENTENCES].tolist()
        self._shown = (
            analysis[shown[20]].start if first else 0,
            analysis[shown[-20]].end if first + len(shown) < len(marked) else float("inf"),
        )

        is_ranked = self._one_mark_each and analysis.complete
        ranked = rank_targets(review, MAX_HARD_SENTENCES) if is_ranked else []
        ranks = {target.sentence.number: rank for rank, target in enumerate(ranked, 1)}
        written: dict[Hashable, _Marks] = {}
        parts = []
        places = analysis.chunk_places(shown)
        starts = [analysis.chunk_starts[place] for place in places]
        positions = view.buffer.positions(starts)
        for number, place, start, position in zip(shown, places, starts, positions, strict=True):
            rank = ranks.get(number)
            within = number - analysis.first_numbers[place]
            key = (analysis.chunks[place], within, rank, review.context_of(number))
            marks = self._written.get(key) or _Marks(self._marks_of(view, number, rank), start)
            written[key] = marks
            parts.append(marks.at(view.buffer, start, position))
        self._written = written

        numbers = range(shown[0], shown[-1] + 1) if shown else range(0)
        held = len(marked) - len(shown)
        others = [_diagnostic(view.buffer, f) for f in review.passage_findings(numbers)]
        headings = (
            f for f in review.heading_findings() if not held or f.sentences.start in numbers
        )
        others += (_diagnostic(view.buffer, finding) for finding in headings)
        others += learner.diagnostics(view.writer, view.buffer) if view.writer else []
        others += _notes(view, held, numbers)
        return Serialised(f"[{','.join(filter(None, [*parts, serialise(others)[1:-1]]))}]")

    def _marks_of(self, view: View, number: int, rank: int | None) -> list[Json]:
        marks = [_mark(f, (f.start, f.end)) for f in view.review.sentence_findings(number)]
        return _as_one(view.snapshot.uri, marks, rank) if self._one_mark_each else marks


def failure_mark(buffer: Buffer, reason: str) -> Serialised:
    message = f"Isoline cannot grade this text: {reason}"
    finding = Finding("not-analysed", "error", message, *_opening(buffer), range(0))
    return Serialised(serialise([_diagnostic(buffer, finding)]))


def _as_one(uri: str, marks: list[Json], rank: int | None) -> list[Json]:
    """Words stay apart if the user has made them more than hints."""
    if not marks or (sentence := marks[0])["code"] != "hard-sentence":
        return marks
    words = [
        m for m in marks if (m["code"], m["severity"]) == ("hard-word", _SEVERITY_CODES["hint"])
    ]
    sentence["relatedInformation"] = [
        {"location": {"uri": uri, "range": word["range"]}, "message": word["message"]}
        for word in words
    ]
    if rank:
        sentence["message"] = f"No. {rank} to simplify. {sentence['message']}"
    return [mark for mark in marks if mark not in words]


def _opening(buffer: Buffer) -> Span:
    return 0, buffer.offset(0, 1)


def _diagnostic(buffer: Buffer, finding: Finding) -> Json:
    return _mark(finding, buffer.range(finding.start, finding.end))


def _range(buffer: Buffer, start: int, end: int) -> str:
    """Faster than `serialise`."""
    template = '{"start":{"line":%d,"character":%d},"end":{"line":%d,"character":%d}}'
    return template % (*buffer.position(start), *buffer.position(end))


def _mark(finding: Finding, range_: Json | Span) -> Json:
    return {
        "range": range_,
        "severity": _SEVERITY_CODES[finding.severity],
        "code": finding.code,
        "source": "isoline",
        "message": finding.message,
    }


def _notes(view: View, n_held_back: int, shown: range) -> list[Json]:
    notes = [
        Finding("bad-setting", "warning", problem, directive.start, directive.end, range(0))
        for problem, directive in view.review.problems
    ]
    notes += [
        Finding("bad-setting", "warning", problem, *_opening(view.buffer), range(0))
        for problem in view.snapshot.choices.problems
        if not view.snapshot.skipped
    ]
    if n_held_back:
        start = view.analysis[shown.start].start
        are_all_hard = np.array_equal(view.review.is_marked, view.review.is_hard)
        noun = "more hard sentence" if are_all_hard else "more sentence"
        message = (
            f"Marks are held back for {plural(n_held_back, noun)} further from "
            "where you are working. They appear as you move there; `lsp check` lists them all."
        )
        notes.append(Finding("held-back", "information", message, start, start + 1, range(0)))
    return [_diagnostic(view.buffer, note) for note in notes]

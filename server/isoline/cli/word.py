"""`lsp fix FILE.docx -o COPY.docx`: the rewrites as tracked changes, with their reasons."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from isoline.advice.fixing import Chooser, Fix, Turn, take_first
from isoline.advice.judging import Policy
from isoline.advice.reasons import explain
from isoline.advice.rewrites import Rewrite
from isoline.base.errors import InputError, IsolineError
from isoline.base.outputs import Kind, OutputError, OutputFile
from isoline.base.wording import plural
from isoline.cli.documents import document_for, read_one
from isoline.cli.fixer import Fixer
from isoline.cli.progress import hide_progress
from isoline.cli.reviewing import Reviewer
from isoline.cli.terminal import complain, printable
from isoline.engine.deltas import Revision
from isoline.languages.raters import Raters
from isoline.prose.docx.tracking import Change, TrackedCopy, Untrackable, is_untouched_copy
from isoline.scoring.disk_cache import DiskCache

_COPY = Kind("a copy that Isoline wrote and nobody has saved since", is_untouched_copy)


def run(
    paths: list[Path],
    flags: Mapping[str, Any],
    policy: Policy,
    output: Path,
    cache: DiskCache | None,
    fixer: Fixer,
) -> int:
    if len(paths) != 1 or {paths[0].suffix.lower(), output.suffix.lower()} != {".docx"}:
        raise IsolineError("-o takes one .docx file, and names a .docx file for its copy")
    source, raters = read_one(paths[0], flags), Raters(cache)
    if output.exists() and output.samefile(source.path):
        raise OutputError(output, "is the document itself; give its copy another name")
    (file := OutputFile(output, _COPY)).check()
    # The reviewer refuses a file that cannot be saved as text.
    reviewer = Reviewer(replace(source, file=replace(source.file, encoding="utf-8")))
    try:
        copy = TrackedCopy(source.path.read_bytes())
        if copy.text != source.file.text:
            raise InputError("changed while it was being read; try again")
        tracker = _Tracker(copy, raters, reviewer if policy.is_attended else take_first)
        result = fixer.fix(document_for(raters, source), source, policy, tracker)
        hide_progress()
        if tracker.changes:
            file.write(copy.write(tracker.changes), [source.path])
    except InputError as error:
        raise InputError(f"{source.name}: {error}") from error
    for paragraph, why in tracker.refusals:
        complain(f"{source.name}, paragraph {paragraph}: a rewrite was left out: {why}", False)
    if not (interruption := fixer.interruption(reviewer)):
        fixer.say_what_is_left(source, result)
    complain(_outcome(result, len(tracker.changes), output), is_error=False)
    if interruption:
        raise interruption
    return 0


class _Tracker:
    """A chooser that offers only what Word can show, and keeps one change for each sentence."""

    def __init__(self, copy: TrackedCopy, raters: Raters, choose: Chooser) -> None:
        self._copy, self._raters, self._choose = copy, raters, choose
        self._by_start: dict[int, Change] = {}
        self._round = 1
        self._places: list[tuple[int, int, int]] = []
        """Of each change, its range in this round's text and its start in the original."""
        self.refusals: list[tuple[int, str]] = []

    @property
    def changes(self) -> list[Change]:
        return sorted(self._by_start.values())

    def __call__(self, turn: Turn) -> Rewrite | None:
        if turn.round != self._round:
            self._round, self._places = turn.round, list(self._locate())
        reasons: list[str] = []

        def can_track(rewrite: Rewrite) -> bool:
            try:
                self._copy.check(self._change(turn, rewrite))
            except Untrackable as error:
                reasons.append(str(error))
                return False
            return True

        chosen = self._choose(turn._replace(offers=filter(can_track, turn.offers)))
        # The writer may have edited the offer.
        if chosen and can_track(chosen):
            change = self._change(turn, chosen)
            comment = *change.comment, *map(printable, self._comment(turn, chosen))
            self._by_start[change.start] = change._replace(comment=comment)
            return chosen
        if reasons:
            paragraph = turn.judge.review.analysis.text.count("\n", 0, turn.judge.sentence.start)
            why = f"{reasons[-1]}: {chosen.text}" if chosen else reasons[0]
            self.refusals.append((paragraph + 1, why))
        return None

    def _locate(self) -> Iterator[tuple[int, int, int]]:
        shift = 0
        for start, end, text, _ in self.changes:
            yield start + shift, start + shift + len(text), start
            shift += len(text) - (end - start)

    def _change(self, turn: Turn, rewrite: Rewrite) -> Change:
        """After the first round, a rewrite is of a sentence that an earlier change made."""
        sentence = turn.judge.sentence
        if turn.round == 1:
            end = sentence.end
            change = Change(sentence.start, end, self._copy.text[sentence.start : end])
        else:
            holders = (p for p in self._places if p[0] <= rewrite.start and rewrite.end <= p[1])
            if (place := next(holders, None)) is None:
                raise Untrackable("it would reach into the next sentence")
            end, change = place[1], self._by_start[place[2]]
        # Counted from the end, which this round's earlier rewrites have not moved.
        first, last = (len(change.text) - (end - at) for at in (rewrite.start, rewrite.end))
        return change._replace(text=change.text[:first] + rewrite.source + change.text[last:])

    def _comment(self, turn: Turn, rewrite: Rewrite) -> Iterator[str]:
        judge = turn.judge
        if turn.round == 1:
            reasons = explain(self._raters, judge.review, judge.sentence)
            why = " ".join(f"{reason.message.rstrip('.')}." for reason in reasons)
            yield f"Too hard for {judge.review.named_target} readers. {why}".rstrip()
        yield f"{rewrite.title}."
        yield from rewrite.notes
        if not rewrite.draft.is_sure:
            yield "Check the shade of meaning."


def _outcome(result: Fix, n_changes: int, output: Path) -> str:
    left = f"{plural(len(result.after.hard), 'sentence')} above {result.after.named_target}"
    if not n_changes:
        return f"no rewrite was made, so {output} was not written; that leaves {left}"
    change = Revision(result.before.analysis, result.after.analysis).overall
    return f"{output}: tracked changes in {plural(n_changes, 'sentence')}: {change}, leaving {left}"

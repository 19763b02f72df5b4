"""Importing a file again, or a longer export of the same record, adds only what is new."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date

from isoline.reader.profile import Observation

_Answer = tuple[str, bool, str]


def new_dated(rows: Sequence[Observation], history: Sequence[Observation]) -> list[Observation]:
    """Rows are matched to the minute, and else by their day if either side has no time."""
    held: defaultdict[tuple[date, _Answer], Counter[str | None]] = defaultdict(Counter)
    for seen in history:
        held[seen.date, _answer(seen)][_minute(seen)] += 1

    def take(row: Observation, minute: str | None) -> bool:
        minutes = held[row.date, _answer(row)]
        if is_held := minutes[minute] > 0:
            minutes[minute] -= 1
        return is_held

    def take_loosely(row: Observation) -> bool:
        minutes = list(held[row.date, _answer(row)]) if row.time is None else [None]
        return any(take(row, minute) for minute in minutes)

    unmatched = [row for row in rows if not take(row, _minute(row))]
    return [row for row in unmatched if not take_loosely(row)]


def new_undated(rows: Sequence[Observation], history: Sequence[Observation]) -> list[Observation]:
    """With no dates to go by, a file repeats an earlier import if it holds all of that import."""
    repeats = _repeated(Counter(map(_answer, rows)), history)
    statements = {seen.word: seen for seen in history if seen.source == "stated"}
    batch = 1 + max((seen.batch or 0 for seen in history), default=0)
    new = []
    for row in rows:
        repeats[_answer(row)] -= 1
        is_repeat = repeats[_answer(row)] >= 0
        if row.source == "stated":  # A later statement must still overrule an earlier one.
            last = statements.get(row.word)
            stands = last is not None and last.known == row.known
            is_repeat = stands and (is_repeat or (last is not None and last.date == row.date))
        if not is_repeat:
            new.append(row._replace(batch=batch))
    return new


def _repeated(answers: Counter[_Answer], history: Sequence[Observation]) -> Counter[_Answer]:
    batches: defaultdict[int | date, Counter[_Answer]] = defaultdict(Counter)
    for seen in history:
        if seen.source == next(iter(answers))[2]:
            batches[seen.batch or seen.date][_answer(seen)] += 1
    # A day's entries may be a file that was imported before batches were numbered.
    if answers in batches.values():
        return answers
    rest = answers.copy()
    for name, batch in batches.items():
        if isinstance(name, int) and all(rest[answer] >= n for answer, n in batch.items()):
            rest.subtract(batch)
    return answers - rest


def _answer(seen: Observation) -> _Answer:
    return seen.word, seen.known, seen.source


def _minute(seen: Observation) -> str | None:
    """A spreadsheet drops the seconds when it saves a table again."""
    return None if seen.time is None else f"{seen.time:%H:%M}"

"""Why a Chinese sentence is hard. Each cause's effect is measured by scoring without it.

Only what can be looked up or counted is named. The reference text is far too small to say that a
pairing of words is unusual.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from isoline.base.levels import Level
from isoline.base.wording import listing
from isoline.languages.zh.model import LONG_CLAUSE, ChineseModel
from isoline.languages.zh.reading import Clause, eased, is_literary
from isoline.scoring.rating import GradedWord
from isoline.scoring.reason import MAX_REASONS, Reason, Span

_MAX_NAMED = 5
_QUOTED_ENDS = 5
"""In characters."""


class _Cause(NamedTuple):
    kind: str
    message: str
    spans: list[Span]
    without: Sequence[Clause]


def explain(
    model: ChineseModel,
    text: str,
    clauses: Sequence[Clause],
    hard_words: Sequence[GradedWord],
    target: Level,
) -> list[Reason]:
    literary = [_span(clause) for clause in clauses if is_literary(clause)]
    words = [word for clause in clauses for word in clause]
    idioms = {word.start for word in words if word.entry.is_idiom}
    # The syllabus lists some everyday words late, but they are not what makes a sentence hard.
    everyday = {w.start for w in words if w.entry.ease < min(w.entry.hsk, target.number + 1)}
    named = [word for word in hard_words if word.start not in everyday]
    causes = (
        *_literary(text, clauses, literary if target < Level.C2 else []),
        *_idioms(text, clauses, [word for word in named if word.start in idioms]),
        *_hard_words(text, clauses, [word for word in named if word.start not in idioms]),
        *_long_clause(text, clauses, LONG_CLAUSE[target]),
    )
    score = model.score(clauses)
    reasons = (
        Reason(kind, message, max(round(score - model.score(without), 2), 0), spans)
        for kind, message, spans, without in causes
    )
    return sorted(reasons, key=lambda reason: -reason.effect)[:MAX_REASONS]


def _literary(text: str, clauses: Sequence[Clause], spans: list[Span]) -> Iterator[_Cause]:
    if spans:
        quotes = _some(_quoted(text, span) for span in spans)
        message = f"Classical wording: {quotes}. Say it in modern words, or explain it."
        yield _Cause("classical", message, spans, _without(clauses, spans))


def _idioms(text: str, clauses: Sequence[Clause], words: list[GradedWord]) -> Iterator[_Cause]:
    if spans := sorted((word.start, word.end) for word in words):
        quotes = _some(_quoted(text, span) for span in spans)
        message = f"Set phrase{'s' * (len(spans) > 1)} (chengyu or saying): {quotes}."
        yield _Cause("phrases", message, spans, _without(clauses, spans))


def _hard_words(text: str, clauses: Sequence[Clause], words: list[GradedWord]) -> Iterator[_Cause]:
    if spans := sorted((word.start, word.end) for word in words):
        named = _some(f"“{text[word.start : word.end]}” ({word.grade})" for word in words)
        message = f"Hard word{'s' * (len({word.lemma for word in words}) > 1)}: {named}."
        yield _Cause("hard-words", message, spans, _without(clauses, spans))


def _long_clause(text: str, clauses: Sequence[Clause], limit: int) -> Iterator[_Cause]:
    longest = max(clauses, key=len, default=[])
    if len(longest) >= limit:
        span, middle = _span(longest), len(longest) // 2
        message = f"{_quoted(text, span)} runs for {len(longest)} words with no pause. Split it."
        others = [clause for clause in clauses if clause is not longest]
        yield _Cause("length", message, [span], [*others, longest[:middle], longest[middle:]])


def _without(clauses: Sequence[Clause], spans: list[Span]) -> list[Clause]:
    return eased(clauses, lambda word: _is_within(word.start, spans))


def _is_within(offset: int, spans: list[Span]) -> bool:
    return any(start <= offset < end for start, end in spans)


def _span(clause: Clause) -> Span:
    return clause[0].start, clause[-1].end


def _quoted(text: str, span: Span) -> str:
    passage = text[slice(*span)]
    if len(passage) > 3 * _QUOTED_ENDS:
        passage = f"{passage[:_QUOTED_ENDS]}…{passage[-_QUOTED_ENDS:]}"
    return f"“{passage}”"


def _some(items: Iterable[str]) -> str:
    named = list(dict.fromkeys(items))
    n_more = len(named) - _MAX_NAMED + 1
    return listing(named if len(named) <= _MAX_NAMED else [*named[:-n_more], f"{n_more} more"])

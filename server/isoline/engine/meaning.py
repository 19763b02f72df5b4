"""Asks the guard whether a rewrite still says what the original said. Silence proves nothing."""

from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from isoline.engine.alignment import Change
from isoline.engine.alignment.likeness import matches, weight_of
from isoline.engine.analysis import Analysis, Sentence
from isoline.engine.deltas import Revision
from isoline.engine.terms import Terms
from isoline.languages.registry import language_for
from isoline.parsing.record import Parse
from isoline.prose.model import PLACEHOLDER
from isoline.prose.showing import stand_ins, with_quotes_shown
from isoline.prose.splitter import split_sentences
from isoline.scoring.meaning import UNCHECKED, MeaningChange
from isoline.scoring.rater import MAX_SENTENCE_CHARACTERS, Rater
from isoline.scoring.rating import TOO_LONG

_LONGEST_REWRITE = 8


def changes_of_meaning(
    rater: Rater, before: str, after: str, terms: Collection[str] = (), is_strict: bool = False
) -> list[MeaningChange]:
    """For any proposer. Each text is prose without markup: one sentence, or a few.

    Each of `terms` that `before` uses must stay. Empty for a language that has no guard.
    """
    guard = rater.guard
    if guard is None:
        return []
    if max(len(before), len(after)) > MAX_SENTENCE_CHARACTERS:
        return [UNCHECKED]
    return guard.changes(_parses(rater, before), _parses(rater, after), terms, is_strict)


def _parses(rater: Rater, prose: str) -> list[Parse]:
    """By way of the rater's cache, since a proposer has the same sentences scored."""
    prose = " ".join(prose.split())
    texts = [prose[start:end] for start, end in split_sentences(prose)]
    ratings = rater.rate(texts, persist=False)
    return [Parse.unpack(t, ratings[t].packed_parse) for t in texts if ratings[t].packed_parse]


class Edit(NamedTuple):
    """All that the guard needs to know of one change between two versions of a document."""

    old: list[Sentence]
    new: list[Sentence]
    old_neighbours: tuple[str, ...]
    new_neighbours: tuple[str, ...]
    """The sentences on either side that also changed. Words may have moved to or from these."""

    @classmethod
    def of(cls, revision: Revision, change: Change) -> "Edit":
        old, new = revision.old, revision.new
        olds, news = _beside(old, change.old), _beside(new, change.new)
        return cls(
            [old[number] for number in change.old],
            [new[number] for number in change.new],
            tuple(text for text in olds if text not in news),
            tuple(text for text in news if text not in olds),
        )


def changes_in(edit: Edit, terms: Terms) -> list[MeaningChange]:
    """`terms` are the old version's. This parses nothing, so any thread may call it."""
    sentences = [*edit.old, *edit.new]
    if not edit.old or not edit.new:
        before, after = (" ".join(s.shown for s in side) for side in (edit.old, edit.new))
        return [MeaningChange.of("dropped" if before else "added", before, after)]
    guard = language_for(sentences[0].rating.language).open_guard()
    if guard and any(sentence.rating.unrated_because == TOO_LONG for sentence in sentences):
        return [UNCHECKED]
    if not guard or not all(sentence.rating.packed_parse for sentence in sentences):
        return []
    # A person may put "end" for "termination", which a rule could not safely do.
    protected = {
        sentence.text[use.start : use.end]
        for sentence in edit.old
        for use in terms.uses_in(sentence.text)
        if use.ground in ("listed", "defined") or (use.ground == "fixed" and len(use.key) > 1)
    }
    old, new = ([Parse.unpack(s.text, s.rating.packed_parse) for s in side] for side in edit[:2])
    found = [
        _with_code(change, edit)
        for change in guard.changes(old, new, protected)
        if PLACEHOLDER not in (change.before, change.after) and not _has_moved(change, edit)
    ]
    return [*found, *_changed_code(edit)]


def changes_between(revision: Revision) -> list[MeaningChange]:
    """In a whole text. A single sentence and its rewrite correspond, however unlike they are."""
    old, new, terms = revision.old, revision.new, Terms(revision.old)
    if min(len(old), len(new)) == 1 and max(len(old), len(new)) <= _LONGEST_REWRITE:
        return changes_in(Edit(list(old), list(new), (), ()), terms)
    edits = (Edit.of(revision, change) for change in revision.alignment.changes())
    return [change for edit in edits for change in changes_in(edit, terms)]


def _beside(analysis: Analysis, numbers: range) -> list[str]:
    places = (numbers.start - 1, numbers.stop)
    return [analysis[number].text for number in places if 0 <= number < len(analysis)]


def _has_moved(change: MeaningChange, edit: Edit) -> bool:
    if change.kind not in ("added", "dropped", "name", "number") or (
        change.before and change.after
    ):
        return False
    words = change.before or change.after
    there, here = edit.new_neighbours, edit.old_neighbours
    if change.after:
        there, here = here, there
    return _share_held(words, there) - _share_held(words, here) > 0.5


def _share_held(words: str, sentences: Sequence[str]) -> float:
    held = matches([words], sentences)[0].max(axis=1).sum() if sentences else 0
    return float(held / weight_of(words))


def _with_code(change: MeaningChange, edit: Edit) -> MeaningChange:
    """Puts the code back in place of each `X` that is quoted."""
    quotes, message = [], change.message
    for words, sentences in ((change.before, edit.old), (change.after, edit.new)):
        quote = f"“{words}”"
        for sentence in sentences:
            quote = with_quotes_shown(quote, sentence.prose, sentence.chunk.source)
        quotes.append(quote[1:-1])
        message = message.replace(f"“{words}”", quote)
    return MeaningChange(change.kind, quotes[0], quotes[1], message)


def _changed_code(edit: Edit) -> Iterator[MeaningChange]:
    old, new = (
        dict.fromkeys(code for s in side for _, code in stand_ins(s.prose, s.chunk.source))
        for side in (edit.old, edit.new)
    )
    lost, gained = [code for code in old if code not in new], [c for c in new if c not in old]
    for before, after in zip_longest(lost, gained, fillvalue=""):
        yield MeaningChange.of("name", before, after)

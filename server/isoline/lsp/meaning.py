"""What the guard says of the writer's edits. No keystroke waits for it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from isoline.engine.alignment import Change
from isoline.engine.analysis import Analysis, Sentence
from isoline.engine.meaning import Edit, changes_in
from isoline.engine.terms import Terms
from isoline.lsp.live import View
from isoline.scoring.meaning import Kind, MeaningChange

_MAX_EDITS = 5_000
_LONGEST_MESSAGE = 36
_IN_BRIEF: dict[Kind, str] = {
    "number": "a number changed",
    "name": "a name changed",
    "negation": "a negation changed",
    "obligation": "an obligation changed",
    "condition": "a condition changed",
    "quantity": "a quantity changed",
    "order": "the order changed",
    "roles": "the roles changed",
    "word": "a word changed",
    "added": "something is new",
    "dropped": "something is gone",
    "unchecked": "it is too long to check",
}
_PART_OF_DRAFTING = ("word", "added", "dropped", "unchecked")

_Texts = tuple[tuple[str, ...], tuple[str, ...]]


class _Results(NamedTuple):
    """They hold for one earlier version and one list of known words."""

    old: Analysis
    known_words: frozenset[str]
    terms: Terms
    by_texts: dict[_Texts, tuple[object, list[MeaningChange]]]
    """With the neighbours that each was worked out beside."""


class MeaningNotes:
    """One document's. Threads may share it."""

    def __init__(self) -> None:
        self._results: _Results | None = None

    def known(self, view: View, change: Change) -> list[MeaningChange]:
        """Only what has been worked out already."""
        results = self._results
        if results is None or results.old is not view.revision.old:
            return []
        return results.by_texts.get(_texts(view, change), (None, []))[1]

    def work_out(self, view: View, change: Change) -> list[MeaningChange]:
        """Nothing for a new sentence, since to write one is no slip."""
        if not change.old or not view.complete:
            return []
        results = self._results_for(view)
        texts, edit = _texts(view, change), Edit.of(view.revision, change)
        neighbours = edit.old_neighbours, edit.new_neighbours
        if results.by_texts.get(texts, (None,))[0] != neighbours:
            results.by_texts[texts] = neighbours, changes_in(edit, results.terms)
        return results.by_texts[texts][1]

    def prepare(self, view: View) -> None:
        """Reads the earlier version's terms and loads the guard, which a hover would wait for."""
        _ = self._results_for(view).terms.fields
        for profile in view.analysis.profiles:
            _ = view.raters.of(profile.language, view.review.settings.parser).guard

    def _results_for(self, view: View) -> _Results:
        old, words, results = view.revision.old, view.review.settings.known_words, self._results
        is_stale = results is None or results.old is not old or results.known_words != words
        if results is None or is_stale or len(results.by_texts) > _MAX_EDITS:
            self._results = results = _Results(old, words, Terms(old, words), {})
        return results

    def catch_up(
        self, view: View, sentences: Iterable[Sentence], is_stale: Callable[[], bool]
    ) -> bool:
        """Whether that altered what is known."""
        has_news = False
        for sentence in sentences:
            if is_stale():
                break
            if change := view.revision.change_at(sentence.number):
                has_news |= self.known(view, change) != self.work_out(view, change)
        return has_news

    def note(self, view: View, sentence: Sentence) -> str | None:
        """A few words to stand beside the level. A split has them after its last part."""
        change = self._results and view.revision.change_at(sentence.number)
        if not change or sentence.number != change.new[-1]:
            return None
        if not (found := self.known(view, change)):
            return None
        comparison = view.revision.compare(change)
        is_easier = comparison is not None and comparison.verdict == "easier"
        # A writer who is not simplifying adds and drops words on purpose. The hover has them all.
        found = [one for one in found if is_easier or one.kind not in _PART_OF_DRAFTING]
        if not found:
            return None
        first = found[0]
        text = first.message if len(first.message) <= _LONGEST_MESSAGE else _IN_BRIEF[first.kind]
        more = f" (+{len(found) - 1})" if len(found) > 1 else ""
        return (f"Easier, but {text}" if is_easier else text[0].upper() + text[1:]) + more


def _texts(view: View, change: Change) -> _Texts:
    old, new = view.revision.old.shown, view.analysis.shown
    return tuple(old[n] for n in change.old), tuple(new[n] for n in change.new)

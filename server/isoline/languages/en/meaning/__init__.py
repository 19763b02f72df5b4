"""The meaning guard for English. Each module reads one kind of meaning in both versions.

The parser is wrong about one word in five, so the rules go by words and their order where they
can, and ask the tree only where a clause ends and what its subject is.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from isoline.languages.en.meaning import (
    accounting,
    conditions,
    content,
    names,
    negation,
    numbers,
    obligation,
    order,
    quantities,
    roles,
    words,
)
from isoline.languages.en.meaning.linking import Linker
from isoline.languages.en.meaning.passage import Passage
from isoline.languages.en.rating.vocabulary import Vocabulary, open_vocabulary
from isoline.languages.en.thesaurus import Thesaurus, open_thesaurus
from isoline.parsing.record import Parse
from isoline.scoring.meaning import UNCHECKED, MeaningChange

# The rules compare each cue with each other one, so their time grows fast.
_MAX_TOKENS = 300
_MAX_USES = 12
_JOINING = frozenset({"the", "a", "an", "of", "and", "or", "to", "in"})


class EnglishGuard:
    def __init__(self, vocabulary: Vocabulary, thesaurus: Thesaurus) -> None:
        self._vocabulary, self._thesaurus = vocabulary, thesaurus
        self._linker = Linker(thesaurus)

    def changes(
        self,
        before: Sequence[Parse],
        after: Sequence[Parse],
        terms: Collection[str] = (),
        is_strict: bool = False,
    ) -> list[MeaningChange]:
        """The surest kinds first. Each side is one sentence or several."""
        old, new = (Passage(side, self._vocabulary, self._thesaurus) for side in (before, after))
        if [word.form for word in old.words] == [word.form for word in new.words]:
            return []
        if _is_too_much(old) or _is_too_much(new):
            return [UNCHECKED]
        self._linker.link(old, new)
        found = [
            *obligation.changes(old, new),
            *numbers.changes(old, new),
            *negation.changes(old, new),
            *conditions.changes(old, new),
            *quantities.changes(old, new),
            *names.changes(old, new, terms),
            *order.changes(old, new),
            *roles.changes(old, new),
            # Last, because they judge the words that no other rule has read.
            *words.changes(old, new, self._linker),
            *content.changes(old, new),
            *(accounting.changes(old) if is_strict else ()),
        ]
        return _without_repeats(found)


@cache
def open_guard(models: Path) -> EnglishGuard:
    return EnglishGuard(open_vocabulary(models), open_thesaurus(models))


def _is_too_much(passage: Passage) -> bool:
    uses = Counter(w.base for w in passage.words if w.token.is_word and w.form not in _JOINING)
    return len(passage.words) > _MAX_TOKENS or max(uses.values(), default=0) > _MAX_USES


def _without_repeats(changes: Sequence[MeaningChange]) -> list[MeaningChange]:
    """Two rules can see one edit: "must not" to "may" is an obligation, and a negation too."""
    kept: list[MeaningChange] = []
    for change in changes:
        if not any(
            f" {change.before} " in f" {k.before}  " and f" {change.after} " in f" {k.after}  "
            for k in kept
        ):
            kept.append(change)
    return kept

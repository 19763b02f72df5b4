"""A sentence's words as one particular reader finds them."""

from collections.abc import Set
from typing import TYPE_CHECKING, NamedTuple

from isoline.languages.en.rating.reading import Reading
from isoline.scoring.rating import GradedWord

if TYPE_CHECKING:
    from isoline.reader.knowledge import Knowledge


class Judgement(NamedTuple):
    unknown: tuple[GradedWord, ...]
    learnt: frozenset[int]
    """Where the words start that are easier for this reader than their level says."""
    missed: frozenset[int]
    """The same for those that are harder."""


def judge_words(text: str, reading: Reading, listed: Set[int], reader: "Knowledge") -> Judgement:
    """`listed` holds where the project's known words start."""
    unknown = []
    learnt: set[int] = set()
    missed: set[int] = set()
    for unit in reading:
        if unit.kind != "word":
            continue
        memory = reader.memory_of(unit.lemma, text[unit.start : unit.end])
        is_known = reader.knows(unit.difficulty, memory)
        # The project's list speaks of readers in general, so this reader's own miss outranks it.
        if unit.start in listed and (is_known or memory is None or memory.was_known):
            if unit.difficulty >= 1.5:
                learnt.add(unit.start)
            continue
        if not is_known:
            unknown.append(GradedWord(unit.start, unit.end, unit.lemma, unit.difficulty))
        if memory and is_known != reader.knows(unit.difficulty):
            (learnt if is_known else missed).add(unit.start)
    return Judgement(tuple(unknown), frozenset(learnt), frozenset(missed))

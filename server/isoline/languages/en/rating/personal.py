"""A sentence as a project's readers find it, or as one particular reader does."""

from collections.abc import Callable, Set
from functools import lru_cache
from typing import NamedTuple

from isoline.base.knowledge import Knowledge
from isoline.languages.en.rating.known_words import known_starts
from isoline.languages.en.rating.reading import Reading, read, with_easy_words, with_hard_words
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.parsing.record import Parse
from isoline.scoring.rating import GradedWord, Rating

_CACHED_READINGS = 2_000


class Judgement(NamedTuple):
    unknown: tuple[GradedWord, ...]
    learnt: frozenset[int]
    """Where the words start that are easier for this reader than their level says."""
    missed: frozenset[int]
    """The same for those that are harder."""


class Personaliser:
    def __init__(self, vocabulary: Vocabulary, score: Callable[[Reading], float]) -> None:
        self._vocabulary = vocabulary
        # Recording one word for a reader has every sentence judged again, but changes few of them.
        self._score = lru_cache(_CACHED_READINGS)(lambda *units: score(units))

    def with_known_words(self, text: str, rating: Rating, known_words: frozenset[str]) -> Rating:
        if rating.score is None:
            return rating
        parse = Parse.unpack(text, rating.packed_parse)
        reading = read(parse, self._vocabulary)
        known = known_starts(parse, reading, known_words, self._vocabulary)
        if not (known := known & {word.start for word in rating.words}):
            return rating
        score = self._score(*with_easy_words(reading, parse, known))
        words = tuple(word for word in rating.words if word.start not in known)
        return rating._replace(score=min(score, rating.score), words=words)

    def for_reader(
        self, text: str, rating: Rating, known_words: frozenset[str], reader: Knowledge
    ) -> Rating:
        """The score moves only for words on which the reader differs from their level."""
        if (score := rating.score) is None:
            return rating
        parse = Parse.unpack(text, rating.packed_parse)
        reading = read(parse, self._vocabulary)
        listed = known_starts(parse, reading, known_words, self._vocabulary)
        unknown, learnt, missed = judge_words(text, reading, listed, reader)
        if learnt:
            reading = with_easy_words(reading, parse, learnt)
            score = min(score, self._score(*reading))
        if missed:
            score = max(score, self._score(*with_hard_words(reading, missed)))
        words = tuple(word for word in rating.words if word.start not in learnt)
        return rating._replace(score=score, words=words, unknown=unknown, missed=missed)


def judge_words(text: str, reading: Reading, listed: Set[int], reader: Knowledge) -> Judgement:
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
            if unit.difficulty >= 1.5 or unit.meant:
                learnt.add(unit.start)
            continue
        if not is_known:
            unknown.append(unit.graded)
        if memory and is_known != reader.knows(unit.difficulty):
            (learnt if is_known else missed).add(unit.start)
    return Judgement(tuple(unknown), frozenset(learnt), frozenset(missed))

"""Asks the guard whether a rewrite still says what the original said. Silence proves nothing."""

from collections.abc import Collection

from isoline.parsing.record import Parse
from isoline.prose.splitter import split_sentences
from isoline.scoring.meaning import MeaningChange
from isoline.scoring.rater import Rater


def changes_of_meaning(
    rater: Rater, before: str, after: str, terms: Collection[str] = ()
) -> list[MeaningChange]:
    """For any proposer. Each text is prose without markup: one sentence, or a few.

    Each of `terms` that `before` uses must stay. Empty for a language that has no guard.
    """
    guard = rater.guard
    return guard.changes(_parses(rater, before), _parses(rater, after), terms) if guard else []


def _parses(rater: Rater, prose: str) -> list[Parse]:
    """By way of the rater's cache, since a proposer has the same sentences scored."""
    prose = " ".join(prose.split())
    texts = [prose[start:end] for start, end in split_sentences(prose)]
    ratings = rater.rate(texts, persist=False)
    return [Parse.unpack(t, ratings[t].packed_parse) for t in texts if ratings[t].packed_parse]

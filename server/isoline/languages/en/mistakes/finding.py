"""Gathers a sentence's errors from every source, and keeps those that are sure enough."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from isoline.base.packs import SHIPPED
from isoline.languages.en.mistakes import mechanics, rules, splices
from isoline.languages.en.mistakes.mistagging import is_misled
from isoline.languages.en.mistakes.mistake import Kind, Mistake
from isoline.languages.en.mistakes.spelling import mixups, unknown
from isoline.languages.en.mistakes.tagger.marking import NEEDLESS_ARTICLE, mistakes_from
from isoline.languages.en.mistakes.tagger.model import Tagger
from isoline.languages.en.rating.vocabulary import open_vocabulary
from isoline.parsing.record import Parse

# For the tagger's marks. Set on essays and edited prose that the test does not use.
_SURE_ENOUGH = {
    Kind.AGREEMENT: 0.62,
    Kind.VERB_FORM: 0.68,
    Kind.ARTICLE: 0.5,
    Kind.PREPOSITION: 0.72,
    Kind.NUMBER: 0.6,
    Kind.WORD_FORM: 0.6,
    Kind.WORD_CHOICE: 0.8,
    Kind.SPELLING: 0.62,
    Kind.PUNCTUATION: 0.55,
    Kind.RUN_ON: 0.7,
}
_SURE_OF_NEEDLESS_ARTICLE = 0.8
"""Whether "the" belongs there often rests on earlier sentences, which the tagger cannot see."""
_ABOUT_THE_PAST = re.compile(r"(?i)\b(?:yesterday|ago|last|was|were|had|did|went|said|told)\b")
_OPENER = re.compile(r"(?:(?:First|Second|Third|Final|Last)(?:ly)?|However|Then|Also|So|Next)\b")
_LONGEST_TITLE = 8
"""In tokens. Titles and greetings leave words out, and the tagger has seen none."""
_CACHED_SENTENCES = 2_000


class Found(NamedTuple):
    marks: tuple[Mistake, ...]
    """In order, and with no overlaps."""
    doubts: tuple[Mistake, ...]
    """Too unsure to show. They still hold back praise, and add up to a measure of accuracy."""

    def is_clear(self, start: int, end: int, doubt: float = 0.5) -> bool:
        """Whether nothing in or beside a range is marked, or is at least this likely an error."""
        doubted = (mistake for mistake in self.doubts if mistake.probability >= doubt)
        return not any(m.start - 2 < end and start < m.end + 2 for m in (*self.marks, *doubted))


@cache
def _tagger() -> Tagger:
    return Tagger(SHIPPED)


@lru_cache(_CACHED_SENTENCES)
def find_by_rule(parse: Parse) -> Found:
    """Without the tagger, which takes three quarters of the time."""
    vocabulary = open_vocabulary(SHIPPED)
    marks: list[Mistake] = []
    for mistake in (
        *mixups.find_split(parse, vocabulary),
        *unknown.find(parse, vocabulary),
        *unknown.find_accented(parse, vocabulary),
        *rules.find(parse, vocabulary),
        *mechanics.find(parse),
        *splices.find(parse),
        *mixups.find(parse, vocabulary),
    ):
        mistake = _as_shown(mistake, parse.text)
        if not (_touches(mistake, marks) or is_misled(mistake, parse)):
            marks.append(mistake)
    return Found(tuple(sorted(marks, key=lambda mistake: mistake.start)), ())


@lru_cache(_CACHED_SENTENCES)
def find_mistakes(parse: Parse) -> Found:
    if len(parse.tokens) <= _LONGEST_TITLE and not parse.text.endswith((".", "!", "?")):
        return find_by_rule(parse)
    marks, doubts = list(find_by_rule(parse).marks), list[Mistake]()
    guessed = [m for m in mistakes_from(parse, _tagger().weigh(parse)) if not is_misled(m, parse)]
    for mistake in sorted(guessed, key=lambda mistake: -mistake.probability):
        # A wrong word makes its neighbour look wrong too.
        reach = 0 if mistake.kind in (Kind.RUN_ON, Kind.PUNCTUATION) else 2
        if not _touches(mistake := _as_shown(mistake, parse.text), marks, reach):
            least = _SURE_OF_NEEDLESS_ARTICLE if mistake.message in NEEDLESS_ARTICLE else 0
            is_sure = mistake.probability >= max(_SURE_ENOUGH[mistake.kind], least)
            (marks if is_sure else doubts).append(mistake)
    return Found(tuple(sorted(marks, key=lambda mistake: mistake.start)), tuple(doubts))


def _touches(mistake: Mistake, others: Iterable[Mistake], reach: int = 0) -> bool:
    return any(o.start - reach < mistake.end and mistake.start < o.end + reach for o in others)


def _as_shown(mistake: Mistake, text: str) -> Mistake:
    written = text[mistake.start : mistake.end]
    adds_s = mistake.kind == Kind.AGREEMENT and not written.endswith(("s", "re"))
    if adds_s and _ABOUT_THE_PAST.search(text):
        message = "The verb needs -s for the present, or its past form for the past."
        mistake = mistake._replace(kind=Kind.VERB_FORM, correction=None, message=message)
    if mistake.kind == Kind.RUN_ON and _OPENER.match(written):
        mistake = mistake._replace(correction=None)  # The new sentence began before this word.
    mistake = mistake.in_whole_words(text)
    if mistake.correction and mistake.correction.endswith("s's") and not written.endswith("s"):
        # The writer had the ending, but put an apostrophe before it.
        message, correction = "This ending needs no apostrophe.", mistake.correction[:-2]
        return mistake._replace(kind=Kind.PUNCTUATION, correction=correction, message=message)
    return mistake

"""Offers to explain a hard term where it first appears, since no rewrite may replace it."""

from collections.abc import Iterator
from typing import NamedTuple

from isoline.engine.analysis import Sentence
from isoline.engine.findings import Review
from isoline.engine.terms import Use
from isoline.languages.en.terms import gloss_for
from isoline.parsing.record import Parse


class Explanation(NamedTuple):
    title: str
    offset: int
    """Where in the document `text` goes."""
    text: str


def explanations(review: Review, sentence: Sentence) -> Iterator[Explanation]:
    """For the terms of this sentence that are hard, and that the document does not explain."""
    hard = [word.start for word in review.hard_words(sentence)]
    if not hard or not review.terms.is_technical:
        return
    uses = (use for use in review.terms.uses_in(sentence.text) if use.ground == "fixed")
    for key in dict.fromkeys(u.key for u in uses if any(u.start <= at < u.end for at in hard)):
        number, use = review.terms.first_use(key)
        if explanation := _at(review, review.analysis[number], use, number == sentence.number):
            yield explanation


def _at(review: Review, sentence: Sentence, use: Use, is_here: bool) -> Explanation | None:
    if sentence.prose.quoted or not sentence.rating.packed_parse:
        return None
    parse = Parse.unpack(sentence.text, sentence.rating.packed_parse)
    gloss = gloss_for(parse, use.start, use.end, review.terms.fields)
    offset = sentence.source_span(use.start, use.end)[1]
    following = review.analysis.text[offset : offset + 1]
    # Brackets must not land inside a link or emphasis.
    if gloss is None or following.strip() != sentence.text[use.end : use.end + 1].strip():
        return None
    where = "here" if is_here else "at its first use"
    title = f"Explain “{sentence.text[use.start : use.end]}” {where}: “{gloss}”"
    return Explanation(title, offset, f" ({gloss})")

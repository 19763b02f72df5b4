"""Which words and phrases of a sentence the writer may say that their readers know."""

from collections.abc import Iterator

from isoline.base.language_codes import ENGLISH
from isoline.engine.analysis import Sentence
from isoline.engine.findings import Review
from isoline.lsp.live import Span
from isoline.parsing.record import Parse, Token

_MAX_WORDS = 3
_MAX_PHRASE_TOKENS = 6
_IN_TERMS = ("NOUN", "PROPN", "ADJ")


def terms_to_offer(review: Review, sentence: Sentence, span: Span) -> list[str]:
    """For the hard words at the cursor, or else the hardest: phrases first, then the words."""
    hard = review.hard_words(sentence)
    at_cursor = [
        word for word in hard if _touches(sentence.source_span(word.start, word.end), span)
    ]
    words = (at_cursor or hard)[:_MAX_WORDS]
    phrases: list[list[Token]] = []
    if words and sentence.rating.language == ENGLISH:
        parse = Parse.unpack(sentence.text, sentence.rating.packed_parse)
        hard_starts = {word.start for word in hard}
        offered = {word.start for word in words}
        phrases = [_selected(sentence, parse, span), *_noun_phrases(parse, hard_starts)]
        phrases = [p for p in phrases if len(p) > 1 and any(t.start in offered for t in p)]
    written = [sentence.text[p[0].start : p[-1].end].lower() for p in phrases]
    idioms = [phrase.name for phrase in sentence.rating.phrases if phrase.level > review.target]
    return list(dict.fromkeys([*idioms[:_MAX_WORDS], *written, *(word.lemma for word in words)]))


def _touches(first: Span, second: Span) -> bool:
    return first[0] <= second[1] and second[0] <= first[1]


def _selected(sentence: Sentence, parse: Parse, span: Span) -> list[Token]:
    """The words that a short selection covers, whole or in part."""
    inside = (span[0] + 1, span[1] - 1)
    words = (token for token in parse.tokens if token.is_word and span[0] < span[1])
    covered = [t for t in words if _touches(sentence.source_span(t.start, t.end), inside)]
    return covered if len(covered) <= _MAX_PHRASE_TOKENS else []


def _noun_phrases(parse: Parse, hard_starts: set[int]) -> Iterator[list[Token]]:
    """Each noun with the nouns and hard adjectives before it: the last two words, then all."""
    run: list[Token] = []
    for token in (*parse.tokens, None):
        if token and token.pos in _IN_TERMS and (token.pos != "ADJ" or token.start in hard_starts):
            run.append(token)
            continue
        if run and run[-1].pos != "ADJ":
            yield from (run[-2:], run[-_MAX_PHRASE_TOKENS:])
        run = []

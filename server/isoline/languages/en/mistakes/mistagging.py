"""Places where the parser's tags are likely to be wrong, so that no mark should rest on them."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from isoline.languages.en.mistakes.mistake import Kind, Mistake
from isoline.parsing.record import FINITE, Parse, Token

_POINTERS = ("this", "that", "these", "those")


def is_misled(mistake: Mistake, parse: Parse) -> bool:
    if mistake.kind == Kind.RUN_ON:
        places = _its_with_an_apostrophe(parse)
    elif mistake.kind in (Kind.NUMBER, Kind.WORD_FORM):
        places = _verbs_taken_for_nouns(parse)
    else:
        return False
    return any(start < mistake.end and mistake.start < end for start, end in places)


def _verbs_taken_for_nouns(parse: Parse) -> Iterator[tuple[int, int]]:
    """In "This results in delays", a clause would have no verb if "results" were a noun."""
    tokens = parse.tokens
    for index, (pointer, noun) in enumerate(pairwise(tokens)):
        opens = not index or _is_a_joint(tokens[index - 1])
        if opens and pointer.form.lower() in _POINTERS and noun.pos == "NOUN":
            clause = takewhile(lambda token: not _is_a_joint(token), tokens[index + 2 :])
            if not any(token.tag in FINITE for token in clause):
                yield pointer.start, noun.end


def _its_with_an_apostrophe(parse: Parse) -> Iterator[tuple[int, int]]:
    """Before a bare noun, "it's" may be a slip for "its", and then it starts no sentence."""
    tokens = parse.tokens
    for it, ending, noun in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (it.form, ending.form) == ("it", "'s") and noun.pos == "NOUN" and noun.lemma != "time":
            yield it.start, ending.end


def _is_a_joint(token: Token) -> bool:
    return token.pos in ("CCONJ", "SCONJ") or token.tag in (",", ":", "WDT")

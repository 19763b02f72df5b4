"""A sentence as the matchers see it, and a place in it where a pattern fits."""

from collections.abc import Sequence
from typing import NamedTuple

from isoline.languages.en.phrases.base_forms import base_forms
from isoline.parsing.record import Parse, Token

_SPELT_OUT = {"n't": "not", "ca": "can", "wo": "will", "an": "a", "'em": "them"}
POSSESSIVES = frozenset({"my", "your", "his", "her", "its", "our", "their", "whose"})
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")


class Word(NamedTuple):
    form: str
    bases: frozenset[str]
    pos: str
    token: int
    """Its index in the parse."""


class Fit(NamedTuple):
    tokens: tuple[int, ...]
    """The phrase's own tokens, in order, without those in its slots."""
    verb: int | None = None
    object: int | None = None


def spelt_out(form: str) -> str:
    return _SPELT_OUT.get(form, form)


def words_of(parse: Parse) -> list[Word]:
    """Without emoji, quotation marks, or the hyphens of "state-of-the-art"."""
    return [
        Word(spelt_out(form), base_forms(spelt_out(form)), token.pos, index)
        for index, token in enumerate(parse.tokens)
        if (form := token.form.lower()) not in ("", '"') and not is_hyphen(parse, index)
    ]


def is_hyphen(parse: Parse, index: int) -> bool:
    tokens = parse.tokens
    return (
        0 < index < len(tokens)
        and tokens[index].form == "-"
        and tokens[index - 1].end == tokens[index].start
    )


def dependent(parse: Parse, head: int, *relations: str) -> int | None:
    return next((i for i in parse.children[head] if parse.tokens[i].relation in relations), None)


def is_passive(parse: Parse, verb: int) -> bool:
    token = parse.tokens[verb]
    if dependent(parse, verb, "aux:pass", "nsubj:pass") is not None:
        return token.tag in ("VBN", "VBD")
    if token.tag != "VBN" or dependent(parse, verb, "aux", "nsubj", "obj") is not None:
        return False
    return token.relation != "conj" or is_passive(parse, token.head)


def noun_phrase_head(parse: Parse, words: Sequence[Word]) -> int | None:
    """The head, if the words are one noun phrase with no clause or punctuation in it."""
    first, last = words[0].token, words[-1].token
    heads = [w for w in words if not first <= parse.tokens[w.token].head <= last]
    if words[0].pos == "ADP" or any(_breaks_phrase(parse.tokens[word.token]) for word in words):
        return None
    # A parser that does not know the idiom often hangs a short object on the word after it.
    is_simple = all(word.pos in ("DET", "ADJ") or word.form in POSSESSIVES for word in words[:-1])
    if is_simple and words[-1].pos in _NOMINAL:
        return last
    if len(heads) != 1:
        return None
    is_nominal = heads[0].pos in _NOMINAL or heads[0].form in ("this", "that", "all", "some")
    return heads[0].token if is_nominal else None


def _breaks_phrase(token: Token) -> bool:
    is_clause = token.pos == "VERB" and token.relation not in ("amod", "compound")
    return is_clause or token.pos in ("PUNCT", "AUX", "SCONJ")


def noun_after(parse: Parse, index: int) -> int | None:
    """The head of the noun phrase that begins straight after a token."""
    tokens, head = parse.tokens, index + 1
    while head < len(tokens) and tokens[head].form in ("", '"'):
        head += 1
    if head >= len(tokens):
        return None
    inside = ("det", "det:predet", "amod", "compound", "nummod", "nmod:poss", "advmod")
    while tokens[head].relation in inside and tokens[head].head > head:
        head = tokens[head].head
    if tokens[head].pos in _NOMINAL or tokens[head].pos == "DET":
        return head
    return index + 1 if tokens[index + 1].pos == "DET" else None

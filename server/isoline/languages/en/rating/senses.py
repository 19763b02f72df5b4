"""Picks out the senses of common words that are harder, or easier, than the word's usual one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from isoline.parsing.record import Parse

_OBJECTS = frozenset({"obj", "nsubj:pass"})
_BEFORE_A_NOUN = frozenset({"det", "amod", "nmod:poss", "nummod"})
_BEFORE_A_VERB = frozenset({"nsubj", "nsubj:pass", "aux", "mark"})


class Sense(NamedTuple):
    pos: str
    difficulty: float
    meaning: str
    cues: Mapping[str, Sequence[str]]
    """For each place near the word, the words of which one must stand there. With no cues, the
    part of speech alone tells the sense."""


def sense_of(parse: Parse, index: int, senses: Sequence[Sense]) -> Sense | None:
    """The first of a word's senses that fits the token at `index`."""
    for sense in senses:
        if sense.pos == parse.tokens[index].pos and _fits(parse, index, sense):
            return sense
    return None


def _fits(parse: Parse, index: int, sense: Sense) -> bool:
    if not sense.cues:
        return _is_used_as_tagged(parse, index)
    return all(
        any(word in wanted for word in _words_at(place, parse, index))
        for place, wanted in sense.cues.items()
    )


def _is_used_as_tagged(parse: Parse, index: int) -> bool:
    """Tags are least sure on just these words, so the tree must agree."""
    token = parse.tokens[index]
    relations = {parse.tokens[child].relation for child in parse.children[index]}
    match token.pos:
        case "VERB":
            return bool(relations & _OBJECTS and relations & _BEFORE_A_VERB)
        case "NOUN":
            return bool(relations & _BEFORE_A_NOUN) and token.relation != "compound"
        case "ADJ":
            return token.relation == "amod" or "cop" in relations
    return True


def _words_at(place: str, parse: Parse, index: int) -> Iterator[str]:
    tokens, token = parse.tokens, parse.tokens[index]
    dependents = [tokens[child] for child in parse.children[index]]
    match place:
        case "object":
            yield from (other.lemma for other in dependents if other.relation in _OBJECTS)
            if token.relation.startswith("acl"):  # "The problem that we addressed"
                yield tokens[token.head].lemma
        case "subject":
            yield from (other.lemma for other in dependents if other.relation == "nsubj")
        case "head":
            yield tokens[token.head].lemma
        case "with":
            yield from (other.lemma for other in (tokens[token.head], *dependents))
        case "next":
            yield from (other.form.lower() for other in tokens[index + 1 : index + 2])
        case "previous":
            yield from (other.form.lower() for other in tokens[max(index - 1, 0) : index])
        case "form":
            yield token.form.lower()
        case "relation":
            yield token.relation
        case _:
            raise ValueError(f"{place!r} is not a place that a sense's cue can name")

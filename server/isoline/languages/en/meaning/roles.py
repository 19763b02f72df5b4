"""Who does what to whom."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from isoline.languages.en.meaning.passage import Passage, Word, quote
from isoline.languages.en.meaning.word_lists import PERSONS, RECEIVING
from isoline.scoring.meaning import MeaningChange

_DOER, _OBJECT = "doer", "object"
_ALIKE = {"into": "to", "onto": "to", "towards": "to", "toward": "to"}
_MUTUAL = frozenset({"be", "meet", "marry", "equal", "match", "resemble", "join", "mix", "combine"})


class Part(NamedTuple):
    """The part that a noun or pronoun plays."""

    word: Word
    role: str
    verb: Word


def changes(old: Passage, new: Passage) -> Iterator[MeaningChange]:
    olds, news = list(_parts(old)), list(_parts(new))
    found = next(_swapped(olds, news), None) or next(_other_person(olds, news), None)
    if found:
        before, after = map(quote, found)
        message = f"the roles changed: “{before}” became “{after}”"
        yield MeaningChange("roles", before, after, message)


def _parts(passage: Passage) -> Iterator[Part]:
    for word in passage.words:
        is_person = word.form in PERSONS and word.relation != "nmod:poss"
        if (word.pos in ("NOUN", "PROPN") or is_person) and (role := _role(word)):
            verb = word.predicate if word is not word.predicate or not word.head else word.head
            yield Part(word, role, verb)
            # "The old key" and "the new key" differ only in the word before.
            for modifier in word.dependents("amod", "compound", "flat"):
                yield Part(modifier, role, verb)


def _role(word: Word) -> str:
    # Read from the row, because the tree often loses a preposition in a long noun phrase.
    words = word.passage.words
    for earlier in reversed(words[max(word.index - 3, 0) : word.index]):
        if earlier.form in ("from", "to") and earlier.pos == "ADP":
            return earlier.form
        if earlier.pos not in ("DET", "ADJ", "NOUN") and earlier.relation != "nmod:poss":
            break
    if cases := [case for case in word.dependents("case") if case.index < word.index]:
        is_doer = cases[0].form == "by" and word.head is not None and word.head.token.tag == "VBN"
        return _DOER if is_doer else _ALIKE.get(cases[-1].form, cases[-1].form)
    if word.relation.startswith("nsubj") and word.head:
        if word.head.dependents("cop"):
            return "subject"
        is_passive = word.relation == "nsubj:pass" or word.head.dependents("aux:pass")
        return _OBJECT if is_passive else _DOER
    return {"obj": _OBJECT, "iobj": "to"}.get(word.relation, "")


def _now(part: Part, news: list[Part]) -> list[Part]:
    return [other for other in news if other.word in part.word.twins]


def _swapped(olds: list[Part], news: list[Part]) -> Iterator[tuple[list[Word], list[Word]]]:
    moved = [
        (part, now)
        for part in olds
        if (found := _now(part, news)) and all(other.role != part.role for other in found)
        for now in found
    ]
    for (one, one_now), (other, other_now) in combinations(moved, 2):
        is_two = one.word is not other.word and one_now.word is not other_now.word
        if is_two and one.role != other.role and _have_traded(one, other, one_now, other_now):
            yield [one.word, other.word], [one_now.word, other_now.word]


def _have_traded(one: Part, other: Part, one_now: Part, other_now: Part) -> bool:
    roles, roles_now = {one.role, other.role}, {one_now.role, other_now.role}
    if roles == roles_now == {"from", "to"}:
        return one.word.sentence == other.word.sentence
    verb, verb_now = one.verb, one_now.verb
    if other.verb is not verb or other_now.verb is not verb_now:
        return False
    is_synonym = verb_now in verb.twins and not verb.is_guess
    is_converse = _are_converse(verb, verb_now)
    if is_converse or verb.opposite or verb.base in _MUTUAL:
        return False
    if roles == roles_now:
        is_reworded = roles <= {_DOER, _OBJECT, "to"} and not verb.twins and not verb_now.twins
        return verb_now in verb.twins or _DOER not in roles or is_reworded
    # The parser often takes the one who is given something for the thing that is given.
    has_new_doer = _DOER in roles & roles_now and roles | roles_now <= {_DOER, _OBJECT, "to"}
    return has_new_doer and is_synonym


def _are_converse(verb: Word, other: Word) -> bool:
    return (verb.base in RECEIVING) != (other.base in RECEIVING)


def _other_person(olds: list[Part], news: list[Part]) -> Iterator[tuple[list[Word], list[Word]]]:
    """What "we" did, "you" now do."""
    for part in olds:
        if part.word.beside(-1) == "had":
            continue  # In "had you asked", the parser may give "you" to the verb before.
        if part.role == _DOER and part.word.form in PERSONS and not part.verb.is_guess:
            doers = [o for o in news if o.role == _DOER and o.verb in part.verb.twins]
            persons = {PERSONS.get(other.word.form) for other in doers}
            if doers and persons.isdisjoint({None, PERSONS[part.word.form]}):
                now = doers[0]
                if not _are_converse(part.verb, now.verb):
                    yield [part.word, part.verb], [now.word, now.verb]

"""Finds the clauses that could stand as sentences.

Tags and short dependencies are far more often right than long ones. So the main verb is found by
counting, as the first finite verb that no subordinator claims, and the tree only confirms it.
"""

from typing import NamedTuple

from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import (
    ALSO_PREPOSITIONS,
    RELATIVES,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
)

_MIN_WORDS = 4
_SUBJECT_RELATIONS = ("nsubj", "nsubj:pass", "nsubj:outer", "csubj", "expl")
_MODIFIER_TAGS = ("DT", "PDT", "JJ", "NN", "PRP$", "POS", "CD", "HYPH", "$")


class Clause(NamedTuple):
    subject: int
    verb: int
    """The finite verb, which is the first auxiliary if there is one."""


def clause_in(sentence: Sentence, span: range) -> Clause | None:
    """The main clause of a span that is a whole statement, with a subject before its verb."""
    if sentence.count_words(span) < _MIN_WORDS or sentence.word(span.start) in (",", ":", "("):
        return None
    if _ends_in_mid_clause(sentence, span) or (
        sentence.tag(span.start) == "IN" and sentence.words[span.start] == "that"
    ):
        return None
    subjects: list[int] = []
    n_verbs_owed = 0
    for index in filter(sentence.is_open, span):
        if sentence.words[index] in (";", ":"):
            return None
        if opens_clause(sentence, index):
            n_verbs_owed += 1
        elif not sentence.is_finite(index):
            if not n_verbs_owed and sentence.tokens[index].relation in _SUBJECT_RELATIONS:
                subjects.append(index)
        elif n_verbs_owed:
            n_verbs_owed -= 1
        elif not (
            is_conjoined(sentence, index) and sentence.finite_verbs(range(span.start, index))
        ):
            clause = Clause(subjects[0], index) if len(subjects) == 1 else None
            return clause if clause and _is_sound(sentence, clause, span) else None
    return None


def is_command(sentence: Sentence, span: range) -> bool:
    start = span.start + (sentence.word(span.start) == "please")
    return sentence.tag(start) == "VB" and not sentence.finite_verbs(span)


def opens_clause(sentence: Sentence, index: int) -> bool:
    token, word = sentence.tokens[index], sentence.words[index]
    if word in ALSO_PREPOSITIONS:
        return token.relation == "mark" and sentence.tag(index + 1) != "VBG"
    if word == "that":
        return token.tag != "DT"
    return word in SUBORDINATORS and sentence.word(index + 1) not in ("of", "to")


def opens_relative(sentence: Sentence, index: int) -> bool:
    """Whether this is the subject of a relative clause, as in "a plan that works"."""
    return sentence.words[index] in RELATIVES and sentence.is_finite(
        sentence.after_adverb(index + 1)
    )


def has_open_series(sentence: Sentence, span: range) -> bool:
    """Whether the span ends in a series that still awaits its "and" or "or"."""
    commas = sentence.find((",",), span)
    return bool(commas) and not sentence.find(("and", "or"), range(commas[-1], span.stop))


def is_conjoined(sentence: Sentence, verb: int) -> bool:
    return sentence.tag(verb - 1 - (sentence.tag(verb - 1) == "RB")) == "CC"


def main_verb(sentence: Sentence, verb: int) -> int:
    """The last verb of the group that a finite verb starts: "left" in "has just left"."""
    while sentence.tokens[verb].pos == "AUX":
        following = sentence.after_adverb(verb + 1)
        if not sentence.tag(following).startswith("VB"):
            break
        verb = following
    return verb


def phrase_start(sentence: Sentence, noun: int) -> int:
    """Where the determiners and modifiers before a noun begin."""
    start = noun
    while start > 0 and sentence.tag(start) not in ("DT", "PRP$", "PRP"):
        token = sentence.tokens[start - 1]
        is_modifier = token.tag.startswith(_MODIFIER_TAGS) or token.tag in ("VBN", "VBG", "RBS")
        if not (is_modifier and start - 1 <= token.head <= noun) and token.tag != "POS":
            break
        start -= 1
    return start


def is_plural(sentence: Sentence, noun: int) -> bool:
    return (
        sentence.tag(noun) in ("NNS", "NNPS")
        or sentence.word(noun) in ("we", "they", "us", "them", "these", "those", "you")
        or bool(sentence.dependents(noun, "conj"))
    )


def wants_plural(sentence: Sentence, verb: int) -> bool | None:
    """The number that a verb's form shows, if it shows one."""
    if sentence.tag(verb) == "VBP" or sentence.word(verb) == "were":
        return True
    return False if sentence.tag(verb) == "VBZ" or sentence.word(verb) == "was" else None


def _ends_in_mid_clause(sentence: Sentence, span: range) -> bool:
    """Whether a clause opens after the last verb, as in "it fails because the effect"."""
    last = max(sentence.finite_verbs(span), default=span.start)
    after = filter(sentence.is_open, range(last + 1, span.stop))
    return any(opens_clause(sentence, index) for index in after)


def _is_sound(sentence: Sentence, clause: Clause, span: range) -> bool:
    # "The toll it took" is a noun phrase.
    follows_noun = clause.subject > span.start and sentence.tag(clause.subject - 1).startswith("NN")
    if follows_noun and sentence.tag(clause.subject) == "PRP" and sentence.tag(span.start) == "DT":
        return False
    # In "to make sure it remains", the clause belongs to the verb before it.
    opening = range(
        max([span.start, *sentence.pauses(range(span.start, clause.subject))]), clause.subject
    )
    start = phrase_start(sentence, clause.subject)
    if any(sentence.tag(i) in ("VB", "VBG") for i in opening if i < start and sentence.is_open(i)):
        return False
    if start > span.start and sentence.tag(start - 1) == "IN":  # It is a preposition's noun.
        return False
    # In "two maps, each drawn from memory", the verb is a participle.
    tags = sentence.tag(clause.verb), sentence.tag(clause.verb + 1)
    if sentence.words[clause.subject] in ("each", "both", "all") and tags == ("VBD", "IN"):
        return False
    breaks_off = clause.verb == span[-1] and sentence.tokens[clause.verb].pos == "AUX"
    return not breaks_off and _agrees(sentence, clause.subject, clause.verb)


def _agrees(sentence: Sentence, subject: int, verb: int) -> bool:
    """A subject that disagrees with its verb is a sign of a wrong parse."""
    if sentence.tag(subject) == "PRP":
        return sentence.words[subject] in SUBJECT_PRONOUNS
    if sentence.tag(subject) not in ("NN", "NNS") or sentence.word(subject + 1) == "of":
        return True
    return wants_plural(sentence, verb) in (None, is_plural(sentence, subject))

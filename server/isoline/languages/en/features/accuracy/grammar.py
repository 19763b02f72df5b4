"""Agreement, verb forms and noun phrases, judged from the parse."""

import re
from collections.abc import Iterator
from itertools import pairwise

from isoline.base.wording import word_set
from isoline.parsing.record import Parse, Token

_SINGULAR_PRONOUNS = word_set(
    "he she it this everyone everybody everything someone somebody something nobody nothing"
)
_PLURAL_PRONOUNS = frozenset({"you", "we", "they", "these", "those"})
# "A lot of people are", "the team have", "the news is".
_EITHER_NUMBER = word_set(
    "lot number majority half rest couple percent part variety range kind type group team family "
    "staff police government class data media news series species means mathematics physics "
    "politics economics sheep fish youth hours minutes days weeks years dollars"
)
_PLURAL_DETERMINERS = frozenset({"these", "those", "many", "several", "various", "few"})
_SINGULAR_DETERMINERS = frozenset({"a", "an", "this", "every", "each", "another", "much"})
_PREPOSITIONS = frozenset({"about", "at", "by", "for", "from", "in", "of", "with", "without"})
_NEEDS_TO = frozenset({"want", "need", "decide", "try", "like", "prefer", "hope", "learn"})
_AUXILIARIES = ("aux", "aux:pass", "cop")
_SUBJECTS = ("nsubj", "nsubj:pass")
_MAX_GAP = 20
"""Between words more characters apart, a wrong parse is likelier than a wrong form."""
_WRONG_ARTICLE = re.compile(
    r"\b(?:a (?!one|once|eu|and\b|or\b|is\b)[aeio][a-z]+|an [bcdfgjklmnpqrstvwy][a-z]{2,})"
)


def kinds_of_error(parse: Parse) -> Iterator[str]:
    """One for each error."""
    for index, head in enumerate(parse.tokens):
        if not parse.children[index]:
            continue
        children = [parse.tokens[child] for child in parse.children[index]]
        verbs = [child for child in children if child.relation in _AUXILIARIES]
        verbs += [head] * head.tag.startswith("VB")
        if verbs:
            yield from _agreement(parse, index, verbs[0])
            yield from _verb_forms(parse.tokens[head.head], head, children, verbs)
        yield from _noun_phrase(head, children)
    for _ in _WRONG_ARTICLE.finditer(parse.text):
        yield "noun_phrase"


def _agreement(parse: Parse, index: int, verb: Token) -> Iterator[str]:
    tokens = parse.tokens
    subjects = [child for child in parse.children[index] if tokens[child].relation in _SUBJECTS]
    if len(subjects) != 1:
        return
    subject, form = tokens[subjects[0]], verb.text.lower()
    relations = {tokens[child].relation for child in parse.children[subjects[0]]}
    word = subject.text.lower()
    if "conj" in relations or word in _EITHER_NUMBER or not _is_near(subject, verb):
        return
    if word == "i":
        disagrees = verb.tag == "VBZ" or form == "are"
    elif word in _PLURAL_PRONOUNS or subject.tag == "NNS":
        disagrees = verb.tag == "VBZ" or form == "was"
    else:
        is_singular = word in _SINGULAR_PRONOUNS or subject.tag == "NN"
        is_plain = verb.tag == "VBP" or (verb.tag == "VB" and tokens[index].relation == "root")
        disagrees = is_singular and is_plain and _is_plain_form(verb)
    if disagrees:
        yield "agreement"


def _is_near(first: Token, second: Token) -> bool:
    return 0 <= second.start - first.end <= _MAX_GAP


def _is_plain_form(verb: Token) -> bool:
    """Verbs such as "put" are spelt the same in the past."""
    return verb.text.lower() not in ("put", "cut", "let", "set", "read", "hit", "cost", "hurt")


def _verb_forms(
    governor: Token, head: Token, children: list[Token], verbs: list[Token]
) -> Iterator[str]:
    for auxiliary, verb in pairwise(verbs):
        if _is_near(auxiliary, verb) and not _may_follow(auxiliary, verb):
            yield "verb_form"
    first = verbs[0]
    marks = [child for child in children if child.relation == "mark"]
    subjects = [child for child in children if child.relation in _SUBJECTS]
    if marks and marks[-1].end + 1 == first.start:
        mark = marks[-1].text.lower()
        if (mark == "to" and first.tag in ("VBZ", "VBD") and not _is_base(first)) or (
            mark in _PREPOSITIONS and first.tag in ("VB", "VBP") and _is_base(first)
        ):
            yield "verb_form"
    elif head.relation == "xcomp" and governor.lemma in _NEEDS_TO and first.tag == "VB":
        if not marks and governor.end + 1 == first.start:
            yield "verb_form"
    elif first.tag == "VBG" and head.relation in ("root", "ccomp") and subjects:
        subject = subjects[0]
        if subject.tag == "PRP" and subject.end + 1 == first.start:
            yield "verb_form"


def _may_follow(auxiliary: Token, verb: Token) -> bool:
    if auxiliary.tag == "MD" or auxiliary.lemma == "do":
        return _is_base(verb) or verb.tag in ("VB", "VBP")
    if auxiliary.relation == "cop":  # "The aim is to win."
        return True
    if auxiliary.lemma in ("be", "have") and auxiliary.end + 1 == verb.start:
        return verb.tag not in ("VB", "VBP", "VBZ") or not _is_plain_form(verb)
    return True


def _is_base(verb: Token) -> bool:
    return verb.text.lower() == verb.lemma


def _noun_phrase(head: Token, children: list[Token]) -> Iterator[str]:
    relations = {child.relation for child in children}
    for child in children:
        word = child.text.lower()
        if child.end + 1 != head.start or head.text.lower() in _EITHER_NUMBER:
            continue
        if child.relation in ("det", "amod") and "conj" not in relations:
            if (word in _SINGULAR_DETERMINERS and head.tag == "NNS") or (
                word in _PLURAL_DETERMINERS and head.tag == "NN"
            ):
                yield "noun_phrase"
        elif word in ("more", "most") and head.tag in ("JJR", "JJS"):
            yield "noun_phrase"

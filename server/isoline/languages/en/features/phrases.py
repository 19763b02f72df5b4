"""Phrase counts and lengths (Vajjala and Meurers 2014), read from dependency subtrees."""

from collections import Counter
from collections.abc import Iterator

from isoline.features.counts import Tally
from isoline.features.formulas import Definition, ratio
from isoline.features.syntactic import heads_noun_phrase, verb_phrase_heads
from isoline.parsing.record import Parse

# Dependents that UD gives to a phrase's head, though they stand outside the phrase.
_LINKS = frozenset({"cc", "mark", "parataxis"})
_SUBJECTS = frozenset({"nsubj", "csubj", "expl"})
_CLAUSE_PARTS = _LINKS | _SUBJECTS | {"advcl", "aux", "cop"}


def tally(parse: Parse) -> Tally:
    totals = Counter(sentences=int(any(token.is_word for token in parse.tokens)))
    predicates = set(verb_phrase_heads(parse))
    for index, token in enumerate(parse.tokens):
        if token.is_word:
            for kind, words in _phrases_headed_by(parse, index, index in predicates):
                totals.update({kind: 1, f"{kind}_words": words, "phrases": 1})
    return Tally(totals)


def _phrases_headed_by(parse: Parse, index: int, is_predicate: bool) -> Iterator[tuple[str, int]]:
    """The kind and length of each. A noun may head its own phrase and a prepositional one."""
    token = parse.tokens[index]
    children = [parse.tokens[child] for child in parse.children[index]]
    if heads_noun_phrase(token):
        yield "noun", _length(parse, index, _CLAUSE_PARTS | {"case"})
    if any(child.relation == "case" and child.tag != "POS" for child in children):
        yield "prepositional", _length(parse, index, _CLAUSE_PARTS)
    if is_predicate:
        is_subjectless = not any(_universal(child.relation) in _SUBJECTS for child in children)
        yield "verb", _length(parse, index, _LINKS | _SUBJECTS)
        if token.relation == "acl" and token.tag in ("VBG", "VBN") and is_subjectless:
            yield "reduced_relative", _length(parse, index, _LINKS)
        elif _universal(token.relation) in ("acl", "advcl", "ccomp", "csubj"):
            yield "subordinate", _length(parse, index, frozenset())
    if token.pos == "ADJ" and (token.relation != "amod" or children):
        yield "adjective", _length(parse, index, _CLAUSE_PARTS)
    if token.tag.startswith("W"):
        yield "wh", _length(parse, index, _CLAUSE_PARTS)
    elif token.pos == "ADV" and parse.tokens[token.head].pos not in ("ADJ", "ADV"):
        yield "adverb", _length(parse, index, _CLAUSE_PARTS)


def _length(parse: Parse, index: int, outside: frozenset[str]) -> int:
    """Words in the subtree, less the head's dependents that are `outside` the phrase."""
    tokens = parse.tokens
    inside = (c for c in parse.children[index] if _universal(tokens[c].relation) not in outside)
    return 1 + sum(tokens[below].is_word for child in inside for below in parse.subtree(child))


def _universal(relation: str) -> str:
    return relation.partition(":")[0]


def _per_sentence(label: str, kind: str) -> Definition:
    return ratio(f"{label} per sentence", kind, "sentences")


DEFINITIONS = {
    "phrases_per_sentence": _per_sentence("phrases", "phrases"),
    "noun_phrases_per_sentence": _per_sentence("noun phrases", "noun"),
    "verb_phrases_per_sentence": _per_sentence("verb phrases", "verb"),
    "prepositional_phrases_per_sentence": _per_sentence("prepositional phrases", "prepositional"),
    "adjective_phrases_per_sentence": _per_sentence("adjective phrases", "adjective"),
    "adverb_phrases_per_sentence": _per_sentence("adverb phrases", "adverb"),
    "wh_phrases_per_sentence": _per_sentence("wh- phrases", "wh"),
    "subordinate_clauses_per_sentence": _per_sentence("subordinate clauses", "subordinate"),
    "reduced_relatives_per_sentence": _per_sentence("reduced relative clauses", "reduced_relative"),
    "words_per_noun_phrase": ratio("words per noun phrase", "noun_words", "noun"),
    "words_per_verb_phrase": ratio("words per verb phrase", "verb_words", "verb"),
    "words_per_prepositional_phrase": ratio(
        "words per prepositional phrase", "prepositional_words", "prepositional"
    ),
}

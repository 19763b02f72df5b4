"""The production units of Lu (2010), read from Universal Dependencies.

Lu defines them as patterns over constituency trees. Each rule here finds the word that would head
the constituent which his pattern matches.
"""

from collections.abc import Mapping

from isoline.features.counts import Tally
from isoline.features.formulas import ratio
from isoline.parsing.record import FINITE, Parse, Token

_VERB_TAGS = FINITE | {"VB", "VBG", "VBN"}
_AUXILIARIES = frozenset({"aux", "aux:pass", "cop"})
_SUBJECTS = frozenset({"nsubj", "nsubj:pass", "csubj", "csubj:pass", "expl"})
_OUTER_SUBJECTS = frozenset({"nsubj:outer", "csubj:outer"})
_PARALLEL = frozenset({"conj", "parataxis", "reparandum"})
_FRAGMENT_SIGNS = _SUBJECTS | {"case", "cc", "discourse", "vocative"}
_SUBORDINATE = frozenset(
    {"acl", "acl:relcl", "advcl", "advcl:relcl", "ccomp", "csubj", "csubj:pass", "csubj:outer"}
)
_NOT_PREDICATES = _AUXILIARIES | {"amod", "case", "compound", "fixed", "flat", "mark"}
_NOUNS = frozenset({"NOUN", "PROPN", "PRON", "NUM"})
_PREMODIFIERS = frozenset({"amod", "compound", "nmod:desc", "nmod:poss", "nummod"})
_POSTMODIFIERS = frozenset({"acl", "acl:relcl", "amod", "appos", "nmod", "nmod:unmarked"})
_INSIDE_NOUN_PHRASE = frozenset({"appos", "compound", "flat", "nmod:desc", "nmod:poss", "nummod"})


def count(parse: Parse) -> Mapping[str, int]:
    """The units alone, which are cheap enough to count on every keystroke."""
    words = sum([token.is_word for token in parse.tokens])
    return {
        "sentences": int(words > 0),
        "words": words,
        **_count_clauses(parse),
        "complex_nominals": _count_complex_nominals(parse),
        "coordinate_phrases": sum(
            _heads_coordinate_phrase(parse, index)
            for index in {token.head for token in parse.tokens if token.relation == "conj"}
        ),
    }


def tally(parse: Parse) -> Tally:
    return Tally({**count(parse), **_count_modifiers(parse)})


def _count_clauses(parse: Parse) -> dict[str, int]:
    predicates = verb_phrase_heads(parse)
    clauses = [index for index in predicates if _is_finite(parse, index)]
    dependent = [index for index in clauses if _is_dependent(parse, index)]
    t_units = {index for index in predicates if _heads_t_unit(parse, index)}
    complex_t_units = {
        next((above for above in parse.ancestors(index) if above in t_units), None)
        for index in dependent
    }
    # In "The reason is that he left", "left" heads both the outer clause and the inner one.
    doubled = {token.head for token in parse.tokens if token.relation in _OUTER_SUBJECTS}
    inner = {
        index for index in doubled.intersection(clauses) if _has_child(parse, index, _SUBJECTS)
    }
    complex_t_units |= inner & t_units
    fragments = int(not t_units and (bool(clauses) or _is_fragment(parse)))
    return {
        "verb_phrases": len(predicates) + len(doubled),
        "clauses": len(clauses) + len(inner) or fragments,
        "t_units": len(t_units) or fragments,
        "dependent_clauses": len(dependent) + len(inner),
        "complex_t_units": len(complex_t_units - {None}) if t_units else int(bool(dependent)),
    }


def _count_complex_nominals(parse: Parse) -> int:
    found = 0
    for index, token in enumerate(parse.tokens):
        if token.relation in _SUBORDINATE:
            found += _is_nominal_clause(parse, index)
        if parse.children[index] and token.relation != "conj" and heads_noun_phrase(token):
            found += _is_modified(parse, index)
    return found


def _count_modifiers(parse: Parse) -> dict[str, int]:
    tokens = parse.tokens
    heads = [index for index, token in enumerate(tokens) if heads_noun_phrase(token)]
    totals = {"noun_phrases": len(heads), "premodifier_words": 0, "postmodifier_words": 0}
    for head in heads:
        for child in parse.children[head]:
            if tokens[child].relation in (_PREMODIFIERS if child < head else _POSTMODIFIERS):
                words = sum(tokens[below].is_word for below in parse.subtree(child))
                totals["premodifier_words" if child < head else "postmodifier_words"] += words
    return totals


def heads_noun_phrase(token: Token) -> bool:
    return token.pos in _NOUNS and token.relation not in _INSIDE_NOUN_PHRASE


def verb_phrase_heads(parse: Parse) -> list[int]:
    """Verbs that share a subject make one verb phrase, which the first of them heads."""
    with_auxiliary = {token.head for token in parse.tokens if token.relation in _AUXILIARIES}
    return [
        index
        for index, token in enumerate(parse.tokens)
        if (token.tag in _VERB_TAGS or index in with_auxiliary)
        and _is_predicate(parse, index)
        and (token.relation != "conj" or _has_child(parse, index, _SUBJECTS))
    ]


def _is_predicate(parse: Parse, index: int) -> bool:
    token = parse.tokens[index]
    if token.tag in _VERB_TAGS:
        return token.relation not in _NOT_PREDICATES
    return _has_child(parse, index, _AUXILIARIES)


def _has_child(parse: Parse, index: int, relations: frozenset[str]) -> bool:
    return not relations.isdisjoint([parse.tokens[c].relation for c in parse.children[index]])


def _is_finite(parse: Parse, index: int) -> bool:
    tokens = parse.tokens
    token = tokens[index]
    is_imperative = token.relation == "root" and token.tag == "VB"
    return (
        is_imperative
        or token.tag in FINITE
        or any(
            tokens[child].relation in _AUXILIARIES and tokens[child].tag in FINITE
            for child in parse.children[index]
        )
    )


def _is_dependent(parse: Parse, index: int) -> bool:
    tokens = parse.tokens
    token = tokens[index]
    if token.relation == "conj":
        return tokens[token.head].relation in _SUBORDINATE and _is_introduced(parse, index)
    if token.relation == "ccomp":
        return not _is_quoted(parse, index)
    return token.relation in _SUBORDINATE


def _is_introduced(parse: Parse, index: int) -> bool:
    children = (parse.tokens[child] for child in parse.children[index])
    return any(child.relation == "mark" or child.tag.startswith("W") for child in children)


def _is_quoted(parse: Parse, index: int) -> bool:
    """Direct speech, which either precedes its verb or is set off by punctuation."""
    head = parse.tokens[index].head
    if index < head:
        return True
    return not _is_introduced(parse, index) and any(
        token.text in ',:"' for token in parse.tokens[head + 1 : head + 3]
    )


def _heads_t_unit(parse: Parse, index: int) -> bool:
    tokens = parse.tokens
    while tokens[index].relation in _PARALLEL and tokens[index].head != index:
        index = tokens[index].head
    return tokens[index].head == index


def _is_fragment(parse: Parse) -> bool:
    """Lu counts a verbless utterance as a clause and a T-unit, but not a heading or a filler."""
    return any(
        token.head == index and token.pos != "INTJ" and _has_child(parse, index, _FRAGMENT_SIGNS)
        for index, token in enumerate(parse.tokens)
    )


def _heads_coordinate_phrase(parse: Parse, index: int) -> bool:
    tokens = parse.tokens
    for conjunct in parse.children[index]:
        if tokens[conjunct].relation != "conj":
            continue
        relations = {tokens[child].relation for child in parse.children[conjunct]}
        # A conjunct with a subject is a clause, and one with a preposition is not Lu's kind.
        if "cc" in relations and "case" not in relations and relations.isdisjoint(_SUBJECTS):
            return True
    return False


def _is_modified(parse: Parse, index: int) -> bool:
    tokens = parse.tokens
    for child in parse.children[index]:
        relation, tag = tokens[child].relation, tokens[child].tag
        if relation in ("nmod", "acl", "acl:relcl", "appos"):
            return True
        if relation == "amod" and tag in ("JJ", "VBG"):
            return True
        if relation == "nmod:poss" and tag not in ("PRP$", "WP$"):
            return True
        is_same_phrase = relation == "compound" or (
            relation == "conj" and not _is_predicate(parse, child)
        )
        if is_same_phrase and _has_child(parse, child, _POSTMODIFIERS):
            return True
    return False


def _is_nominal_clause(parse: Parse, index: int) -> bool:
    token = parse.tokens[index]
    if token.relation == "ccomp":
        return not _is_quoted(parse, index)
    return token.relation.startswith("csubj") and (index < token.head or _is_finite(parse, index))


DEFINITIONS = {
    "words_per_sentence": ratio("words per sentence", "words", "sentences"),
    "words_per_clause": ratio("words per clause", "words", "clauses"),
    "words_per_t_unit": ratio("words per T-unit", "words", "t_units"),
    "clauses_per_sentence": ratio("clauses per sentence", "clauses", "sentences"),
    "clauses_per_t_unit": ratio("clauses per T-unit", "clauses", "t_units"),
    "t_units_per_sentence": ratio("T-units per sentence", "t_units", "sentences"),
    "complex_t_units_per_t_unit": ratio("complex T-units per T-unit", "complex_t_units", "t_units"),
    "dependent_clauses_per_clause": ratio(
        "dependent clauses per clause", "dependent_clauses", "clauses"
    ),
    "dependent_clauses_per_t_unit": ratio(
        "dependent clauses per T-unit", "dependent_clauses", "t_units"
    ),
    "coordinate_phrases_per_clause": ratio(
        "coordinate phrases per clause", "coordinate_phrases", "clauses"
    ),
    "coordinate_phrases_per_t_unit": ratio(
        "coordinate phrases per T-unit", "coordinate_phrases", "t_units"
    ),
    "complex_nominals_per_clause": ratio(
        "complex noun phrases per clause", "complex_nominals", "clauses"
    ),
    "complex_nominals_per_t_unit": ratio(
        "complex noun phrases per T-unit", "complex_nominals", "t_units"
    ),
    "verb_phrases_per_t_unit": ratio("verb phrases per T-unit", "verb_phrases", "t_units"),
    "premodifier_words_per_noun_phrase": ratio(
        "words before a noun", "premodifier_words", "noun_phrases"
    ),
    "postmodifier_words_per_noun_phrase": ratio(
        "words after a noun", "postmodifier_words", "noun_phrases"
    ),
}

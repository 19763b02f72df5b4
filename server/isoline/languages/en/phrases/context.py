"""Tests whether a sentence gives a phrase the context that one of its senses needs."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial

from isoline.languages.en.phrases.base_forms import base_forms
from isoline.languages.en.phrases.entries import word_classes
from isoline.languages.en.phrases.words import Fit, dependent, is_passive
from isoline.parsing.record import Parse, Token

Test = Callable[[Parse, Fit], bool]

_LINKING = frozenset({"be", "seem", "feel", "remain", "look", "become", "stay", "get", "sound"})
_NEGATIVE = frozenset(
    {"not", "n't", "never", "no", "nobody", "nothing", "none", "hardly", "barely", "without"}
)
_REACH = 12
"""Tokens on either side in which a cue counts."""


def holds(context: str, parse: Parse, fit: Fit) -> bool:
    return any(all(test(parse, fit) for test in tests) for tests in read_context(context))


@cache
def read_context(context: str) -> list[list[Test]]:
    """Alternatives, each a list of tests that must all pass."""
    return [list(map(_test, tests.split())) for tests in context.split(" or ")]


def is_among(parse: Parse, index: int | None, words: frozenset[str]) -> bool:
    if index is None:
        return False
    token = parse.tokens[index]
    if "@person" in words:
        if token.pos == "PROPN" and dependent(parse, index, "det") is None:
            return token.form.lower() not in word_classes()["@time"]
        if (
            token.form.lower() in word_classes()["@person"]
            or token.lemma in word_classes()["@person"]
        ):
            return True
    return not words.isdisjoint(base_forms(token.form.lower())) or token.lemma in words


def _test(text: str) -> Test:
    if text.startswith("!"):
        test = _test(text[1:])
        return lambda parse, fit: not test(parse, fit)
    name, equals, listed = text.partition("=")
    if not equals:
        return _PLAIN_TESTS[name]
    words = set(listed.split(","))
    words.update(*(word_classes()[word] for word in listed.split(",") if word.startswith("@")))
    return partial(_has, _PLACES[name], frozenset(words))


def _has(
    places: Callable[[Parse, Fit], Iterable[int | None]],
    words: frozenset[str],
    parse: Parse,
    fit: Fit,
) -> bool:
    return any(is_among(parse, index, words) for index in places(parse, fit))


def _subject(parse: Parse, fit: Fit) -> list[int]:
    own = fit.tokens[-1] if fit.verb is None else fit.verb
    for index in (own, *parse.ancestors(own)):
        token = parse.tokens[index]
        subject = dependent(parse, index, "nsubj", "nsubj:pass")
        if subject is not None:
            return [token.head if parse.tokens[subject].tag in ("WDT", "WP") else subject]
        if token.relation == "acl":
            return [token.head]
        if token.relation == "xcomp" and (doer := dependent(parse, token.head, "obj")):
            return [doer]
    return []


def _before(parse: Parse, fit: Fit) -> list[int]:
    """The word before, and past any adverbs the word before them."""
    found = []
    for index in reversed(range(fit.tokens[0])):
        token = parse.tokens[index]
        if token.form not in ("", '"'):
            found.append(index)
            if token.pos != "ADV" and token.lemma != "not":
                break
    return found


def _after(parse: Parse, fit: Fit) -> list[int]:
    later = range(fit.tokens[-1] + 1, len(parse.tokens))
    return next(([index] for index in later if parse.tokens[index].form not in ("", '"')), [])


def _nearby(parse: Parse, fit: Fit) -> list[int]:
    reach = range(max(fit.tokens[0] - _REACH, 0), min(fit.tokens[-1] + _REACH, len(parse.tokens)))
    return [index for index in reach if index not in fit.tokens]


def _is_boundary(token: Token) -> bool:
    return token.pos in ("PUNCT", "CCONJ", "SCONJ", "INTJ") or token.tag == "WRB"


def _starts_clause(parse: Parse, fit: Fit) -> bool:
    before = [parse.tokens[index] for index in _before(parse, fit)]
    return not before or _is_boundary(before[-1]) or before[-1].pos == "ADV"


def _ends_clause(parse: Parse, fit: Fit) -> bool:
    after = [parse.tokens[index] for index in _after(parse, fit)]
    return not after or _is_boundary(after[0]) or after[0].lemma in word_classes()["@when"]


def _stands_alone(parse: Parse, fit: Fit) -> bool:
    return _starts_clause(parse, fit) and all(
        parse.tokens[index].pos == "PUNCT" for index in _after(parse, fit)
    )


def _is_negated(parse: Parse, fit: Fit) -> bool:
    before = parse.tokens[max(fit.tokens[0] - 5, 0) : fit.tokens[0]]
    return any(token.form.lower() in _NEGATIVE for token in before)


def _is_before_ing(parse: Parse, fit: Fit) -> bool:
    return any(parse.tokens[index].tag == "VBG" for index in _after(parse, fit))


_PLACES: Mapping[str, Callable[[Parse, Fit], Iterable[int | None]]] = {
    "subj": _subject,
    "obj": lambda parse, fit: [fit.object],
    "prev": _before,
    "next": _after,
    "near": _nearby,
}
_PLAIN_TESTS: Mapping[str, Test] = {
    "start": _starts_clause,
    "end": _ends_clause,
    "alone": _stands_alone,
    "be": partial(_has, _before, _LINKING),
    "neg": _is_negated,
    "ing": _is_before_ing,
    "obj": lambda parse, fit: fit.object is not None,
    "passive": lambda parse, fit: fit.verb is not None and is_passive(parse, fit.verb),
}

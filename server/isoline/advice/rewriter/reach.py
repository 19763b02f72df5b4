"""Finds the rewrites that keep every word, but let one of them cover more than it did."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from isoline.parsing.record import Parse, Token
from isoline.scoring.meaning import MeaningChange

_DENIAL = re.compile(r"\b(?:not|no|never|nor|cannot)\b|n't\b", re.IGNORECASE)
_POINTING = ("the", "this", "that", "these", "those", "such")
_EXAMPLE = re.compile(r"\b(?:such as|including|for example|for instance|e\.g\.),? ([^.;]+)")
_ALL_THERE_IS = re.compile(r"(?:These|They|This|It) (?:are|is|were|was) (?:an? |the )?([\w-]+)")
_SAYS_IT_IS_ONE = re.compile(r"\b(?:examples?|instance|includ\w+|such as|among|one of|also)\b")
_MEANT_NOT_TO = re.compile(r"\b(intentionally|deliberately|purposely) (?:\w+ not|\w+n't|never)\b")
_NOT_ON_PURPOSE = re.compile(r"(?:\bnot|n't|\bnever) [^,.;]*\bon purpose\b")


def widened(old: Parse, news: Sequence[Parse]) -> Iterator[MeaningChange]:
    for adjective, noun in _limits_said_only_once(old, news):
        yield MeaningChange("dropped", adjective, "", f"“{noun}” has lost the word “{adjective}”")
    for new in news:
        if limit := _limit_lost_in_denial(old, new):
            yield MeaningChange("negation", limit, "", f"a denial has lost the word “{limit}”")
        if _has_made_examples_all(old.text, new.text):
            yield MeaningChange("quantity", "", "", "examples are given as if they were all")
        if (meant := _MEANT_NOT_TO.search(old.text)) and _NOT_ON_PURPOSE.search(new.text):
            yield MeaningChange.of("negation", meant[1], "not on purpose")


def with_examples_as_such(sentence: str, asked: str) -> str:
    """ "These include", for a "These are" that leads to examples."""
    if sentence.startswith("These are ") and _has_made_examples_all(asked, sentence):
        return sentence.replace("are", "include", 1)
    return sentence


def _limits_said_only_once(old: Parse, news: Sequence[Parse]) -> Iterator[tuple[str, str]]:
    """ "An official car or an official flat" does not say "a car or an official flat"."""
    had = Counter(token.lemma for token in old.tokens)
    has = Counter(token.lemma for new in news for token in new.tokens)
    limited = {noun.lemma for new in news for _, noun in _limits(new)}
    for adjective, noun in _limits(old):
        is_bare = noun.lemma in has and noun.lemma not in limited
        if is_bare and 0 < has[adjective.lemma] < had[adjective.lemma]:
            yield adjective.text, noun.text


def _limits(parse: Parse) -> Iterator[tuple[Token, Token]]:
    """Each adjective that stands before a noun, with that noun."""
    return ((token, parse.tokens[token.head]) for token in parse.tokens if token.relation == "amod")


def _limit_lost_in_denial(old: Parse, new: Parse) -> str:
    """ "At high risk from nuts but not from stings" does not say "not at risk from stings"."""
    denial, said = _DENIAL.search(new.text), {token.lemma for token in new.tokens}
    for before, noun in zip(new.tokens, new.tokens[1:], strict=False):
        is_denied = denial and noun.pos == "NOUN" and noun.start > denial.start()
        if is_denied and before.pos != "ADJ" and before.lemma not in _POINTING:
            limits = [
                _adjective_of(old, i) for i, t in enumerate(old.tokens) if t.lemma == noun.lemma
            ]
            if limits and all(limit and limit.lemma not in said for limit in limits):
                return next(limit.text for limit in limits if limit)
    return ""


def _adjective_of(parse: Parse, index: int) -> Token | None:
    before = parse.tokens[index - 1]
    return before if index and before.pos == "ADJ" else None


def _has_made_examples_all(before: str, sentence: str) -> bool:
    """ "Pets such as cats" does not say "These are cats"."""
    named = _ALL_THERE_IS.match(sentence)
    if not named or _SAYS_IT_IS_ONE.search(sentence):
        return False
    return any(
        named[1] in examples.replace(",", " ").split()[:3] for examples in _EXAMPLE.findall(before)
    )

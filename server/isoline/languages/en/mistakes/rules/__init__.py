"""Errors that a pattern can find. The patterns are data, in this folder's TOML files."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from isoline.languages.en import grammar
from isoline.languages.en.grammar.facts import facts_of
from isoline.languages.en.grammar.matching import Matcher
from isoline.languages.en.grammar.notation import Notation
from isoline.languages.en.mistakes import forms
from isoline.languages.en.mistakes.mistake import Kind, Mistake, capitalised
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.languages.en.substitutes.inflection import inflect
from isoline.parsing.record import Parse, Token

_FOLDER, _PARTS = Path(__file__).parent, "parts.toml"
_SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
_GOES_ON = re.compile(r"(?<=[a-z])-[a-z]")
"""The parser takes the "re" of "re-used" for a word."""
_RUNS = {"all": slice(None), "most": slice(-1), "rest": slice(1, None), "last": slice(-1, None)}
_CACHED_WORDS = 20_000


class Rule(NamedTuple):
    kind: Kind
    message: str
    pattern: str
    correction: str
    example: str


def load_rules() -> list[Rule]:
    return [
        Rule(Kind(group["kind"]), message, *rule)
        for path in sorted(_FOLDER.glob("*.toml"))
        if path.name != _PARTS
        for message, group in tomllib.loads(path.read_text("utf-8")).items()
        for rule in group["rules"]
    ]


def find(parse: Parse, vocabulary: Vocabulary) -> Iterator[Mistake]:
    for rule, places in _matcher(vocabulary).matches(parse):
        tokens = parse.tokens[min(places) : max(places) + 1]
        if _GOES_ON.match(parse.text, tokens[-1].end):
            continue
        correction = _filled(rule.correction, parse.text, tokens, vocabulary)
        if correction is None and rule.correction != "?":
            continue  # The word has no such form, so it is not what the parser took it for.
        if correction and not min(places) and tokens[0].text[0].isupper():
            correction = capitalised(correction)
        yield Mistake(rule.kind, tokens[0].start, tokens[-1].end, correction, rule.message)


def _filled(template: str, text: str, tokens: tuple[Token, ...], words: Vocabulary) -> str | None:
    def fill(slot: re.Match[str]) -> str:
        run = tokens[_RUNS[slot[1]]] if slot[1] in _RUNS else [tokens[int(slot[1]) - 1]]
        written = text[run[0].start : run[-1].end]
        return (_form(written.lower(), slot[2], words) or "?") if slot[2] else written

    filled = _SLOT.sub(fill, template)
    return None if "?" in filled else filled


def _form(word: str, tag: str, vocabulary: Vocabulary) -> str | None:
    if tag == "lower":
        return word
    if tag in ("JJR", "JJS"):
        return inflect(word, tag)
    makers = {
        "NN": forms.singular_of,
        "NNS": forms.plural_of,
        "RB": forms.adverb_of,
        "JJ": forms.adjective_of,
    }
    if tag in makers:
        return makers[tag](word, vocabulary)
    return forms.verb_forms(word, vocabulary).get(tag)


@cache
def _matcher(vocabulary: Vocabulary) -> Matcher[Rule]:
    shared, own = (
        tomllib.loads((folder / _PARTS).read_text("utf-8"))
        for folder in (Path(grammar.__file__).parent, _FOLDER)
    )
    notation = Notation(shared["words"] | own["words"], shared["sequences"] | own["sequences"])
    patterns = ((rule, notation.read(rule.pattern)) for rule in load_rules())
    return Matcher(patterns, partial(_facts_with_forms, vocabulary=vocabulary))


def _facts_with_forms(parse: Parse, indices: list[int], vocabulary: Vocabulary) -> list[list[str]]:
    listed = facts_of(parse, indices)
    for index, facts in zip(indices, listed[1:], strict=False):
        token = parse.tokens[index]
        if not index or not token.text[0].isupper():
            facts += _forms_of(token.form.lower(), vocabulary)
        if "'" in token.text[:2]:
            facts.append("SHORT")
        if index and token.form == parse.tokens[index - 1].form:
            facts.append("AGAIN")
    return listed


@lru_cache(_CACHED_WORDS)
def _forms_of(word: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    """The parser tags a wrong form as the right one, so the spelling has to be asked."""
    tags = {tag for tag, form in forms.verb_forms(word, vocabulary).items() if form == word}
    names = {
        "BASE": "VB" in tags,
        "ONLY-BASE": tags == {"VB"},
        "PRESENT": "VB" in tags and "VBD" not in tags,
        "THIRD": "VBZ" in tags,
        "ING": "VBG" in tags,
        "PAST": "VBD" in tags and "VB" not in tags,
        "ONLY-PAST": tags == {"VBD"},
        "ONLY-PARTICIPLE": tags == {"VBN"},
        "PLURAL": forms.singular_of(word, vocabulary) is not None,
    }
    return tuple(name for name, holds in names.items() if holds)

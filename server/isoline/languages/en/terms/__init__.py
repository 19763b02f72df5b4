"""What marks an English word or phrase as a term: a definition, a capital, a field of its own."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from isoline.base.typography import plain
from isoline.parsing.record import Parse, Token
from isoline.prose.model import PLACEHOLDER

Key = tuple[str, ...]
"""A word or phrase, the same in any case and inflection."""

_WORD = re.compile(r"[^\W\d_]+")
_FINAL_S = re.compile(r"(?<=\w{2}[^sui])s$")
_ENDING = re.compile(r"(?<=\w{3})(?:(?<!e)ed|ing|e)$")
_DOUBLED = re.compile(r"(?<=\w{2}([^\Waeiou]))\1$")
_NAME = r"(?P<name>[^\W\d_][\w-]*+(?: [\w-]++){0,3}?)"
_QUOTED = rf"[\"']{_NAME}[,.]?[\"']"
_DEFINITIONS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?<!\w){_QUOTED}[^.\"]{{0,60}}?\b(?:means?|refers? to|denotes?|is an?)\b",
        rf"\((?:[\w, ]{{0,40}} )?{_QUOTED}",
        rf"\b(?:called|termed|known as|referred to as|the term) (?:an? |the )?{_QUOTED}",
        rf"\b(?:termed|known as|referred to as|is called) (?:an? |the )?{_NAME}(?=[,.;:)]|$)",
        rf"^(?:an? |the (?:term )?)?{_NAME} (?:shall mean|refers to|(?:is|are) defined as)\b",
        rf"^(?:an? |the (?:term )?)?{_NAME} means (?:an?|any|the|all|each)\b",
    )
)
_ABBREVIATION = re.compile(r" \(([A-Z]{2,6})s?\)")
_AFTER_PHRASE = ("PUNCT", "ADP", "AUX", "CCONJ", "SCONJ", "PRON", "ADV")
_MAX_NAME_WORDS = 4
GRAMMAR_WORDS = frozenset(
    _WORD.findall("""
    a about after all an and any are as at be before between but by can do does for from has have
    how i if in into is it its may must my no not of on or other our s should that the their these
    they this those to under upon was we were what when where which who why will with within without
    you your
    """)
)


class Word(NamedTuple):
    stem: str
    start: int
    end: int


class Field(NamedTuple):
    always: frozenset[Key]
    in_field: frozenset[Key]
    signs: frozenset[Key]


@lru_cache(maxsize=8_000)
def stem_of(word: str) -> str:
    """Not a real word, but the same for "dispute", "Disputes" and "disputed"."""
    stem = _DOUBLED.sub("", _ENDING.sub("", _FINAL_S.sub("", word.lower())))
    return stem[:-1] + "i" if stem.endswith("y") else stem


def words_of(text: str) -> list[Word]:
    return [Word(stem_of(word[0]), *word.span()) for word in _WORD.finditer(text)]


def key_of(text: str) -> Key:
    return tuple(map(stem_of, _WORD.findall(text)))


@cache
def fields() -> Mapping[str, Field]:
    """Law, medicine and computing."""
    return {
        name: Field(*(_keys(lists[part]) for part in ("always", "in-field", "signs")))
        for name, lists in _table("fixed").items()
    }


def fixed_in(text: str) -> Iterator[tuple[int, int]]:
    """The ranges of the terms that are fixed in any document."""
    words = words_of(text)
    for first in range(len(words)):
        for last in range(first, min(first + _MAX_NAME_WORDS, len(words))):
            key = tuple(word.stem for word in words[first : last + 1])
            if any(key in field.always for field in fields().values()):
                yield words[first].start, words[last].end


def gloss_for(parse: Parse, start: int, end: int, subjects: Iterable[str]) -> str | None:
    """A plain explanation that can follow this use of a term, in brackets."""
    last = next((i for i, token in enumerate(parse.tokens) if token.end == end), None)
    if last is None or parse.tokens[last].pos not in ("NOUN", "PROPN"):
        return None
    following = parse.tokens[last + 1 : last + 2]
    if any(t.pos not in _AFTER_PHRASE or t.text in ("(", "-", "'", '"', "of") for t in following):
        return None  # It is explained already, or the phrase goes on.
    written = parse.text[start:end].lower()
    for term, gloss in (
        pair for field in sorted(subjects) for pair in _table("glosses")[field].items()
    ):
        if key_of(term) == key_of(written):
            singular, _, plural = gloss.partition("|")
            return str(singular if written == term else plural) or None
    return None


def defined_in(text: str) -> Iterator[str]:
    """What a sentence gives the meaning or the abbreviation of."""
    text = plain(text)
    for pattern in _DEFINITIONS:
        names = (found["name"] for found in pattern.finditer(text))
        yield from (name for name in names if name.split()[0].lower() not in GRAMMAR_WORDS)
    for short in _ABBREVIATION.finditer(text):
        words = _WORD.findall(text[: short.start()])[-len(short[1]) :]
        if "".join(word[0] for word in words).upper() == short[1]:
            yield " ".join(words)


def capitalised_in(parse: Parse) -> Iterator[str]:
    """Each run of capitalised words that does not owe its capital to its place."""
    words = [token for token in parse.tokens if token.is_word]
    if sum(token.text.islower() for token in words) * 4 < len(words):
        return  # A title, or a clause in capitals.
    run: list[Token] = []
    for before, token in zip(parse.tokens, (*parse.tokens[1:], None), strict=True):
        opens = not run and (not token or token is words[0] or before.text in tuple(':"(.'))
        if token and not opens and _is_capitalised(token):
            run.append(token)
        elif run:
            yield parse.text[run[0].start : run[-1].end]
            run = []


def nouns_in(parse: Parse) -> Iterator[str]:
    """Each noun alone, and with the nouns and the adjective that stand straight before it."""
    tokens = parse.tokens
    for last, noun in enumerate(tokens):
        if noun.pos in ("NOUN", "PROPN") and noun.text != PLACEHOLDER and noun.text.isalpha():
            yield noun.text
            for token in reversed(tokens[max(last + 1 - _MAX_NAME_WORDS, 0) : last]):
                if token.pos not in ("NOUN", "ADJ") or not token.text.isalpha():
                    break
                yield parse.text[token.start : noun.end]
                if token.pos == "ADJ":
                    break


def _is_capitalised(token: Token) -> bool:
    is_name = len(token.text) > 1 and token.text.lower() not in GRAMMAR_WORDS
    return is_name and token.text[0].isupper()


@cache
def _table(name: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def _keys(listed: str) -> frozenset[Key]:
    return frozenset(map(key_of, listed.split(",")))

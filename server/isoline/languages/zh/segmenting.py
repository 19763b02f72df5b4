"""Cuts Chinese into the words that a learner would look up.

The parser's own cuts leave scraps, such as 个人 in 四个人, and they shift with the punctuation. So
this takes the likeliest way through the dictionary, with the parser as a witness.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from isoline.languages.zh.dictionary import LONGEST_WORD, Dictionary, Entry, Kind
from isoline.languages.zh.features.tables import HIGHEST_HSK
from isoline.languages.zh.names import FULL_NAME, LIKELY_NAME, LONGEST_NAME, POSSIBLE_NAME, SURNAME

_NUMBER = re.compile(
    "[百千]分之[零一二三四五六七八九十百点]+|第?[〇零一二两三四五六七八九十百千万亿]+"
)
_COUNTS = frozenset("一二两三四五六七八九十百千万几半这那哪每")
_NAMING = frozenset("叫姓")
_BASIC, _GUESSABLE = 2, 4
"""HSK levels."""

# Costs are on the scale of `Entry.rarity`.
_CUT_IN_TOKEN, _RARE_CHARACTER = 1.0, 13.0
_NUMERAL, _NAME, _NAME_CHARACTER = 7.0, 7.0, 3.5
_FAVOUR = 2.0
"""For a word of the syllabus, and less for each level, since a learner finds the easy reading."""
_UNKNOWN = Entry(Kind.SCRAP, HIGHEST_HSK, HIGHEST_HSK, rarity=18.0)


class Character(NamedTuple):
    simplified: str
    offset: int
    starts_token: bool
    is_in_name: bool
    """As the parser sees it."""
    follows_digit: bool


class Piece(NamedTuple):
    start: int
    end: int
    """Counted in the characters that were given."""
    entry: Entry


def segment(characters: Sequence[Character], dictionary: Dictionary) -> list[Piece]:
    """`characters` are a run of Chinese characters."""
    text = "".join(character.simplified for character in characters)
    best: dict[int, tuple[float, Piece]] = {}
    for start in range(len(text)):
        so_far = best[start][0] if start else 0
        so_far += _CUT_IN_TOKEN * (not characters[start].starts_token)
        options = (
            *_words(text, start, characters, dictionary),
            *_names(text, start, characters, dictionary),
        )
        for end, cost, entry in options:
            if end not in best or so_far + cost < best[end][0]:
                best[end] = so_far + cost, Piece(start, end, entry)
    pieces = [best[len(text)][1]]
    while pieces[-1].start:
        pieces.append(best[pieces[-1].start][1])
    return [_vouched_for(piece, characters) for piece in reversed(pieces)]


_Option = tuple[int, float, Entry]
"""Where a word would end, what it costs, and what it is."""


def _words(
    text: str, start: int, characters: Sequence[Character], dictionary: Dictionary
) -> Iterator[_Option]:
    yield start + 1, _UNKNOWN.rarity, _UNKNOWN
    if number := _NUMBER.match(text, start, start + 2 * LONGEST_WORD):
        yield number.end(), _NUMERAL, Entry(Kind.NAME)
    follows_count = characters[start].follows_digit or text[start - 1 : start] in _COUNTS
    longest = 1 if follows_count and text[start] == "个" else LONGEST_WORD
    for end in range(start + 1, min(start + longest, len(text)) + 1):
        if entry := dictionary.get(text[start:end]):
            # As 一道 is a number and a measure word more often than it is "together".
            is_counted = end - start == 2 and text[start] in _COUNTS and entry.ease > _BASIC
            if is_counted and characters[start + 1].starts_token:
                continue
            is_favoured = entry.kind == Kind.LISTED and end - start > 1
            yield end, entry.rarity - is_favoured * _FAVOUR * (1 - entry.ease / 8), entry


def _names(
    text: str, start: int, characters: Sequence[Character], dictionary: Dictionary
) -> Iterator[_Option]:
    name = Entry(Kind.NAME)
    if SURNAME.match(text, start):
        yield start + 1, 0, name
    for end in range(start + 2, min(start + LONGEST_NAME, len(text)) + 1):
        word, tagged = text[start:end], [c.is_in_name for c in characters[start:end]]
        is_hinted = any(tagged) or text[start - 1 : start] in _NAMING
        is_likely = (
            LIKELY_NAME.fullmatch(word)
            or (is_hinted and POSSIBLE_NAME.fullmatch(word))
            or (all(tagged) and _is_token(characters, start, end))
        )
        if (is_likely or FULL_NAME.fullmatch(word)) and not dictionary.get(word):
            yield end, _NAME + _NAME_CHARACTER * (len(word) + (not is_likely)), name


def _is_token(characters: Sequence[Character], start: int, end: int) -> bool:
    """Whether the parser cuts at both ends too."""
    return all(characters[n].starts_token for n in (start, end) if n < len(characters))


def _vouched_for(piece: Piece, characters: Sequence[Character]) -> Piece:
    """What looks hard is often left over from a name, or from a word that the dictionary lacks."""
    start, end, entry = piece
    if entry.ease <= _BASIC or entry.is_idiom or (entry.kind == Kind.LISTED and end - start > 1):
        return piece
    if all(character.is_in_name for character in characters[start:end]):
        return piece._replace(entry=Entry(Kind.NAME))
    if (entry.kind == Kind.LISTED or end - start > 1) and _is_token(characters, start, end):
        return piece
    # A common character helps a reader to guess, however late the syllabus lists it as a word.
    is_common = end - start == 1 and entry.rarity < _RARE_CHARACTER
    ease = min(entry.ease, _GUESSABLE) if is_common else entry.ease
    return piece._replace(entry=entry._replace(kind=Kind.SCRAP, ease=ease))

"""Sorts spellings that no dictionary has into slips, rare words and the names of products."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from isoline.languages.en.rating.dictionary import Use
from isoline.languages.en.rating.vocabulary import Vocabulary, stems

_SHORTEST_SLIP, _LONGEST_SLIP = 5, 20
"""Nearly any shorter string is one letter from a word, so those slips are listed instead."""
_LONG_SLIP = 7
_COMMON, _FAMILIAR = 4.0, 3.3
_RARER_BY = 1.5
"""People make a slip far less often than they get the word right."""
_SOUND_ALIKE = (
    ("c", "s"), ("s", "c"), ("c", "k"), ("k", "c"), ("k", "ck"), ("s", "z"), ("z", "s"),
    ("f", "ph"), ("f", "gh"), ("j", "g"), ("g", "j"), ("sion", "tion"), ("tion", "sion"),
    ("shun", "tion"), ("cion", "tion"), ("ee", "ea"), ("ea", "ee"), ("ys", "ies"), ("yed", "ied"),
)  # fmt: skip
_VOWELS = "aeiouy"
_AFFIXED = re.compile(
    r"(?:anti|auto|bi|co|de|dis|hyper|inter|macro|micro|mis|multi|non|over|post|pre|re|semi|sub"
    r"|super|un|under)(.{4,})|(.{4,}?)(?:able|ful|ish|less|like|ly|wise)"
)
_WORD_ENDING = re.compile(
    r".{4,}(?:al|ant|ary|ate|ed|ema|ence|ent|ia|ic|ical|ify|ine|ing|ism|ist|ity|ive|oid|oma"
    r"|ory|ous|sion|ure|ae|is|ol|um|us)s?"
)
# Model-written: how programs and their files are named.
_PRODUCT = re.compile(
    r"(?:py|lib|git|npm|node|mk|std).+|.+(?:cli|conf|ctl|db|env|fmt|js|lib|lint|py|rc|sql|tools|utils)"
)
_LONG_WORD = 9
_SHORTEST_PART = 4


@lru_cache(maxsize=5_000)
def word_meant(spelling: str, vocabulary: Vocabulary) -> str | None:
    """The word of which `spelling`, in lower case, is plainly a misspelling."""
    if listed := vocabulary.misspellings.get(spelling):
        return listed
    if not _SHORTEST_SLIP <= len(spelling) <= _LONGEST_SLIP or not spelling.isalpha():
        return None
    uses = vocabulary.dictionary.uses_of(spelling)
    if uses & ~Use.SURNAME or spelling in vocabulary.programs or _PRODUCT.fullmatch(spelling):
        return None
    if not spelling.endswith("ys") and vocabulary.dictionary.is_word(spelling.removesuffix("s")):
        return None
    is_long = len(spelling) >= _LONG_SLIP
    floor = max(_FAMILIAR if is_long else _COMMON, vocabulary.zipf(spelling) + _RARER_BY)
    words = [word for word in _corrections(spelling) if word in vocabulary]
    words = [w for w in words if vocabulary.zipf(w) >= floor and vocabulary.dictionary.is_word(w)]
    return max(sorted(words), key=vocabulary.zipf, default=None)


def is_formed_like_a_word(spelling: str, vocabulary: Vocabulary) -> bool:
    """True of "deprovision", "angioedema" and "hostname", but not of "nginx" or "pytest"."""

    def is_word(part: str) -> bool:
        return len(part) >= _SHORTEST_PART and vocabulary.dictionary.is_word(part)

    def is_common(part: str) -> bool:
        return is_word(part) and vocabulary.zipf(part) >= _FAMILIAR

    uses = vocabulary.dictionary.uses_of(spelling)
    if Use.NAME in uses or _PRODUCT.fullmatch(spelling):
        return False
    if Use.RARITY in uses or len(spelling) >= _LONG_WORD:
        return True
    if _WORD_ENDING.fullmatch(spelling) or any(map(is_word, stems(spelling))):
        return True
    for form in (spelling, *stems(spelling)):
        if (affixed := _AFFIXED.fullmatch(form)) and is_word(affixed[1] or affixed[2]):
            return True
    return any(
        is_common(spelling[:cut]) and is_common(spelling[cut:]) for cut in range(len(spelling))
    )


def _corrections(spelling: str) -> Iterator[str]:
    """Undo the slips that writers make. Any other change of one letter, and above all of the
    first or last, more often turns a product into a word: "numpy" is not "bumpy"."""
    last = len(spelling) - 1
    for once in _redoubled(spelling):
        yield once
        if len(spelling) >= _LONG_SLIP:
            yield from _redoubled(once)  # "Reccomend" doubles the wrong letter.
    for place, letter in enumerate(spelling):
        before, after = spelling[:place], spelling[place + 1 :]
        if place:
            yield from (before + missing + letter + after for missing in ascii_lowercase)
        if 0 < place < last:
            yield before + after[0] + letter + after[1:]
            if letter in _VOWELS and len(spelling) >= _LONG_SLIP:
                yield from (before + vowel + after for vowel in ("", *_VOWELS))
    if len(spelling) >= _LONG_SLIP - 1:
        yield spelling + "e"
    for written, right in _SOUND_ALIKE:
        for match in re.finditer(written, spelling):
            yield spelling[: match.start()] + right + spelling[match.end() :]


def _redoubled(spelling: str) -> Iterator[str]:
    """With one letter doubled, or one double letter made single."""
    for place, letter in enumerate(spelling):
        before, after = spelling[:place], spelling[place + 1 :]
        yield before + after if after.startswith(letter) else before + letter * 2 + after

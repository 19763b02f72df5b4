"""Abbreviations, and the ways in which a text spells one out."""

import re
from collections.abc import Iterator

from isoline.base.wording import word_set
from isoline.languages.en.rating.dictionary import Use
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.languages.en.terms import GRAMMAR_WORDS

_SHORT = r"[A-Z]{3,6}"
# Not a part of a name in code, or of a label such as "ISO 8601".
_USE = re.compile(rf"(?<![\w./$%@<{{\\=-])({_SHORT})s?(?![\w/=>}}(]|[.-][A-Z\d]|\.\w|[ -]\d)")
_EXPLAINED = re.compile(
    rf"\w\W? \((?:or |the )?[\"“']?({_SHORT})s?\b"
    rf"|\b({_SHORT})s?[\"”']?(?: \(\w+[ -]\w|,? (?:which )?(?:stands for|is short for"
    rf"|short for|means)| (?:is|are) (?:an?|the) )"
    rf"|^({_SHORT})s?(?::| [-–—=]) \w"
)
_WORD = re.compile(r"[^\W\d_]+")
_CAPITALISED_RUN = re.compile(r"[A-Z][a-z]\w*+(?:[ -](?:(?:of|for|and|the|on) )*+[A-Z][a-z]\w*+)+")
_ROMAN = re.compile(r"[IVX]+")
# Model-written: those that are better known than what they stand for.
_FAMILIAR = word_set(
    """
    AIDS API ASAP ASCII ATM AWS BBC BSD CEO CIA CNN COVID CPU CSS CSV DIY DNA DNS DVD EUR FAQ FBI
    FIFA GBP GIF GMT GNU GPS GPU HDMI HIV HTML HTTP HTTPS IBM IKEA JPEG JPG JSON LED MIT NASA NATO
    NHS PDF PHP PIN PNG POSIX RAM README SIM SMS SQL SSH SSL SVG TCP TLS TODO TOML UNESCO UNICEF
    UNIX URI URL USA USB USD UTC UTF VAT VIP VPN WIFI WWW XML YAML ZIP
    """
)


def abbreviations_in(text: str, vocabulary: Vocabulary) -> Iterator[tuple[str, int, int]]:
    """Those that a reader may not know, each with its range. A word in capitals is none."""
    for found in _USE.finditer(text):
        short, word = found[1], found[1].lower()
        uses = vocabulary.dictionary.uses_of(word)
        is_word = bool(uses & (Use.WORD | Use.NAME)) and vocabulary.zipf(word) >= 2.5
        if not (short in _FAMILIAR or _ROMAN.fullmatch(short) or is_word):
            yield short, *found.span()


def spelt_out_in(text: str) -> Iterator[str]:
    """The abbreviations that a sentence or heading explains, or whose full names it holds."""
    for found in _EXPLAINED.finditer(text):
        yield found[found.lastindex or 0]
    for name in _CAPITALISED_RUN.findall(text):
        for letters in set(initials_of(name).split()):
            for start in range(len(letters)):
                yield from (letters[start : start + n] for n in range(3, 7))


def initials_of(text: str) -> str:
    """With the little words and without them, since an abbreviation may take either."""
    words = [word for word in _WORD.findall(text) if not word.isupper()]
    telling = [word for word in words if word.lower() not in GRAMMAR_WORDS]
    return " ".join("".join(word[0] for word in some).upper() for some in (words, telling))

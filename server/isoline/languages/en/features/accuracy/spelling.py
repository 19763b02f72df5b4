"""Words that neither the spelling library nor the reference text knows."""

import math
import re
from collections.abc import Container, Iterator
from functools import cache

from isoline.languages.en.tables import Tables
from isoline.parsing.record import Parse

# A word that stands alone, and so is no part of an address, a file name or an identifier.
_WORD = re.compile(r"(?<![\w@/\\'])[A-Za-z]+(?:'[a-z]+)?(?![\w@/\\]|://|\.(?:com|org|net)\b)")
_SHORTCUTS = re.compile(
    r"(?:do|does|did|is|are|was|were|has|have|had|ca|wo|would|could|should|ai)nt"
    r"|im|ive|(?:you|they)(?:re|ve|ll)|(?:that|there|what|he|she)s|alot|ur?"
)
# The library's dictionary is American.
_BRITISH = tuple(
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w\w)our", "or"),
        (r"(?<=\w{3}[iy])s(?=e|ing|ation)", "z"),
        (r"(?<=\w[bt])re(?=s?$)", "er"),
        (r"(?<=\w\w[aei])ll(?=ed$|ing$|[eo]rs?$|ous$)", "l"),
        (r"(?<=def|off|lic)ence", "ense"),
        (r"(?<=gra)mme", "m"),
        (r"(?<=prac)tis", "tic"),
    )
)
_ESTABLISHED = math.log(8)
"""A word used this often in the reference text is only newer than the dictionary."""


def misspelt_words(parse: Parse, tables: Tables) -> Iterator[str]:
    names = {token.start for token in parse.tokens if token.pos == "PROPN"}
    for place, match in enumerate(_WORD.finditer(parse.text)):
        word = match[0]
        opens_sentence = place == 0 and word[1:].islower() and match.start() not in names
        if (word.islower() or opens_sentence) and is_misspelt(word.lower(), tables):
            yield word.lower()


def is_misspelt(word: str, tables: Tables) -> bool:
    """`word` is in lower case."""
    if _SHORTCUTS.fullmatch(word):
        return True
    dictionary = _dictionary()
    stem, _, clitic = word.partition("'")
    if word in dictionary or (stem in dictionary and clitic in ("s", "d", "ll", "ve")):
        return False
    american = stem
    for pattern, replacement in _BRITISH:
        american = pattern.sub(replacement, american)
    if american != stem and american in dictionary:
        return False
    return bool(clitic) or tables.ngram_log_frequency(word) < _ESTABLISHED


@cache
def _dictionary() -> Container[str]:
    from spellchecker import SpellChecker

    return frozenset(SpellChecker(language="en"))

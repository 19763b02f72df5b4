"""The senses of "word" that the Chinese families share."""

import re

from isoline.base.typography import HAN
from isoline.parsing.record import Token

LEXICAL_TAGS = frozenset({"NN", "NR", "NT", "VV", "VA", "JJ", "AD"})

_ALL_HAN = f"[{HAN}]+"
_NAMES_AND_NUMBERS = frozenset({"PROPN", "NUM"})


def is_vocabulary(token: Token) -> bool:
    """Whether a reader has to have learnt it, unlike a name, a number or a foreign word."""
    return token.pos not in _NAMES_AND_NUMBERS and bool(re.fullmatch(_ALL_HAN, token.lemma))

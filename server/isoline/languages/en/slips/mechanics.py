"""Capital letters, and the spaces around punctuation."""

import re
from collections.abc import Iterator

from isoline.languages.en.slips.slip import Slip
from isoline.parsing.record import Parse

_MISSING_CAPITAL = re.compile(r"^[a-z]+\b|(?<= )i(?=[ ']|$)")
_NEEDLESS_CAPITAL = re.compile(r"[a-z]+,? (?:[A-Z][a-z]+)(?= [a-z])")
_FUNCTION_POS = frozenset({"ADP", "ADV", "AUX", "CCONJ", "PRON", "SCONJ", "VERB"})
_SPACING = re.compile(
    r"[A-Za-z]+(?: [,.;:!?](?![.\w])|[,;][A-Za-z]+|(?<=[a-z]{2})[.!?][A-Z][a-z]*\b)"
)


def find(parse: Parse) -> Iterator[Slip]:
    for match in _MISSING_CAPITAL.finditer(parse.text):
        yield Slip("capital", *match.span())
    never_names = {token.end for token in parse.tokens if token.pos in _FUNCTION_POS}
    for match in _NEEDLESS_CAPITAL.finditer(parse.text):
        if match.end() in never_names:
            yield Slip("capital", *match.span())
    for match in _SPACING.finditer(parse.text):
        yield Slip("punctuation", *match.span())

"""Rewrites that change a sentence's structure, one module a rule.

The parser gets about one dependency in six wrong, so no rule trusts the tree alone: each also
checks the words on the surface, and offers nothing when the two disagree.
"""

import re

from isoline.languages.en.structure import (
    apposition,
    conditions,
    coordination,
    gaps,
    hidden_verbs,
    openers,
    participle,
    passive,
    punctuation,
    relative,
    series,
    shared_subject,
    subordination,
)
from isoline.languages.en.structure.sentence import Sentence
from isoline.parsing.record import Parse
from isoline.scoring.draft import Draft

RULES = (
    punctuation,
    coordination,
    subordination,
    shared_subject,
    participle,
    relative,
    apposition,
    passive,
    series,
    gaps,
    conditions,
    openers,
    hidden_verbs,
)
_POINTS_BACK = re.compile(
    r"(?:\w+, )?(?:it|its|this|that|these|those|they|their|he|she|such)\b", re.IGNORECASE
)


def drafts(parse: Parse, following: str = "") -> list[Draft]:
    """`following` is the next sentence of the paragraph."""
    sentence = Sentence(parse)
    # The parser cannot be trusted with capitals, as in a licence's disclaimer.
    is_shouted = sum(map(str.isupper, parse.text)) > sum(map(str.islower, parse.text))
    if not sentence.is_statement or is_shouted:
        return []
    found = [draft for rule in RULES for draft in rule.drafts(sentence)]
    if _POINTS_BACK.match(following):
        # It would come to point at whatever has moved to the end, or become the last subject.
        return [draft for draft in found if draft.kind not in ("lift", "active")]
    return found

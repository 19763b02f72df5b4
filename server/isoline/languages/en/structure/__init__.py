"""Rewrites that change a sentence's structure, one module a rule.

The parser gets about one dependency in six wrong, so no rule trusts the tree alone: each also
checks the words on the surface, and offers nothing when the two disagree.
"""

from isoline.languages.en.structure import (
    apposition,
    coordination,
    participle,
    passive,
    punctuation,
    relative,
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
)


def drafts(parse: Parse) -> list[Draft]:
    sentence = Sentence(parse)
    if not sentence.is_statement:
        return []
    return [draft for rule in RULES for draft in rule.drafts(sentence)]

"""Finds the links between clauses that a split has cut without saying them again."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from isoline.parsing.record import Parse, Token

_SAID_AGAIN_BY = {
    "as": "as because since so",
    "because": "as because since so",
    "since": "as because since so",
    "by": "by through",
    "although": "although though but however",
    "though": "although though but however",
    "whereas": "whereas while but however contrast",
    "while": "whereas while but however contrast",
}
_LIMITING = ("that", "which", "who")
_WORD = re.compile(r"[a-z]+")


def cut_links(old: Sequence[Parse], new: Sequence[Parse]) -> Iterator[str]:
    """Each is a clause with no full stop."""
    if len(new) <= len(old):
        return
    before, after = (
        Counter(_WORD.findall(" ".join(p.text for p in s).lower())) for s in (old, new)
    )
    for link in dict.fromkeys(token.text.lower() for parse in old for token in _links(parse)):
        ways = _SAID_AGAIN_BY[link].split()
        if sum(after[word] for word in ways) < sum(before[word] for word in ways):
            yield f"“{link}” is gone"
    # "Drugs that help are dear" does not say "Drugs help".
    if sum(map(_n_limits, new)) < sum(map(_n_limits, old)):
        yield "a clause that says which ones are meant has been cut off"


def _links(parse: Parse) -> Iterator[Token]:
    """Those that lead a clause. The parser takes many of them for prepositions."""
    for index, token in enumerate(parse.tokens[:-1]):
        leads_a_verb = token.relation == "mark" or parse.tokens[index + 1].tag in ("VBG", "PRP")
        if token.text.lower() in _SAID_AGAIN_BY and (leads_a_verb or index == 0):
            yield token


def _n_limits(parse: Parse) -> int:
    tokens = parse.tokens
    return sum(
        token.text in _LIMITING
        and before.tag.startswith("NN")
        and after.pos in ("VERB", "AUX", "ADV", "NOUN")
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )

"""Two sentences that only a comma joins.

The parser makes one tree of anything, and so hides these. Tags are enough to find them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from isoline.base.wording import word_set
from isoline.languages.en.mistakes.mistake import Kind, Mistake, capitalised
from isoline.parsing.record import FINITE, Parse, Token

MESSAGE = "A comma cannot join two sentences. Use a full stop, or a word such as “and”."

_SUBJECTS = frozenset({"i", "we", "you", "he", "she", "it", "they", "there", "this"})
_SUBORDINATORS = word_set(
    "if when whenever while although though because since as after before once unless until "
    "whereas whether whatever wherever however what which who where whose every each"
)
_LEAD_INS = frozenset({"and", "but", "so", "or", "yet", "that", "because", "then", "even", "now"})
_NEW_CLAUSE = re.compile(r"(?:PRP|EX|DT|PRP\$ (?:JJ )?NNS?)(?: RB)? (?:VB[ZPD]|MD)\b")
_ASIDE = re.compile(
    r"(?i)\w+(?: \w+)? ?(?:sa[iy]|think|thought|know|mean|guess|suppose|believe|hope|seem|add|see"
    r"|ask|wr[io]te|explain|argue|admit|note|t[eo]l|claim|feel|felt|'m (?:afraid|sure))"
)
_NOT_PLAIN = re.compile(r"""["(:;–—]| - |(?:^| )'|(?i:\b(?:not only|not just|the more)\b)""")
_SHORTEST_CLAUSE = 4


def find(parse: Parse) -> Iterator[Mistake]:
    tokens, text = parse.tokens, parse.text
    commas = [index for index, token in enumerate(tokens) if token.text == ","]
    if not commas or _NOT_PLAIN.search(text):
        return
    edges = zip([-1, *commas], [*commas, len(tokens)], strict=True)
    parts = [tokens[start + 1 : end] for start, end in edges]
    is_complete = False
    for place, (left, right) in enumerate(pairwise(parts)):
        if not left or not right:
            return
        if _awaits_main_clause(left) or left[0].tag == "CC":
            is_complete = not _awaits_main_clause(left) and _is_statement(left[1:])
        else:
            is_complete = is_complete or _is_statement(left)
        is_list = any(
            part and part[0].text in ("and", "or") for part in parts[place + 2 : place + 3]
        )
        is_aside = len(left) == 1 or left[-1].tag == "CC"
        if is_complete and not is_list and not is_aside and _opens_statement(right, text):
            # After "for example" or the like, the new sentence may have begun a comma earlier.
            is_sure = any(token.tag in FINITE for token in left)
            correction = f"{left[-1].text}. {capitalised(right[0].text)}" if is_sure else None
            yield Mistake(Kind.RUN_ON, left[-1].start, right[0].end, correction, MESSAGE)


def _is_statement(part: Sequence[Token]) -> bool:
    verb = next((i for i, token in enumerate(part) if token.tag in FINITE), None)
    if not verb or len(part) < _SHORTEST_CLAUSE or part[-1].pos in ("AUX", "SCONJ", "CCONJ"):
        return False
    is_nested = any(token.tag[0] == "W" or token.pos == "SCONJ" for token in part[:verb])
    is_phrase = part[0].pos in ("ADP", "VERB", "PART") or part[-1].text == "that"
    has_subject = any(token.relation.startswith(("nsubj", "expl")) for token in part[:verb])
    return has_subject and not is_nested and not is_phrase


def _awaits_main_clause(part: Sequence[Token]) -> bool:
    """True of "if it rains", and of "I like it and if it rains"."""
    words = [token.text.lower() for token in part]
    return words[0] in _SUBORDINATORS or any(
        (before in _LEAD_INS or part[i].lemma in ("think", "know", "say", "believe"))
        and (
            word in _SUBORDINATORS
            or part[i + 1].pos in ("ADP", "ADV", "PART")
            or word[-3:] == "ing"
        )
        for i, (before, word) in enumerate(pairwise(words))
    )


def _opens_statement(part: Sequence[Token], text: str) -> bool:
    is_subject = part[0].text.lower() in _SUBJECTS or part[0].tag == "PRP$"
    tags = " ".join(token.tag for token in part[:6])
    is_aside = len(part) < 7 and _ASIDE.match(text, part[0].start)
    return is_subject and len(part) > 2 and bool(_NEW_CLAUSE.match(tags)) and not is_aside

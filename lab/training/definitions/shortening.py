"""Turns one of WordNet's glosses into a short definition in plainer words."""

import re
from collections.abc import Callable, Sequence
from functools import partial

_LONGEST = 14
_SHORTEST_CUT = 6
HARD = 3.5
_ASIDE = re.compile(r"\s*\([^()]*\)")
_SUBJECT = re.compile(r"^\((of [^()]{1,24})\) ")
_CLAUSE = re.compile(
    r",? (?:especially|usually|typically|often|such as|e\.g\.|as (?:in|by|of|for)|characterized by"
    r"|having|caused by|resulting|including|consisting|used (?:in|as|for|to)|so as|in order)\b|: "
)
_UNFINISHED = re.compile(r" (?:and|or|is|are|that|which|with|without|of|by|for|to|in|not|be)$")
_FORMULAS = [
    (re.compile(rf"\b{old}\b"), new)
    for old, new in {
        r"^(?:of or )?(?:relating|pertaining|related) to(?: or \w+(?: (?:of|to|in|by|with))?)*": (
            "to do with"
        ),
        r"any (?:one )?of (?:various|several|numerous|many|a (?:group|class|number) of)": (
            "one of the"
        ),
        r"^(?:characterized|marked) by(?: or \w+(?: (?:of|to|from|with))?)?": "showing",
        r"(?:characterized|marked) by": "with",
        r"^the (?:quality|state|property|condition|trait)(?: or \w+)? of being": "being",
        r"^the (?:act|action|process)(?: or \w+)? of(?= \w+ing)": "",
        r"^cause to (?:be|become)": "make",
        r"manner": "way",
        r"resembling": "like",
        r"resembles": "is like",
        r"consisting of": "made of",
        r"composed of": "made of",
        r"devoid of": "without",
        r"^lacking(?: in)?": "without",
        r"pertaining to": "to do with",
        r"situated": "found",
        r"numerous": "many",
        r"chiefly": "mainly",
        r"excessively": "too",
        r"possessing": "having",
        r"exhibiting": "showing",
        r"utter(?= (?:a|in|with)\b)": "say",
    }.items()
]


def shorten(gloss: str, synonyms: Sequence[str], difficulty: Callable[[str], float]) -> str:
    """`synonyms` are easy words whose main sense this is."""

    hard_words = partial(count_hard_words, difficulty=difficulty)
    subject = _SUBJECT.match(gloss)
    parts = [_plainer(part) for part in _ASIDE.sub("", _ASIDE.sub("", gloss)).split(";")]
    first, *others = [part for part in parts if part] or [_plainer(gloss)]
    # A short second part says the same again. A long one only adds detail.
    restated = [part for part in others[:1] if len(part.split()) <= 4 and hard_words(part) == 0]
    if synonyms and hard_words(first):
        definition = "; ".join(synonyms[:2])
    else:
        additions = [word for word in [*restated, *synonyms] if word not in first][:1]
        definition = "; ".join([first, *additions] if len(first.split()) < 10 else [first])
    return f"({subject[1]}) {definition}" if subject else definition


def count_hard_words(text: str, difficulty: Callable[[str], float]) -> int:
    return sum(difficulty(word) >= HARD for word in re.findall("[a-z]{3,}", text))


def _plainer(part: str) -> str:
    part = " ".join(part.replace("`", "'").split())
    if len(part.split()) > _LONGEST:
        cuts = (part[: found.start()] for found in _CLAUSE.finditer(part))
        whole = (cut for cut in cuts if not _UNFINISHED.search(cut))
        part = next((cut for cut in whole if len(cut.split()) >= _SHORTEST_CUT), part)
    for formula, plain in _FORMULAS:
        part = formula.sub(plain, part)
    return part.strip(" ,:")

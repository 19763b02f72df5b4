"""A series of items that is long enough to be a list. Marks find it, since parsers lose count."""

import re
from itertools import groupby

from isoline.parsing.record import FINITE, Parse

_FEWEST_PHRASES = 5
_FEWEST_WORDS = 8
"""Items of one word are quick to read, so it takes more of them."""
_LONGEST_ITEM = {",": 8, ";": 30}
_BRACKETED = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]")
_JOINER = re.compile(r"\b(?:and|or)\b")
_NO_ITEM = re.compile(
    r" ?(?:and|or|but|so|which|who|whose|that|where|when|while|if|unless|because|although|then"
    r"|such as|including|for example|for instance|however|e\.g|i\.e|in particular)\b"
)


def has_long_series(text: str, packed_parse: bytes) -> bool:
    if text.count(",") + text.count(";") < _FEWEST_PHRASES - 2:
        return False
    open_text = _BRACKETED.sub(lambda found: "_" * len(found[0]), text)
    tokens = Parse.unpack(text, packed_parse).tokens
    verbs = [token.start for token in tokens if token.tag in FINITE and token.relation != "acl"]
    return _is_parted_by(";", open_text, []) or _is_parted_by(",", open_text, verbs)


def _is_parted_by(mark: str, text: str, verbs: list[int]) -> bool:
    def is_item(part: re.Match[str]) -> bool:
        n_verbs = sum(part.start() <= at < part.end() and text[at] != "_" for at in verbs)
        is_short = len(part[0].split()) <= _LONGEST_ITEM[mark]
        return is_short and not n_verbs and not _NO_ITEM.match(part[0]) and ":" not in part[0]

    parts = list(re.finditer(rf"(?:[^{mark}]|{mark}(?! ))+", text))
    for are_items, group in groupby(range(1, len(parts) - 1), lambda i: is_item(parts[i])):
        places = list(group)
        items, closing = [parts[i] for i in places], parts[places[-1] + 1][0]
        if not are_items:
            continue
        if joiner := _JOINER.search(" ".join(closing.split()[: _LONGEST_ITEM[mark]])):
            n_items = len(items) + 2 + (joiner.start() > 0)
        elif _JOINER.search(items[-1][0]):  # The sentence goes on after "y and z".
            n_items = len(items) + 2
        else:
            continue
        are_phrases = sum(len(item[0].split()) for item in items) >= 2 * len(items)
        if n_items >= (_FEWEST_PHRASES if are_phrases else _FEWEST_WORDS):
            return True
    return False

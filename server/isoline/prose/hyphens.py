"""Words that are broken at the end of a line."""

import re
from collections.abc import Container
from functools import cache

LINE_END_HYPHEN = re.compile(r"[-\u2010\xad](?<=[^\W\d_].)[ \t]*+\n[ \t]*+(?=[^\W\d_])")

_FIRST_PART = re.compile(r"\w*\Z")
_SECOND_PART = re.compile(r"\w{1,40}")
_LONGEST_PART = 40


def mended(hyphen: re.Match[str]) -> str | None:
    """What joins the two parts: nothing, or the hyphen of a compound. None if they stay apart."""
    text, (start, end) = hyphen.string, hyphen.span()
    before = _FIRST_PART.search(text, max(0, start - _LONGEST_PART), start)
    after = _SECOND_PART.match(text, end)
    if text[start] == "\xad" or not (before and after):
        return ""
    first, second = before[0], after[0]
    if not (first + second).isalpha() or (second[0].isupper() and not first.isupper()):
        return "-"
    if _is_word(first + second):
        return ""
    if second in ("and", "or", "to"):  # As in "pre- and post-war".
        return None
    return "-" if _is_word(second) or not second.islower() else ""


def _is_word(word: str) -> bool:
    word = word.lower()
    american = re.sub(r"(?<=\w{3})is(?=[eai])", "iz", re.sub(r"(?<=\w{3})our", "or", word))
    return word in _dictionary() or american in _dictionary()


@cache
def _dictionary() -> Container[str]:
    # Few texts need it, and it takes a fifth of a second to load.
    from spellchecker import SpellChecker

    return frozenset(SpellChecker().word_frequency.keys())

"""Which sentences of a paragraph are Chinese."""

import re
from collections.abc import Iterator, Sequence

from isoline.base.typography import HAN
from isoline.prose.model import PLACEHOLDER

# Patterns are compiled at first use: these ranges take milliseconds, and English never needs them.
_HAN = f"[{HAN}]"
_KANA_OR_HANGUL = "[\u3041-\u3096\u30a1-\u30fa\uac00-\ud7a3]"
_OTHER_WORD = rf"(?!{PLACEHOLDER}\b)[^\W\d_{HAN}]+"
_CHINESE_STOP = re.compile("[。！？；：][”’」』）]*$")
_FIRST_EAST_ASIAN = "\u2e80"
_CHARACTERS_PER_WORD = 1.5


def has_han(text: str) -> bool:
    return re.search(_HAN, text) is not None


def find_chinese(texts: Sequence[str]) -> Iterator[bool]:
    if all(max(text) < _FIRST_EAST_ASIAN for text in texts):
        yield from [False] * len(texts)
        return
    whole = " ".join(texts)
    # Japanese and Korean can have a whole sentence in Chinese characters.
    is_neighbour = _count(_KANA_OR_HANGUL, whole) * 5 > _count(_HAN, whole)
    is_chinese = _count(_HAN, whole) > _count(_OTHER_WORD, whole) * _CHARACTERS_PER_WORD
    for text in texts:
        n_characters, n_other_words = _count(_HAN, text), _count(_OTHER_WORD, text)
        is_plain = not n_other_words or _CHINESE_STOP.search(text)
        goes_along = is_chinese and n_characters >= n_other_words and not text.endswith(".")
        yield bool(n_characters and not is_neighbour and (is_plain or goes_along))


def _count(pattern: str, text: str) -> int:
    return len(re.findall(pattern, text))

"""Which language's models each sentence goes to."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from isoline.base.language_codes import CHINESE, ENGLISH
from isoline.base.typography import HAN
from isoline.prose.model import PLACEHOLDER, ProseSentence

# Patterns are compiled at first use: these ranges take milliseconds, and English never needs them.
_HAN = f"[{HAN}]"
_KANA_OR_HANGUL = "[\u3041-\u3096\u30a1-\u30fa\uac00-\ud7a3]"
_OTHER_WORD = rf"(?!{PLACEHOLDER}\b)[^\W\d_{HAN}]+"
_CHINESE_STOP = re.compile("[。！？；：][”’」』）]*$")
_FIRST_EAST_ASIAN = "\u2e80"
_CHARACTERS_PER_WORD = 1.5


def languages_of(sentences: Sequence[ProseSentence], language: str | None) -> list[str]:
    """Unless `language` is set, each paragraph is Chinese or else goes to the English models,
    which themselves turn away what is not English."""
    if language or all(s.text.isascii() or max(s.text) < _FIRST_EAST_ASIAN for s in sentences):
        return [language or ENGLISH] * len(sentences)
    paragraphs = groupby(sentences, attrgetter("block"))
    return [found for _, some in paragraphs for found in _in_paragraph([s.text for s in some])]


def has_han(text: str) -> bool:
    return re.search(_HAN, text) is not None


def _in_paragraph(texts: Sequence[str]) -> Iterator[str]:
    whole = " ".join(texts)
    # Japanese and Korean can have a whole sentence in Chinese characters.
    is_neighbour = _count(_KANA_OR_HANGUL, whole) * 5 > _count(_HAN, whole)
    is_chinese = _count(_HAN, whole) > _count(_OTHER_WORD, whole) * _CHARACTERS_PER_WORD
    for text in texts:
        n_characters, n_other_words = _count(_HAN, text), _count(_OTHER_WORD, text)
        is_plain = not n_other_words or _CHINESE_STOP.search(text)
        goes_along = is_chinese and n_characters >= n_other_words and not text.endswith(".")
        yield CHINESE if n_characters and not is_neighbour and (is_plain or goes_along) else ENGLISH


def _count(pattern: str, text: str) -> int:
    return len(re.findall(pattern, text))

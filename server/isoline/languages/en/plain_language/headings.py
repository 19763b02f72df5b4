"""The words of a heading, graded without a parse, since a heading is seldom a sentence."""

import re
from collections.abc import Iterator

from isoline.base.typography import plain
from isoline.languages.en.rating.dictionary import Use
from isoline.languages.en.rating.vocabulary import Entry, Vocabulary

_CODE = re.compile(r"`[^`]++`|<code\b.*?</code>|\\(?:texttt|verb)\S+|\ufff9.*?\ufffb")
_WORD = re.compile(r"(?<![^\s\"'])[A-Za-z][a-z]{3,}(?=[,:;?!\"']*(?:\s|$))")


def graded_words(title: str, source: str, vocabulary: Vocabulary) -> Iterator[tuple[str, Entry]]:
    """Without its names and its code. `source` is the heading with its markup."""
    code = " ".join(_CODE.findall(source))
    for written in _WORD.findall(plain(title)):
        uses = vocabulary.dictionary.uses_of(word := written.lower())
        is_word = Use.WORD in uses and Use.NAME not in uses and vocabulary.is_ordinary(word)
        if is_word and written not in code:
            yield written, vocabulary.look_up_any_form(word)

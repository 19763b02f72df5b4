"""Takes from a model's rewording only the hard words that it replaced where they stood."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from isoline.base.typography import plain
from isoline.base.wording import word_set
from isoline.languages.en.substitutes.inflection import indefinite_article
from isoline.languages.en.terms import GRAMMAR_WORDS
from isoline.scoring.reason import Span

_Words = Sequence[re.Match[str]]

_TOKEN = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|\S")
_ARTICLE = re.compile(r"\b[Aa]n? $")
_MAX_OLD_WORDS = 4
_MAX_EXTRA_WORDS = 3
_MOVABLE = word_set("a an the of to in on at for with from by about")
"""A new word may need another of these."""
_STRUCTURAL = GRAMMAR_WORDS - _MOVABLE - {"not"}


class WordSwap(NamedTuple):
    start: int
    end: int
    new: str

    def made_in(self, text: str) -> str:
        before = text[: self.start]
        if article := _ARTICLE.search(before):
            before = f"{before[: article.start() + 1]}{indefinite_article(self.new)[1:]} "
        return before + self.new + text[self.end :]


def swaps_in(text: str, answer: str, hard: Sequence[Span]) -> Iterator[WordSwap]:
    """From right to left, so that making one does not move the next."""
    olds, news = list(_TOKEN.finditer(plain(text))), list(_TOKEN.finditer(plain(answer)))
    matcher = SequenceMatcher(None, _keys(olds), _keys(news), autojunk=False)
    for kind, old_start, old_end, new_start, new_end in reversed(matcher.get_opcodes()):
        old, new = olds[old_start:old_end], news[new_start:new_end]
        if kind == "replace" and _is_in_place(old, new, hard):
            for lost, gained in reversed(_paired(old, new, hard)):
                words = answer[gained[0].start() : gained[-1].end()]
                initial = words[0].upper() if lost[0][0][0].isupper() else words[0].lower()
                yield WordSwap(lost[0].start(), lost[-1].end(), initial + words[1:])


def _paired(old: _Words, new: _Words, hard: Sequence[Span]) -> list[tuple[_Words, _Words]]:
    """Where the words pair off, one wrong word need not cost the others."""
    pairs: list[tuple[_Words, _Words]] = [([o], [n]) for o, n in zip(old, new, strict=False)]
    pair_off = len(old) == len(new) and all(_is_in_place(*pair, hard) for pair in pairs)
    return pairs if pair_off else [(old, new)]


def _is_in_place(old: _Words, new: _Words, hard: Sequence[Span]) -> bool:
    """A mark or a small word that comes or goes is a sign of a new structure."""
    telling = [word.span() for word in old if word[0].lower() not in _MOVABLE]
    return (
        0 < len(telling) <= _MAX_OLD_WORDS
        and len(new) <= len(old) + _MAX_EXTRA_WORDS
        and all(span in hard for span in telling)
        and all(word[0][0].isalpha() and word[0].lower() not in _STRUCTURAL for word in new)
    )


def _keys(tokens: _Words) -> list[str]:
    return ["a" if (word := token[0].lower()) == "an" else word for token in tokens]

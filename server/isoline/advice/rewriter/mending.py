"""Puts back the words that a model lost. Told only to keep one, it often loses it again."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher

from isoline.languages.en.mistakes.mistake import capitalised
from isoline.languages.en.substitutes.inflection import indefinite_article
from isoline.parsing.record import FINITE, Parse, Token

_ARTICLE = re.compile(r"\b[Aa]n? $")
_FOUND_ANYWHERE = ("ADP", "CCONJ", "DET", "PART", "PRON", "PUNCT")
_MAX_WORDS, _FEWEST_SHARED = 3, 2
_MAX_PUT_BACK = 6
"""More would undo the rewrite, where another try may do better."""


def mended(
    old: Parse, news: Sequence[Parse], lost: Collection[str], gained: Collection[str] = ()
) -> str:
    """The rewrite, with the original's wording in each phrase that lost or gained such a word."""
    texts = [new.text for new in news]
    placed = [(place, token) for place, new in enumerate(news) for token in new.tokens]
    tokens = [token for _, token in placed]
    keys = _keys_across_splits(old.tokens), _keys_across_splits(tokens)
    matcher = SequenceMatcher(None, *keys, autojunk=False)
    edits = matcher.get_opcodes()
    sizes = [0, *(end - start for _, start, end, _, _ in edits), 0]
    # From right to left, so that one change does not move the next.
    for number, (kind, start, end, new_start, new_end) in reversed(list(enumerate(edits))):
        was, now = old.tokens[start:end], tokens[new_start:new_end]
        is_inside = start and new_end < len(tokens) and tokens[new_start].start
        is_wrong = any(t.text in lost for t in was) or any(t.text in gained for t in now)
        if kind == "equal" or not is_inside or not is_wrong:
            continue
        (place, first), last = placed[new_start], tokens[new_start - 1]
        is_framed = _is_framed([*was, *now], sizes[number], sizes[number + 2])
        is_framed &= placed[new_end][0] == place and end < len(old.tokens)
        if is_framed and len(was) <= _MAX_PUT_BACK and _can_go_back(was, now, old.tokens, tokens):
            words = old.text[old.tokens[start - 1].end : old.tokens[end].start]
            before, after = texts[place][: last.end], texts[place][tokens[new_end].start :]
            texts[place] = _joined(before, words + after)
        elif not was:
            continue
        elif not now and _stand_apart(was, old.tokens[start - 1]):
            aside = old.text[was[0].start : was[-1].end]
            texts[place] = f"{texts[place][: last.end]} {aside}{texts[place][last.end :]}"
        elif _are_alike(was, now) if now else _describe_the_next(was, old.tokens[end]):
            words = old.text[was[0].start : was[-1].end]
            after = texts[place][now[-1].end :] if now else f" {texts[place][first.start :]}"
            texts[place] = _leading_to(words, texts[place][: first.start]) + words + after
    return " ".join(texts)


def reopened(old: Parse, news: Sequence[Parse], lost: Collection[str]) -> str:
    """The rewrite up to where it first lost one of these words, and then the original's way on.

    A model that has to begin so cannot lose that word.
    """
    placed = [(place, token) for place, new in enumerate(news) for token in new.tokens]
    last = next((index for index, token in enumerate(old.tokens) if token.text in lost), None)
    if last is None:
        return ""
    keys = _keys(old.tokens), _keys([token for _, token in placed])
    blocks = SequenceMatcher(None, *keys, autojunk=False).get_matching_blocks()
    while last + 1 < len(old.tokens) and old.tokens[last + 1].start == old.tokens[last].end:
        last += 1
    first, *later = old.text[: old.tokens[last].end].split("; ")
    if len(later) == len(news) - 1 == 1 and "," not in first:
        return f"{news[0].text} {capitalised(later[0])}"
    ends = {start + size for start, _, size in blocks if size}
    for start, new_start, size in reversed(blocks):
        size = min(size, last - start)
        # A word that was put in just before may already say what comes next: "much worse".
        if size < _FEWEST_SHARED and start in ends:
            continue
        shared = old.tokens[start : start + size]
        if size >= _FEWEST_SHARED or (size > 0 and shared[-1].pos not in _FOUND_ANYWHERE):
            place, token = placed[new_start + size - 1]
            said = [earlier for _, earlier in placed[: new_start + size]]
            # The original's verb cannot follow a start that has brought in a verb of its own.
            had = old.tokens[: start + size]
            is_alike = _n_verbs(said) == _n_verbs(had) + place and _last_verb(said) == _last_verb(
                had
            )
            forced = old.tokens[start + size : last + 1]
            if is_alike or not any(word.pos in ("VERB", "AUX", "ADV") for word in forced):
                before = [*(new.text for new in news[:place]), news[place].text[: token.end]]
                rest = old.text[old.tokens[start + size].start : old.tokens[last].end]
                gap = old.text[shared[-1].end : old.tokens[start + size].start]
                return _leading_to(rest, " ".join(before) + gap) + rest
    return old.text[: old.tokens[last].end]


def _n_verbs(words: Sequence[Token]) -> int:
    return sum(word.pos == "AUX" or word.tag in FINITE for word in words)


def _last_verb(words: Sequence[Token]) -> list[str]:
    return [word.text for word in words if word.pos == "VERB"][-1:]


def _is_framed(words: Sequence[Token], n_before: int, n_after: int) -> bool:
    """By enough of their old neighbours. A verb or a preposition shapes what is around it."""
    is_shaping = any(word.pos in ("VERB", "AUX", "ADP") for word in words)
    return (min if is_shaping else max)(n_before, n_after) >= _FEWEST_SHARED


def _can_go_back(
    was: Sequence[Token], now: Sequence[Token], olds: Sequence[Token], news: Sequence[Token]
) -> bool:
    """Not if the words have only moved, or if the clause around them needs another verb form."""
    had, has = (Counter(token.lemma for token in side) for side in (olds, news))
    has.subtract(token.lemma for token in now)
    have_moved = any(t.pos not in _FOUND_ANYWHERE and has[t.lemma] >= had[t.lemma] for t in was)
    forms = [[t.tag for t in side if t.pos in ("VERB", "AUX")][:1] for side in (was, now)]
    is_finite = any(token.tag in FINITE for token in (*was, *now))
    return not have_moved and (forms[0] == forms[1] or not (is_finite or all(forms)))


def _joined(before: str, after: str) -> str:
    if not after.startswith(" "):
        return before + after
    return _leading_to(after[1:], before + " ") + after[1:]


def _stand_apart(words: Sequence[Token], before: Token) -> bool:
    """In brackets, or between commas as the item of a series does."""
    return (words[0].text, words[-1].text) == ("(", ")") or before.text == words[-1].text == ","


def _describe_the_next(words: Sequence[Token], following: Token) -> bool:
    is_described = following.pos in ("NOUN", "PROPN", "ADJ", "VERB")
    if words[-1].pos == "ADV":
        return is_described and len(words) == 1
    return is_described and following.pos != "VERB" and _is_nominal(words)


def _are_alike(was: Sequence[Token], now: Sequence[Token]) -> bool:
    return _is_nominal(was) and _is_nominal(now) and was[-1].tag == now[-1].tag


def _is_nominal(words: Sequence[Token]) -> bool:
    return len(words) <= _MAX_WORDS and all(
        word.pos in ("NOUN", "ADJ") or word.relation == "amod" for word in words
    )


def _leading_to(words: str, before: str) -> str:
    article = _ARTICLE.search(before)
    return f"{before[: article.start() + 1]}{indefinite_article(words)[1:]} " if article else before


def _keys(tokens: Sequence[Token]) -> list[str]:
    return ["a" if (word := token.text.lower()) == "an" else word for token in tokens]


def _keys_across_splits(tokens: Sequence[Token]) -> list[str]:
    """A split turns a comma into a full stop, and the words before the two still match."""
    return ["," if key in (".", ";") else key for key in _keys(tokens)]

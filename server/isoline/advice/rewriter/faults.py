"""Ways to lower a score that make a text no easier. A search finds them unless they are barred."""

import re
from collections.abc import Iterator, Sequence

from isoline.languages.en.mistakes.forms import FINITE
from isoline.parsing.record import Parse

_WORD = re.compile(r"[^\W\d_]+")
_VAGUE = re.compile(
    r"\b(?:things?|stuff|something|somehow|whatever|etc|and so on|and more|and others|kind of"
    r"|sort of)\b",
    re.IGNORECASE,
)
# These can be said plainly with "something" or "things".
_AS_VAGUE = re.compile(
    r"\b(?:items?|matters?|objects?|aspects?|factors?|substances?|anything|that which)\b",
    re.IGNORECASE,
)
_CHATTER = re.compile(
    r"^(?:sure|certainly|okay|here is|here's|i'm sorry|i am sorry|i cannot|i can't|as an ai)\b"
    r"|\b(?:text|before|after|keep|hard words|advice|rewrite|note|wrong):",
    re.IGNORECASE,
)
_DEPENDENT_OPENING = re.compile(
    r"(?:which|whose|such as|including|especially|as well as|whereas|like|except)\b", re.IGNORECASE
)
_SUBORDINATOR = re.compile(r"(?:because|unless|although|even if|if|when|while|so that) ", re.I)
_ENDING = re.compile(r"([.?!:;,]?)[\"'”’)\]]*$")
_FINITE = FINITE | {"VB"}
_SUBJECTS = frozenset({"this", "these", "it", "they", "he", "she", "we", "you", "i"})
_FEWEST_WORDS = 3
_LONG_ROW = 7
_MOST_GROWTH = 1.6
_SPARE_WORDS = 6


def ending_of(text: str) -> str:
    """The mark that ends it, or nothing."""
    match = _ENDING.search(text)
    return match[1] if match else ""


def faults(old: Parse, news: Sequence[Parse]) -> Iterator[str]:
    """Each is a clause with no full stop."""
    before, after = old.text, " ".join(new.text for new in news)
    if (chatter := _CHATTER.search(after)) and chatter[0].lower() not in before.lower():
        yield "it is a comment, and not a rewrite"
    if ending_of(before) != ending_of(after) or ("?" in after) != ("?" in before):
        yield "it does not end as the sentence does"
    if len(after.split()) > _MOST_GROWTH * len(before.split()) + _SPARE_WORDS:
        yield "it is far longer than the sentence"
    if len({new.text for new in news}) < len(news):
        yield "it repeats itself"
    yield from _vague_words(before, after)
    yield from _new_capitals(before, news)
    # A list's item may be a fragment already, and is allowed to stay one.
    fragments = [new for new in news if _is_fragment(new)]
    for fragment in fragments[_is_fragment(old) or ending_of(before) not in (".", ":") :]:
        yield f"“{fragment.text}” is not a whole sentence"


def _vague_words(before: str, after: str) -> Iterator[str]:
    allowed = len(_VAGUE.findall(before)) + len(_AS_VAGUE.findall(before))
    for word in _VAGUE.findall(after)[allowed:]:
        yield f"“{word}” is vague"


def _new_capitals(before: str, news: Sequence[Parse]) -> Iterator[str]:
    """A capital can pass a hard word off as a name."""
    first, *others = _WORD.findall(before) or [""]
    # The first word's capital says nothing, but it may be a name.
    known = {first, *others, "I"}
    for new in news:
        for place, word in enumerate(_WORD.findall(new.text)):
            is_capitalised = word[int(place == 0) :] != word[int(place == 0) :].lower()
            if is_capitalised and known.isdisjoint({word, f"{word}s", word.removesuffix("s")}):
                yield f"“{word}” has a capital that the sentence does not have"


def _is_fragment(parse: Parse) -> bool:
    """The parser is often wrong about the tree, so this goes by the words."""
    words = [token for token in parse.tokens if token.is_word]
    if len(words) < _FEWEST_WORDS:
        return True
    if parse.text.endswith("?"):
        return False
    if _DEPENDENT_OPENING.match(parse.text):
        return True
    if _SUBORDINATOR.match(parse.text) and "," not in parse.text:
        return True
    if any(token.tag in _FINITE for token in words) or words[0].text.lower() in _SUBJECTS:
        return False
    # The tagger takes many a verb for a noun, so a long row that starts like a subject passes.
    if words[0].pos == "ADP" and ", " in parse.text:
        words = [word for word in words if word.start > parse.text.index(", ")]
    return len(words) < _LONG_ROW or words[0].pos in ("ADP", "ADV", "CCONJ", "PART", "SCONJ")

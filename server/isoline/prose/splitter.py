"""Sentence boundaries in one paragraph.

sentencex proposes them. A second pass then looks at each stop, because sentencex never splits
inside quotation marks or brackets, and takes some ordinary words for abbreviations.
"""

import re
from functools import lru_cache
from itertools import pairwise

import sentencex

from isoline.base.typography import HAN, plain
from isoline.prose.abbreviations import (
    BEFORE_NUMBER,
    CONTINUING,
    NEVER_FINAL,
    ORDINARY_WORDS,
    SENTENCE_OPENERS,
    SOMETIMES_FINAL,
    UNITS,
)
from isoline.prose.model import PLACEHOLDER

_NOTE_MARKS = (
    r"(?:\[(?:\d[\d,;–— -]{0,40}+|[a-z]{1,4} ?\d{0,3}|[a-z ]{1,20} needed)\]|[¹²³⁰⁴-⁹*†‡]"
    r"|(?<=[\]¹²³⁰⁴-⁹])[,–⁻-]){1,12}+(?= \W?[A-Z])"
)
# A pattern that starts with a character, and looks behind only then, is found far faster.
_STOP = re.compile(
    r"([.!?…](?<![.!?…].)(?!(?<=\. \.) )[.!?…]*+(?: \.(?= |$))*+)"
    rf"""(["')\]]*+)(?:{_NOTE_MARKS})? (?=["'(\[¿¡]{{0,4}}(\w*))"""
)
_LAST_WORD = re.compile(r"""[^ "(\[—–/]*$""")
_NAME_BEFORE = re.compile(r" [A-Z\d][\w'-]* $")
_DOTTED = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]")
_ENUMERATOR = re.compile(r"\d{1,3}(?:\.\d+)*|[A-Za-z]|[ivx]+|[IVX]+")
# A version, a year, a file's name or a name in capitals. None is ever an abbreviation.
_NO_ABBREVIATION = re.compile(
    r"v?\d+(?:\.\w+)+\+?|\d{3,}|[\w.-]{3,}\.\w{2,}|[A-Z\d]{3,}s?|[a-z]+[A-Z\d]\w*"
)
_NUMBERED_PART = re.compile(r"(?i)\b(?:section|chapter|part|figure|table|step|item|clause|§) ?$")
_WORD = re.compile(rf"[^\W\d_{PLACEHOLDER}]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_SPEECH_VERB = (
    r"(?:said|says|ask(?:ed|s)|repl(?:ied|ies)|answer(?:ed|s)|shout(?:ed|s)|crie[ds]|call(?:ed|s)"
    r"|whisper(?:ed|s)|yell(?:ed|s)|scream(?:ed|s)|exclaim(?:ed|s)|add(?:ed|s)|wonder(?:ed|s)"
    r"|demanded|muttered|murmured|[ie]nquired|gasped|snapped|begged|repeated|thought|wrote)"
)
# "Tom asked." and "I said to her," are tags; "Tom asked his mother for help." is not.
_SPEECH_TAG = re.compile(
    rf"(?:[A-Z][\w.'-]* ){{1,3}}{_SPEECH_VERB}(?: \w+ly| again| back| out| (?:to |at )?\w+)?"
    r"(?:[.,;:]|$| (?:as|with|in|from|and|while|when) )"
)
# Short enough to be a title or an aside, and with the sentence going on around it.
_EMBEDDED = re.compile(
    r"""\((?<=[\w,] .)[^()]{1,200}\)|\[(?<=[\w,] .)[^\[\]]{1,200}\]"""
    r"""|"(?<=\w .)(?<!said .)\w[^"]{0,80}(?<![ ,])"(?= [a-z])"""
    r"""|'(?<=\w .)(?<!said .)\w[^']{0,80}(?<![ ,])'(?= [a-z])"""
)
_EAST_ASIAN = re.compile("[^\0-\u2fff]")
_CHINESE_STOP = rf"(?<=[{HAN}])(?:。|[！？!?]+)(?= ?[{HAN}])"
_LONGEST_CACHED = 4000
_WINDOW, _OVERLAP = 3000, 200


def split_sentences(text: str) -> list[tuple[int, int]]:
    """The range of each sentence in a paragraph whose white space is single spaces."""
    return list(_cached_split(text) if len(text) <= _LONGEST_CACHED else _split(text))


def _split(original: str) -> tuple[tuple[int, int], ...]:
    text = _SURROGATE.sub("\ufffd", plain(original))
    proposed = _proposed_ends(text)
    # Scripts such as Chinese put no space after a stop. English always does.
    ends = {end for end in proposed if 0 < end < len(text) and _ends_other_script(text, end)}
    if not text.isascii() and _EAST_ASIAN.search(text):
        ends = _with_chinese_ends(text, ends)
    embedded = {i for match in _EMBEDDED.finditer(text) for i in range(*match.span())}
    start = 0
    for stop in _STOP.finditer(text):
        if stop.start() not in embedded and _ends_sentence(stop, start, stop.end() in proposed):
            ends.add(start := stop.end())
    ranges = (_trim(text, *span) for span in pairwise((0, *sorted(ends), len(text))))
    return tuple(span for span in ranges if _WORD.search(text, *span))


_cached_split = lru_cache(maxsize=256)(_split)


def _proposed_ends(text: str) -> set[int]:
    """Asks about one window at a time, because sentencex takes quadratic time."""
    ends = set()
    for start in range(0, len(text), _WINDOW):
        offset = max(0, start - _OVERLAP)
        window = text[offset : start + _WINDOW + _OVERLAP]
        found = (offset + b["end_index"] for b in sentencex.get_sentence_boundaries("en", window))
        ends |= {end for end in found if start < end <= start + _WINDOW}
    return ends


def _ends_other_script(text: str, end: int) -> bool:
    mark = text[max(0, end - 4) : end].rstrip(" \"')")[-1:]
    return not mark.isascii() and mark != "…"


def _with_chinese_ends(text: str, ends: set[int]) -> set[int]:
    """sentencex misses those within quotation marks, and those after a Western `?` or `!`."""
    ends = ends | {stop.end() for stop in re.finditer(_CHINESE_STOP, text)}
    titles = re.finditer("《[^《》]{1,60}》", text)
    return ends - {i for title in titles for i in range(title.start() + 1, title.end())}


def _ends_sentence(stop: re.Match[str], sentence_start: int, proposed: bool) -> bool:
    text = stop.string
    marks, closers, following = stop.groups()
    last_word = _LAST_WORD.search(text, max(sentence_start, stop.start() - 24), stop.start())
    word = last_word[0].lstrip("'") if last_word else ""
    lower = following[:1].islower() and following.islower()
    if closers:
        is_speech = marks[-1] != "." and closers[-1] in "\"'"
        return not lower and not (is_speech and _SPEECH_TAG.match(text, stop.end()))
    if marks[-1] in "!?":
        return not lower and (proposed or word not in ("Yahoo", "Jeopardy", ""))
    if marks != ".":
        return following in SENTENCE_OPENERS - {"I"} or (proposed and not lower)
    if stop.start() - len(word) == sentence_start and _ENUMERATOR.fullmatch(word):
        return word == PLACEHOLDER
    if word in ("Dr", "St") and not _follows_name(text, sentence_start, stop.start() - len(word)):
        return False  # A title, as in "ask Dr. Who", and no street.
    is_name = lower and following not in CONTINUING and text[stop.end()] not in "(["
    if is_name and _is_whole_word(word):
        word_start = stop.start() - len(word)
        return not _NUMBERED_PART.search(text, max(0, word_start - 10), word_start)
    return _full_stop_ends_sentence(word, following, lower, proposed)


def _is_whole_word(word: str) -> bool:
    """Whether a name in lower case, such as "uv", starts a sentence after this and a stop."""
    if word.endswith((")", "]", '"')) or _NO_ABBREVIATION.fullmatch(word):
        return not _DOTTED.fullmatch(word)
    folded = word.lower()
    is_listed = word in NEVER_FINAL or any(
        folded in listed for listed in (NEVER_FINAL, BEFORE_NUMBER, SOMETIMES_FINAL)
    )
    return len(word) > 4 and word[0].isupper() and not (is_listed or _is_abbreviation(word))


def _follows_name(text: str, sentence_start: int, offset: int) -> bool:
    return bool(_NAME_BEFORE.search(text, max(sentence_start, offset - 24), offset))


def _full_stop_ends_sentence(word: str, following: str, lower: bool, proposed: bool) -> bool:
    folded = word.lower()
    if word in NEVER_FINAL or (folded in NEVER_FINAL and folded != "v"):
        return False
    if folded in BEFORE_NUMBER and (following[:1].isdigit() or following in (PLACEHOLDER, "")):
        # "No. X" is a reference, but "It is art. X draws it." is two sentences.
        return word.islower() and len(word) > 2 and following == PLACEHOLDER and proposed
    if word == PLACEHOLDER:
        return True
    if folded in SOMETIMES_FINAL or _DOTTED.fullmatch(word):
        ends_phrase = folded == "etc" or (folded in ("a.m", "p.m") and proposed)
        return following in SENTENCE_OPENERS or (ends_phrase and following[:1].isupper())
    if len(word) == 1 and word.isalpha():
        is_initial = word.isupper() and word != "I"
        return following in SENTENCE_OPENERS - {"A"} if is_initial else following[:1].isupper()
    if lower:
        # A name such as "npm" may start a sentence, but an unknown abbreviation is no stop.
        is_word = len(word) > 1 and word.isalpha() and word.islower() and word not in UNITS
        return is_word and not _is_abbreviation(word)
    if proposed or following in SENTENCE_OPENERS:
        return True
    return bool(following) and not (word.istitle() and _is_abbreviation(word))


@lru_cache(maxsize=4096)
def _is_abbreviation(word: str) -> bool:
    """Whether sentencex lists `word`, which it will say only by declining to split."""
    if word.lower() in ORDINARY_WORDS:
        return False
    return len(sentencex.segment("en", f"Ask {word}. Zed.")) < 2


def _trim(text: str, start: int, end: int) -> tuple[int, int]:
    return start + text.startswith(" ", start), end - text.endswith(" ", start, end)

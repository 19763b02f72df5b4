"""Tells English from other languages, whose words would otherwise all look like C2."""

import re
import unicodedata
from collections.abc import Set

from isoline.base.typography import standard
from isoline.base.wording import word_set
from isoline.languages.en.rating.vocabulary import Vocabulary

_WORD = re.compile(r"[^\W\d_]+")
_NEIGHBOURS = re.compile(r"\b([^\W\d_]++) (?=([^\W\d_]+))")
_NOT_LATIN = re.compile(r"[^\u0000-\u024f\u1e00-\u1eff]")
# Frequent in English and not words of its neighbours.
_TELLTALES = word_set(
    "the and with that this which are were have from you they their not what when would"
)
# English for doctors and lawyers has these, and their parts are words of its neighbours.
_LATIN_TAG = re.compile(
    r"\b(?:a (?:fortiori|posteriori|priori)|ad (?:hoc|infinitum|libitum|litem)|bona fide"
    r"|de (?:facto|jure|minimis|novo)|et (?:al|cetera|seq)|ex (?:ante|officio|parte|post|vivo)"
    r"|in (?:silico|situ|utero|vitro|vivo)|inter alia|mutatis mutandis|prima facie"
    r"|per (?:annum|capita|diem|os|rectum|se)|pro (?:bono|forma|rata|se)|res judicata)\b",
    re.IGNORECASE,
)
_UNLISTED_ZIPF = 3.0
"""What any rarer word counts as, in every language alike."""
_CLEAR_LEAD = 2.5
_SHORT_WORD, _LONG_WORD = 4, 8


def is_english(text: str, vocabulary: Vocabulary) -> bool:
    """True unless there is evidence of another language. Rare words alone are none.

    By word frequencies: identification libraries take a second to load, in mid-keystroke.
    """
    text = _LATIN_TAG.sub("", unicodedata.normalize("NFKC", text))
    words = _WORD.findall(text)
    letters = "".join(words)
    if len(_NOT_LATIN.findall(letters)) > len(letters) * 0.4:
        return False
    if sum(word.lower() in _TELLTALES for word in words) * 8 >= len(words):
        return True
    # Names say nothing about the language, and single letters next to nothing.
    evidence = [w.lower() for i, w in enumerate(words) if len(w) > 1 and (i == 0 or w.islower())]
    spellings = list(map(standard, evidence))
    n_unusual = sum(not vocabulary.is_ordinary(word) for word in spellings)
    if len(evidence) < 2 or n_unusual * 4 <= len(evidence) or not any(map(str.islower, words)):
        return True
    strangers = {w for w, s in zip(evidence, spellings, strict=True) if _is_strange(s, vocabulary)}
    is_mostly_strange = sum(word in strangers for word in evidence) > len(evidence) * 0.6
    if len(evidence) >= 5 and is_mostly_strange and _has_foreign_grammar(text, strangers):
        return False
    # A long word from the English dictionary speaks against any language that does not list it.
    floors = [
        _UNLISTED_ZIPF - (len(word) >= _LONG_WORD and word.isascii() and word not in strangers)
        for word in evidence
    ]
    in_another = max(sum(map(other.zipf, evidence, floors)) for other in vocabulary.other_languages)
    in_english = sum(max(vocabulary.zipf(word), _UNLISTED_ZIPF) for word in spellings)
    return in_another - in_english < _CLEAR_LEAD


def _is_strange(word: str, vocabulary: Vocabulary) -> bool:
    # Nearly any short string is in a large dictionary.
    is_listed = len(word) > _SHORT_WORD and vocabulary.dictionary.is_word(word)
    return not (is_listed or vocabulary.is_ordinary(word))


def _has_foreign_grammar(text: str, strangers: Set[str]) -> bool:
    """For languages that have no table. Their small words run on into other strange ones, where
    English terms are long, or stand in lists."""
    return any(
        {one, other} <= strangers
        and (min(len(one), len(other)) <= _SHORT_WORD or not (one + other).isascii())
        for one, other in _NEIGHBOURS.findall(text.lower())
    )

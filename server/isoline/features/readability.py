"""Syllables, and the Flesch formulas that are built on them."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from isoline.features.counts import Tally
from isoline.features.formulas import Definition, Formula
from isoline.parsing.record import Parse

_WRITTEN_WORD = re.compile(r"[^\W_]+(?:(?:['_.-]|(?<=\d)[,:](?=\d))[^\W_]+)*")
_LETTER_RUN = re.compile(r"[a-z]+(?:'[a-z]+)*")
_VOWEL_GROUP = re.compile(r"(?:[aeiou]|y(?![aeiou]))+|(?<=[^aeiou])y[aeiou]+")
_SILENT_VOWEL = re.compile(
    r"""
    (?<=[^aeiouy])(?<![^aeiouylrw]l)(?<![bcgt]r)e$          # make, but not table or acre
    | (?<=[^aeiouytd])(?<![^aeiouylrw]l)(?<![bcdt]r)ed$     # walked, but not wanted or hundred
    | (?<=[^aeiouycgsxz])(?<![cs]h)(?<![^aeiouylrw]l)(?<![bcgt]r)es$    # makes, but not boxes
    | (?<=[aeiouy]y)e[sd]?$                                 # played
    | (?<=[aeioun][gq])ue[sd]?$                             # league, unique
    | (?<=[aeiouyrnl][^aeiouy])(?<![^aeiouy]l)e(?=(?:ly|ments?|ful|fully|less|ness)$)   # lately
    | (?<=^som)e(?=[btw]) | (?<=^ev)e(?=ry|ning) | (?<=^bus)i(?=ness) | (?<=ic)a(?=lly$)
    """,
    re.VERBOSE,
)
_EXTRA_SYLLABLE = re.compile(
    r"""
    (?<![cgst])ia(?!ge) | (?<=[cgst])ia(?=t)                # media, but not social or marriage
    | (?<![cgstxhn])(?<!ll)(?<!v)io | (?<=v)io(?=[lu])      # radio, but not nation or million
    | iu | ii | (?<![gq])u[ao] | (?<!p)(?<!g)eo(?!ne?$)     # medium, usual, video
    | [aeiou](?=ing) | (?<=[^aeiou])y(?=ing)                # going, trying
    | (?<=\w\w)(?<![ct])ie(?=(?:r|rs|st|nt|nts|nce|nces)$)  # easier, audience
    | iet | (?<=^sc)ie | (?<=\w[^aeiou])eas?$               # quiet, science, idea
    | (?<=cr)ea(?=t[eio]) | (?<=^r)ea(?=li|ct)              # create, react
    | (?<![gq])ue(?=n|l) | (?<=^p)oe                        # fluent, poem
    | (?<![gq])ui(?=ty|d$|n) | (?<=^any)one$ | (?<=ry)one$  # fluid, anyone
    | [st]h?ms?$ | (?<=[^aeiou])n't$ | (?<=[sxz])'s$        # rhythm, didn't, boss's
    """,
    re.VERBOSE,
)
_CLITICS = frozenset({"'s", "'m", "'d", "'re", "'ve", "'ll", "n't"})


@lru_cache(maxsize=10_000)
def syllables(word: str) -> int:
    """Estimated from spelling. A number has one; punctuation and a detached clitic have none."""
    word = word.lower()
    if word in _CLITICS:
        return 0
    unaccented = "".join(
        character
        for character in unicodedata.normalize("NFKD", word)
        if not unicodedata.combining(character)
    )
    found = sum(map(_syllables_in_run, _LETTER_RUN.findall(unaccented)))
    return found or int(any(map(str.isalnum, word)))


def _syllables_in_run(letters: str) -> int:
    stem = letters.partition("'")[0]
    groups = len(_VOWEL_GROUP.findall(stem)) - len(_SILENT_VOWEL.findall(stem))
    return max(1, groups + len(_EXTRA_SYLLABLE.findall(letters)))


def flesch_kincaid(words: float, sentences: float, syllables: float) -> float:
    """The US school grade; 0 where there are no words."""
    if not words or not sentences:
        return 0.0
    return 0.39 * words / sentences + 11.8 * syllables / words - 15.59


def flesch_reading_ease(words: float, sentences: float, syllables: float) -> float:
    """Higher is easier, and most prose lies between 0 and 100; 0 where there are no words."""
    if not words or not sentences:
        return 0.0
    return 206.835 - 1.015 * words / sentences - 84.6 * syllables / words


def tally(parse: Parse) -> Tally:
    # The formulas were fitted to words as written: "don't" and "well-known" are one each.
    words = _WRITTEN_WORD.findall(parse.text)
    spoken = sum(map(syllables, words))
    return Tally({"words": len(words), "sentences": int(bool(words)), "syllables": spoken})


def _over_totals(index: Callable[[float, float, float], float]) -> Formula:
    return lambda w: index(w.total("words"), w.total("sentences"), w.total("syllables"))


DEFINITIONS = {
    "flesch_kincaid": Definition("Flesch-Kincaid grade", _over_totals(flesch_kincaid)),
    "flesch_reading_ease": Definition("Flesch Reading Ease", _over_totals(flesch_reading_ease)),
}

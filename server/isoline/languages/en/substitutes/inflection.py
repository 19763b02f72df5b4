"""Puts an English base form into the form that a Penn Treebank tag names."""

import re

from isoline.languages.en.substitutes.irregular import COMPARISONS, PLURALS, STRESSED_LAST, VERBS

_SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]|qu)*[aeiou][^aeiouwxy]")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_VOWEL_GROUP = re.compile(r"[aeiouy]+")
_SILENT_H = re.compile(r"hour|honest|hono|heir")
_CONSONANT_SOUND = re.compile(r"eu|ewe|one\b|once|u[bfkrstv][aeiou]|uni(?![mnd])|unan")
_NO_SUFFIX_COMPARISON = frozenset({"real", "right", "wrong", "like", "just", "fake", "false"})


def inflect(base: str, tag: str) -> str | None:
    """A verb inflects on its first word and a noun on its last. None if no such form exists."""
    if tag in ("VBZ", "VBD", "VBN", "VBG", "VBP"):
        verb, space, rest = base.partition(" ")
        form = _verb_form(verb, tag)
        return form and form + space + rest
    if tag == "NNS":
        rest, space, noun = base.rpartition(" ")
        return rest + space + _plural(noun)
    if tag in ("JJR", "JJS", "RBR", "RBS"):
        return compared(base, superlative=tag.endswith("S"))
    return base


def compared(base: str, superlative: bool) -> str:
    if base in COMPARISONS:
        return COMPARISONS[base][superlative]
    if not _compares_by_suffix(base):
        return f"{'most' if superlative else 'more'} {base}"
    return _add_vowel_suffix(base, "est" if superlative else "er")


def indefinite_article(word: str) -> str:
    word = word.lower()
    starts_with_vowel = word[0] in "aeiou" and not _CONSONANT_SOUND.match(word)
    return "an" if starts_with_vowel or _SILENT_H.match(word) else "a"


def _verb_form(verb: str, tag: str) -> str | None:
    if verb == "be":  # Its past and present depend on the subject, which a tag does not give.
        return {"VBZ": "is", "VBN": "been", "VBG": "being"}.get(tag)
    if tag == "VBP":
        return verb
    if tag == "VBZ":
        return "has" if verb == "have" else verb + "es" if verb[-1] == "o" else _add_s(verb)
    if tag == "VBG":
        return _present_participle(verb)
    if verb in VERBS:
        return VERBS[verb][tag == "VBN"]
    return _add_vowel_suffix(verb, "ed")


def _present_participle(verb: str) -> str:
    if verb.endswith("ie"):
        return verb[:-2] + "ying"
    if verb.endswith(("ee", "oe", "ye", "y")):
        return verb + "ing"
    return _add_vowel_suffix(verb, "ing")


def _plural(noun: str) -> str:
    if noun in PLURALS:
        return PLURALS[noun]
    if noun.endswith("sis"):
        return noun[:-2] + "es"
    if noun.endswith("man") and noun != "human":
        return noun[:-2] + "en"
    return _add_s(noun)


def _add_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if _CONSONANT_Y.search(word) else word + "s"


def _add_vowel_suffix(word: str, suffix: str) -> str:
    if word.endswith("e"):
        return word[:-1] + suffix
    if _CONSONANT_Y.search(word):
        return word[:-1] + "i" + suffix
    if _SHORT_SYLLABLE.fullmatch(word) or word in STRESSED_LAST:
        return word + word[-1] + suffix
    return word + "k" + suffix if word.endswith("ic") else word + suffix


def _compares_by_suffix(word: str) -> bool:
    if " " in word or word in _NO_SUFFIX_COMPARISON or re.search(r"[^e]ed$|..ing$(?<=.{6})", word):
        return False
    if word in ("simple", "gentle", "narrow", "clever", "quiet", "early", "friendly", "ugly"):
        return True
    n_syllables = len(_VOWEL_GROUP.findall(re.sub(r"(?<![^aeiou]l)e$", "", word)))
    ends_in_y = _CONSONANT_Y.search(word) is not None and not word.endswith("ly")
    return n_syllables == 1 or (n_syllables == 2 and ends_in_y)

"""What was meant by a spelling that no dictionary has."""

import math
from collections.abc import Iterator

from rapidfuzz.distance import OSA

from isoline.features.words import ngram_words
from isoline.languages.en.mistakes.spelling.context import Context
from isoline.languages.en.mistakes.spelling.words import SHORT_WORDS, near_words, sound_of
from isoline.languages.en.rating.dictionary import Use
from isoline.languages.en.rating.spelling import word_meant
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.languages.en.ties import count_of

Guesses = tuple[tuple[str, float], ...]
"""Words, each with how well it explains the spelling. The empty one stands for none of them."""

SELDOM, UNSEEN = 2.4, 1.5
"""Frequencies, on the Zipf scale, as are all the scores here."""
_NEGATED = "do does did is are was were has have had ca wo would could should must"
SHORT_FORMS = (
    *(f"{verb}n't" for verb in _NEGATED.split()),
    *(f"{who}'{verb}" for who in ("you", "we", "they") for verb in ("re", "ve", "ll", "d")),
    *(f"{who}'s" for who in ("he", "she", "it", "that", "there", "what", "let")),
    *(f"I'{verb}" for verb in ("m", "ve", "ll", "d")),
)

_CANDIDATE, _WELL_KNOWN, _VERY_COMMON = 2.6, 4.0, 5.5
_RARER_BY = 1.2
_COST_OF_A_LETTER, _OTHER_SOUND = 2.4, 0.4
_SELDOM_NEAR_BY_CHANCE = 8
"""A shorter string is close to some word, whatever was meant."""
_WORTH_OF_CONTEXT, _WORST_CONTEXT, _CLEAR_LEAD = 0.9, 0.2, 1.0
_PAIR_IN_USE = 5
_TO_ZIPF = 2.1
"""Added to the log of a count in the reference text."""


def guesses_for(spelling: str, vocabulary: Vocabulary) -> Guesses:
    zipf = vocabulary.zipf(spelling)
    fits = dict(_single_words(spelling, vocabulary))
    if zipf < _CANDIDATE + 1:
        fits |= dict(_pairs(spelling, vocabulary))
    if "'" in spelling or spelling.endswith("nt"):
        fits |= dict(_short_forms(spelling))
    if not fits:
        return ()
    none = min(max(_SELDOM_NEAR_BY_CHANCE - len(spelling) - 1.5, 0), 2.5) + zipf / 3
    if is_foreign(spelling, vocabulary):
        # It may be no slip for the word that it looks like, so the context has to speak for that.
        none = max(none, max(fits.values()) - _CLEAR_LEAD / 2 * (1 if len(spelling) > 4 else -1))
    return (*fits.items(), ("", none))


def is_foreign(spelling: str, vocabulary: Vocabulary) -> bool:
    return any(other.zipf(spelling, 0) for other in vocabulary.other_languages)


def names_like(spelling: str, vocabulary: Vocabulary) -> Guesses:
    """For a word with a capital, which may be a name that we lack. So the slip must be plain."""
    near = near_words(spelling, 1, _WELL_KNOWN, vocabulary, Use.WORD | Use.NAME)
    is_long, sounds = len(spelling) > _SELDOM_NEAR_BY_CHANCE, sorted(sound_of(spelling))
    fits = {
        word: vocabulary.zipf(word)
        for word in near
        if word[0] == spelling[0] and not spelling.startswith(word)
        if is_long or sorted(sound_of(word)) == sounds
    }
    return (
        (*fits.items(), ("", max(fits.values()) - _CLEAR_LEAD * (1.5 if is_long else 0.7)))
        if fits
        else ()
    )


def _single_words(spelling: str, vocabulary: Vocabulary) -> Iterator[tuple[str, float]]:
    zipf, meant = vocabulary.zipf(spelling), word_meant(spelling, vocabulary)
    could_be_rare_word = zipf >= SELDOM or Use.RARITY in vocabulary.dictionary.uses_of(spelling)
    farthest = 1 if len(spelling) < 5 or could_be_rare_word else 2 + (len(spelling) > 7)
    near, sound = near_words(spelling, farthest, _CANDIDATE, vocabulary), sound_of(spelling)
    for word, distance in (near | ({meant: 1} if meant else {})).items():
        sounds_alike = sound_of(word) == sound
        is_plausible = distance == 1 or sounds_alike or (distance == 2 and not zipf)
        is_commoner = word == meant or vocabulary.zipf(word) >= zipf + _RARER_BY
        if is_plausible and is_commoner:
            cost = distance + (word[0] != spelling[0]) / 2 - (sounds_alike + (word == meant)) / 2
            # Letters are left out more often than one is put for another that sounds different.
            cost += _OTHER_SOUND * (
                len(word) <= len(spelling) and sorted(sound_of(word)) != sorted(sound)
            )
            cost += spelling.endswith(("ed", "ing")) and word[-2:] != spelling[-2:]
            yield word, min(vocabulary.zipf(word), _VERY_COMMON) - _COST_OF_A_LETTER * cost


def _pairs(spelling: str, vocabulary: Vocabulary) -> Iterator[tuple[str, float]]:
    """Two words that lack a space."""
    for cut in range(1, len(spelling)):
        parts = spelling[:cut], spelling[cut:]
        are_words = all(
            p in SHORT_WORDS or (len(p) > 2 and vocabulary.is_ordinary(p)) for p in parts
        )
        if are_words and (count := count_of(*parts)) >= _PAIR_IN_USE:
            zipf = math.log10(count) + _TO_ZIPF
            if zipf >= vocabulary.zipf(spelling) + _RARER_BY / 2:
                words = " ".join("I" if part == "i" else part for part in parts)
                yield words, zipf - _COST_OF_A_LETTER * (0.6 + 0.6 * (min(map(len, parts)) < 2))


def _short_forms(spelling: str) -> Iterator[tuple[str, float]]:
    letters = spelling.replace("'", "")
    for form in SHORT_FORMS:
        distance = OSA.distance(letters, form.lower().replace("'", ""))
        if distance <= 1 + (sound_of(letters) == sound_of(form.replace("'", ""))):
            yield form, _VERY_COMMON - _COST_OF_A_LETTER * distance / 2


def likeliest(guesses: Guesses, context: Context, vocabulary: Vocabulary) -> str | None:
    """None unless one guess is well ahead of the others, between the words on either side."""
    if len(guesses) < 2:
        return guesses[0][0] if guesses else None
    fits, best = dict(guesses), dict[str, tuple[float, str]]()
    none = fits.pop("", -math.inf)
    for word, fit in fits.items():
        american = vocabulary.dictionary.american.get(word, word)  # No rival of its British form.
        score = fit + _WORTH_OF_CONTEXT * context.fit(*ngram_words(word)), word
        best[american] = max(best.get(american, score), score)
    (lead, word), *others = sorted(best.values(), reverse=True)
    # A learner's right word often has wrong neighbours, so a poor fit says little against it.
    is_likely = max(lead, fits[word] - _WORST_CONTEXT) - none >= _CLEAR_LEAD
    return word if is_likely and (not others or lead - others[0][0] >= _CLEAR_LEAD) else None

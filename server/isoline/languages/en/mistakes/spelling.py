"""Words that no dictionary has, and the words that were meant."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from isoline.features.words import ngram_words
from isoline.languages.en.mistakes.mistake import Kind, Mistake, capitalised, in_case_of
from isoline.languages.en.rating.dictionary import Use
from isoline.languages.en.rating.spelling import is_formed_like_a_word, word_meant
from isoline.languages.en.rating.vocabulary import Vocabulary, stems
from isoline.languages.en.substitutes.irregular import PLURALS, VERBS
from isoline.languages.en.tables import shipped_tables
from isoline.parsing.record import Parse

# A word that stands alone, and so is no part of an address, a file name or an identifier.
_WORD = re.compile(
    r"(?<![\w@#/\\'-])[A-Za-z]+(?:'[a-z]+)?(?![\w@/\\]|'\w|'(?= )|-\w|://|\.(?:com|org|net|edu)\b)"
)
_NEGATIVES = "do|does|did|is|are|was|were|has|have|had|ca|wo|would|could|should|must|ai"
_NO_APOSTROPHE = re.compile(
    rf"((?:{_NEGATIVES})(?='?nt|nt')|i(?=m|ve)|you(?=re|ve|ll)|they(?=re|ve|ll)|"
    r"(?:that|there|what|he|she)(?=s))'?(nt|m|ve|re|ll|s)'?"
)
_CLITICS = frozenset({"", "s", "d", "ll", "ve", "re", "m", "t", "clock", "am"})
# Model-written: slips that are too short, or too common on the web, to be told by frequency.
_SLIPS = """
    alot/a_lot aswell/as_well infact/in_fact atleast/at_least ofcourse/of_course u/you
    eachother/each_other everytime/every_time highschool/high_school noone/no_one
    eventhough/even_though incase/in_case thankyou/thank_you bestfriend/best_friend
    wich/which whit/with ect/etc tho/though thru/through cuz/because wold/would
    nowdays/nowadays nowaday/nowadays wile/while tha/the teh/the witt/with whith/with
    writting/writing belive/believe hight/high payed/paid happend/happened untill/until
"""
_KNOWN_SLIPS = dict(pair.replace("_", " ").split("/") for pair in _SLIPS.split())
_CANDIDATE, _ESTABLISHED, _SELDOM, _UNSEEN = 2.6, 3.4, 2.4, 1.5
"""Frequencies, on the Zipf scale."""
_VERY_COMMON = 5.5
_SELDOM_NEAR_BY_CHANCE = 8
"""A shorter string is close to some word, whatever was meant."""
_RARER_BY = 1.2
_LONGEST = 24
_COST_OF_A_LETTER, _WORTH_OF_CONTEXT, _CLEAR_LEAD = 2.4, 0.3, 0.9
_OTHER_SOUND = 0.4
_UNHEARD = re.compile(r"(?<=.)[aeiouyh]|(.)(?=\1)")
_SAME_SOUND = str.maketrans("ckqzm", "ssssn")
_CACHED_WORDS = 20_000


def find(parse: Parse, vocabulary: Vocabulary) -> Iterator[Mistake]:
    text = parse.text
    names = {token.start for token in parse.tokens if token.pos == "PROPN"}
    for place, match in enumerate(_WORD.finditer(text)):
        written, word = match[0], match[0].lower()
        if not written[1:].islower() and written != "u":
            continue
        is_name = not written.islower() and (
            place > 0 or (match.start() in names and not word.endswith(("ing", "ly")))
        )
        if found := _judge(word, is_name, vocabulary):
            kind, message, guesses = found
            meant = _likeliest(guesses, text, *match.span(), vocabulary)
            if meant != written:
                yield Mistake(kind, *match.span(), meant and in_case_of(written, meant), message)


Guesses = tuple[tuple[str, float], ...]
"""Words, each with how well it explains the spelling. The empty one stands for none of them."""


@lru_cache(_CACHED_WORDS)
def _judge(word: str, is_name: bool, vocabulary: Vocabulary) -> tuple[Kind, str, Guesses] | None:
    if word in _KNOWN_SLIPS and not is_name:
        return Kind.SPELLING, "Check the spelling.", ((_KNOWN_SLIPS[word], 0),)
    if short := _NO_APOSTROPHE.fullmatch(word):
        verb, ending = short[1].replace("i", "I") if short[1] == "i" else short[1], short[2]
        mended = f"{verb}n't" if ending == "nt" else f"{verb}'{ending}"
        if mended.lower() != word and not (is_name and word in ("ive", "wont", "cant")):
            return Kind.SPELLING, "An apostrophe goes where letters are left out.", ((mended, 0),)
    stem, _, clitic = word.partition("'")
    uses, zipf = vocabulary.dictionary.listed_uses(stem), vocabulary.zipf(stem)
    if clitic == "t" or clitic not in _CLITICS or not 2 < len(stem) <= _LONGEST:
        return None
    if uses & (Use.WORD | Use.ACRONYM) or stem in vocabulary.programs:
        return None
    if is_name:
        meant = None if uses or zipf >= _SELDOM else word_meant(word, vocabulary)
        is_plain = meant and vocabulary.zipf(meant) > 5 and len(word) > 5
        return (Kind.SPELLING, "Check the spelling.", ((meant, 0),)) if meant and is_plain else None
    if uses & (Use.NAME | Use.SURNAME) and zipf >= _ESTABLISHED:
        if vocabulary.is_ordinary(stem) or Use.NAME not in uses or len(stem) < 5:
            return None
        return Kind.CAPITAL, "A name begins with a capital letter.", ((capitalised(word), 0),)
    if zipf >= _ESTABLISHED and word not in vocabulary.misspellings:
        return None
    if regularised := _regularised(word):
        return regularised
    guesses = tuple(
        (meant and meant + word[len(stem) :], fit) for meant, fit in _guesses(stem, vocabulary)
    )
    if guesses or (zipf < _UNSEEN and not uses and not is_formed_like_a_word(stem, vocabulary)):
        return Kind.SPELLING, "Check the spelling.", guesses
    return None


def _regularised(word: str) -> tuple[Kind, str, Guesses] | None:
    for stem in stems(word):
        if word.endswith("ed") and stem in VERBS:
            guesses = tuple((form, 0.0) for form in dict.fromkeys(VERBS[stem]))
            return Kind.VERB_FORM, f"“{capitalised(stem)}” is an irregular verb.", guesses
        plural = PLURALS.get(stem) or (stem if stem in PLURALS.values() else None)
        if word.endswith("s") and plural:
            return Kind.NUMBER, f"The plural is “{plural}”.", ((plural, 0),)
    return None


def _guesses(spelling: str, vocabulary: Vocabulary) -> Guesses:
    zipf, meant = vocabulary.zipf(spelling), word_meant(spelling, vocabulary)
    could_be_rare_word = zipf >= _SELDOM or Use.RARITY in vocabulary.dictionary.uses_of(spelling)
    farthest = 1 if len(spelling) < 5 or could_be_rare_word else 2 + (len(spelling) > 9)
    groups, sound = _words_by_letter(vocabulary), _sound(spelling)
    near = {
        word: distance
        for key in ((0, spelling[0]), (1, spelling[1]))
        for length in range(len(spelling) - 2, len(spelling) + 3)
        for word, distance, _ in process.extract(
            spelling, groups.get((*key, length), ()), scorer=OSA.distance, limit=None,
            score_cutoff=1 if key[0] else farthest,
        )
    }  # fmt: skip
    fits = {}
    for word, distance in (near | ({meant: 1} if meant else {})).items():
        sounds_alike = _sound(word) == sound
        is_plausible = distance == 1 or sounds_alike or (distance == 2 and not zipf)
        is_commoner = word == meant or vocabulary.zipf(word) >= zipf + _RARER_BY
        if is_plausible and is_commoner and _is_spelt_right(word, vocabulary):
            cost = distance + (word[0] != spelling[0]) - (sounds_alike + (word == meant)) / 2
            # Letters are left out more often than one is put for another that sounds different.
            cost += _OTHER_SOUND * (
                len(word) == len(spelling) and sorted(_sound(word)) != sorted(sound)
            )
            cost += spelling.endswith(("ed", "ing")) and word[-2:] != spelling[-2:]
            fits[word] = min(vocabulary.zipf(word), _VERY_COMMON) - _COST_OF_A_LETTER * cost
    for cut in range(2, len(spelling) - 1) if zipf < _UNSEEN else ():
        pair = f"{spelling[:cut]} {spelling[cut:]}"
        if (frequency := shipped_tables().ngram_log_frequency(pair)) > 2:
            fits[pair] = frequency / 2 - _COST_OF_A_LETTER / 2
    is_borrowed = zipf >= _UNSEEN and any(spelling in words for words in vocabulary.other_languages)
    by_chance = max(_SELDOM_NEAR_BY_CHANCE - len(spelling), 0)
    # A word of another language is wrong in English, but is no slip for a word that looks like it.
    rival = {"": max(fits.values()) + _CLEAR_LEAD if is_borrowed else by_chance} if fits else {}
    return tuple((fits | rival).items())


def _is_spelt_right(word: str, vocabulary: Vocabulary) -> bool:
    return Use.WORD in vocabulary.dictionary.listed_uses(word) and word not in _KNOWN_SLIPS


def _sound(word: str) -> str:
    return _UNHEARD.sub("", word.replace("ph", "f").translate(_SAME_SOUND))


@cache
def _words_by_letter(vocabulary: Vocabulary) -> dict[tuple[int, str, int], list[str]]:
    """A misspelling keeps its first letter or its second, and about its length."""
    groups = defaultdict(list)
    for word in filter(str.isalpha, vocabulary.words_as_common_as(_CANDIDATE)):
        for place, letter in enumerate(word[:2]):
            groups[place, letter, len(word)].append(word)
    return dict(groups)


def _likeliest(guesses: Guesses, text: str, start: int, end: int, words: Vocabulary) -> str | None:
    """None unless one guess is well ahead of the others, between the words on either side."""
    if len(guesses) < 2:
        return guesses[0][0] if guesses else None
    before = ngram_words(text[max(start - _LONGEST, 0) : start])[-1:]
    after = ngram_words(text[end : end + _LONGEST])[:1]
    scores: dict[str, tuple[float, str]] = {}
    for word, fit in guesses:
        run = [*before, word, *after]
        context = sum(f for order in (2, 3) for f in shipped_tables().log_frequencies(run, order))
        american = words.dictionary.american.get(word, word)  # Not a rival of its British form.
        score = fit + _WORTH_OF_CONTEXT * context, word
        scores[american] = max(scores.get(american, score), score)
    (lead, word), *others = sorted(scores.values(), reverse=True)
    return word if word and (not others or lead - others[0][0] >= _CLEAR_LEAD) else None

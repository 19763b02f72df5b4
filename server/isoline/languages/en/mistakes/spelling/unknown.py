"""Words that no dictionary has."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from isoline.base.wording import word_set
from isoline.languages.en.mistakes.mistake import Kind, Mistake, capitalised, in_case_of
from isoline.languages.en.mistakes.spelling.context import Context
from isoline.languages.en.mistakes.spelling.guesses import (
    SELDOM,
    SHORT_FORMS,
    UNSEEN,
    Guesses,
    guesses_for,
    is_foreign,
    likeliest,
    names_like,
)
from isoline.languages.en.mistakes.spelling.words import SHORT_WORDS, words_in
from isoline.languages.en.rating.dictionary import Use
from isoline.languages.en.rating.spelling import is_formed_like_a_word
from isoline.languages.en.rating.vocabulary import Vocabulary, stems
from isoline.languages.en.substitutes.irregular import PLURALS, VERBS
from isoline.parsing.record import Parse

CHECK = "Check the spelling."
APOSTROPHE = "An apostrophe goes where letters are left out."
IN_A_LEARNERS_TEXT = 0.8
"""The probability of a mark that good text, with its rarer words, is spared."""

_BY_LETTERS = {form.lower().replace("'", ""): form for form in SHORT_FORMS}
_ALSO_WORDS = frozenset({"were", "well", "wed", "its", "lets", "ill", "id"})
_CLITICS = frozenset({"", "s", "d", "ll", "ve", "re", "m", "clock", "am"})
# Model-written: slips that are too short, or too common on the web, to be told by frequency.
_SLIPS = """
    alot/a_lot aswell/as_well infact/in_fact atleast/at_least ofcourse/of_course u/you
    eachother/each_other everytime/every_time highschool/high_school noone/no_one ur/your/you're/our
    eventhough/even_though incase/in_case thankyou/thank_you bestfriend/best_friend
    ourself/ourselves wich/which/wish whit/with/white ect/etc tho/though/to/the thru/through
    cuz/because wold/would/world nowdays/nowadays nowaday/nowadays wile/while/will tha/the/that/than
    teh/the witt/with whith/with writting/writing belive/believe hight/high/height payed/paid
    happend/happened/happen/happens untill/until wont/won't/want/went theirselves/themselves
    hisself/himself therefor/therefore wether/whether/weather accidently/accidentally
    anothers/others/another
"""
_KNOWN_SLIPS = {
    slip: tuple(meant)
    for slip, *meant in (listed.replace("_", " ").split("/") for listed in _SLIPS.split())
}
_AMONG_WORDS = re.compile(
    r"(?<=[a-z,] )(?<!\d. )(?:[a-z]{2}|(?<!\ba )(?<!\ban )(?<!\bthe )[a-z])(?= [a-z]{2})(?! al\b)"
)
_SELDOM_SLIPS = word_set("ad ah ax eg eh er ex ha hi ie mr ms oh ok ox pc pm tv uh uk um vs x etc")
_PLAINLY_BUILT = re.compile(r"(?:anti|co|de|mis|multi|non|over|post|pre|re|semi|sub|under)(.{4,})")
_ACCENTED = re.compile(r"(?<![\w'@/.-])(?=[a-z]*[à-ÿ])[a-zà-ÿ]{5,}\b")
_WITH_OR_WITHOUT_ACCENTS = frozenset({"debut", "elite", "naive", "premiere", "regime", "roles"})
_COMMON, _ESTABLISHED, _EVERYDAY = 4.0, 3.4, 3.0
"""Frequencies, on the Zipf scale."""
_SHORTEST_NAME, _LONGEST = 6, 24
_CACHED_WORDS = 20_000


class _Verdict(NamedTuple):
    guesses: Guesses
    message: str = CHECK
    kind: Kind = Kind.SPELLING
    probability: float = 1.0


def find(parse: Parse, vocabulary: Vocabulary) -> Iterator[Mistake]:
    text = parse.text
    names = {token.start for token in parse.tokens if token.pos == "PROPN"}
    tags = {token.start: token.tag for token in parse.tokens}
    for place, match in enumerate(words_in(text)):
        written, word = match[0], match[0].lower()
        is_initial = written.isupper() and len(word) == 1
        if is_initial or written[1:] != word[1:] or len(word) > _LONGEST:
            continue
        is_name = not written.islower() and (
            place > 0 or (match.start() in names and not word.endswith(("ing", "ly")))
        )
        verdict = _judge_name(word, vocabulary) if is_name else _judge(word, vocabulary)
        may_be_symbol = len(word) < 3 and not _AMONG_WORDS.match(text, match.start())
        if verdict and (verdict.guesses or not may_be_symbol):
            meant = likeliest(verdict.guesses, Context.of(text, *match.span()), vocabulary)
            if meant != written and (meant or not is_name):
                _, message, kind, probability = verdict
                if _has_two_readings(verdict, tags.get(match.end() + 1, ""), word):
                    meant, message, kind = None, CHECK, Kind.SPELLING
                correction = meant and in_case_of(written, _as_written(meant, vocabulary))
                yield Mistake(kind, *match.span(), correction, message, probability)


def _has_two_readings(verdict: _Verdict, next_tag: str, word: str) -> bool:
    """ "Lifes big questions" needs "life's", and "whats steps" needs "what"."""
    if verdict.kind == Kind.NUMBER:
        return next_tag.startswith(("JJ", "NN"))
    return word in ("whats", "thats") and next_tag == "NNS"


def _as_written(word: str, vocabulary: Vocabulary) -> str:
    """Dictionaries also list "morocco" and "china", but few learners mean those."""
    is_name = Use.NAME in vocabulary.dictionary.listed_uses(word)
    return capitalised(word) if is_name and not vocabulary.is_ordinary(word) else word


def find_accented(parse: Parse, vocabulary: Vocabulary) -> Iterator[Mistake]:
    """A common English word with the accents that it has in the writer's own language."""
    for match in _ACCENTED.finditer(parse.text):
        bare = unicodedata.normalize("NFD", match[0]).encode("ascii", "ignore").decode()
        is_same_word = len(bare) == len(match[0]) and not match[0].endswith(("é", "és"))
        is_common = vocabulary.zipf(bare) >= _COMMON and vocabulary.is_ordinary(bare)
        if is_same_word and is_common and bare not in _WITH_OR_WITHOUT_ACCENTS:
            message = "This word has no accent in English."
            yield Mistake(Kind.SPELLING, *match.span(), bare, message, IN_A_LEARNERS_TEXT)


@lru_cache(_CACHED_WORDS)
def _judge_name(word: str, vocabulary: Vocabulary) -> _Verdict | None:
    if word.replace("'", "") in _BY_LETTERS and word not in ("ive", "wont", "cant"):
        return _without_apostrophe(word)
    uses = vocabulary.dictionary.listed_uses(word)
    if uses or not word.isalpha() or len(word) < _SHORTEST_NAME:
        return None
    if listed := vocabulary.misspellings.get(word) or _KNOWN_SLIPS.get(word, [""])[0]:
        return _Verdict(((listed, 0),))
    guesses = names_like(word, vocabulary) if vocabulary.zipf(word) < SELDOM else ()
    return _Verdict(guesses, probability=IN_A_LEARNERS_TEXT) if guesses else None


@lru_cache(_CACHED_WORDS)
def _judge(word: str, vocabulary: Vocabulary) -> _Verdict | None:
    if word in _KNOWN_SLIPS:
        likeliest_first = enumerate(_KNOWN_SLIPS[word])
        return _Verdict(tuple((meant, -place / 3) for place, meant in likeliest_first))
    if word.replace("'", "") in _BY_LETTERS:
        return _without_apostrophe(word)
    stem, _, clitic = word.partition("'")
    if clitic not in _CLITICS:
        is_right = word.endswith("n't") and word[:-3] in ("ai", "sha", "need", "might", "ought")
        guesses = () if is_right else guesses_for(word, vocabulary)
        return _Verdict(guesses) if guesses else None
    if stem in SHORT_WORDS or stem in _SELDOM_SLIPS or clitic in ("clock", "am"):
        return None
    if len(stem) < 3:
        return _Verdict((), probability=IN_A_LEARNERS_TEXT)
    verdict = _judge_stem(stem, vocabulary)
    if verdict and clitic:
        guesses = tuple((meant and f"{meant}'{clitic}", fit) for meant, fit in verdict.guesses)
        return verdict._replace(guesses=(*guesses, *guesses_for(word, vocabulary)))
    return verdict


def _without_apostrophe(word: str) -> _Verdict | None:
    form = _BY_LETTERS[word.replace("'", "")]
    is_right = form.lower() == word or word in _ALSO_WORDS
    return None if is_right else _Verdict(((form, 0),), APOSTROPHE)


def _judge_stem(word: str, vocabulary: Vocabulary) -> _Verdict | None:
    uses, zipf = vocabulary.dictionary.listed_uses(word), vocabulary.zipf(word)
    if uses & (Use.WORD | Use.ACRONYM) or word in vocabulary.programs:
        return None
    if word in vocabulary.dictionary.american:
        return None
    if uses & (Use.NAME | Use.SURNAME) and zipf >= _ESTABLISHED:
        if vocabulary.is_ordinary(word) or Use.NAME not in uses or len(word) < 5:
            return None
        message = "A name begins with a capital letter."
        return _Verdict(((capitalised(word), 0),), message, Kind.CAPITAL)
    is_in_use = zipf >= _ESTABLISHED or _is_a_rare_noun(word, vocabulary)
    if is_in_use and word not in vocabulary.misspellings:
        return None
    if regularised := _regularised(word):
        return regularised
    if guesses := guesses_for(word, vocabulary):
        return _Verdict(guesses)
    if zipf < UNSEEN and not uses and not is_formed_like_a_word(word, vocabulary):
        return _Verdict(())
    built = _PLAINLY_BUILT.fullmatch(word)
    is_plainly_built = built and vocabulary.zipf(built[1]) >= _EVERYDAY
    is_unusual = zipf < SELDOM or is_foreign(word, vocabulary)
    if is_unusual and Use.NAME not in uses and not is_plainly_built:
        return _Verdict((), probability=IN_A_LEARNERS_TEXT)
    return None


def _is_a_rare_noun(word: str, vocabulary: Vocabulary) -> bool:
    """A slip may happen to be listed as a rarity, but not be in use in both numbers."""
    singular = word.removesuffix("s")
    return all(
        Use.RARITY in vocabulary.dictionary.listed_uses(form) and vocabulary.zipf(form) >= SELDOM
        for form in (singular, singular + "s")
    )


def _regularised(word: str) -> _Verdict | None:
    for stem in stems(word):
        if word.endswith("ed") and stem in VERBS:
            guesses = tuple((form, 0.0) for form in dict.fromkeys(VERBS[stem]))
            return _Verdict(guesses, f"“{capitalised(stem)}” is an irregular verb.", Kind.VERB_FORM)
        plural = PLURALS.get(stem) or (stem if stem in PLURALS.values() else None)
        if word.endswith("s") and plural:
            return _Verdict(((plural, 0),), f"The plural is “{plural}”.", Kind.NUMBER)
    return None

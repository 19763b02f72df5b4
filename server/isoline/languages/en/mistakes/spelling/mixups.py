"""Misspellings that make other words: "form" for "from", and "some what" for "somewhat"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from isoline.languages.en.mistakes import forms
from isoline.languages.en.mistakes.mistake import Kind, Mistake, in_case_of
from isoline.languages.en.mistakes.spelling.context import Context
from isoline.languages.en.mistakes.spelling.guesses import SELDOM, SHORT_FORMS
from isoline.languages.en.mistakes.spelling.unknown import APOSTROPHE, CHECK, IN_A_LEARNERS_TEXT
from isoline.languages.en.mistakes.spelling.words import SHORT_WORDS, near_words, sound_of, words_in
from isoline.languages.en.mistakes.tagger.confusions import RELATED, SOUND_ALIKE
from isoline.languages.en.phrases.words import POSSESSIVES
from isoline.languages.en.rating.dictionary import Use
from isoline.languages.en.rating.vocabulary import Vocabulary, stems
from isoline.languages.en.ties import count_of
from isoline.parsing.record import Parse

# Scores are logs of odds, to base 10. They were set by reading marks on learners' essays and on
# edited prose, none of which the test uses.
_LIKELY, _SURE, _PLAIN, _CLEAR_LEAD = 2.4, 3.0, 4.6, 0.8
_FITS_WELL, _AS_GOOD = 1.5, 0.2
_HALF_SEEN = 0.5
"""Before punctuation, a word has neighbours on one side only."""
_IN_ANY_TEXT = 0.9
_LIKE_ANOTHER = "This word is easily mixed up with another that is spelt much like it."
_NEVER_LAST = frozenset(
    {"a", "an", "and", "of", "or", "quite", "than", "the", "their", "to", "your"}
)
"""The counts ignore punctuation, so they cannot tell that these do not end a clause."""
_FIT_ANYWHERE = frozenset({"is", "it", "or"})
"""The words that these are confused with have such like neighbours that counts cannot part them."""
_COSTS = {"swapped": 0.3, "left out": 0.6, "added": 1.2, "changed": 1.6}
_SAME_SOUND, _OTHER_OPENING, _OFTEN_CONFUSED, _OF_A_COMMON_WORD = -0.6, 0.7, -0.2, 0.6
_RAREST, _RARE, _COMMON, _VERY_COMMON = 1.0, 3.0, 4.0, 5.6
"""Frequencies, on the Zipf scale."""
_JOINED_IS_COMMONER, _JOINED_IN_USE = 12, 10
_ALSO_APART = frozenset({"percent", "into", "onto", "ourself", "themself"})
_SPLIT_FORMS = re.compile(
    r"(?i)(?<![\w'])(?:{})\b(?![-'.])".format("|".join(f.replace("'", " ") for f in SHORT_FORMS))
)
_CACHED_WORDS = 20_000


def find_split(parse: Parse, vocabulary: Vocabulary) -> Iterator[Mistake]:
    text = parse.text
    for match in _SPLIT_FORMS.finditer(text):
        if (form := match[0].replace(" ", "'"))[1:].islower():
            correction = "I" + form[1:] if form.startswith("i'") else form
            yield Mistake(Kind.SPELLING, *match.span(), correction, APOSTROPHE, IN_A_LEARNERS_TEXT)
    for left, right in pairwise(words_in(text)):
        if text[left.end() : right.start()] != " " or not right[0].islower():
            continue
        parts, span = (left[0].lower(), right[0]), (left.start(), right.end())
        if parts[1] in SHORT_WORDS and _RARE <= vocabulary.zipf(parts[0]) < _VERY_COMMON:
            continue  # These come after any word, so a pair that was never counted is no sign.
        whole = count_of(joined := "".join(parts))
        if whole < max(_JOINED_IN_USE, _JOINED_IS_COMMONER * count_of(*parts)):
            continue
        context = Context.of(text, *span)
        fits_as_well = context.fit(joined) >= context.fit(*parts) - _AS_GOOD
        if fits_as_well and vocabulary.is_ordinary(joined) and joined not in _ALSO_APART:
            correction, message = left[0] + right[0], "This is written as one word."
            yield Mistake(Kind.SPELLING, *span, correction, message, IN_A_LEARNERS_TEXT)


def find(parse: Parse, vocabulary: Vocabulary) -> Iterator[Mistake]:
    """A word is doubted if another, which is spelt much like it, goes far better in its place."""
    text = parse.text
    for match in words_in(text):
        written, word = match[0], match[0].lower()
        may_be_name = written != word and (
            match.start() or parse.tokens[0].pos == "PROPN" or _is_name(word, vocabulary)
        )
        if may_be_name or not (rivals := _rivals(word, vocabulary)):
            continue
        context = Context.of(text, *match.span())
        if text[match.end() : match.end() + 1] != " ":
            rivals = tuple((r, lead - _HALF_SEEN) for r, lead in rivals if r not in _NEVER_LAST)
        rivals = tuple(rival for rival in rivals if (rival[0],) != context.after[:1])
        if not rivals or (own := context.fit(word)) >= _FITS_WELL:
            continue
        *others, (score, meant) = sorted((lead + context.fit(r) - own, r) for r, lead in rivals)
        is_rare, meant = vocabulary.zipf(word) < _RARE, in_case_of(written, meant)
        is_ahead = not others or score - others[-1][0] >= _CLEAR_LEAD
        place = Kind.SPELLING, *match.span()
        if is_ahead and score >= _SURE:
            probability = _IN_ANY_TEXT if score >= _PLAIN else IN_A_LEARNERS_TEXT
            yield Mistake(*place, meant, _LIKE_ANOTHER, probability)
        elif is_ahead and score >= _LIKELY and vocabulary.zipf(word) > _RAREST:
            yield Mistake(*place, None, f"Did you mean “{meant}”?", IN_A_LEARNERS_TEXT)
        elif is_rare and score >= _LIKELY - (vocabulary.zipf(word) <= _RAREST):
            yield Mistake(*place, None, CHECK, IN_A_LEARNERS_TEXT)


@lru_cache(_CACHED_WORDS)
def _rivals(word: str, vocabulary: Vocabulary) -> tuple[tuple[str, float], ...]:
    """Each with its score before the context is seen."""
    if len(word) < 2 or Use.WORD not in vocabulary.dictionary.listed_uses(word):
        return ()
    zipf, costs = max(vocabulary.zipf(word), _RAREST), {}
    near = near_words(word, 1 + (zipf < SELDOM and len(word) > 4), _COMMON, vocabulary)
    for rival, distance in near.items():
        sounds_alike = sound_of(rival) == sound_of(word)
        slip = _slip(word, rival) if distance == 1 else "changed"
        is_own_form = _roots(word, vocabulary) & _roots(rival, vocabulary)
        fits_the_same_places = POSSESSIVES.issuperset([word, rival])
        if is_own_form or fits_the_same_places or (distance > 1 and not sounds_alike):
            continue
        # Among the commonest words, the wrong one is mostly an error of grammar.
        if zipf < _VERY_COMMON or sounds_alike or slip == "left out":
            costs[rival] = (
                _COSTS[slip]
                + _SAME_SOUND * sounds_alike
                + _OTHER_OPENING * (rival[0] != word[0])
                + _OF_A_COMMON_WORD * ((zipf >= _COMMON) + (distance > 1))
            )
    confused = () if word in _FIT_ANYWHERE else SOUND_ALIKE.get(word, ())
    costs |= dict.fromkeys(confused, _OFTEN_CONFUSED)
    return tuple(
        (rival, vocabulary.zipf(rival) - zipf - cost)
        for rival, cost in costs.items()
        if rival not in RELATED.get(word, ()) and vocabulary.zipf(rival) >= min(zipf - 0.7, 5)
    )


def _is_name(word: str, vocabulary: Vocabulary) -> bool:
    return Use.NAME in vocabulary.dictionary.listed_uses(word)


def _slip(word: str, meant: str) -> str:
    if len(word) != len(meant):
        return "left out" if len(word) < len(meant) else "added"
    return "swapped" if sorted(word) == sorted(meant) else "changed"


def _roots(word: str, vocabulary: Vocabulary) -> set[str]:
    singular = forms.singular_of(word, vocabulary) or word
    return {word, singular, forms.base_of(word, vocabulary), *stems(word)}

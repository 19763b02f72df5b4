"""Asks that every word of the original be answered. That is too much to ask of a person.

A language model's commonest slip is to leave out a word that it cannot say plainly.
"""

from collections.abc import Iterator

from rapidfuzz.distance import Prefix

from isoline.base.wording import word_set
from isoline.languages.en.meaning.content import gaps_in
from isoline.languages.en.meaning.paraphrases import paraphrases
from isoline.languages.en.meaning.passage import Passage, Word, quote
from isoline.languages.en.terms import key_of
from isoline.scoring.meaning import MeaningChange

# Model-written. Formal writing wraps these around the words that say something.
_WRAPPING = word_set(
    "according accord arise belong characterize combination context evidence exhibit existence "
    "forth hence herein hereof hereunder incur namely pose presence produce prove render "
    "respective response subject undergo whereby otherwise accompany activity allocate contrary "
    "encounter issue lodge task concerned consideration fulfil fulfill whereupon constitute"
)
# A person may leave these out as light words, but they can carry the point: "remains in force".
_HALF_LIGHT = word_set("again alone already existing field force important level process specific")
_ONLY_LEADS_TO = ("of", "called", "known", "referred")
_ONE_PHRASE = 2
_TECHNICAL_ZIPF, _SHORTEST_STEM = 3.5, 5


def changes(old: Passage) -> Iterator[MeaningChange]:
    """A word that is only near in meaning is no answer: "changed" for "deteriorated"."""
    unlinked = (word for gap in gaps_in(old) for word in gap.telling)
    guessed = (word for word in old.words if word.is_guess and word.is_telling)
    for word in (
        *unlinked,
        *guessed,
        *filter(_is_blurred, old.words),
        *filter(_is_missed, old.words),
        *filter(_only_borrows, old.words),
        *filter(_has_unlisted_answer, old.words),
        *filter(_is_renamed, old.words),
    ):
        if _WRAPPING.isdisjoint([word.base, word.form]):
            yield MeaningChange.of("dropped", quote([word]), "")


def _is_blurred(word: Word) -> bool:
    """Two nouns with one stem are two things: "descriptor" and "description"."""
    if any(twin.form == word.form for twin in word.twins):
        return False
    if word.pos == "ADV" and word.is_telling and word.twins:
        # "Found statically" does not say that what is found is static.
        return all(twin.relation == "amod" and not twin.is_paraphrase for twin in word.twins)
    if word.relation == "amod" and word.twins:
        return all(_is_a_lookalike(word, twin) for twin in word.twins)
    is_rare_noun = word.pos == "NOUN" and word.zipf < _TECHNICAL_ZIPF and bool(word.twins)
    return is_rare_noun and all(
        twin.pos == "NOUN"
        and not twin.is_paraphrase
        and not word.base.startswith(twin.base)
        and Prefix.similarity(word.base, twin.base) >= _SHORTEST_STEM
        for twin in word.twins
    )


def _is_a_lookalike(word: Word, twin: Word) -> bool:
    """As "general anxiety" is of "generalized anxiety"."""
    is_in_its_place = word.beside(1) == twin.beside(1) and word.base != twin.base
    return is_in_its_place and Prefix.similarity(word.form, twin.form) >= _SHORTEST_STEM


def _is_missed(word: Word) -> bool:
    if word.beside(1) == "-" and word.twins and not word.is_kept:
        return True  # "Cash-poor" became "poor", and only another "cash" is left.
    is_answered = word.twins or word.is_read or word.beside(1) in _ONLY_LEADS_TO
    return not (is_answered or _HALF_LIGHT.isdisjoint([word.base, word.form]))


def _has_unlisted_answer(word: Word) -> bool:
    """Where its plain wordings are listed, any other synonym is likely to be for another sense."""
    return (
        word.is_loose
        and any(key_of(form) in paraphrases() for form in (word.base, word.form))
        and not any(twin.is_paraphrase or _is_its_verb(word, twin) for twin in word.twins)
    )


def _is_its_verb(noun: Word, twin: Word) -> bool:
    """As "organized" is for "organization"."""
    return (noun.pos, twin.pos) == ("NOUN", "VERB") and noun.base.startswith(twin.base[:-1])


def _is_renamed(word: Word) -> bool:
    """Two nouns in a row are one name: a "mood disorder" is no "mood illness"."""
    parts = [part.form for part in word.dependents("compound") if part.pos == "NOUN"]
    return (
        word.beside(-1) in parts
        and bool(word.twins)
        and all(
            twin.base != word.base and twin.beside(-1) == word.beside(-1) for twin in word.twins
        )
    )


def _only_borrows(word: Word) -> bool:
    """Its answer is another word's, as when "intervention" goes and "intervene" stays."""
    is_asked = word.twins and word.is_telling and not word.is_read
    return bool(is_asked) and all(_is_anothers(twin, word) for twin in word.twins)


def _is_anothers(twin: Word, word: Word) -> bool:
    is_old = _n_uses(twin.base, twin.passage) <= _n_uses(twin.base, word.passage)
    far = (other for other in twin.twins if abs(other.index - word.index) > _ONE_PHRASE)
    is_shared = word.relation == "compound" and any(other.base != word.base for other in far)
    return twin.base != word.base and (is_old or is_shared)


def _n_uses(base: str, passage: Passage) -> int:
    return sum(word.base == base for word in passage.words)

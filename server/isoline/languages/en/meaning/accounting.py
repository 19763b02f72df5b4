"""Asks that every word of the original be answered. That is too much to ask of a person.

A language model's commonest slip is to leave out a word that it cannot say plainly.
"""

from collections.abc import Iterator

from isoline.base.wording import word_set
from isoline.languages.en.meaning.content import gaps_in
from isoline.languages.en.meaning.passage import Passage, Word, quote
from isoline.scoring.meaning import MeaningChange

# Model-written. Formal writing wraps these around the words that say something.
_WRAPPING = word_set(
    "according accord arise belong characterize combination context evidence exhibit existence "
    "forth hence herein hereof hereunder incur namely pose presence produce prove render "
    "respective response subject undergo whereby otherwise accompany activity allocate contrary "
    "encounter issue lodge task concerned consideration fulfil fulfill whereupon"
)
_MAX_UNKNOWN = 2
"""How many adjectives and adverbs may give way to words that no dictionary bears out."""


def changes(old: Passage, new: Passage) -> Iterator[MeaningChange]:
    guessed = [word for word in old.words if word.is_guess and word.is_telling]
    answers = {word: word.twins[0] for word in guessed}
    news, lost = list(gaps_in(new)), list[Word]()
    for gap in gaps_in(old):
        facing = [word for other in news if gap.faces(other) for word in other.words]
        for word in gap.telling:
            free = (w for w in facing if w not in answers.values() and _can_answer(w, word))
            if answer := next(free, None):
                answers[word] = answer
            elif _WRAPPING.isdisjoint([word.base, word.form]):
                lost.append(word)
    lost += (word for word in guessed if not _can_answer(answers[word], word))
    unknown = [word for word in answers if word.pos in ("ADJ", "ADV")]
    for word in (*lost, *unknown[_MAX_UNKNOWN:]):
        yield MeaningChange.of("dropped", quote([word]), "")


def _can_answer(other: Word, word: Word) -> bool:
    """A model gets verbs right, but it blurs nouns: "kidney failure" for "renal impairment"."""
    if word.pos in ("NOUN", "PROPN"):
        return other.is_telling and other.pos not in ("NOUN", "PROPN")
    is_action = word.pos == "VERB" and word.relation != "amod"
    return other.is_telling or (is_action and other.pos == "VERB")

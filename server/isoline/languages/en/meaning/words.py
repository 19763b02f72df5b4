"""One word in the very place of another that means something else."""

from collections.abc import Iterator
from itertools import product

from isoline.languages.en.meaning.linking import Linker
from isoline.languages.en.meaning.passage import Passage, Word, quote
from isoline.scoring.meaning import MeaningChange

_UNRELATED = 0.15
_SPECIFIC_ZIPF = 4.2
_HARD_ZIPF, _PLAIN_ZIPF = 3.5, 5.1


def changes(old: Passage, new: Passage, linker: Linker) -> Iterator[MeaningChange]:
    for word, other in product(_strangers(old), _strangers(new)):
        if other.pos == word.pos and _is_in_place_of(other, word) and _differ(word, other, linker):
            yield MeaningChange.of("word", quote([word]), quote([other]))


def _strangers(passage: Passage) -> list[Word]:
    return [
        word
        for word in passage.words
        if word.pos in ("NOUN", "ADJ", "VERB")
        and (word.is_guess or not word.twins)
        and word.is_telling
        and not word.is_read
    ]


def _differ(word: Word, other: Word, linker: Linker) -> bool:
    # Two rare nouns that are near in meaning are two things of one sort, as two drugs are.
    if word.pos == "NOUN" and max(word.zipf, other.zipf) < _SPECIFIC_ZIPF:
        return not linker.is_kind_of(word.base, other.base)
    # The commonest words have too many senses for one vector to hold.
    if other.zipf > _PLAIN_ZIPF and word.zipf < _HARD_ZIPF:
        return False
    is_far = linker.cosine(word.base, other.base) < _UNRELATED
    return is_far and not linker.are_related(word.base, other.base)


def _is_in_place_of(other: Word, word: Word) -> bool:
    def is_same(offset: int) -> bool:
        if word.beside(offset) == other.beside(offset):
            return True
        if not (word.beside(offset) and other.beside(offset)):
            return False
        neighbour = word.passage.words[word.index + offset]
        return other.passage.words[other.index + offset] in neighbour.twins

    return is_same(-1) and is_same(1) and (is_same(-2) or is_same(2))

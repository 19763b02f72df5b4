"""A word that gave way to one that means something else."""

from collections.abc import Iterator, Mapping
from itertools import product

from isoline.languages.en.meaning.linking import Linker
from isoline.languages.en.meaning.passage import Passage, Word, mark_read, quote
from isoline.languages.en.meaning.word_lists import CHOICES
from isoline.scoring.meaning import Kind, MeaningChange

_UNRELATED = 0.15
_TECHNICAL_ZIPF, _SPECIFIC_ZIPF = 3.8, 4.2
_HARD_ZIPF, _PLAIN_ZIPF = 3.5, 5.1


def changes(old: Passage, new: Passage, linker: Linker) -> Iterator[MeaningChange]:
    for kind, choices in CHOICES:
        olds, news = _chosen(old, choices), _chosen(new, choices)
        lost = [word for choice, word in olds.items() if choice not in news]
        gained = [word for choice, word in news.items() if choice not in olds]
        for word, other in zip(lost, gained, strict=False):
            yield _change(kind, word, other)
    for word, other in product(_strangers(old), _strangers(new)):
        if other.pos == word.pos and _is_in_place_of(other, word) and _differ(word, other, linker):
            yield _change("word", word, other)
    # A plainer version has no cause to bring in a technical term of its own.
    terms = ([word for word in _strangers(side) if _is_technical(word)] for side in (old, new))
    for word, other in zip(*terms, strict=False):
        is_free = other in word.twins or not (word.twins or other.twins)
        if is_free and not linker.are_related(word.base, other.base):
            yield _change("word", word, other)


def _change(kind: Kind, word: Word, other: Word) -> MeaningChange:
    mark_read([word, other])
    return MeaningChange.of(kind, quote([word]), quote([other]))


def _chosen(passage: Passage, choices: Mapping[str, str]) -> dict[str, Word]:
    return {choices[w.base]: w for w in passage.words if w.base in choices and not w.is_name}


def _is_technical(word: Word) -> bool:
    is_noun = word.pos in ("NOUN", "PROPN") or bool(word.dependents("det"))
    return is_noun and word.form.isalpha() and word.zipf < _TECHNICAL_ZIPF


def _strangers(passage: Passage) -> list[Word]:
    return [
        word
        for word in passage.words
        if word.pos in ("NOUN", "PROPN", "ADJ", "VERB")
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

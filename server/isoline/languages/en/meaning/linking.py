"""Finds which words of a rewrite stand for which words of the original."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise, permutations, product

import numpy as np
from rapidfuzz.distance import Prefix

from isoline.languages.en.meaning.paraphrases import paraphrases
from isoline.languages.en.meaning.passage import OPEN_CLASSES, Passage, Word, mark_read
from isoline.languages.en.meaning.word_lists import DENIALS, PERSONS, POLES, RECEIVING
from isoline.languages.en.substitutes.lexicon import SHIPPED_LEXICON, read_entries
from isoline.languages.en.terms import GRAMMAR_WORDS, key_of, stem_of
from isoline.languages.en.thesaurus import Relation, Thesaurus

_NEGATIVE_AFFIX = re.compile("^(?:un|non)(?=.{3})|(?<=.{3})less$")
_PARTICLES = frozenset({"up", "down", "on", "off", "out", "back", "away", "in", "over"})
_LONGEST_PHRASE = 5
_SHORTEST_STEM = 5
_NEAR, _WITH_A_LINK = 0.42, 0.25
"""The cosine at which two words pass for one another, and what a link in WordNet adds to it."""
_VERY_NEAR = 0.6
"""What it takes to link with a word that has a nearer one."""

_SMALL_WORDS = frozenset({"about", "by", "during", "in which", "near", "to", "under", "with"})

Phrase = tuple[str, list[Word]]


class Linker:
    def __init__(self, thesaurus: Thesaurus) -> None:
        self._thesaurus = thesaurus
        self._swaps: dict[str, set[str]] = defaultdict(set)
        for entry in read_entries(SHIPPED_LEXICON):
            for plain, _ in chain.from_iterable(sense.simpler for sense in entry.senses):
                self._swaps[entry.hard].add(plain)
                self._swaps[plain].add(entry.hard)
        self._on_its_side: dict[str, set[str]] = defaultdict(set)
        self._against: dict[str, set[str]] = defaultdict(set)
        for side, other_side in chain.from_iterable(map(permutations, POLES)):
            for word in side:
                self._on_its_side[word] |= side
                self._against[word] |= other_side

    def link(self, old: Passage, new: Passage) -> None:
        """Sets each word's `twins`. The surest links are made first, and take their words away."""
        by_key = defaultdict(list)
        for word in _linkable(new):
            for key in _keys(word):
                by_key[key].append(word)
        for word in _linkable(old):
            _join([word], (twin for key in _keys(word) for twin in by_key[key]))
        phrases = self._phrases(old), self._phrases(new)
        _link_phrases(*phrases, lambda one: self._swaps.get(one, ()))
        for key, words in phrases[0]:
            if any(map(_is_unlinked, words)) and self._became_grammar(key, old, new):
                mark_read(words)
        for ones, _ in _link_phrases(*phrases, self._only_synonyms):
            ones[0].is_loose = len(ones) == 1
        for ones, others in _link_phrases(*phrases, self._opposites):
            ones[0].opposite, others[0].opposite = others[0], ones[0]
        _link_paraphrases(old, new)
        _link_stems(_unlinked(old), _unlinked(new))
        self._link_nearest(_unlinked(old), _unlinked(new))

    def are_related(self, one: str, other: str) -> bool:
        """Whether two steps through WordNet or the lexicon lead from one to the other."""
        return not self._around(one).isdisjoint(self._around(other))

    def cosine(self, one: str, other: str) -> float:
        return float(self._thesaurus.vector(one) @ self._thesaurus.vector(other))

    def is_kind_of(self, one: str, other: str) -> bool:
        """Either way round."""
        return other in self._thesaurus.related(one)

    def _around(self, word: str) -> set[str]:
        return {word, *self._thesaurus.related(word), *self._swaps.get(word, ())}

    def _phrases(self, passage: Passage) -> list[Phrase]:
        """Each word that is still unlinked, and each listed phrase that holds one."""
        unlinked = _unlinked(passage)
        found = [(key, [word]) for word in unlinked for key in sorted({word.base, word.form})]
        for words in _word_groups(passage):
            if any(_is_unlinked(word) for word in words):
                first, *middle, last = words
                between = [word.form for word in middle]
                ends = (first.form, last.form), (first.base, last.form), (first.form, last.base)
                keys = dict.fromkeys(" ".join([start, *between, end]) for start, end in ends)
                found += [(key, words) for key in keys if self._is_listed(key)]
        return found

    def _became_grammar(self, phrase: str, old: Passage, new: Passage) -> bool:
        """As "pursuant to" becomes "under", which is too small a word to be linked."""
        small = (f" {plain} " for plain in self._swaps.get(phrase, ()) if plain in _SMALL_WORDS)
        return any(f" {new.line} ".count(word) > f" {old.line} ".count(word) for word in small)

    def _is_listed(self, phrase: str) -> bool:
        return phrase in self._thesaurus or phrase in self._swaps or phrase in self._against

    def _only_synonyms(self, word: str) -> set[str]:
        return set(self._synonyms(word)) - set(self._opposites(word))

    def _synonyms(self, word: str) -> Iterator[str]:
        yield from self._on_its_side.get(word, ())
        yield from (w for w, r in self._thesaurus.related(word).items() if r is Relation.SAME)

    def _opposites(self, word: str) -> Iterator[str]:
        yield from self._against.get(word, ())
        for other, relation in self._thesaurus.related(word).items():
            if relation is Relation.OPPOSITE and _is_no_converse(word, other):
                yield other
        # With any other prefix it takes WordNet to know: "inform", "display", "import".
        yield from (f"un{word}", f"non{word}", f"{word}less", _NEGATIVE_AFFIX.sub("", word))

    def _link_nearest(self, old: Sequence[Word], new: Sequence[Word]) -> None:
        if not old or not new:
            return
        vectors = [np.array([self._thesaurus.vector(w.base) for w in side]) for side in (old, new)]
        nearness = vectors[0] @ vectors[1].T
        around = {word: self._around(word.base) for word in (*old, *new)}

        def is_linked(i: int, j: int) -> bool:
            return not around[old[i]].isdisjoint(around[new[j]])

        for i, j in zip(*np.nonzero(nearness >= _NEAR - _WITH_A_LINK), strict=True):
            nearness[i, j] += _WITH_A_LINK * is_linked(i, j)
        forth = set(enumerate(nearness.argmax(1)))
        back = {(i, j) for j, i in enumerate(nearness.argmax(0))}
        for i, j in sorted(forth | back):
            if nearness[i, j] >= (_NEAR if (i, j) in forth and (i, j) in back else _VERY_NEAR):
                _join([old[i]], [new[j]])
                is_sure = old[i].pos != "NOUN" and is_linked(i, j) and nearness[i, j] >= _VERY_NEAR
                old[i].is_guess = new[j].is_guess = not is_sure
                old[i].is_loose = True


def _is_no_converse(word: str, other: str) -> bool:
    """WordNet lists "buy" and "sell" as opposites, but one sale can be told with either."""
    return {word, other} == {"win", "lose"} or RECEIVING.isdisjoint([word, other])


def _link_phrases(
    old: Sequence[Phrase], new: Sequence[Phrase], partners: Callable[[str], Iterable[str]]
) -> list[tuple[list[Word], list[Word]]]:
    by_key = defaultdict(list)
    for key, words in new:
        if any(map(_is_unlinked, words)):
            by_key[key].append(words)
    found = [
        (ones, others)
        for key, ones in old
        if any(map(_is_unlinked, ones))
        for partner in sorted((by_key.keys() & partners(key)) - {key})
        for others in by_key[partner]
    ]
    for ones, others in found:
        _join(_cores(ones), _cores(others))
    return found


def _link_paraphrases(old: Passage, new: Passage) -> None:
    """The words of a wording may stand apart, as in "makes it easier"."""
    uses = Counter(word.base for word in new.words)
    uses.subtract(word.base for word in old.words)
    fresh = [word for word in new.words if uses[word.base] > 0]
    for words in chain(([word] for word in old.words), map(list, pairwise(old.words))):
        # A word that is linked already may have a longer wording, which answers more.
        if all(uses[word.base] >= 0 for word in words):
            continue
        keys = {key_of(" ".join(getattr(w, part) for w in words)) for part in ("form", "base")}
        wordings = (w for key in sorted(keys & paraphrases().keys()) for w in paraphrases()[key][0])
        for wording in sorted(wordings, key=len, reverse=True):
            if said := _wording_in(wording, new, fresh):
                bases = {word.base for word in said if word.pos in OPEN_CLASSES}
                cores = [w for w in new.words if w.base in bases and (w in said or not w.twins)]
                denials = [word for word in said if word.form in DENIALS]
                _join((w for w in words if uses[w.base] < 0 and cores), [*cores, *denials])
                mark_read(() if cores else words)
                for word in said:
                    word.is_paraphrase = word in fresh and word.form not in DENIALS
                for word in (*words, *said) if denials else ():
                    word.opposite = None
                break


def _wording_in(wording: Sequence[str], new: Passage, fresh: Sequence[Word]) -> list[Word]:
    """Its words, if one sentence has them all and the original did not."""
    wanted = [part for part in wording if part not in GRAMMAR_WORDS or part in DENIALS] or wording
    for sentence in new.sentences:
        found = [[word for word in sentence if _is_form_of(part, word)] for part in wanted]
        said = [next((word for word in some if word in fresh), some[0]) for some in found if some]
        is_new = any(word in fresh and word.form not in DENIALS for word in said)
        if len(said) == len(wanted) and (is_new or (len(said) == 1 and said[0] in fresh)):
            return said
    return []


def _is_form_of(part: str, word: Word) -> bool:
    if part in DENIALS:
        return word.form in DENIALS
    return part in (word.base, word.form) or stem_of(part) == stem_of(word.form)


def _link_stems(old: Sequence[Word], new: Sequence[Word]) -> None:
    """Such as "inspect" and "inspection"."""
    by_start = defaultdict(list)
    for word in new:
        by_start[word.base[:_SHORTEST_STEM]].append(word)
    for word in old:
        for other in by_start.get(word.base[:_SHORTEST_STEM], ()):
            shortest = min(len(word.base), len(other.base))
            if Prefix.similarity(word.base, other.base) >= shortest - 2:
                _join([word], [other])


def _linkable(passage: Passage) -> list[Word]:
    return [word for word in passage.words if word.pos in OPEN_CLASSES or word.form in PERSONS]


def _unlinked(passage: Passage) -> list[Word]:
    return list(filter(_is_unlinked, passage.words))


def _is_unlinked(word: Word) -> bool:
    return not word.twins and word.pos in OPEN_CLASSES and word.pos != "NUM"


def _keys(word: Word) -> list[str]:
    return [PERSONS[word.form]] if word.form in PERSONS else [word.base, word.form]


def _word_groups(passage: Passage) -> Iterator[list[Word]]:
    for sentence in passage.sentences:
        for start, word in enumerate(sentence):
            for end in range(start + 2, min(start + _LONGEST_PHRASE, len(sentence)) + 1):
                yield sentence[start:end]
            if word.pos == "VERB":  # As in "give the statues back".
                yield from ([word, child] for child in word.children if child.form in _PARTICLES)


def _cores(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if word.pos in OPEN_CLASSES or word.form == "not"] or list(words)


def _join(ones: Iterable[Word], others: Iterable[Word]) -> None:
    for one, other in product(ones, others):
        if other not in one.twins:
            one.twins.append(other)
            other.twins.append(one)

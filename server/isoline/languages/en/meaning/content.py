"""What is left when every other rule has read its words: something added or dropped."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from isoline.languages.en.meaning.passage import Passage, Word, quote
from isoline.languages.en.meaning.word_lists import PERSONS
from isoline.scoring.meaning import MeaningChange

# How much a word says. One noun is enough to report.
_WEIGHTS = {"NOUN": 1.0, "PROPN": 1.0, "VERB": 0.7, "ADJ": 0.6, "ADV": 0.25}
_LIGHT_WEIGHT = 0.4
"""What a word such as "make" or "thing" can stand in for."""
_AN_ADJECTIVE = 0.3
_PER_REWORDING = 0.4
_POINTERS = frozenset({"it", "this", "they", "them", "these", "those", "he", "she", "him", "her"})
_JOINTS = frozenset({"and", "or"})
_PARTIES = ("nsubj", "obj", "iobj", "nmod:poss")
_OPENERS = ("case", "mark", "cc", "det")


@dataclass(eq=False)
class Gap:
    """A run of words that have no twins."""

    words: list[Word]

    @cached_property
    def telling(self) -> list[Word]:
        return [word for word in self.words if word.is_telling]

    @cached_property
    def weight(self) -> float:
        return sum(map(_weight, self.telling))

    @cached_property
    def room(self) -> float:
        """How much of the other version it could stand for."""
        return sum(_WEIGHTS[w.pos] if w.is_telling else _LIGHT_WEIGHT for w in self.words)

    @cached_property
    def neighbours(self) -> set[Word]:
        """The nearest linked words, in the row and in the tree."""
        first, last = self.words[0], self.words[-1]
        linked = [word for word in first.passage.sentences[first.sentence] if word.twins]
        left = [word for word in linked if word.index < first.index][-1:]
        right = [word for word in linked if word.index > last.index][:1]
        family = [w for word in self.words for w in (word.head, *word.children) if w and w.twins]
        return {*left, *right, *family}

    @cached_property
    def is_item(self) -> bool:
        """Whether it is all that an "and" or an "or" brings in."""
        first, last = self.words[0], self.words[-1]
        leading = [
            first.beside(step)
            for step in (-1, -2)
            if step == -1 or first.beside(-1) in ("a", "an", "the", "your", "its")
        ]
        is_whole = last.beside(1) in ("", ".", ",") or len(self.telling) > 1
        return bool(self.telling) and is_whole and not _JOINTS.isdisjoint(leading)

    def faces(self, other: "Gap") -> bool:
        return any(twin in other.neighbours for word in self.neighbours for twin in word.twins)

    def __str__(self) -> str:
        first = self.telling[0]
        openers = [w for w in first.dependents(*_OPENERS) if 0 < first.index - w.index <= 3]
        return quote([*openers, *self.telling])


def changes(old: Passage, new: Passage) -> Iterator[MeaningChange]:
    olds, news = list(gaps_in(old)), list(gaps_in(new))
    # The freer the rewrite, the more of it the links miss.
    n_reworded = min(sum(bool(gap.telling) for gap in side) for side in (olds, news))
    enough = 1 + _PER_REWORDING * n_reworded
    # Plain writing says "you" for "the applicant", and spells out what "this" stood for.
    lost = _unanswered(
        olds, news, enough, _pronouns(new, old, PERSONS), _n_joints(old) > _n_parts(new)
    )
    # A rewrite is expected to trim, but has no cause to add even an adjective.
    enough = enough if any(gap.telling for gap in olds) else _AN_ADJECTIVE
    gained = _unanswered(
        news,
        olds,
        enough,
        _pronouns(old, new, {*PERSONS, *_POINTERS}),
        _n_joints(new) > _n_parts(old),
    )
    for text in _quotes(old, new, list(lost)):
        yield MeaningChange.of("dropped", text, "")
    for text in _quotes(new, old, list(gained)):
        yield MeaningChange.of("added", "", text)


def _n_joints(passage: Passage) -> int:
    return sum(word.form in _JOINTS for word in passage.words)


def _n_parts(passage: Passage) -> int:
    """What may be joined by "and" in a rewrite is set apart by these in the original."""
    return (
        _n_joints(passage) + len(passage.sentences) - 1 + sum(w.form in ",;" for w in passage.words)
    )


def _quotes(passage: Passage, other: Passage, gaps: Sequence[Gap]) -> Iterator[str]:
    """Whole sentences where those are unanswered, and elsewhere the gaps."""
    has_none = len(passage.sentences) > 1 and not any(map(_is_foreign, other.sentences))
    for sentence in passage.sentences:
        if has_none and _is_foreign(sentence):
            yield quote(sentence)
        else:
            yield from (str(gap) for gap in gaps if gap.words[0] in sentence)


def _is_foreign(sentence: Sequence[Word]) -> bool:
    telling = [word for word in sentence if word.is_telling and word.pos in _WEIGHTS]
    n_linked = sum(bool(word.twins) for word in telling)
    is_guesswork = all(word.is_guess or not word.twins for word in telling)
    return is_guesswork and len(telling) - n_linked >= max(2, n_linked)


def gaps_in(passage: Passage) -> Iterator[Gap]:
    for sentence in passage.sentences:
        run: list[Word] = []
        for word in sentence:
            if word.twins and word.is_telling:
                if run:
                    yield Gap(run)
                run = []
            elif not (word.twins or word.is_read) and word.pos in _WEIGHTS and word.token.is_word:
                run.append(word)
        if run:
            yield Gap(run)


def _weight(word: Word) -> float:
    if _is_item(word):  # An item of a list is a statement of its own, however short.
        return 1
    # Likely to be only wording: "sets out a plan to", "a range of", "side effects", "co-opt".
    kept = (w for w in word.subtree() if w.is_kept and w.is_telling and not w.is_guess)
    is_wrapping = any(kept)
    is_part = not {"of", "-"}.isdisjoint([word.beside(1), word.beside(-1)])
    if word.head and word.relation in ("compound", "amod"):
        is_part |= bool(word.head.twins)
    return _WEIGHTS[word.pos] / (1 + 2 * is_wrapping) / (1 + is_part)


def _is_item(word: Word) -> bool:
    others = [word.head] if word.relation == "conj" else word.dependents("conj")
    return word.pos != "ADV" and any(other and other.twins for other in others)


def _pronouns(passage: Passage, other: Passage, forms: Container[str]) -> list[Gap]:
    """Those that only this version has."""
    others = {word.form for word in other.words}
    return [
        Gap([word])
        for word in passage.words
        if word.pos == "PRON" and word.form in forms and not word.twins and word.form not in others
    ]


def _unanswered(
    own: Sequence[Gap],
    others: Sequence[Gap],
    enough: float,
    pronouns: Sequence[Gap],
    has_more_items: bool,
) -> Iterator[Gap]:
    faced = {other: list(filter(other.faces, own)) for other in others}
    spare = sum(other.room for other, gaps in faced.items() if not gaps)
    for gap in own:
        room = sum(other.room / len(gaps) for other, gaps in faced.items() if gap in gaps)
        is_party = any(word.relation.startswith(_PARTIES) for word in gap.words)
        room += is_party and any(map(gap.faces, pronouns))
        # One hard word can take two plain ones, but nothing makes up for an item of a list.
        is_lost_item = has_more_items and gap.is_item and not any(other.is_item for other in others)
        if is_lost_item or gap.weight - 2 * room - spare >= enough:
            yield gap

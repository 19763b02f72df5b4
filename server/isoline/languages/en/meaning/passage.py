"""One version's sentences as a single row of words, with the clauses that they stand in."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from isoline.languages.en.meaning.word_lists import LIGHT, PERSONS
from isoline.languages.en.rating.names import find_names
from isoline.languages.en.rating.vocabulary import Vocabulary, stems
from isoline.languages.en.thesaurus import Relation, Thesaurus
from isoline.parsing.record import Parse, Token

CONTRACTED = {
    "n't": "not", "nt": "not", "ca": "can", "wo": "will", "sha": "shall", "'ll": "will",
    "'re": "are", "'m": "am", "'ve": "have", "'d": "would",
}  # fmt: skip
_CLAUSES = frozenset({"root", "advcl", "ccomp", "acl", "acl:relcl", "parataxis", "csubj"})
_LONGEST_QUOTE = 8
_PREFIX = re.compile("^(?:un|non|dis|i[lmnr])")
_RARE = 3.9
OPEN_CLASSES = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X"})


@dataclass(eq=False, repr=False)
class Word:
    passage: "Passage"
    index: int
    sentence: int
    token: Token
    form: str
    """In lower case, with a contraction written out."""
    base: str
    zipf: float
    is_name: bool
    is_negative: bool
    """It is another word with a prefix that denies it, as "unwilling" is."""
    children: list["Word"] = field(default_factory=list)
    head: "Word | None" = None
    twins: list["Word"] = field(default_factory=list)
    """The words of the other version that stand for this one."""
    is_guess: bool = False
    """Its twins are only near it in meaning."""
    is_loose: bool = False
    """Its twins mean the same in some sense, which need not be the one that it has here."""
    is_paraphrase: bool = False
    """It is part of a listed wording for a hard word, as "likely" is for "prone"."""
    opposite: "Word | None" = None
    """The twin that says the opposite, if one does."""
    is_read: bool = False
    """A rule has accounted for it, so it is not reported again as added or dropped."""

    @cached_property
    def pos(self) -> str:
        pos = self.token.pos
        # No word that only does grammar's work is this rare: the parser did not know it.
        is_odd = self.zipf < _RARE and self.form.isalpha() and not self.form.endswith("ly")
        return (
            "NOUN"
            if is_odd
            and pos in ("ADV", "INTJ", "X", "PRON", "DET", "AUX")
            and self.base not in LIGHT
            else pos
        )

    @property
    def is_telling(self) -> bool:
        """False for the likes of "make", "thing" and "you"."""
        return self.base not in LIGHT and self.form not in LIGHT and self.form not in PERSONS

    @property
    def is_kept(self) -> bool:
        """It has a twin that no other use of the same word accounts for."""
        return any(
            len(twin.twins) <= len(self.twins) or twin.beside(-1) == self.beside(-1)
            for twin in self.twins
        )

    @property
    def relation(self) -> str:
        return self.token.relation

    def dependents(self, *relations: str) -> list["Word"]:
        return [child for child in self.children if child.relation in relations]

    def beside(self, offset: int) -> str:
        """The form of a neighbour, or nothing past either end."""
        words, index = self.passage.words, self.index + offset
        return words[index].form if 0 <= index < len(words) else ""

    def nearest(self, step: int) -> "Word | None":
        """The next word of the sentence that says something, to the right (1) or left (-1)."""
        words = self.passage.sentences[self.sentence]
        others = words[self.index - words[0].index :: step][1:]
        return next((w for w in others if w.pos in OPEN_CLASSES and w.base != "be"), None)

    @cached_property
    def predicate(self) -> "Word":
        """The head of the clause that holds this word."""
        word = self
        while word.head and not word._heads_clause():
            word = word.head
        return word

    @property
    def clause(self) -> list["Word"]:
        """The words of this word's clause, without those of the clauses inside it."""
        return self.passage.clauses[self.predicate]

    @property
    def is_asserted(self) -> bool:
        """Whether it stands in a main clause, and so is stated outright."""
        word = self.predicate
        while word.head and word._stands_beside_its_head():
            word = word.head.predicate
        return word.head is None

    def subtree(self) -> list["Word"]:
        found = [self]
        for word in found:
            found += word.children
        return sorted(found, key=lambda word: word.index)

    def _stands_beside_its_head(self) -> bool:
        # The parser often takes a clause after "and" for an object.
        is_joined = bool(self.dependents("cc")) and not self.dependents("mark")
        return is_joined or self.relation in ("conj", "parataxis")

    def _heads_clause(self) -> bool:
        if self.relation == "conj":
            return self.pos == "VERB" or bool(self.dependents("nsubj", "nsubj:pass", "cop"))
        return self.relation in _CLAUSES


class Passage:
    def __init__(
        self, parses: Sequence[Parse], vocabulary: Vocabulary, thesaurus: Thesaurus
    ) -> None:
        self._texts = [parse.text for parse in parses]
        self.words: list[Word] = []
        self.sentences: list[list[Word]] = []
        for number, parse in enumerate(parses):
            names = {
                n
                for n in find_names(parse.tokens, vocabulary)
                if parse.tokens[n].pos not in ("DET", "ADP", "AUX")
            }
            words: dict[int, Word] = {}
            for place, token in enumerate(parse.tokens):
                if form := "".join(token.form.lower().split()):
                    form = form if place in names else CONTRACTED.get(form, form)
                    base = _base(form, token, vocabulary, thesaurus)
                    root = _PREFIX.sub("", form)
                    is_negative = thesaurus.related(form).get(root) is Relation.OPPOSITE
                    index, zipf = len(self.words), vocabulary.zipf(base)
                    words[place] = Word(
                        self, index, number, token, form, base, zipf, place in names, is_negative
                    )
                    self.words.append(words[place])
            for word in words.values():
                if (head := words.get(word.token.head, word)) is not word:
                    word.head = head
                    head.children.append(word)
            self.sentences.append(list(words.values()))

    @cached_property
    def clauses(self) -> dict[Word, list[Word]]:
        clauses: dict[Word, list[Word]] = {}
        for word in self.words:
            clauses.setdefault(word.predicate, []).append(word)
        return clauses

    @cached_property
    def line(self) -> str:
        """The forms with a space between, for patterns to search."""
        return " ".join(word.form for word in self.words)

    @cached_property
    def _indices(self) -> list[int]:
        return [word.index for word in self.words for _ in range(len(word.form) + 1)]

    def words_at(self, start: int, end: int) -> list[Word]:
        """The words behind a range of `line`."""
        return self.words[self._indices[start] : self._indices[end - 1] + 1]

    def text_of(self, words: Sequence[Word]) -> Iterator[str]:
        for number, group in groupby(words, lambda word: word.sentence):
            tokens = [word.token for word in group]
            start, end, text = tokens[0].start, tokens[-1].end, self._texts[number]
            # Half of "can't" is no word to quote.
            while start and text[start - 1].isalpha() and tokens[0].form.lower() == "n't":
                start -= 1
            yield text[start:end]


def quote(words: Iterable[Word]) -> str:
    """The writer's own text from the first of these words to the last, cut short if it is long."""
    given = list(words)
    if not given:
        return ""
    passage, indices = given[0].passage, [word.index for word in given]
    span = passage.words[min(indices) : max(indices) + 1]
    while len(span) > 1 and span[-1].form in ",.;:":
        span.pop()
    is_long = len(span) > _LONGEST_QUOTE + 2
    return " ".join(passage.text_of(span[:_LONGEST_QUOTE] if is_long else span)) + "…" * is_long


def mark_read(words: Iterable[Word]) -> None:
    for word in words:
        word.is_read = True


def _base(form: str, token: Token, vocabulary: Vocabulary, thesaurus: Thesaurus) -> str:
    base = vocabulary.look_up(form, token.lemma, token.pos, token.tag).lemma
    if token.pos == "VERB" and token.tag in ("VBD", "VBN"):
        base = thesaurus.irregular.get(form, base)
    if base not in thesaurus and not token.pos.startswith(("PRON", "DET", "AUX", "ADP")):
        listed = (stem for stem in stems(form) if stem in thesaurus)
        base = thesaurus.irregular.get(form) or max(listed, key=vocabulary.zipf, default=base)
    return vocabulary.dictionary.american.get(base, base)

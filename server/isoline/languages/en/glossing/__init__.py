"""English words for a profile and a glossary."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path

from isoline.base.packs import open_pack
from isoline.languages.en.glossing.choosing import Chooser
from isoline.languages.en.glossing.definitions import PACK_NAME, Definitions, Sense
from isoline.languages.en.phrases.entries import Kind, all_rows, read_entry
from isoline.languages.en.rating.reading import read
from isoline.languages.en.rating.vocabulary import open_vocabulary, stems
from isoline.languages.en.thesaurus import open_thesaurus
from isoline.parsing.record import Parse
from isoline.scoring.lexicon import PARTS_OF_SPEECH, Gloss, Lexicon, Use
from isoline.scoring.rating import GradedWord

TOO_COMMON = 5.6
"""A word of this frequency says nothing about the sense of another."""
_LISTED_AS = {"PROPN": "NOUN", "AUX": "VERB", "SCONJ": "CCONJ"}
_PREFIXES = {
    "non": "not", "un": "not", "re": "again", "pre": "before", "post": "after", "anti": "against",
    "multi": "many", "semi": "half", "co": "together", "inter": "between", "over": "too much",
    "under": "too little", "mis": "wrongly", "sub": "under", "ultra": "very", "micro": "very small",
}  # fmt: skip
_SUFFIXES = {"less": "without “{}”: ", "able": "possible to “{}”: ", "like": "like “{}”: "}
_SHORTEST_ROOT = 5
_LONGEST_HALF = 20
_EVERYDAY = 3.8
_SCRAP = re.compile(r"^[a-z]{1,2}\.?$|^\W|-$")
"""An abbreviation, a clipped word, or half of a word that was broken at a line's end."""


class EnglishLexicon(Lexicon):
    pace = 1.0
    credit = (
        "Definitions are model-written, or adapted from WordNet 3.0, "
        "Copyright 2006 by Princeton University."
    )

    def __init__(self, models: Path) -> None:
        self._models = models
        self._vocabulary = open_vocabulary(models)

    def words(self, parse: Parse) -> list[GradedWord]:
        return [unit.graded for unit in read(parse, self._vocabulary) if unit.kind == "word"]

    def is_word(self, lemma: str) -> bool:
        if _SCRAP.search(lemma):
            return lemma.isalpha() and self.frequency(lemma) >= TOO_COMMON
        return not self._is_run_together(lemma)

    def frequency(self, lemma: str) -> float:
        return self._vocabulary.zipf(lemma)

    def glosses(self, uses: Sequence[Use], topic: Mapping[str, int]) -> list[Gloss]:
        content = {word: n for word, n in topic.items() if self.frequency(word) < TOO_COMMON}
        chooser = Chooser(open_thesaurus(self._models), content)
        return [self._gloss(use, chooser) for use in uses]

    def kind_of(self, phrase: str) -> str:
        return "phrasal verb" if phrase in _phrasal_verbs() else "idiom"

    @cached_property
    def _definitions(self) -> Definitions:
        return Definitions(open_pack(self._models / PACK_NAME))

    def _is_run_together(self, lemma: str) -> bool:
        """Text from a PDF often loses a space, as in "withintheir"."""
        if self.frequency(lemma) or self._vocabulary.dictionary.is_word(lemma):
            return False
        halves = ((lemma[:cut], lemma[cut:]) for cut in range(1, min(len(lemma), _LONGEST_HALF)))
        return any(min(map(self.frequency, pair)) >= _EVERYDAY for pair in halves)

    def _gloss(self, use: Use, chooser: Chooser) -> Gloss:
        token = use.parse.tokens[use.place]
        pos = _LISTED_AS.get(token.pos, token.pos)
        if self._keeps_graded_sense(use.word, pos):
            return Gloss(PARTS_OF_SPEECH.get(pos, ""), (use.word.sense,))
        lemma, written = use.word.lemma, token.form.lower()
        if apart := self._senses_apart(lemma, written, pos):
            chosen = chooser.choose(_fitting(apart, pos), use)
            definitions = [sense.definition for sense in chosen]
            return Gloss(PARTS_OF_SPEECH[chosen[0].pos], tuple(definitions), headword=written)
        for lead, senses in self._entries(lemma, written, pos):
            if senses:
                chosen = chooser.choose(_fitting(senses, pos), use)
                definitions = [sense.definition for sense in chosen]
                if not lead and chosen[0].pos == "NOUN" and _is_surely_a_verb(use):
                    lead = f"from the noun “{lemma}”: "
                definitions[0] = lead + definitions[0]
                part = pos if lead else chosen[0].pos
                return Gloss(PARTS_OF_SPEECH.get(part, ""), tuple(definitions))
        return Gloss(PARTS_OF_SPEECH.get(pos, ""))

    def _keeps_graded_sense(self, word: GradedWord, pos: str) -> bool:
        """A sense that rests on the part of speech alone gives way to written definitions."""
        if not word.sense:
            return False
        graded = self._vocabulary.senses.get(word.lemma, ())
        has_cues = any(sense.cues for sense in graded if sense.meaning == word.sense)
        return has_cues or not any(s.is_written and s.pos == pos for s in self._senses(word.lemma))

    def _senses_apart(self, lemma: str, written: str, pos: str) -> list[Sense]:
        """Forms such as "premises" and "crooked" mean more than their base forms."""
        senses = self._senses(written) if written != lemma else []
        if any(sense.pos == pos for sense in self._senses(lemma)):
            return [sense for sense in senses if sense.is_written and sense.pos == pos]
        return senses

    def _entries(self, lemma: str, written: str, pos: str) -> Iterator[tuple[str, list[Sense]]]:
        """The word's own senses, and then those of the words that it is made from."""
        own = self._senses(lemma)
        if not lemma.endswith(("ed", "ing")) or any(sense.pos == pos for sense in own):
            yield "", own
        for stem in stems(lemma):
            wanted = {"VERB"} if lemma.endswith(("ed", "ing")) else {"NOUN", "ADJ"}
            yield f"from “{stem}”: ", [s for s in self._senses(stem) if s.pos in wanted]
        yield "", own
        for stem in stems(written):
            yield f"from “{stem}”: ", self._senses(stem)
        for suffix, lead in _SUFFIXES.items():
            if (root := lemma.removesuffix(suffix).rstrip("-")) != lemma:
                wanted = {"VERB"} if suffix == "able" else {"NOUN"}
                yield lead.format(root), [s for s in self._senses(root) if s.pos in wanted][:1]
        for prefix, meaning in _PREFIXES.items():
            root = lemma.removeprefix(prefix).lstrip("-")
            if root != lemma and len(root) >= _SHORTEST_ROOT:
                yield f"{prefix}- ({meaning}) + “{root}”: ", self._senses(root)

    def _senses(self, word: str) -> list[Sense]:
        joined, dictionary = word.replace("-", ""), self._vocabulary.dictionary
        spellings = dictionary.american.get(word, word), word, joined, dictionary.british.get(word)
        forms = filter(None, [*spellings, re.sub("men$", "man", word)])
        return next(filter(None, map(self._definitions.senses, forms)), [])


def _fitting(senses: Sequence[Sense], pos: str) -> list[Sense]:
    """If the word is never in this part of speech, the parser is most likely wrong."""
    pos = pos if any(sense.pos == pos for sense in senses) else senses[0].pos
    return [sense for sense in senses if sense.pos == pos]


def _is_surely_a_verb(use: Use) -> bool:
    """The tag is not enough: the tagger takes many rare nouns for verbs."""
    tokens, token = use.parse.tokens, use.parse.tokens[use.place]
    written = token.form.lower()
    has_ending = written != use.word.lemma and written.endswith(("ed", "ing"))
    has_modal = any(tokens[child].tag == "MD" for child in use.parse.children[use.place])
    return token.pos == "VERB" and (has_ending or has_modal)


@cache
def _phrasal_verbs() -> frozenset[str]:
    entries = (read_entry(*row) for row in all_rows() if row[0] is Kind.PHRASAL_VERB)
    return frozenset(name for entry in entries for name in entry.names())


@cache
def open_lexicon(models: Path) -> EnglishLexicon:
    return EnglishLexicon(models)

"""What a text's profile and its glossary need to know about a language's words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from isoline.parsing.record import Parse
from isoline.scoring.rating import GradedWord

PARTS_OF_SPEECH = {
    "NOUN": "noun", "PROPN": "noun", "VERB": "verb", "AUX": "verb", "ADJ": "adjective",
    "ADV": "adverb", "ADP": "preposition", "CCONJ": "conjunction", "SCONJ": "conjunction",
    "PRON": "pronoun", "DET": "determiner", "INTJ": "exclamation", "PART": "particle",
    "NUM": "number",
}  # fmt: skip


class Use(NamedTuple):
    """A word where it stands."""

    parse: Parse
    word: GradedWord

    @property
    def place(self) -> int:
        """Its last token, since a prefix such as "non-" is one too."""
        return max(i for i, token in enumerate(self.parse.tokens) if token.start < self.word.end)


class Gloss(NamedTuple):
    part_of_speech: str
    definitions: tuple[str, ...] = ()
    """Two if the sense is in doubt, the likelier first."""
    pronunciation: str = ""
    headword: str = ""
    """The form that is defined, if that is not the base form."""


class Lexicon(Protocol):
    pace: float
    """How many words are read in the time of one English word."""
    credit: str
    """For the foot of a handout."""

    def words(self, parse: Parse) -> list[GradedWord]:
        """At every level, and whoever reads them. Names and numbers are left out."""

    def is_word(self, lemma: str) -> bool:
        """False for a scrap that is not worth teaching, such as half of a word."""

    def frequency(self, lemma: str) -> float:
        """On any scale on which a commoner word is higher."""

    def glosses(self, uses: Sequence[Use], topic: Mapping[str, int]) -> list[Gloss]:
        """One for each use. `topic` counts the base forms in the whole text."""

    def kind_of(self, phrase: str) -> str:
        return "idiom"

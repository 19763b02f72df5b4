"""The words to teach a reader before they read a text."""

from collections import defaultdict
from typing import NamedTuple

from isoline.base.knowledge import Knowledge
from isoline.base.levels import Level, level_of
from isoline.engine.analysis import Analysis, Sentence
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.scoring.rating import GradedWord


class GlossaryEntry(NamedTuple):
    word: str
    level: Level
    uses: int
    chance: float
    known_share: float
    """Of the text's words, once this entry and those before it are learnt."""
    example: str


def glossary(
    analysis: Analysis, knowledge: Knowledge, vocabulary: Vocabulary
) -> list[GlossaryEntry]:
    """The most used first, and among equals those that are the most common in English."""
    uses: defaultdict[str, list[tuple[Sentence, GradedWord]]] = defaultdict(list)
    for sentence in analysis:
        for word in sentence.rating.unknown:
            uses[word.lemma].append((sentence, word))
    n_words, n_unknown = float(analysis.n_words.sum()), int(analysis.n_unknown.sum())
    entries = []
    for lemma in sorted(uses, key=lambda lemma: (-len(uses[lemma]), -vocabulary.zipf(lemma))):
        sentence, word = uses[lemma][0]
        memory = knowledge.memory_of(lemma, sentence.text[word.start : word.end].lower())
        n_unknown -= len(uses[lemma])
        entries.append(
            GlossaryEntry(
                lemma,
                level_of(word.difficulty),
                len(uses[lemma]),
                round(knowledge.chance(word.difficulty, memory), 3),
                1 - n_unknown / n_words,
                sentence.shown,
            )
        )
    return entries

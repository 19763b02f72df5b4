"""Chooses among a word's senses, by how common each is and by the words around it."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from isoline.languages.en.glossing.definitions import Sense
from isoline.languages.en.thesaurus import Thesaurus
from isoline.scoring.lexicon import Use

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})
_TOPIC_WORDS = 60
_UNRELATED = 0.4
"""The cosine below which two words' vectors say nothing."""
# What a perfect match with a cue adds to a sense's log-odds, by where the word stands.
_LINKED, _IN_SENTENCE, _IN_TEXT = 3.0, 1.8, 0.8
_MATCHES_COUNTED = 3
_TRUST_IN_WORDNET = 0.6
"""Its cues are only the words of its glosses and examples."""
_CLEAR_LEAD = 1.6


class Chooser:
    def __init__(self, thesaurus: Thesaurus, topic: Mapping[str, int]) -> None:
        """`topic` counts the text's content words."""
        self._thesaurus = thesaurus
        self._topic = sorted(topic, key=lambda word: -topic[word])[:_TOPIC_WORDS]

    def choose(self, senses: Sequence[Sense], use: Use) -> list[Sense]:
        """One, or the best two if neither is clearly ahead."""
        if len(senses) < 2:
            return list(senses)
        context = self._context(use)
        scores = [math.log(sense.weight) + self._support(sense, context) for sense in senses]
        first, second = np.argsort(-np.array(scores), kind="stable")[:2]
        is_clear = scores[first] - scores[second] >= _CLEAR_LEAD
        return [senses[first]] if is_clear else [senses[first], senses[second]]

    def _context(self, use: Use) -> dict[str, float]:
        tokens, place = use.parse.tokens, use.place
        context = dict.fromkeys(self._topic, _IN_TEXT)
        context |= {token.lemma: _IN_SENTENCE for token in tokens if token.pos in _CONTENT}
        for index in (tokens[place].head, *use.parse.children[place]):
            if tokens[index].pos in _CONTENT:
                context[tokens[index].lemma] = _LINKED
        for own in (use.word.lemma, tokens[place].lemma):
            context.pop(own, None)
        # "Prior to" and "subject to": the next word counts whatever it is, as the cue "+to".
        return context | {f"+{t.form.lower()}": _LINKED for t in tokens[place + 1 : place + 2]}

    def _support(self, sense: Sense, context: Mapping[str, float]) -> float:
        cues = sense.cues.split()
        if not cues or not context:
            return 0.0
        cosines = (self._vectors(context) @ self._vectors(cues).T).max(axis=1)
        likeness = np.maximum(
            (cosines - _UNRELATED) / (1 - _UNRELATED), [w in cues for w in context]
        )
        best = np.sort(likeness * list(context.values()))[::-1][:_MATCHES_COUNTED]
        # Words that match one cue tend to come together, so each further one counts for less.
        support = float(best @ 0.5 ** np.arange(len(best)))
        return support if sense.is_written else support * _TRUST_IN_WORDNET

    def _vectors(self, words: Iterable[str]) -> np.ndarray:
        return np.array(list(map(self._thesaurus.vector, words)))

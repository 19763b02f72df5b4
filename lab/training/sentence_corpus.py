"""Parses and grades the sentence model's sources, giving the corpus that the encoder trains on."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from isoline.languages.en.rating.reading import Reading, read
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.parsing.record import Parse
from lab.training import sentence_sources as sources
from lab.training.datasets import fingerprint
from lab.training.encoder.corpus import GRADE_STEPS, Corpus
from lab.training.made_pairs import simpler_versions

_MADE_PAIRS_A_RULE = 3_000
_UNRATED_SENTENCES = 80_000
_MAX_CHARACTERS = 700


class CorpusBuilder:
    def __init__(self, parse: Callable[[Sequence[str]], list[Parse]], vocabulary: Vocabulary):
        self._parse = parse
        self._vocabulary = vocabulary
        self._indices: dict[str, int] = {}
        self.readings: list[Reading] = []
        self._made_pairs: dict[str, sources.Pairs] = defaultdict(list)

    def build(self, data: Path) -> Corpus:
        barred = sources.held_out_fingerprints(data)

        def allowed(*texts: str) -> bool:
            return all(0 < len(t) < _MAX_CHARACTERS and fingerprint(t) not in barred for t in texts)

        corpus = Corpus()
        unlabelled = list(dict.fromkeys(sources.unlabelled_sentences(data)))
        for name, rated in sources.training_ratings(data, unlabelled).items():
            corpus.ratings[name] = self._add_rated([row for row in rated if allowed(row[0])])

        def add_pairs(name: str, pairs: sources.Pairs) -> None:
            corpus.pairs[name] = self._add_pairs([p for p in pairs if allowed(p[0], *p[1])])

        for name, some in sources.training_pairs(data).items():
            add_pairs(name, some)
        sample = random.Random(0).sample
        made = {rule: sample(some, _MADE_PAIRS_A_RULE) for rule, some in self._made_pairs.items()}
        for name, some in made.items():
            add_pairs(name, some)
        self._add(text for text in sample(unlabelled, _UNRATED_SENTENCES) if allowed(text))
        corpus.n_unwatched = len(self.readings)
        for name, rated in sources.watched_ratings(data).items():
            corpus.watched_ratings[name] = self._add_rated(rated)
        for name, some in sources.watched_pairs(data).items():
            corpus.watched_pairs[name] = self._add_pairs(some)
        corpus.words = [" ".join(unit.shown for unit in reading) for reading in self.readings]
        corpus.grades = [
            bytes(round(g * GRADE_STEPS) for unit in reading for g in (unit.difficulty, unit.zipf))
            for reading in self.readings
        ]
        return corpus

    def _add_rated(self, rated: sources.Rated) -> list[tuple[int, float]]:
        indices = self._add(text for text, _ in rated)
        return [(index, score) for index, (_, score) in zip(indices, rated, strict=True)]

    def _add_pairs(self, pairs: sources.Pairs) -> list[tuple[int, list[int]]]:
        self._add(text for hard, easy in pairs for text in (hard, *easy))
        return [(self._add([hard])[0], self._add(easy)) for hard, easy in pairs]

    def _add(self, texts: Iterable[str]) -> list[int]:
        wanted = [" ".join(text.split()) for text in texts]
        new = [text for text in dict.fromkeys(wanted) if text not in self._indices]
        for start in range(0, len(new), 1000):
            batch = new[start : start + 1000]
            for text, parse in zip(batch, self._parse(batch), strict=True):
                self._indices[text] = len(self.readings)
                self.readings.append(read(parse, self._vocabulary))
                for rule, simpler in simpler_versions(parse, self.readings[-1]):
                    self._made_pairs[rule].append((text, [simpler]))
        return [self._indices[text] for text in wanted]

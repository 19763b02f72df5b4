"""Finds the few old sentences that a new one is most like, without comparing it with them all."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest

import numpy as np
from numpy.typing import NDArray

from isoline.engine.alignment.likeness import Matrix, gist_of, likeness, shares, words_of

Numbers = NDArray[np.intp]

_N_CANDIDATES = 3
_SHORTLIST = 5
# Past either limit, the search would take quadratic time.
_MAX_USES = 100
_MAX_GISTS = 5_000


class Index:
    def __init__(self, sentences: Sequence[str]) -> None:
        self._sentences = sentences
        self._uses: dict[str, list[int]] = defaultdict(list)
        gists = []
        for number, sentence in enumerate(sentences):
            for word in words_of(sentence):
                self._uses[word.stem].append(number)
            if len(sentences) <= _MAX_GISTS:
                gists.append(gist_of(sentence))
        self._gists = np.array(gists)
        self._answers: dict[str, bytes] = {}
        """For the last version that was asked about. Bytes join far faster than arrays."""

    def candidates(self, sentences: Sequence[str]) -> tuple[Matrix, Numbers]:
        """A row for each sentence: how like its candidates it is, and their numbers."""
        known = self._answers
        answers = [known.get(text) or self._look_up(text) for text in sentences]
        self._answers = dict(zip(sentences, answers, strict=True))
        found = np.frombuffer(b"".join(answers), np.float32).reshape(len(sentences), 2, -1)
        return found[:, 0], found[:, 1].astype(np.intp)

    def _look_up(self, sentence: str) -> bytes:
        answer = np.zeros((2, _N_CANDIDATES), np.float32)
        if numbers := self._shortlist(sentence):
            (scores,) = likeness(*shares([sentence], [self._sentences[n] for n in numbers]))
            best = np.argsort(-scores, kind="stable")[:_N_CANDIDATES]
            answer[:, : len(best)] = scores[best], np.take(numbers, best)
        return answer.tobytes()

    def _shortlist(self, sentence: str) -> list[int]:
        shared: dict[int, float] = defaultdict(float)
        for word in words_of(sentence):
            if len(uses := self._uses.get(word.stem, ())) <= _MAX_USES:
                for number in uses:
                    shared[number] += word.weight
        found = set(nlargest(_SHORTLIST, shared, key=shared.__getitem__))
        if len(self._gists):
            cosines = self._gists @ gist_of(sentence)
            found.update(
                np.argpartition(-cosines, min(_SHORTLIST, len(cosines)) - 1)[:_SHORTLIST].tolist()
            )
        return sorted(found)


@lru_cache(maxsize=4)
def open_index(sentences: tuple[str, ...]) -> Index:
    return Index(sentences)

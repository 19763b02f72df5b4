"""Finds the few old sentences that a new one is most like, without comparing it with them all."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import filterfalse, islice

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
    """It reads its sentences when first asked, or bit by bit before that. Threads may share it."""

    def __init__(self, sentences: Sequence[str]) -> None:
        self._sentences = sentences
        self._n_read = 0
        self._uses: dict[str, list[int]] = defaultdict(list)
        self._gists: Matrix | None = None
        self._answers: dict[str, bytes] = {}
        """For the last few versions that were asked about. Bytes join far faster than arrays."""
        self._lock = threading.RLock()

    def backlog(self, sentences: Sequence[str]) -> int:
        """How many sentences are still to be read, or looked up, to answer for these."""
        n_answered = sum(map(self._answers.__contains__, sentences))
        return len(self._sentences) - self._n_read + len(sentences) - n_answered

    def work_ahead(self, sentences: Sequence[str], n_sentences: int) -> None:
        with self._lock:
            unread = self._sentences[self._n_read : self._n_read + n_sentences]
            for sentence in unread:
                self._read(sentence)
            unanswered = filterfalse(self._answers.__contains__, sentences)
            for sentence in islice(unanswered, n_sentences - len(unread)):
                self._answers[sentence] = self._look_up(sentence)

    def candidates(self, sentences: Sequence[str]) -> tuple[Matrix, Numbers]:
        """A row for each sentence: how like its candidates it is, and their numbers."""
        with self._lock:
            self.work_ahead(sentences, len(self._sentences) + len(sentences))
            answers = list(map(self._answers.__getitem__, sentences))
            if len(self._answers) > 3 * len(answers):
                self._answers = dict(zip(sentences, answers, strict=True))
        found = np.frombuffer(b"".join(answers), np.float32).reshape(len(sentences), 2, -1)
        return found[:, 0], found[:, 1].astype(np.intp)

    def _read(self, sentence: str) -> None:
        for word in words_of(sentence):
            self._uses[word.stem].append(self._n_read)
        if len(self._sentences) <= _MAX_GISTS:
            gist = gist_of(sentence)
            if self._gists is None:
                self._gists = np.empty((len(self._sentences), len(gist)), gist.dtype)
            self._gists[self._n_read] = gist
        self._n_read += 1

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
        if self._gists is not None:
            cosines = self._gists @ gist_of(sentence)
            found.update(
                np.argpartition(-cosines, min(_SHORTLIST, len(cosines)) - 1)[:_SHORTLIST].tolist()
            )
        return sorted(found)


@lru_cache(maxsize=4)
def open_index(sentences: tuple[str, ...]) -> Index:
    return Index(sentences)

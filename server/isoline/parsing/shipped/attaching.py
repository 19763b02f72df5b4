"""Builds trees by arc-eager moves that may undo a slip (Honnibal and Johnson 2015)."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from isoline.parsing.shipped.layers import Affine, Layers, Vectors

_SHIFT, _REDUCE, _LEFT, _RIGHT = "SDLR"
_NONE = 0
"""Words are numbered from 1 through a whole batch, since row 0 of its table stands for no word."""
_LIFTED = "||"
"""In `obj||xcomp`: the word is an `obj`, and belongs to the nearest `xcomp` below its head."""


class _Links:
    """What is known of each word of a batch."""

    def __init__(self, n_words: int) -> None:
        self.head, self.relation = [_NONE] * (n_words + 1), ["root"] * (n_words + 1)
        self.last_left, self.last_right, self.elder = (self.head.copy() for _ in range(3))
        self.put_back: set[int] = set()


class _Sentence:
    """The words that are open, and those that wait. Both lists have the nearest word last."""

    def __init__(self, words: range, links: _Links) -> None:
        self._open, self._waiting = [_NONE] * 3, [_NONE, *reversed(words)]
        self._links = links

    def asks(self, rows: list[int], cases: list[int]) -> bool:
        """Makes any forced moves. If a choice is left, it adds the rows of the eight words that
        bear on it, and the case: whether it can shift, and whether it can reduce."""
        opened, waiting, links = self._open, self._waiting, self._links
        while not (opened[-1] and waiting[-1]):
            if not (opened[-1] or waiting[-1]):
                return False
            self.make(_REDUCE if opened[-1] else _SHIFT, "")
        top, ahead = opened[-1], waiting[-1]
        rows += (
            8 * ahead,
            8 * waiting[-2] + 1,
            8 * top + 2,
            8 * opened[-2] + 3,
            8 * opened[-3] + 4,
            8 * links.last_left[ahead] + 5,
            8 * links.last_left[top] + 6,
            8 * links.last_right[top] + 7,
        )
        can_shift = waiting[-2] != _NONE and ahead not in links.put_back
        cases.append(can_shift + 2 * (opened[-2] != _NONE))
        return True

    def make(self, move: str, relation: str) -> None:
        opened, waiting, links = self._open, self._waiting, self._links
        if move == _SHIFT:
            opened.append(waiting.pop())
        elif move == _LEFT:
            word, head = opened.pop(), waiting[-1]
            if links.head[word]:
                links.last_right[links.head[word]] = links.elder[word]
            links.head[word], links.relation[word], links.last_left[head] = head, relation, word
            links.put_back.discard(head)
        elif move == _RIGHT:
            word, head = waiting.pop(), opened[-1]
            links.elder[word] = links.last_right[head]
            links.head[word], links.relation[word], links.last_right[head] = head, relation, word
            opened.append(word)
        elif not links.head[word := opened.pop()] and opened[-1]:
            waiting.append(word)
            links.put_back.add(word)


class Attacher:
    def __init__(self, layers: Layers, moves: Sequence[Sequence[str]]) -> None:
        self._moves = moves
        upper, lower = layers["linear"]
        [hidden] = layers["precomputable_affine"]
        self._narrow, self._choosing = Affine(lower), upper["W"].T.copy()
        self._n_places, self._width, _, n_inputs = hidden["W"].shape
        weights = hidden["W"].transpose(0, 2, 1, 3).reshape(-1, n_inputs)
        bias = np.zeros((self._n_places, 2 * self._width), np.float32)
        bias[0] = hidden["b"].T.flatten()
        self._spread = Affine({"W": weights, "b": bias.flatten()})
        self._no_word = hidden["pad"][0].transpose(0, 2, 1).reshape(bias.shape) + bias
        allowed = [{_LEFT, _RIGHT, *more} for more in ("", _SHIFT, _REDUCE, _SHIFT + _REDUCE)]
        bars = [[0 if move in kinds else -np.inf for move, _ in moves] for kinds in allowed]
        self._bars = np.array(bars, np.float32) + upper["b"]

    def trees(self, vectors: Vectors, lengths: Sequence[int]) -> list[list[tuple[int, str]]]:
        """For each word of each sentence, its head and its relation."""
        # What each word adds in each of the eight places, so that a move needs only a sum.
        table = self._spread(self._narrow(np.concatenate([vectors[:1], vectors])))
        table = table.reshape(-1, 2 * self._width)
        table[: self._n_places] = self._no_word
        ends = list(accumulate(lengths, initial=1))
        spans, links = list(map(range, ends, ends[1:])), _Links(len(vectors))
        sentences = [_Sentence(span, links) for span in spans]
        ones, width = np.ones(self._n_places, np.float32), self._width
        while True:
            rows: list[int] = []
            cases: list[int] = []
            sentences = [sentence for sentence in sentences if sentence.asks(rows, cases)]
            if not sentences:
                return [_tree(span, links) for span in spans]
            hidden = ones @ table.take(rows, 0).reshape(len(sentences), self._n_places, -1)
            scores = np.maximum(hidden[:, :width], hidden[:, width:]).dot(self._choosing)
            scores += self._bars.take(cases, 0)
            for sentence, move in zip(sentences, scores.argmax(1).tolist(), strict=True):
                sentence.make(*self._moves[move])


def _tree(words: range, links: _Links) -> list[tuple[int, str]]:
    for word in words:
        if _LIFTED in links.relation[word]:
            _put_down(word, words, links)
    return [((links.head[word] or word) - words.start, links.relation[word]) for word in words]


def _put_down(word: int, words: range, links: _Links) -> None:
    relation, wanted = links.relation[word].split(_LIFTED)
    children: dict[int, list[int]] = {}
    for other in words:
        if other != word:
            children.setdefault(links.head[other], []).append(other)
    below = list(children.get(links.head[word], ()))
    for other in below:
        if links.relation[other] == wanted:
            links.head[word] = other
            break
        below += children.get(other, ())
    links.relation[word] = relation

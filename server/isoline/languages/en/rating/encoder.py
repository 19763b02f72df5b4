"""Runs the fine-tuned encoder on a sentence's reading."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from isoline.base.packs import Pack
from isoline.languages.en.rating.reading import Reading
from isoline.scoring.inference import open_session

MODEL = "encoder.onnx"
TOKENIZER = "tokenizer.json"
MAX_PIECES = 128
"""The encoder sees this many word pieces; the features still see the whole sentence."""


class Encoding(NamedTuple):
    score: float
    vectors: NDArray[np.float32]
    """One vector of meaning for each word piece."""
    owners: list[int]
    """For each word piece, the index of its unit in the reading; -1 for the two delimiters."""


class Encoder:
    def __init__(self, pack: Pack) -> None:
        self._session = open_session(pack.path_of(MODEL))
        self._tokenizer = Tokenizer.from_str(pack.read(TOKENIZER).decode())
        self._pieces = lru_cache(maxsize=5_000)(self._split)
        # A half-typed word often reads as a name, so one keystroke's input is the last one's.
        self._run = lru_cache(maxsize=4)(self._run_model)
        self._first, self._last = self._tokenizer.encode("").ids

    def encode(self, reading: Reading) -> Encoding:
        # Always one sentence a call: int8 activations are scaled by the whole batch, so in a
        # batch a score would depend on its neighbours.
        pieces, owners, grades = [self._first], [-1], [(0.0, 0.0)]
        for index, unit in enumerate(reading):
            for piece in self._pieces(unit.shown)[: MAX_PIECES - 1 - len(pieces)]:
                pieces.append(piece)
                owners.append(index)
                grades.append((unit.difficulty, unit.zipf))
        return Encoding(*self._run(tuple(pieces), tuple(grades)), [*owners, -1])

    def _run_model(
        self, pieces: tuple[int, ...], grades: tuple[tuple[float, float], ...]
    ) -> tuple[float, NDArray[np.float32]]:
        inputs = {
            "pieces": np.array([[*pieces, self._last]], np.int64),
            "grades": np.array([[*grades, (0.0, 0.0)]], np.float32),
        }
        score, vectors = self._session.run(None, inputs)
        return float(score[0]), vectors[0]

    def _split(self, word: str) -> list[int]:
        return list(self._tokenizer.encode(word, add_special_tokens=False).ids)

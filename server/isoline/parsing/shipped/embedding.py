"""A word's vector, from its normal form, first letter, ending and shape."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from isoline.parsing.shipped.hashing import rows_of, string_id
from isoline.parsing.shipped.layers import Layers, NormalisedMaxout, Vectors
from isoline.parsing.shipped.tokenising import Word

_MAX_KEPT_WORDS = 4_000
_LONG_WORD = 100
_LONG_RUN = re.compile(r"(.)\1{4,}", re.DOTALL)


class Embedder:
    def __init__(self, layers: Layers, reserved_ids: Mapping[str, int]) -> None:
        self._tables = [table["E"] for table in layers["hashembed"]]
        self._seeds = np.array([table["seed"] for table in layers["hashembed"]], np.uint64)
        self._mix = NormalisedMaxout(layers["maxout"][0], layers["layernorm"][0])
        self._id = lru_cache(maxsize=2_000)(lambda text: reserved_ids.get(text) or string_id(text))
        self._kept: dict[Word, bytes] = {}

    def embed(self, words: Sequence[Word]) -> Vectors:
        if len(self._kept) > _MAX_KEPT_WORDS:
            self._kept.clear()
        if new := list(set(words).difference(self._kept)):
            ids = np.array([list(map(self._id, _traits(word))) for word in new], np.uint64)
            self._kept.update(zip(new, map(np.ndarray.tobytes, self._vectors(ids)), strict=True))
        joined = b"".join(map(self._kept.__getitem__, words))
        return np.frombuffer(joined, np.float32).reshape(len(words), -1)

    def _vectors(self, ids: NDArray[np.uint64]) -> Vectors:
        rows = rows_of(ids, self._seeds)
        parts = [table[rows[:, n] % len(table)].sum(1) for n, table in enumerate(self._tables)]
        return self._mix(np.concatenate(parts, 1))


def _traits(word: Word) -> tuple[str, str, str, str]:
    return word.norm, word.text[0], word.text[-3:], _shape(word.text)


def _shape(text: str) -> str:
    """Such as "Xxxxx-dd"."""
    if len(text) >= _LONG_WORD:
        return "LONG"
    kinds = ["xX"[c.isupper()] if c.isalpha() else "d" if c.isdigit() else c for c in text]
    return _LONG_RUN.sub(lambda run: run[0][:4], "".join(kinds))

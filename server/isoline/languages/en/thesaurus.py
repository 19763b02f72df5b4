"""How English words are related in meaning: by WordNet's links, and by vectors."""

from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path

import msgpack
import numpy as np
from numpy.typing import NDArray

from isoline.base.packs import Pack, open_pack

TABLE = "thesaurus.msgpack"
_CACHED_WORDS = 4_000


class Relation(IntEnum):
    OPPOSITE = 0
    NEAR = 1
    """One is a kind of the other, or they are alike in one of their rarer senses."""
    SAME = 2
    """Synonyms, or one idea in two parts of speech."""


class Thesaurus:
    """Its entries are base forms in lower case, and short phrases such as "give back"."""

    def __init__(self, pack: Pack) -> None:
        table = msgpack.unpackb(pack.read(TABLE))
        self._words: list[str] = table["words"].split("\n")
        self._rows = dict(zip(self._words, range(len(self._words)), strict=True))
        self._vectors = np.frombuffer(table["vectors"], np.int8).reshape(len(self._words), -1)
        self._starts = np.frombuffer(table["starts"], "<u4")
        self._others = np.frombuffer(table["others"], "<u2")
        self._relations: bytes = table["relations"]
        self.irregular: dict[str, str] = table["irregular"]
        """The base of each form that no rule of spelling gives."""
        self.related = lru_cache(_CACHED_WORDS)(self._related)

    def __contains__(self, word: str) -> bool:
        return word in self._rows

    def vector(self, word: str) -> NDArray[np.float32]:
        """Of length one; zero for an unlisted word."""
        if word not in self._rows:
            return np.zeros(self._vectors.shape[1], np.float32)
        vector: NDArray[np.float32] = self._vectors[self._rows[word]].astype(np.float32)
        vector /= np.linalg.norm(vector)
        return vector

    def _related(self, word: str) -> dict[str, Relation]:
        if word not in self._rows:
            return {}
        start, end = self._starts[self._rows[word] :][:2].tolist()
        links = zip(self._others[start:end].tolist(), self._relations[start:end], strict=True)
        return {self._words[row]: Relation(relation) for row, relation in links}


@cache
def open_thesaurus(models: Path) -> Thesaurus:
    return Thesaurus(open_pack(models / "en-thesaurus"))

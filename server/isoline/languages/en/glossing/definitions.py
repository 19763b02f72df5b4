"""The pack of definitions: model-written ones for common words, and WordNet's for the rest."""

import zlib
from typing import NamedTuple

import msgpack

from isoline.base.packs import Pack

PACK_NAME = "en-definitions"
TABLE = "definitions.msgpack.zlib"


class Sense(NamedTuple):
    pos: str
    """A universal tag."""
    definition: str
    weight: float
    """Its share of the uses of this word in this part of speech."""
    cues: str
    """Base forms that tend to stand near it, with spaces between."""
    is_written: bool
    """For learners, and not taken from WordNet."""


class Definitions:
    def __init__(self, pack: Pack) -> None:
        # Each word's senses stay packed, since a glossary needs few of them.
        self._packed: dict[str, bytes] = msgpack.unpackb(zlib.decompress(pack.read(TABLE)))

    def senses(self, word: str) -> list[Sense]:
        """In each part of speech, the commonest first."""
        packed = self._packed.get(word)
        return list(map(Sense._make, msgpack.unpackb(packed))) if packed else []

"""Weighs a sentence's possible edits."""

import math
import zlib
from collections.abc import Iterator
from pathlib import Path

from isoline.base.packs import open_pack
from isoline.languages.en.mistakes.tagger.edits import Edit, possible_edits
from isoline.languages.en.mistakes.tagger.evidence import Evidence
from isoline.languages.en.rating.vocabulary import open_vocabulary
from isoline.languages.en.tables import shipped_tables
from isoline.parsing.record import Parse

PACK_NAME = "en-mistakes"
WEIGHTS = "weights.zlib"
STEP = 1 / 32
"""A weight is stored as one byte, in steps of this size."""


class Tagger:
    def __init__(self, models: Path) -> None:
        pack = open_pack(models / PACK_NAME)
        for name in pack.requires:
            pack.expect_trained_with(open_pack(models / name))
        self._weights = memoryview(zlib.decompress(pack.read(WEIGHTS))).cast("b")
        self._intercept: float = pack.parameters["intercept"]
        self._vocabulary = open_vocabulary(models)

    def weigh(self, parse: Parse) -> Iterator[tuple[Edit, float]]:
        """Each edit with the odds that it is needed, in text as faulty as the planted text."""
        evidence = Evidence(parse, self._vocabulary, shipped_tables().log_frequencies)
        for edit in possible_edits(parse, self._vocabulary):
            if slots := evidence.slots(edit):
                steps = sum(map(self._weights.__getitem__, slots))
                yield edit, math.exp(self._intercept + STEP * steps)

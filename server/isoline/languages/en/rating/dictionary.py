"""Which spellings are English words and which are names, and the American form of British ones."""

import re
import zlib
from enum import IntFlag
from functools import cache, lru_cache
from pathlib import Path

import msgpack
import numpy as np

from isoline.base.packs import Pack, open_pack

TABLE = "dictionary.msgpack"
_CACHED_WORDS = 6_000
# Model-written: endings that make an unlisted word a term of medicine, law or science.
_TECHNICAL = re.compile(
    r"[a-z]{3,}(?:[ai]bilit(?:y|ie)|[aiu]tion|ment|ness|i[sz](?:e|ed|er|ing)|ously|ally|ically"
    r"|ology|logical|emia|emic|[oa]sis|itis|ectomy|otomy|ostomy|oscopy|plasty|pathy|pathic|graphy"
    r"|algia|uria|plasia|penia|cardia|rrhoea|rrhea|pnoea|esthesia|phagia|plegia|genic|lytic|cyte"
    r"|toxic(?:ity)?|vascular|azole|[aeiouy]c[iy]clin|mycin|cillin|oxacin|statin|olol|pril|sartan"
    r"|dipine|azepam|oxetine|gliptin|gliflozin|glutide|[iu]mab|tinib|xaban|parin|sone|olone)s?"
)


class Use(IntFlag):
    WORD = 1
    NAME = 2
    """A well-known name, as "Grace" and "Phoenix" are."""
    SURNAME = 4
    """A name of any rarity, which most short words also are."""
    ACRONYM = 8
    RARITY = 16
    """A short word that only the largest dictionaries have."""


def key_of(word: str) -> int:
    return zlib.crc32(word.encode("utf-8", "replace"))


class Dictionary:
    """Holds hashes and no strings, so that it opens at once and takes little memory."""

    def __init__(self, pack: Pack) -> None:
        table = msgpack.unpackb(pack.read(TABLE))
        self._keys = np.frombuffer(table["keys"], "<u4")
        self._uses: bytes = table["uses"]
        self.american: dict[str, str] = table["american"]
        self.british = {american: british for british, american in self.american.items()}
        self.uses_of = lru_cache(_CACHED_WORDS)(self._uses_of)

    def is_word(self, word: str) -> bool:
        return Use.WORD in self.uses_of(word)

    def listed_uses(self, word: str) -> Use:
        """With no guess from the word's ending, which "goverment" would pass."""
        key = np.uint32(key_of(word))
        row = int(self._keys.searchsorted(key))
        if row < len(self._keys) and self._keys[row] == key:
            return Use(self._uses[row])
        return Use(0)

    def _uses_of(self, word: str) -> Use:
        """`word` is in lower case."""
        return self.listed_uses(word) or (Use.WORD if _TECHNICAL.fullmatch(word) else Use(0))


@cache
def open_dictionary(models: Path) -> Dictionary:
    return Dictionary(open_pack(models / "en-dictionary"))

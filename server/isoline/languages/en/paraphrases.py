"""The other ways to say a word that our dictionaries know, in any of its senses."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from isoline.base.packs import open_pack
from isoline.languages.en.glossing.definitions import PACK_NAME, Definitions
from isoline.languages.en.substitutes.lexicon import SHIPPED_LEXICON, read_entries
from isoline.languages.en.thesaurus import Relation, open_thesaurus

_ALTERNATIVES = re.compile(r", such as .*|[,;] (?:or )?")
_NEGATIVE_PREFIX = re.compile("^(?:un|non|i[lmnr])")


class Paraphrases:
    def __init__(self, models: Path) -> None:
        self._thesaurus = open_thesaurus(models)
        self._definitions = Definitions(open_pack(models / PACK_NAME))
        self._listed: defaultdict[str, list[str]] = defaultdict(list)
        for entry in read_entries(SHIPPED_LEXICON):
            simpler = (plain.words for sense in entry.senses for plain in sense.simpler)
            self._listed[entry.hard] += simpler

    def of(self, lemma: str) -> Iterator[str]:
        """Synonyms and plain definitions, but no wider word: "payment" is no "refund"."""
        yield from self._listed.get(lemma, ())
        related, root = self._thesaurus.related(lemma), _NEGATIVE_PREFIX.sub("", lemma)
        if related.get(root) is Relation.OPPOSITE:
            yield f"not {root}"
        yield from (word for word, relation in related.items() if relation is Relation.SAME)
        for sense in self._definitions.senses(lemma):
            if sense.is_written:
                yield from filter(None, _ALTERNATIVES.split(sense.definition))


@cache
def open_paraphrases(models: Path) -> Paraphrases:
    return Paraphrases(models)

"""Builds `models/en-definitions` from the model-written definitions and WordNet."""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgpack
from rapidfuzz.distance import Prefix

from isoline.base.errors import InputError
from isoline.base.packs import open_pack
from isoline.languages.en.glossing import TOO_COMMON
from isoline.languages.en.glossing.definitions import PACK_NAME, TABLE, Sense
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.research.manifest import seal
from lab.training.definitions.shortening import HARD, count_hard_words, shorten
from lab.training.definitions.wordnet import Listed, read_wordnet
from lab.training.definitions.written import read_written
from lab.training.thesaurus import WORDNET

_MOST_SENSES = 5
_MOST_CUES = 10
_SHARED_LETTERS = 4
_LONGEST_ASIDE = 8
_FOR_A_HARD_WORD = 0.75
_WORD = re.compile("[a-z]{3,}")


def build_definitions(models: Path, wordnet: Path = WORDNET) -> None:
    if not (wordnet / "data.noun").is_file():
        raise InputError(f"{wordnet} lacks WordNet; on Debian, install the package wordnet-base")
    editor = _Editor(Vocabulary(open_pack(models / "en-words")), wordnet)
    table = {word: msgpack.packb(senses, use_single_float=True) for word, senses in editor.all()}
    folder = models / PACK_NAME
    folder.mkdir(parents=True, exist_ok=True)
    (folder / TABLE).write_bytes(zlib.compress(msgpack.packb(table), 9))
    seal(folder)


class _Editor:
    def __init__(self, vocabulary: Vocabulary, wordnet: Path) -> None:
        self._entry = cache(vocabulary.look_up_any_form)
        self._written = read_written()
        self._wordnet = read_wordnet(wordnet)

    def all(self) -> Iterator[tuple[str, list[Sense]]]:
        """A word's written senses replace WordNet's in the same part of speech."""
        entries = {
            word: [self._with_cues(word, sense) for sense in senses]
            for word, senses in self._written.items()
        }
        by_use = sorted(self._wordnet.items(), key=lambda item: -sum(s.n_uses for s in item[1]))
        for (word, pos), listed in by_use:
            senses = entries.setdefault(word, [])
            # A part of speech that WordNet never met is likelier to be the parser's mistake.
            is_doubtful = word in self._written and not any(one.n_uses for one in listed)
            if not is_doubtful and all(sense.pos != pos for sense in senses):
                senses += self._adapted(word, pos, listed[:_MOST_SENSES])
        return iter(sorted(entries.items()))

    def _with_cues(self, word: str, sense: Sense) -> Sense:
        if sum(other.pos == sense.pos for other in self._written[word]) < 2:
            return sense
        return sense._replace(cues=sense.cues or self._cues(word, sense.definition))

    def _adapted(self, word: str, pos: str, listed: list[Listed]) -> list[Sense]:
        weights = [one.n_uses + 2 / rank for rank, one in enumerate(listed, 1)]
        senses: dict[str, Sense] = {}
        for (synset, _), weight in zip(listed, weights, strict=True):
            synonyms = [
                other
                for other in synset.words
                if (other, pos) in self._wordnet
                and self._wordnet[other, pos][0].synset is synset
                and len(self._wordnet[other, pos]) <= 3
                and not _are_kin(word, other)
                and self._entry(other).difficulty < min(HARD, self._entry(word).difficulty)
            ]
            gloss = synset.gloss.removeprefix("to ") if pos == "VERB" else synset.gloss
            short = shorten(gloss, synonyms, self._difficulty)
            if (
                (root := word.removeprefix("un")) != word
                and pos == "ADJ"
                and root in synset.opposites
            ):
                short = f"not {root}"
            # Of two senses that are about as likely, the one in plainer words helps more.
            weight *= _FOR_A_HARD_WORD ** min(count_hard_words(short, self._difficulty), 3)
            text = f"{synset.gloss} {synset.examples} {' '.join(synset.words)}"
            cues = self._cues(word, text) if len(listed) > 1 else ""
            share = max(round(weight / sum(weights), 2), 0.01)
            sense = Sense(pos, self._explained(word, short), share, cues, False)
            senses.setdefault(short, sense)
        return list(senses.values())

    def _explained(self, word: str, definition: str) -> str:
        """A gloss such as "in a reluctant way" is no help without the sense of "reluctant"."""
        for used in _WORD.findall(definition):
            root = used if used in self._written else self._entry(used).lemma
            if root != word and _are_kin(word, root) and self._entry(root).difficulty >= HARD:
                senses = self._written.get(root) or self._first_senses(root)
                if root != used and used.endswith(("ed", "ing")):
                    senses = [sense for sense in senses if sense.pos == "VERB"]
                elif word.endswith(("ly", "ness", "ity")):
                    senses = [sense for sense in senses if sense.pos == "ADJ"]
                if senses:
                    return f"{definition} ({root}: {senses[0].definition})"
        return definition

    def _first_senses(self, word: str) -> list[Sense]:
        """Those that are short, and do not go round in a circle."""
        senses = []
        for pos in ("NOUN", "VERB", "ADJ"):
            for synset, _ in self._wordnet.get((word, pos), [])[:1]:
                short = shorten(synset.gloss, [], self._difficulty)
                words = _WORD.findall(short)
                if len(words) <= _LONGEST_ASIDE and not any(_are_kin(word, w) for w in words):
                    senses.append(Sense(pos, short, 1, "", False))
        return senses

    def _difficulty(self, word: str) -> float:
        return self._entry(word).difficulty

    def _cues(self, word: str, text: str) -> str:
        entries = map(self._entry, _WORD.findall(text))
        cues = (e.lemma for e in entries if 0 < e.zipf < TOO_COMMON and not _are_kin(word, e.lemma))
        return " ".join(list(dict.fromkeys(cues))[:_MOST_CUES])


def _are_kin(one: str, other: str) -> bool:
    shared = Prefix.similarity(one, other)
    return one in (other, f"un{other}") or shared >= max(
        _SHARED_LETTERS, min(len(one), len(other)) - 3
    )

"""Runs the shipped parser's weights with NumPy. spaCy trains them, and gets the same trees.

spaCy itself takes a second and 60 MB to start, and half as long again over one sentence.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from isoline.base.packs import Pack
from isoline.base.typography import plain
from isoline.parsing.record import Parse, Token
from isoline.parsing.shipped.attaching import Attacher
from isoline.parsing.shipped.embedding import Embedder
from isoline.parsing.shipped.layers import Affine, ContextLayers, read_layers
from isoline.parsing.shipped.tokenising import Tokeniser, Word

RULES = "rules.json"
_WORDS_AT_ONCE = 1_000
"""A word takes 4 kB while it is attached, and more would not stay in the processor's cache."""


class ShippedParser:
    """Not thread-safe."""

    def __init__(self, pack: Pack) -> None:
        rules = json.loads(pack.read(RULES))
        self._tokeniser = Tokeniser(**rules["tokeniser"])
        layers = read_layers(pack, "tok2vec")
        self._embedder = Embedder(layers, rules["reserved_ids"])
        self._context = ContextLayers(layers)
        self._classifiers = [
            Affine(read_layers(pack, name)["softmax"][0])
            for name in ("tagger", "morphologizer", "trainable_lemmatizer")
        ]
        self._attacher = Attacher(read_layers(pack, "parser"), rules["moves"])
        self._tags, self._forms, self._edits = rules["tags"], rules["forms"], rules["edits"]

    def parse(self, sentences: Sequence[str]) -> list[Parse]:
        texts = list(map(plain, sentences))
        split = list(map(self._tokeniser.split, texts))
        parses = [Parse(text, ()) for text in texts]
        for batch in _batches([len(words) for _, words in split]):
            parsed = self._tokens([split[index] for index in batch])
            for index, tokens in zip(batch, parsed, strict=True):
                parses[index] = Parse(texts[index], tokens)
        return parses

    def _tokens(self, batch: list[tuple[list[int], list[Word]]]) -> Iterator[tuple[Token, ...]]:
        lengths = [len(words) for _, words in batch]
        embedded = self._embedder.embed([word for _, words in batch for word in words])
        vectors = self._context.read(embedded, lengths)
        classes = zip(*(np.argmax(c(vectors), 1).tolist() for c in self._classifiers), strict=True)
        for (starts, words), tree in zip(
            batch, self._attacher.trees(vectors, lengths), strict=True
        ):
            yield tuple(map(self._token, starts, words, tree, classes))

    def _token(self, start: int, word: Word, arc: tuple[int, str], classes: Sequence[int]) -> Token:
        tag, form, edit = classes
        pos, morphology = self._forms[form]
        lemma = _edited(word.text, self._edits[edit]) or word.text
        return Token(word.text, start, lemma.lower(), pos, self._tags[tag], morphology, *arc)


def _edited(text: str, edit: Any) -> str | None:
    """An edit is nothing, the old and the new text, or each end's length and the edit for it."""
    if not edit:
        return text
    if isinstance(edit[0], str):
        return str(edit[1]) if text == edit[0] else None
    n_before, before, n_after, after = edit
    if (end := len(text) - n_after) < n_before:
        return None
    first, last = _edited(text[:n_before], before), _edited(text[end:], after)
    return None if first is None or last is None else first + text[n_before:end] + last


def _batches(lengths: list[int]) -> Iterator[list[int]]:
    """Sentences of like length take a like number of moves, so few are made for one alone."""
    batch: list[int] = []
    for index in sorted(filter(lengths.__getitem__, range(len(lengths))), key=lengths.__getitem__):
        if batch and len(batch) * lengths[index] >= _WORDS_AT_ONCE:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch

"""Parses sentences with an installed spaCy pipeline."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING, cast

import numpy as np

from isoline.base.typography import plain
from isoline.parsing.record import Parse, Token
from isoline.parsing.relations import from_tiger
from isoline.prose.model import PLACEHOLDER

if TYPE_CHECKING:
    from spacy.tokens import Doc
    from thinc.types import Ints2d

_BATCH_SIZE = 128
_MAX_KEPT_WORDS = 6_000


class SpacyParser:
    """Not thread-safe: spaCy's memory zones must not nest."""

    def __init__(self, pipeline: str, only_words: bool = False) -> None:
        import spacy  # Takes most of a second, which cached runs never need to spend.
        from thinc.api import use_ops

        with use_ops("numpy", use_blis=False):  # NumPy's products are up to three times faster.
            self._nlp = spacy.load(pipeline, exclude=["ner"])
        if only_words:
            self._nlp.select_pipes(enable=[])
        # Otherwise a placeholder at the end of a sentence is read as an initial.
        if add_special_case := getattr(self._nlp.tokenizer, "add_special_case", None):
            add_special_case(f"{PLACEHOLDER}.", [{"ORTH": PLACEHOLDER}, {"ORTH": "."}])
        self._is_tiger = "sb" in self._nlp.pipe_labels.get("parser", ())

    def parse(self, sentences: Sequence[str]) -> list[Parse]:
        texts = [plain(sentence) for sentence in sentences]
        # Outside a zone, each new word stays in spaCy's vocabulary: fast, but without bound.
        is_full = len(self._nlp.vocab) > _MAX_KEPT_WORDS
        with self._nlp.memory_zone() if is_full else nullcontext():
            docs = self._nlp.pipe(map(self._tokenise, texts), batch_size=_BATCH_SIZE)
            return [_to_record(t, doc, self._is_tiger) for t, doc in zip(texts, docs, strict=True)]

    def _tokenise(self, text: str) -> "Doc":
        doc = self._nlp.make_doc(text)
        starts = np.full((len(doc), 1), -1)  # The text is one sentence, so it gets one tree.
        starts[:1] = 1
        return doc.from_array(["SENT_START"], cast("Ints2d", starts.astype(np.uint64)))


def _to_record(text: str, doc: "Doc", is_tiger: bool) -> Parse:
    tokens = (
        Token(
            token.text,
            token.idx,
            (token.lemma_ or token.text).lower(),
            token.pos_,
            token.tag_,
            str(token.morph),
            token.head.i,
            token.dep_.lower(),
        )
        for token in doc
    )
    return Parse(text, tuple(map(from_tiger, tokens) if is_tiger else tokens))

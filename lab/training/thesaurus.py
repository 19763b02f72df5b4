"""Builds `models/en-thesaurus` from WordNet and a paraphrase model."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, product
from pathlib import Path
from typing import NamedTuple

import msgpack
import numpy as np
from numpy.typing import NDArray

from isoline.base.errors import InputError
from isoline.base.packs import open_pack
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.languages.en.thesaurus import TABLE, Relation
from isoline.research.manifest import seal

WORDNET = Path("/usr/share/wordnet")
"""Where Debian's `wordnet-base` package puts the database."""
MODEL = "sentence-transformers/paraphrase-MiniLM-L6-v2"

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_MIN_ZIPF, _MIN_ZIPF_IN_PHRASE = 2.2, 3.5
_MAIN_SENSES, _KEPT_SENSES = 3, 8
_DIMENSIONS = 96
_BATCH_SIZE = 256
# WordNet's pointers: derived from, pertains to, similar to; is a kind of, see also, verb group,
# entails, causes, attribute.
_SAME, _NEAR = frozenset("+\\&"), frozenset("@^$*>=")


class Pointer(NamedTuple):
    symbol: str
    synset: str
    source: int
    target: int
    """Which word of each synset, from 1; 0 for all of them."""


class Synset(NamedTuple):
    words: list[str]
    pointers: list[Pointer]


def build_thesaurus(models: Path, wordnet: Path = WORDNET) -> None:
    if not (wordnet / "data.noun").is_file():
        raise InputError(f"{wordnet} lacks WordNet; on Debian, install the package wordnet-base")
    vocabulary = Vocabulary(open_pack(models / "en-words"))
    synsets, ranks = dict(_synsets(wordnet)), dict(_sense_ranks(wordnet))
    related: dict[str, dict[str, Relation]] = defaultdict(dict)
    listed = {
        w for s in synsets.values() for w in s.words if w.islower() and _is_used(w, vocabulary)
    }
    for one, other, relation in _links(synsets, ranks):
        if one != other and one in listed and other in listed:
            known = related[one].get(other, relation)
            is_opposite = Relation.OPPOSITE in (known, relation)
            best = Relation.OPPOSITE if is_opposite else max(known, relation)
            related[one][other] = related[other][one] = best
    # A phrase is worth its place only if it says the same as a single word.
    words = sorted(
        word
        for word in listed
        if " " not in word
        or any(
            r is Relation.SAME and " " not in o and o not in word for o, r in related[word].items()
        )
    )
    rows = {word: row for row, word in enumerate(words)}
    links = [sorted((rows[o], r) for o, r in related[word].items() if o in rows) for word in words]
    table = {
        "words": "\n".join(words),
        "vectors": _vectors(words).tobytes(),
        "starts": np.array([0, *accumulate(map(len, links))], "<u4").tobytes(),
        "others": np.array([row for found in links for row, _ in found], "<u2").tobytes(),
        "relations": bytes(relation for found in links for _, relation in found),
        "irregular": {form: base for form, base in _irregular(wordnet) if base in rows},
    }
    folder = models / "en-thesaurus"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / TABLE).write_bytes(msgpack.packb(table))
    seal(folder)


def _is_used(entry: str, vocabulary: Vocabulary) -> bool:
    parts = entry.split()
    floor = _MIN_ZIPF if len(parts) == 1 else _MIN_ZIPF_IN_PHRASE
    return len(parts) <= 3 and all(p.isalpha() and vocabulary.zipf(p) >= floor for p in parts)


def _links(
    synsets: Mapping[str, Synset], ranks: Mapping[tuple[str, str], int]
) -> Iterator[tuple[str, str, Relation]]:
    for key, synset in synsets.items():
        for symbol, other_key, source, target in [Pointer("&", key, 0, 0), *synset.pointers]:
            if symbol not in {"!", *_SAME, *_NEAR}:
                continue
            others = synsets[other_key].words
            ones = synset.words[source - 1 : source] if source else synset.words
            for one, other in product(ones, others[target - 1 : target] if target else others):
                rank = max(ranks[one.lower(), key], ranks[other.lower(), other_key])
                if rank < _MAIN_SENSES and symbol == "!":
                    yield one, other, Relation.OPPOSITE
                elif rank < _MAIN_SENSES:
                    yield one, other, Relation.SAME if symbol in _SAME else Relation.NEAR
                elif rank < _KEPT_SENSES and symbol in _SAME:
                    yield one, other, Relation.NEAR


def _records(path: Path) -> Iterator[list[str]]:
    lines = path.read_text("utf-8").splitlines()
    return (line.split("|")[0].split() for line in lines if not line.startswith(" "))


def _synsets(wordnet: Path) -> Iterator[tuple[str, Synset]]:
    for pos, name in _FILES.items():
        for fields in _records(wordnet / f"data.{name}"):
            end = 4 + 2 * int(fields[3], 16)
            words = [word.split("(")[0].replace("_", " ") for word in fields[4:end:2]]
            starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            pointers = [
                Pointer(symbol, kind.replace("s", "a") + offset, *bytes.fromhex(places))
                for symbol, offset, kind, places in (fields[i : i + 4] for i in starts)
            ]
            yield pos + fields[0], Synset(words, pointers)


def _sense_ranks(wordnet: Path) -> Iterator[tuple[tuple[str, str], int]]:
    for pos, name in _FILES.items():
        for fields in _records(wordnet / f"index.{name}"):
            for rank, offset in enumerate(fields[-int(fields[2]) :]):
                yield (fields[0].replace("_", " "), pos + offset), rank


def _irregular(wordnet: Path) -> Iterator[tuple[str, str]]:
    for name in ("adj", "noun", "verb"):
        for form, base, *_ in _records(wordnet / f"{name}.exc"):
            if form.isalpha():
                yield form, base


def _vectors(words: Sequence[str]) -> NDArray[np.int8]:
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL)
    pieces = tokenizer(list(words))["input_ids"]
    vectors = np.zeros((len(words), model.config.hidden_size), np.float32)
    with torch.inference_mode():
        for length in set(map(len, pieces)):  # Words of one length need no padding.
            rows = [row for row, ids in enumerate(pieces) if len(ids) == length]
            for batch in (rows[i : i + _BATCH_SIZE] for i in range(0, len(rows), _BATCH_SIZE)):
                states = model(torch.tensor([pieces[row] for row in batch])).last_hidden_state
                vectors[batch] = states.mean(dim=1).numpy()
    vectors -= vectors.mean(axis=0)
    _, axes = np.linalg.eigh(vectors.T @ vectors)
    reduced = vectors @ axes[:, -_DIMENSIONS:]
    return np.asarray(np.round(127 * reduced / np.abs(reduced).max(axis=1, keepdims=True)), np.int8)

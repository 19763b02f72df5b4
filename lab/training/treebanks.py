"""Reads Universal Dependencies treebanks as spaCy documents of one sentence each."""

import gzip
from collections.abc import Iterator
from pathlib import Path

import conllu
from spacy.tokens import Doc
from spacy.vocab import Vocab

from isoline.base.typography import plain

NON_COMMERCIAL_GUM_GENRES = frozenset({"whow", "fiction", "essay", "letter", "podcast"})


def read_treebank(data: Path, name: str, split: str, vocab: Vocab) -> Iterator[Doc]:
    for sentence in _usable_sentences(data, name, split):
        # ESLSpok has neither lemmas nor morphology, which spaCy must see as unknown.
        yield _to_doc(sentence, vocab, has_morphology=name != "en_eslspok")


def treebank_texts(data: Path, name: str) -> list[str]:
    return [sentence.metadata["text"] for sentence in _usable_sentences(data, name, "train")]


def _usable_sentences(data: Path, name: str, split: str) -> Iterator[conllu.TokenList]:
    with gzip.open(data / "ud" / name / f"{split}.conllu.gz", "rt", encoding="utf-8") as lines:
        for sentence in conllu.parse_incr(lines):
            if name != "en_gum" or _genre(sentence) not in NON_COMMERCIAL_GUM_GENRES:
                yield sentence


def _genre(sentence: conllu.TokenList) -> str:
    return str(sentence.metadata["sent_id"]).split("_")[1]


def _to_doc(sentence: conllu.TokenList, vocab: Vocab, has_morphology: bool) -> Doc:
    words = [token for token in sentence if isinstance(token["id"], int)]
    spaces = [_space_after(word) for word in words]
    for token in sentence:
        if isinstance(token["id"], tuple) and token["id"][1] == "-":  # "don't" is "do" + "n't"
            first, _, last = token["id"]
            spaces[first - 1 : last] = [False] * (last - first) + [_space_after(token)]
    spaces[-1] = False
    lemmas = [plain(word["lemma"]) if word["lemma"] != "_" else "" for word in words]
    return Doc(
        vocab,
        words=[plain(word["form"]) for word in words],
        spaces=spaces,
        tags=[word["xpos"] or "" for word in words],
        pos=[word["upos"] for word in words] if has_morphology else None,
        morphs=[_morphology(word) for word in words] if has_morphology else None,
        lemmas=lemmas if has_morphology else None,
        heads=[word["head"] - 1 if word["head"] else index for index, word in enumerate(words)],
        deps=[word["deprel"] if word["head"] else "ROOT" for word in words],
    )


def _space_after(token: conllu.Token) -> bool:
    return (token["misc"] or {}).get("SpaceAfter") != "No"


def _morphology(word: conllu.Token) -> str:
    # These describe the corpus rather than the grammar, and would multiply the labels.
    ignored = {"Typo", "Abbr", "Style", "Foreign", "ExtPos", "NumForm"}
    features = word["feats"] or {}
    return "|".join(f"{name}={value}" for name, value in features.items() if name not in ignored)

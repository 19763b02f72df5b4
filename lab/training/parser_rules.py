"""Writes out what `ShippedParser` needs of a spaCy pipeline, besides its weights."""

from typing import Any

from spacy.lang import char_classes
from spacy.lang.norm_exceptions import BASE_NORMS
from spacy.language import Language
from spacy.parts_of_speech import NAMES as PARTS_OF_SPEECH
from spacy.symbols import IDS
from spacy.tokenizer import Tokenizer

from isoline.prose.model import PLACEHOLDER

_NO_EDIT = 2**32 - 1
_IN_ASCII = {
    char_classes.ALPHA: "A-Za-z",
    char_classes.ALPHA_LOWER: "a-z",
    char_classes.ALPHA_UPPER: "A-Z",
    char_classes.ICONS: "©",
    "\\u00a1-\\uffff": "",
}


def rules_of(nlp: Any) -> dict[str, Any]:
    lemmatiser, moves = nlp.get_pipe("trainable_lemmatizer"), nlp.get_pipe("parser").moves
    forms = nlp.get_pipe("morphologizer").cfg
    return {
        "tokeniser": _tokeniser_rules(nlp),
        # Only these can be a word's normal form, first letter, ending or shape.
        "reserved_ids": {
            name: number
            for name, number in IDS.items()
            if name.islower() or 0 < len(name) <= 3 or name == "LONG"
        },
        "tags": nlp.get_pipe("tagger").labels,
        "forms": [
            (PARTS_OF_SPEECH[forms["labels_pos"][label]], features)
            for label, features in forms["labels_morph"].items()
        ],
        "edits": [_edit(nlp, lemmatiser.trees, number) for number in lemmatiser.labels],
        "moves": [moves.get_class_name(n).partition("-")[::2] for n in range(moves.n_moves)],
    }


def _tokeniser_rules(nlp: Language) -> dict[str, Any]:
    own: Any = nlp.tokenizer
    # Otherwise a placeholder at the end of a sentence is read as an initial.
    own.add_special_case(f"{PLACEHOLDER}.", [{"ORTH": PLACEHOLDER}, {"ORTH": "."}])
    finders = own.prefix_search, own.suffix_search, own.infix_finditer, own.url_match
    patterns = {
        name: finder.__self__.pattern
        for name, finder in zip(("prefix", "suffix", "infix", "address"), finders, strict=True)
    }
    by_patterns = Tokenizer(nlp.vocab, {}, *finders[:3], url_match=own.url_match)
    return {
        "patterns": patterns,
        "ascii_patterns": {name: _for_ascii(pattern) for name, pattern in patterns.items()},
        "special": {text: [(word.text, word.norm_) for word in own(text)] for text in own.rules},
        "torn": [
            [word.text for word in by_patterns(text)]
            for text in own.rules
            if own.find_prefix(text) or own.find_infix(text) or own.find_suffix(text)
        ],
        "norms": BASE_NORMS,
    }


def _for_ascii(pattern: str) -> str:
    for everywhere, in_ascii in _IN_ASCII.items():
        pattern = pattern.replace(everywhere, in_ascii)
    return pattern


def _edit(nlp: Language, trees: Any, number: int) -> list[Any]:
    if number == _NO_EDIT:
        return []
    tree = trees[number]
    if tree.get("prefix_tree") == tree.get("suffix_tree") == _NO_EDIT:
        return []
    if "orig" in tree:
        return [nlp.vocab.strings[tree[side]] for side in ("orig", "subst")]
    return [
        part
        for end in ("prefix", "suffix")
        for part in (tree[f"{end}_len"], _edit(nlp, trees, tree[f"{end}_tree"]))
    ]

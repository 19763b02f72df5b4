"""Puts learners' errors into clean sentences."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from isoline.languages.en.mistakes import forms
from isoline.languages.en.mistakes.tagger import confusions
from isoline.languages.en.mistakes.tagger.edits import ARTICLES
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.languages.en.substitutes.inflection import indefinite_article
from lab.training.datasets import read_lines
from lab.training.mistakes.clean_text import Clean

# How often each chance to err is taken. Commas, articles and prepositions lead, as they do in
# the corrections of Write & Improve (Bryant and others 2019). The rarer kinds get more than
# their share, so that there is enough to learn from.
_COMMA, _RUN_ON, _SPLICE_SHARE = 0.3, 0.1, 0.6
_NO_ARTICLE, _EXTRA_ARTICLE = 0.14, 0.06
_WRONG_PREPOSITION, _NO_PREPOSITION, _EXTRA_PREPOSITION = 0.09, 0.08, 0.04
_TO_SINGULAR, _TO_PLURAL = 0.09, 0.025
_AGREEMENT, _VERB_FORM, _NO_TO, _EXTRA_TO = 0.08, 0.08, 0.07, 0.03
_WORD_FORM, _CONFUSED = 0.08, 0.015
_GAP = 2
"""Words left alone after an error."""
_WORD = re.compile(r"[A-Za-z0-9$%'-]+|[^ ]")
_LIKELY_FORMS = {
    "VB": ("VBZ", "VBG", "VBG", "VBN", "VBN", "VBD"),
    "VBP": ("VBZ", "VBZ", "VBZ", "VBG"),
    "VBZ": ("VB",),
    "VBG": ("VB",),
    "VBN": ("VB", "VB", "VB", "VBG", "VBD"),
}


class Planted(NamedTuple):
    text: str
    cures: frozenset[str]
    """For each error, the text with only that one mended, in lower case."""
    source: Clean


def commonest_tags(data: Path) -> dict[str, str]:
    """For each word, and for each word after a given one."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    before = ""
    for line in read_lines(data, "ud/en_ewt/train.conllu"):
        if len(fields := line.split("\t")) > 4 and fields[0].isdigit():
            word = fields[1].lower()
            counts[word][fields[4]] += 1
            counts[f"{before} {word}"][fields[4]] += 1
            before = word
    return {key: tags.most_common(1)[0][0] for key, tags in counts.items()}


class Planter:
    """Works without a parser, which would double the time that training takes."""

    def __init__(self, tags: dict[str, str], vocabulary: Vocabulary) -> None:
        self._tags, self._vocabulary, self._random = tags, vocabulary, random.Random(0)

    def plant(self, sentences: Sequence[Clean]) -> Iterator[Planted]:
        remaining = iter(sentences)
        for source in remaining:
            is_joined = source.text.endswith(".") and self._takes(_RUN_ON)
            if is_joined and (following := next(remaining, None)):
                source = source._replace(text=f"{source.text} {following.text}")
            pieces = list(self._pieces(source.text))
            wrong = [piece for _, piece in pieces]
            cures = (
                "".join([*wrong[:place], right, *wrong[place + 1 :]]).lower()
                for place, (right, piece) in enumerate(pieces)
                if right.lower() != piece.lower()
            )
            text = "".join(wrong)
            yield Planted(text[0].upper() + text[1:], frozenset(cures), source)

    def _pieces(self, text: str) -> Iterator[tuple[str, str]]:
        """Each word with the space after it, as it was and as a learner might put it."""
        found = list(_WORD.finditer(text))
        words = ["", *(match[0].lower() for match in found), ""]
        tags = ["", *map(self._tag, words, words[1:])]
        ends = [*(match.start() for match in found[1:]), len(text)]
        quiet = 0
        for place, (match, end) in enumerate(zip(found, ends, strict=True), 1):
            right, quiet = text[match.start() : end], quiet - 1
            if right == ". ":
                wrong, quiet = ", " if self._takes(_SPLICE_SHARE) else " ", _GAP
            elif words[place - 1] == "." and tags[place] != "NNP" and words[place] != "i":
                wrong = right.lower()
            elif quiet > 0 or (place > 1 and right[0].isupper()):
                wrong = right
            elif right == ", ":
                wrong = " " if self._takes(_COMMA) else right
            else:
                new = self._spoil(words[place - 1 : place + 2], tags[place - 1 : place + 2])
                space = right[len(match[0]) :]
                wrong = right if new is None or not (new or space) else new and new + space
                quiet = _GAP * (wrong != right)
            yield right, wrong

    def _tag(self, before: str, word: str) -> str:
        tag = self._tags.get(f"{before} {word}") or self._tags.get(word, "")
        if tag or not word.isalpha():
            return tag
        endings = {"ing": "VBG", "ed": "VBN", "ly": "RB", "s": "NNS"}
        tag = next((tag for ending, tag in endings.items() if word.endswith(ending)), "NN")
        return tag if self._vocabulary.is_ordinary(word) else "NNP"

    def _spoil(self, words: list[str], tags: list[str]) -> str | None:
        (before, word, _), (tag_before, tag, tag_after) = words, tags
        choose, takes, vocabulary = self._random.choice, self._takes, self._vocabulary
        for swaps in (confusions.SOUND_ALIKE, confusions.RELATED, confusions.CHOICES):
            if word in swaps and takes(_CONFUSED * (1 + (len(word) > 3))):
                return choose(swaps[word])
        if word in ARTICLES:
            return "" if takes(_NO_ARTICLE) else None
        if word == "to" and tag_after in ("VB", "VBP"):
            return "" if takes(_NO_TO) else None
        if word in confusions.PREPOSITIONS:
            if tag_before.startswith("VB") and takes(_NO_PREPOSITION):
                return ""
            return choose(confusions.PREPOSITIONS[word]) if takes(_WRONG_PREPOSITION) else None
        if word in confusions.AGREEING:
            return choose(confusions.AGREEING[word]) if takes(_AGREEMENT) else None
        is_object = tag_before.startswith("VB") and tag in ("DT", "PRP", "PRP$", "NN", "NNS")
        if is_object and before not in confusions.AGREEING and takes(_EXTRA_PREPOSITION):
            return f"{choose(('to', 'to', *confusions.AFTER_VERBS))} {word}"
        may_open_phrase = tag_before.startswith(("VB", "IN", "TO", "CC", ",")) or not before
        if may_open_phrase and tag in ("NN", "NNS", "JJ") and takes(_EXTRA_ARTICLE):
            return f"{choose(('the', 'the', indefinite_article(word)))} {word}"
        if tag == "NNS" and takes(_TO_SINGULAR):
            return forms.singular_of(word, vocabulary)
        if tag == "NN" and takes(_TO_PLURAL):
            return forms.plural_of(word, vocabulary)
        if tag == "VB" and before != "to" and takes(_EXTRA_TO):
            return f"to {word}"
        if tag in _LIKELY_FORMS and takes(_VERB_FORM * (1 + (tag == "VBZ"))):
            return forms.verb_forms(word, vocabulary).get(choose(_LIKELY_FORMS[tag]))
        if word.endswith("ly") and takes(_WORD_FORM):
            return forms.adjective_of(word, vocabulary)
        if tag == "JJ" and takes(_WORD_FORM / 5):
            return forms.adverb_of(word, vocabulary)
        return None

    def _takes(self, chance: float) -> bool:
        return self._random.random() < chance

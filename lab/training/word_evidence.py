"""Gathers what the public lists, ratings and reference text say about each word."""

import math
import re
from collections import Counter, defaultdict
from pathlib import Path

import wordfreq

from isoline.base.levels import Level
from isoline.features.readability import syllables
from isoline.languages.en.rating.vocabulary import stems
from lab.training.datasets import read_lines, read_rows

_REGISTERS = ("spoken", "fiction", "magazine", "news", "academic", "academic-books")
_UNIVERSAL_POS = {"noun": "NOUN", "verb": "VERB", "adjective": "ADJ", "adverb": "ADV"}
_PREFIXES = ("un", "re", "non", "dis", "mis", "over", "under", "pre", "in", "im", "co", "sub")
_SUFFIXES = ("ly", "ness", "ment", "er", "or", "ful", "less", "al", "ion", "able", "ity", "ist")
_WORD = re.compile(r"[a-z]+")
_MID_SENTENCE_WORD = re.compile(r"(?<=[a-z,;] )[A-Za-z]+")


class WordEvidence:
    def __init__(self, data: Path) -> None:
        self.listed: dict[str, dict[str, int]] = defaultdict(dict)
        """Word -> part of speech -> its lowest level in the graded lists."""
        for name in ("en/cefr-j/vocabulary", "en/octanove/vocabulary"):
            for row in read_rows(data, name):
                for word in filter(_WORD.fullmatch, map(str.lower, row["variants"])):
                    pos = _UNIVERSAL_POS.get(row["pos"], "")
                    level = Level(row["level"]).number
                    self.listed[word][pos] = min(level, self.listed[word].get(pos, level))
        self.listed = dict(self.listed)
        ratings = read_rows(data, "en/word-complexity-lexicon/words")
        self._rated = {row["word"].lower(): row["score"] for row in ratings}
        self._norms = {row["word"]: row for row in read_rows(data, "en/glasgow-norms/words")}
        self._general = {str(r["word"]).lower(): r for r in read_rows(data, "en/ngsl-nawl/words")}
        marked = defaultdict(list)
        for row in read_rows(data, "en/cwi-2018/words", "train", "dev"):
            marked[row["word"].lower()].append(row["score"])
        self._marked = {word: sum(shares) / len(shares) for word, shares in marked.items()}
        texts = ["\n".join(read_lines(data, f"reference/en-registers/{r}.txt")) for r in _REGISTERS]
        self._registers = [Counter(_WORD.findall(text.lower())) for text in texts]
        self._as_written = Counter(_MID_SENTENCE_WORD.findall("\n".join(texts)))
        self._frequency = wordfreq.get_frequency_dict("en")

    def words(self, n_frequent: int) -> list[str]:
        found = {*wordfreq.top_n_list("en", n_frequent), *self.listed, *self._general}
        return sorted(filter(_WORD.fullmatch, found))

    def zipf(self, word: str) -> float:
        return math.log10(self._frequency.get(word, 1e-9)) + 9

    def is_ordinary(self, word: str) -> bool:
        lower, capitalised = self._as_written[word], self._as_written[word.title()]
        if word in self.listed and self.listed[word].keys() != {"NOUN"}:
            return True
        if lower + capitalised >= 3:
            return lower * 3 >= capitalised
        return any(form in self.listed or form in self._general for form in [word, *stems(word)])

    def describe(self, word: str) -> list[float]:
        """The evidence as numbers, with NaN for what is unknown. Leaves out the word's own
        listed level, so that a model can learn to predict that."""
        base = max(stems(word), key=self.zipf, default=word)
        base = base if self.zipf(base) > self.zipf(word) - 0.5 else word
        root = max(self._roots(word), key=self.zipf, default="")
        forms = [word, word + "s", word.removesuffix("e") + "ed", word.removesuffix("e") + "ing"]
        general = self._general.get(word) or self._general.get(base) or {}
        norms = self._norms.get(word) or self._norms.get(base) or {}
        return [
            self.zipf(word),
            math.log10(sum(10 ** self.zipf(form) for form in forms)),
            self.zipf(base),
            self.zipf(root),
            min(self.listed.get(root, {}).values(), default=math.nan),
            len(word),
            syllables(word),
            general.get("sfi") or math.nan,
            {"ngsl": 0, "sup": 0, "nawl": 1}.get(general.get("list") or "", 2),
            self._rated.get(word, self._rated.get(base, math.nan)),
            self._marked.get(word, self._marked.get(base, math.nan)),
            *(norms.get(scale, math.nan) for scale in ("aoa", "familiarity", "concreteness")),
            *(math.log1p(sum(counts[form] for form in forms)) for counts in self._registers),
            (self._as_written[word] + 0.5) / (self._as_written[word.title()] + 0.5),
        ]

    def _roots(self, word: str) -> list[str]:
        """Words that this one may be built from: knowing "kind" makes "unkind" easier."""
        roots = [word.removeprefix(prefix) for prefix in _PREFIXES if word.startswith(prefix)]
        for stem in (word.removesuffix(suffix) for suffix in _SUFFIXES if word.endswith(suffix)):
            roots += [stem, stem + "e", re.sub("i$", "y", stem)]
        return [root for root in roots if len(root) > 3]

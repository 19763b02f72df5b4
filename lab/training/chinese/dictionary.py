"""Builds the dictionary that Chinese sentences are cut by."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from isoline.base.typography import HAN
from isoline.languages.zh.dictionary import LONGEST_WORD, Entry, Kind
from isoline.languages.zh.features.tables import HIGHEST_HSK
from isoline.languages.zh.names import LIKELY_NAME
from lab.training.chinese.word_levels import general_frequencies, listed_levels
from lab.training.datasets import Row, read_rows

_IS_HAN = re.compile(f"[{HAN}]{{1,{LONGEST_WORD}}}").fullmatch
_WITH_GRAMMAR = re.compile("[这那哪每很太最更不没我你他](.+)|(.+)[到完走给成在了着过上下里们的被]")
_REPEATS = re.compile(r"(.)(?:\1(?:.?$|(.)\2)|不\1)")
"""As in 醒醒, 聊聊天, 干干净净 and 知不知道."""
_NAME_TAGS = ("nr", "nrfg", "nrt", "ns")
_RAREST, _COMMON_ENOUGH = 1e-7, 5e-7
"""As shares of running text."""
_USES_OF_AN_IDIOM, _USES_OF_A_SHORT_WORD = 5, 40
_EVERYDAY, _BASIC = 2, 3
"""HSK levels."""
_CLASSICAL_PARTICLES = "之乎矣焉哉曰吾汝兮勿毋弗亦皆"
_MODERN_WORD, _CLASSICAL_WORD = -2.5, 2.0
"""The bounds of a word's log odds of being in Classical Chinese."""


class _Tagged(NamedTuple):
    uses: int
    tag: str


def dictionary_entries(
    data: Path, estimates: Mapping[str, float], counts: Counter[str], as_names: Counter[str]
) -> dict[str, Entry]:
    """`estimates` are HSK levels. The counts are of the reference text's words."""
    rows = read_rows(data, "zh/hsk-words/words")
    listed, early = listed_levels(data), _early_levels(rows)
    without_suffix = {w[:-1]: level for w, level in listed.items() if w.endswith(("儿", "子"))}
    known = without_suffix | early | listed
    tagged, frequencies = _tagged_words(), general_frequencies()
    names = {word for word, n in as_names.items() if len(word) > 1 and 2 * n > counts[word]}
    idioms = {w for w in _idioms(tagged, listed) if w not in names or as_names[w] == 1}
    idioms |= {row["word"] for row in rows if _is_set_phrase(row)}
    odds = _literary_odds(tagged, counts)

    def identify(word: str) -> tuple[Kind, int]:
        if word in listed:
            return Kind.LISTED, listed[word]
        if word in idioms or word in early:
            return Kind.ESTIMATED, early.get(word, HIGHEST_HSK)
        if word in names or LIKELY_NAME.fullmatch(word):
            return Kind.NAME, 1
        # Rounded down and held near its parts, since a word must not be called hard on a guess.
        level = int(estimates.get(word, HIGHEST_HSK) + 0.25)
        level = min(level, known.get(word) or _hardest_part(word, known) + 1)
        if len(word) == 1 or tagged[word].tag not in _NAME_TAGS:
            return Kind.ESTIMATED, level
        if tagged[word].tag == "nrt":
            return Kind.NAME, 1
        return Kind.SCRAP, min(level, _BASIC)  # jieba takes many plain words for names.

    common = (
        word
        for word, (uses, _) in tagged.items()
        if frequencies.get(word, 0) >= (_COMMON_ENOUGH if len(word) > 1 else _RAREST)
        or (len(word) == 2 and uses >= _USES_OF_A_SHORT_WORD)
        if not _is_phrase(word, tagged[word].tag, known)
    )
    entries = {}
    for word in filter(_IS_HAN, dict.fromkeys([*listed, *early, *sorted(idioms), *common])):
        kind, hsk = identify(word)
        ease, rarity = min(hsk, early.get(word, hsk)), -math.log(frequencies.get(word, _RAREST))
        is_modern = kind in (Kind.LISTED, Kind.ESTIMATED) and word not in idioms
        literary = odds.get(word, is_modern * _MODERN_WORD * (1 - ease / 10))
        entries[word] = Entry(kind, hsk, ease, word in idioms, rarity, literary)
    return entries


def _early_levels(rows: Sequence[Row]) -> dict[str, int]:
    """Those of HSK 2.0, and of the everyday things that a beginners' course names."""
    levels = {row["word"]: row["hsk2"] for row in rows if row["hsk2"]}
    everyday = files("lab.training").joinpath("labelled/chinese_everyday_words.txt")
    words = everyday.read_text("utf-8").split()
    return levels | {word: min(levels.get(word, _EVERYDAY), _EVERYDAY) for word in words}


def _tagged_words() -> dict[str, _Tagged]:
    """jieba's dictionary, of which wordfreq has a copy."""
    lines = files("wordfreq").joinpath("data/jieba_zh_orig.txt").read_text("utf-8").splitlines()
    return {word: _Tagged(int(uses), tag) for word, uses, tag in map(str.split, lines)}


def _idioms(tagged: Mapping[str, _Tagged], listed: Mapping[str, int]) -> Iterator[str]:
    """jieba's tags are unsure, so pypinyin's list of set phrases is a second witness."""
    from pypinyin.phrases_dict import phrases_dict

    for word, (uses, tag) in tagged.items():
        if len(word) >= 4 and uses >= _USES_OF_AN_IDIOM and listed.get(word, HIGHEST_HSK) > 4:
            if _REPEATS.match(word) or _is_compound(word, tagged):
                continue
            n_plain_halves = (word[:2] in listed) + (word[2:] in listed)
            is_attested = word in phrases_dict and tag not in ("nrt", "ns", "nt", "nz", "m")
            if tag == "i" and n_plain_halves < 2 - (len(word) > 4):
                if is_attested or _hardest_part(word, listed) > _BASIC:
                    yield word
            elif is_attested and len(word) == 4 and n_plain_halves <= (tag == "l"):
                yield word


def _is_set_phrase(row: Row) -> bool:
    is_advanced = min(level for level in (row["hsk2"], row["hsk3"]) if level) > 4
    return is_advanced and len(row["word"]) == 4 and row["pos"][:1] in (["i"], ["l"])


def _is_compound(word: str, tagged: Mapping[str, _Tagged]) -> bool:
    """As 高尔夫球 is: one character added to a word that is commoner than the whole."""
    parts = (tagged[part] for part in (word[:-1], word[1:]) if part in tagged)
    return any(part.uses > tagged[word].uses / 2 and part.tag.startswith("n") for part in parts)


def _is_phrase(word: str, tag: str, known: Mapping[str, int]) -> bool:
    """Such as 一本, 往前走 and 经济发展, which a learner reads as several words."""
    if len(word) > 1 and tag in ("m", "mq") and word[0] in "一二两三四五六七八九十几第":
        return True
    if match := _WITH_GRAMMAR.fullmatch(word):
        stem = match[1] or match[2]
        if stem in known or len(stem) == 2:
            return True
    if _REPEATS.match(word) and (word[0] in known or word[-2:] in known):
        return True
    limit = _BASIC if len(word) == 3 else HIGHEST_HSK
    return len(word) > 2 and tag not in ("nrt", "ns") and _hardest_part(word, known) <= limit


def _hardest_part(word: str, known: Mapping[str, int]) -> int:
    """Under the easiest way to cut it into two or more known words. Above them all if none."""
    splits = ((word[:cut], word[cut:]) for cut in range(1, len(word)) if word[:cut] in known)
    levels = (max(known[a], known.get(b) or _hardest_part(b, known)) for a, b in splits)
    return min(levels, default=HIGHEST_HSK + 1)


def _literary_odds(tagged: Mapping[str, _Tagged], counts: Counter[str]) -> dict[str, float]:
    """For each character that stands alone. Idioms keep the grammar of Classical Chinese."""
    classical = Counter("".join(w for w, (_, tag) in tagged.items() if tag == "i" and len(w) == 4))
    scale, odds = counts.total() / classical.total(), {}
    for word in (word for word in tagged if len(word) == 1):
        ratio = (classical[word] * scale + 5) / (counts[word] + 5)
        odds[word] = min(max(math.log(ratio) / 2, _MODERN_WORD), _CLASSICAL_WORD)
    return odds | dict.fromkeys(_CLASSICAL_PARTICLES, _CLASSICAL_WORD)

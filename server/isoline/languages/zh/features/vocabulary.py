"""Which HSK levels a text's words come from, and how many characters it draws on."""

from collections import Counter

from isoline.features.counts import Tally, divide
from isoline.features.formulas import Definition, diversity, mean, ratio, root_ttr, total
from isoline.languages.zh.features.tables import HIGHEST_HSK, chinese_tables
from isoline.languages.zh.features.words import is_vocabulary
from isoline.parsing.record import Parse

_LEVELS = range(1, HIGHEST_HSK + 1)


def tally(parse: Parse) -> Tally:
    words = [token.lemma for token in parse.tokens if is_vocabulary(token)]
    levels = [chinese_tables().grade(word).hsk for word in words]
    items = {"words": words, "characters": [character for word in words for character in word]}
    for word, level in zip(words, levels, strict=True):
        items.setdefault(f"hsk{round(level)}", []).append(word)
    totals = {
        **Counter(f"length{min(len(word), 4)}" for word in words),
        "words": len(words),
        "characters": len(items["characters"]),
    }
    return Tally(totals, items, {"levels": levels})


def _types_at(level: int) -> Definition:
    name = "7 to 9" if level == HIGHEST_HSK else level
    return Definition(
        f"share of different words at HSK {name}",
        lambda w: divide(len(w.types(f"hsk{level}")), len(w.types("words"))),
    )


DEFINITIONS = {
    "zh_characters": total("characters", "characters"),
    "zh_character_variety": diversity("variety of characters", "characters", root_ttr),
    "zh_one_character_words": ratio("share of one-character words", "length1", "words"),
    "zh_four_character_words": ratio("share of words of four characters", "length4", "words"),
    "zh_hsk_mean": mean("HSK level of the words", "levels"),
    **{f"zh_hsk{level}_types": _types_at(level) for level in _LEVELS},
}

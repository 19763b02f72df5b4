"""Chinese words for a profile and a glossary: HSK levels and pinyin, but no definitions."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path

from isoline.base.errors import IsolineError
from isoline.languages.zh.dictionary import Dictionary, Kind, open_dictionary
from isoline.languages.zh.reading import read
from isoline.parsing.record import Parse
from isoline.scoring.lexicon import PARTS_OF_SPEECH, Gloss, Lexicon, Use
from isoline.scoring.rating import GradedWord

_BY_TAG = {"M": "measure word", "VA": "adjective", "LC": "position word"}
# Model-written. Alone, each of these has two everyday readings, and pypinyin always gives one.
_READINGS = dict(
    entry.split(":")
    for entry in """
    长:cháng/zhǎng 得:de/děi/dé 地:dì/de 还:hái/huán 只:zhǐ/zhī 为:wèi/wéi 种:zhǒng/zhòng
    数:shù/shǔ 干:gàn/gān 重:zhòng/chóng 教:jiāo/jiào 着:zhe/zháo 背:bèi/bēi 倒:dào/dǎo
    调:tiáo/diào 弹:tán/dàn 行:xíng/háng 朝:cháo/zhāo 藏:cáng/zàng 盛:shèng/chéng 系:xì/jì
    空:kōng/kòng 量:liàng/liáng 转:zhuǎn/zhuàn 传:chuán/zhuàn 处:chù/chǔ 差:chà/chā 当:dāng/dàng
    假:jiǎ/jià 卷:juǎn/juàn 散:sàn/sǎn 扇:shàn/shān 挑:tiāo/tiǎo 吐:tǔ/tù 应:yīng/yìng
    炸:zhà/zhá 涨:zhǎng/zhàng 折:zhé/shé 薄:báo/bó 冲:chōng/chòng 缝:féng/fèng 划:huà/huá
    磨:mó/mò 铺:pū/pù 曲:qǔ/qū 晕:yūn/yùn 钻:zuān/zuàn 担:dān/dàn 露:lù/lòu 喝:hē/hè
    乐:lè/yuè 觉:jué/jiào 挨:āi/ái 闷:mēn/mèn 钉:dīng/dìng 晃:huàng/huǎng 率:lǜ/shuài
    """.split()  # noqa: SIM905
)
_SETTLED_BY_TAG = {
    ("地", "DEV"): "de", ("得", "DER"): "de", ("还", "AD"): "hái", ("只", "AD"): "zhǐ",
    ("只", "M"): "zhī", ("着", "AS"): "zhe", ("种", "M"): "zhǒng", ("长", "VA"): "cháng",
}  # fmt: skip


class ChineseLexicon(Lexicon):
    pace = 0.65
    credit = "Pinyin is from pypinyin."

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary

    def words(self, parse: Parse) -> list[GradedWord]:
        words = chain.from_iterable(read(parse, self._dictionary))
        return [word.graded() for word in words if word.entry.kind != Kind.NAME]

    def is_word(self, lemma: str) -> bool:
        return bool(lemma)

    def frequency(self, lemma: str) -> float:
        entry = self._dictionary.get(lemma)
        return -entry.rarity if entry else -math.inf

    def glosses(self, uses: Sequence[Use], topic: Mapping[str, int]) -> list[Gloss]:
        return list(map(self._gloss, uses))

    def _gloss(self, use: Use) -> Gloss:
        word, token = use.word, use.parse.tokens[use.place]
        # The parser's tag says nothing about a word that it cut in another way.
        tag, pos = (token.tag, token.pos) if token.lemma == word.lemma else ("", "")
        part = _BY_TAG.get(tag) or PARTS_OF_SPEECH.get(pos, "")
        if (entry := self._dictionary.get(word.lemma)) and entry.is_idiom:
            part = "set phrase"
        # The base form is in simplified script, which the class may not read.
        written = use.parse.text[word.start : word.end].replace(" ", "")
        return Gloss(part, (), pinyin_of(word.lemma, tag), written)


def pinyin_of(word: str, tag: str) -> str:
    """`word` is in simplified script."""
    try:
        from pypinyin import Style, lazy_pinyin
    except ModuleNotFoundError as error:
        raise IsolineError('a Chinese glossary needs pypinyin: pip install ".[zh]"') from error
    reading = _SETTLED_BY_TAG.get((word, tag)) or _READINGS.get(word, "").replace("/", " or ")
    return reading or " ".join(lazy_pinyin(word, Style.TONE))


@cache
def open_lexicon(models: Path) -> ChineseLexicon:
    return ChineseLexicon(open_dictionary(models))

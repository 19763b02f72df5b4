"""Model-written Chinese and German, and marks for the tests that need their parsers."""

import pytest

from isoline.languages.registry import language_for
from isoline.parsing.record import Parse, Token


def _needs(language):
    missing = language_for(language).choose_parser().missing
    return pytest.mark.skipif(bool(missing), reason=missing or "")


needs_chinese, needs_german = _needs("zh"), _needs("de")

EASY_ZH = "我喜欢喝茶。"
HARD_ZH = "鉴于宏观经济形势日趋严峻，有关部门亟须统筹兼顾，采取一系列旨在遏制通货膨胀的紧缩措施。"
HARD_TRADITIONAL = (
    "鑑於宏觀經濟形勢日趨嚴峻，有關部門亟須統籌兼顧，採取一系列旨在遏制通貨膨脹的緊縮措施。"
)
BEGINNER_ZH = (
    "小明：你好！我今天很高兴。我明天想去台北看朋友。我们一起吃饭，好不好？"
    "我喜欢吃中国菜，也喜欢喝茶。你有时间吗？请你给我打电话。谢谢你。再见！"
)
ABSENT_PIPELINE = "zh_core_web_absent"


def tree(notation):
    """Each token is `text/tag/head/relation`; heads count from 1, and 0 marks the root."""
    tokens, start = [], 0
    for index, written in enumerate(notation.split()):
        text, tag, head, relation = written.split("/")
        pos = {"NR": "PROPN", "CD": "NUM"}.get(tag, "X")
        governor = int(head) - 1 if int(head) else index
        tokens.append(Token(text, start, text, pos, tag, "", governor, relation))
        start += len(text)
    return Parse("".join(token.text for token in tokens), tuple(tokens))

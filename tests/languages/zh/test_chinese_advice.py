"""What makes Chinese hard, and what does not."""

import pytest

import isoline
from isoline.advice.reasons import explain
from isoline.base.levels import parse_target
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.engine.findings import Review
from isoline.prose.formats import FORMATS
from languages.tongues import needs_chinese

pytestmark = needs_chinese

CLAUSES = "我今年十九岁|我是大学生|我家在北京|爸爸在银行工作|周末我们常常一起去公园|我很喜欢那里"


@pytest.fixture
def reasons(raters):
    def of(text, target):
        analysis = Document(raters, FORMATS["text"]).analyse(text)
        review = Review(analysis, Settings(parse_target(target)))
        return {reason.kind: reason.message for reason in explain(raters, review, analysis[0])}

    return of


def test_commas_and_full_stops_give_one_level():
    stops, commas = (isoline.analyze(CLAUSES.replace("|", mark) + "。") for mark in "。，")
    assert (len(stops.sentences), len(commas.sentences)) == (6, 1)
    assert commas.score == pytest.approx(stops.score, abs=0.1)
    assert commas.level <= "A2"


@pytest.mark.parametrize(
    "text", ["我们有客厅、厨房和两个卧室。", "我买了苹果、香蕉、葡萄、西瓜、蛋糕和巧克力。"]
)
def test_a_list_of_everyday_things_is_easy(text):
    assert isoline.analyze(text).level <= "A2"


@pytest.mark.parametrize(
    ("text", "kind", "lowest"),
    [
        ("己所不欲，勿施于人。", "phrases", "C1"),
        ("勿以惡小而為之。", "classical", "C1"),
        ("他这是对牛弹琴。", "phrases", "B2"),
    ],
)
def test_sayings_are_hard_however_common_their_characters(reasons, text, kind, lowest):
    assert isoline.analyze(text).level >= lowest
    assert list(reasons(text, "B1")) == [kind]


@pytest.mark.parametrize(
    "text",
    [
        "父亲说，他要去外地。",
        "她打开家门。",
        "我家有四个人。",
        "我姓雷。",
        "我叫张文静，他叫欧阳丽娜。",
        "约翰和老赵去了哈尔滨。",
    ],
)
def test_plain_phrases_names_and_fragments_get_no_reason(reasons, text):
    assert reasons(text, "HSK3") == {}


def test_a_word_is_named_only_where_it_is_one(reasons):
    assert "个人" not in str([reasons(f"我家有{four}个人。", "HSK1") for four in "四4"])
    assert "“个人” (HSK 3)" in reasons("这是我的个人信息。", "HSK2")["hard-words"]
    assert reasons("他们相敬如宾。", "B1") == {
        "phrases": "Set phrase (chengyu or saying): “相敬如宾”."
    }


def test_only_a_stretch_with_no_pause_is_too_long(reasons):
    assert "with no pause" in reasons(CLAUSES.replace("|", "") + "。", "A2")["length"]
    assert "length" not in reasons(CLAUSES.replace("|", "，") + "。", "A2")

import random
import re

import pytest

from isoline.prose.buffer import Buffer

PIECES = ["a", "é", "日", "😀", "\n", "\r", "\r\n", "\u2028", "\x0c", "\ud800", ""]
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def position_the_slow_way(text, offset, encoding):
    lines = re.split(r"\r\n|\r|\n", text[:offset])
    codec, size = CODECS[encoding]
    return len(lines) - 1, len(lines[-1].encode(codec, "surrogatepass")) // size


@pytest.mark.parametrize("encoding", CODECS)
def test_positions_stay_right_through_random_edits(encoding):
    draw = random.Random(0)
    buffer = Buffer("", encoding)
    for _ in range(400):
        start = draw.randint(0, len(buffer.text))
        end = min(start + draw.randint(0, 4), len(buffer.text))
        buffer = buffer.replace(start, end, "".join(draw.choices(PIECES, k=2)))
        for offset in range(len(buffer.text) + 1):
            if buffer.text[max(offset - 1, 0) : offset + 1] != "\r\n":
                position = position_the_slow_way(buffer.text, offset, encoding)
                assert buffer.position(offset) == position
                assert buffer.offset(*position) == offset


@pytest.mark.parametrize("encoding", CODECS)
def test_a_very_long_line(encoding):
    text = "x\n" + "é😀 " * 2000
    expected = position_the_slow_way(text, 5000, encoding)
    assert Buffer(text, encoding).position(5000) == expected


def test_positions_past_the_end_mean_the_end():
    buffer = Buffer("abc\r\nde")
    assert [buffer.offset(0, 99), buffer.offset(1, 99), buffer.offset(7, 0)] == [3, 7, 7]

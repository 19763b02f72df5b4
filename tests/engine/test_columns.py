import random
from collections import Counter

from isoline.engine.columns import Columns


def test_what_is_carried_from_version_to_version_equals_a_fresh_reading():
    draw, chunks, columns = random.Random(0), [], None
    for _ in range(500):
        start, chunks = draw.randrange(len(chunks) + 1), chunks.copy()
        chunks[start : start + draw.randrange(3)] = draw.choices(["ab", "b", "", "cc"], k=start % 4)
        columns = Columns(chunks, columns)
        if draw.random() < 0.8:  # Not every version is asked.
            assert columns.values("size", len) == list(map(len, chunks))
            assert dict(columns.counts("letters", list)) == Counter("".join(chunks))


def test_only_new_chunks_are_read():
    earlier, read = Columns(["a", "b", "c"], None), []
    earlier.values("key", str)
    Columns(["a", "x", "y", "c"], earlier).values("key", read.append)
    assert read == ["x", "y"]

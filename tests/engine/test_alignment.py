import pytest

from isoline.engine.alignment import Alignment

A, B, C = "Rain fell all night.", "The river rose over its banks.", "Nobody was hurt."
JOINED = "Rain fell all night and the river rose over its banks."


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ([A, B], [A, B], []),
        ([A, B, C], [A, "The river rose.", C], [([1], [1])]),
        ([A, B, C], [A, "Floods came.", C], [([1], [1])]),
        ([JOINED, C], [A, B, C], [([0], [0, 1])]),
        ([A, B, C], [JOINED, C], [([0, 1], [0])]),
        ([A], [A, C], [([], [1])]),
        ([A, B], [B], [([0], [])]),
        ([B], [C, "The river rose."], [([], [0]), ([0], [1])]),
        ([A, B, C], [B, C, A], []),
        ([], [A], [([], [0])]),
    ],
)
def test_changes(old, new, changes):
    alignment = Alignment(old, new)
    assert [(list(c.old), list(c.new)) for c in alignment.changes()] == changes
    changed = {number for _, numbers in changes for number in numbers}
    assert {n for n in range(len(new)) if alignment.change_at(n)} == changed


def test_a_wholesale_rewrite_pairs_each_sentence_with_its_own():
    old = [f"Item {n} has code c{n} today." for n in range(90)]
    changes = Alignment(old, [text.replace("today", "now") for text in old]).changes()
    assert [(c.old, c.new) for c in changes] == [(range(n, n + 1),) * 2 for n in range(90)]

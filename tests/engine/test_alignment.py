import random
from itertools import product

import pytest

from isoline.engine.alignment import Alignment, index
from lab.evaluation.meaning import read_pairs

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


def links(old, new):
    return {link for change in Alignment(old, new).changes() for link in product(*change)}


@pytest.fixture(scope="module")
def texts():
    return list(dict.fromkeys(pair["before"] for pair in read_pairs("dev")))


def test_edits_are_followed_past_new_text_and_through_a_move(texts):
    old = texts[-100:]
    edited = [f"Today {text}" for text in old]
    assert links(old, [*texts[:80], *edited]) == {(n, n + 80) for n in range(100)}
    assert links(old, [*edited[50:], *edited[:50]]) == {(n, (n + 50) % 100) for n in range(100)}


def test_a_moved_sentence_is_known_by_its_meaning():
    old = ["Physicians frequently prescribe costly medication.", A, C]
    assert links(old, [A, C, "Doctors often give expensive drugs."]) == {(0, 2)}


def test_a_series_becomes_a_list():
    items = ["a tent", "warm socks", "a torch", "dry food", "a map", "a whistle", "spare batteries"]
    old = [A, f"You should bring {', '.join(items)}.", C]
    assert links(old, [A, "Bring these things:", *items, C]) == {(1, n) for n in range(1, 9)}


@pytest.mark.parametrize("n_copies", [5, 80])
def test_copies_of_one_sentence_are_paired_in_order(n_copies):
    found = links([B] * n_copies, ["The river rose."] * n_copies)
    assert found == {(n, n) for n in range(n_copies)}


def test_a_keystroke_looks_up_only_the_sentence_that_it_changed(texts, monkeypatch):
    old, new = texts[:100], texts[100:200]
    Alignment(old, new).change_at(50)
    looked_up, look_up = [], index.Index._look_up
    monkeypatch.setattr(index.Index, "_look_up", lambda *a: looked_up.append(a[1]) or look_up(*a))
    new[50] += " And"
    Alignment(old, new).change_at(50)
    assert looked_up == [new[50]]


def test_working_ahead_in_steps_changes_no_result(texts):
    old, new = texts[:60], [f"{text} And" for text in texts[30:90]]
    expected = Alignment(old, new).changes()
    index.open_index.cache_clear()
    backlogs = []
    while backlog := (alignment := Alignment(old, new)).backlog():
        backlogs.append(backlog)
        alignment.work_ahead(50)
    assert backlogs == [120, 70, 20]
    assert alignment.changes() == expected


def test_each_changed_sentence_is_in_exactly_one_change():
    draw = random.Random(0)
    pool = [A, B, C, JOINED, "The river rose.", "Rain fell.", "Floods came.", "下雨了。", "…"]
    for _ in range(300):
        old, new = (draw.choices(pool, k=draw.randrange(9)) for _ in range(2))
        changes = Alignment(old, new).changes()
        olds, news = ([n for change in changes for n in change[side]] for side in (0, 1))
        assert len(olds) == len(set(olds))
        assert news == sorted(set(news))
        kept = sorted(text for n, text in enumerate(old) if n not in olds)
        assert kept == sorted(text for n, text in enumerate(new) if n not in news)
        for number, origin in enumerate(Alignment(old, new).origins()):
            change = next((change for change in changes if number in change.new), None)
            assert Alignment(old, new).change_at(number) == change
            assert origin in (change.old or [None]) if change else old[origin] == new[number]

import gzip
import json
from types import SimpleNamespace

import pytest

from lab.evaluation.rewrites import measure_splitting, measure_substitutes, sari


def write_rows(data, name, rows):
    path = data / f"{name}.jsonl.gz"
    path.parent.mkdir(parents=True)
    path.write_bytes(gzip.compress("\n".join(map(json.dumps, rows)).encode()))


def test_sari_by_hand():
    # Every added, kept and deleted word is right; bigrams keep nothing; longer n-grams are absent.
    assert sari("a b", "a c", ["a c"]) == pytest.approx(100 * (1 + 2 / 3) / 4)
    assert sari("a b", "a b", ["a b"]) == pytest.approx(100 * (1 / 3 + 1 / 3) / 4)


def test_only_the_first_offer_for_the_items_word_counts(tmp_path):
    items = [("big", ["large"]), ("old", ["ancient", "old"]), ("red", ["pink"])]
    rows = [
        {"text": "", "word": word, "subs": [{"word": sub} for sub in subs], "split": "test"}
        for word, subs in items
    ]
    write_rows(tmp_path, "en/tsar-2022/substitutions", rows)
    offers = [
        SimpleNamespace(kind="word", original=original, replacement=replacement)
        for original, replacement in [("Big", "Large"), ("old", "aged"), ("old", "ancient")]
    ]
    assert measure_substitutes(tmp_path, lambda _: offers) == {
        "offered": [1, 1, 0],
        "first_accepted": [1, 0],
    }


def test_a_split_like_the_references_beats_no_change(tmp_path):
    row = {"complex": "We ran far , and we won .", "simple": "we ran far . we won ."}
    write_rows(tmp_path, "en/hsplit/pairs", [row, row])
    split = SimpleNamespace(kind="split", rewritten="We ran far. We won.")
    scores = measure_splitting(tmp_path, lambda _: [split])
    assert scores["rewritten"][0] > scores["unchanged"][0]

import json

import pytest
from writing import labelled_texts, write_csv

from isoline.base.errors import InputError
from isoline.research.levels import Scheme
from isoline.research.writers.corpus import read_corpus


def read(path, group=None, order=None, **scheme):
    return read_corpus(path, "text", "level", group, Scheme(order, **scheme))


@pytest.fixture
def table(tmp_path):
    def write(content, name="corpus.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.mark.parametrize(
    "content",
    [
        'text,level\n"Café, then; go.",B1\nNo.,A2\n',
        '\ufeffText;LEVEL\r\n"Café, then; go.";b1\r\nNo.;a2\r\n',
        "text\tlevel\nCafé, then; go.\tB1\nNo.\tA2".encode("utf-16"),
        'Class 4B,\n\n text , level ,\n"Café, then; go.", B1 ,\n,,\nNo.,A2\n'.encode("cp1252"),
        'sep=;\nlevel;text\nB1;"Café, then; go."\nlevel;text\nA2;No.\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(table, content):
    corpus = read(table(content))
    assert [example.text for example in corpus.examples] == ["Café, then; go.", "No."]
    assert (corpus.labels, corpus.levels.tolist()) == (["A2", "B1"], [1, 0])


def test_json_lines_and_folders_match_csv(tmp_path, table):
    rows = labelled_texts(2)
    for number, row in enumerate(rows):
        (folder := tmp_path / "levels" / row["level"]).mkdir(parents=True, exist_ok=True)
        (folder / f"{number}.txt").write_text(row["text"])
    lines = table("\n\n".join(map(json.dumps, rows)), "corpus.jsonl")
    for path in (write_csv(tmp_path / "c.csv", rows), lines, tmp_path / "levels"):
        corpus = read(path)
        assert [example.text for example in corpus.examples] == [row["text"] for row in rows]
        assert corpus.levels.tolist() == [0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize(
    ("labels", "order", "expected", "levels"),
    [
        ("10 2,5 2.5 9.0", None, ["2.5", "9", "10"], [2, 0, 0, 1]),
        ("B1 A2+ A2", None, ["A2", "A2+", "B1"], [2, 1, 0]),
        ("High low mid", "low, mid, high", ["low", "mid", "high"], [2, 0, 1]),
    ],
)
def test_labels_are_put_in_order(table, labels, order, expected, levels):
    corpus = read(
        table("text;level\n" + "".join(f"Hi.;{x}\n" for x in labels.split())), None, order
    )
    assert (corpus.labels, corpus.levels.tolist()) == (expected, levels)


@pytest.mark.parametrize(
    ("labels", "options", "expected", "levels"),
    [
        ("c2 B1 C1 A2", {"merges": ["C2, c1"]}, ["A2", "B1", "C1+C2"], [2, 1, 2, 0]),
        ("1 1,5 2 3.0", {"merges": ["1,1.5", "2,3"]}, ["1+1.5", "2+3"], [0, 0, 1, 1]),
        ("B1 unrated A2 C2", {"drops": ["Unrated,C2"]}, ["A2", "B1"], [1, 0]),
        ("A1 A2 B1 B2", {"drops": ["A2"], "merges": ["A1,B1"]}, ["A1+B1", "B2"], [0, 0, 1]),
        ("top low mid", {"order": "low,mid,top", "drops": ["mid"]}, ["low", "top"], [1, 0]),
    ],
)
def test_levels_are_merged_and_dropped(table, labels, options, expected, levels):
    corpus = read(table("text;level\n" + "".join(f"Hi.;{x}\n" for x in labels.split())), **options)
    assert (corpus.labels, corpus.levels.tolist()) == (expected, levels)


THREE_LEVELS = "text,level\nHi.,A1\nHi.,B1\nHi.,C1"


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (THREE_LEVELS, {"merges": ["A1,C1"]}, "passes over B1"),
        (THREE_LEVELS, {"merges": ["A1,B1", "B1,C1"]}, "names B1 twice"),
        (THREE_LEVELS, {"merges": ["C1"]}, "takes two levels or more"),
        (THREE_LEVELS, {"merges": ["A1,B1,C1"]}, "needs texts at two levels"),
        (THREE_LEVELS, {"drops": ["C2"]}, "no text is labelled 'C2'; found A1, B1, C1"),
        ("Title\nessay,level\nHi.,A1", {}, "no column 'text' .it has 'essay', 'level'"),
        ("text,level\nHi.,A1", {"group": "prompt"}, "no column 'prompt'"),
        ("text,level,Level\nHi.,A1,B1", {}, "two columns called 'level'"),
        ("text,level\nHi.,A1\nHi.,B1\nHi.,B3", {}, "line 4: the label 'B3' is not a CEFR level"),
        ("text,level\nHi.,low\nHi.,top", {"order": "low,high"}, "line 3: the label 'top' is not"),
        ("text,level\nHi.,low\nHi.,high", {}, "order the labels with --levels"),
        ('text,level\n"Hi\nyou.",A1\nHi.,', {}, "line 4 has nothing under 'level'"),
        ("text,level\nHi, you.,A1", {}, "line 2 has more cells"),
        ('text,level\n"Hi.,A1\nHi.,B1', {}, "line 2 has a stray quotation mark"),
        ("text,level\nHi.,A1", {}, "two levels or more"),
        ("text,level\n,A1\n,B1", {"drops": ["A1"]}, "has nothing under 'text'"),
        ("", {}, "has no rows"),
    ],
)
def test_a_fault_is_named(table, content, options, message):
    with pytest.raises(InputError, match=message):
        read(table(content), **options)


def test_too_few_texts_or_groups_are_named(tmp_path):
    corpus = read(write_csv(tmp_path / "c.csv", labelled_texts()[:-5]), "prompt")
    corpus.check_size(3)
    with pytest.raises(InputError, match="C1 has 3"):
        corpus.check_size(4)
    with pytest.raises(InputError, match="4 groups cannot fill 5 folds"):
        read(write_csv(tmp_path / "c.csv", labelled_texts()), "prompt").check_size(5)

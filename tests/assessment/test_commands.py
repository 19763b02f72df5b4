"""`lsp features`, `lsp train` and `lsp rank-features`, as a researcher runs them."""

import csv
import io
import json

import pytest
from pyarrow import parquet
from writing import MIDDLE, STRONG, WEAK, labelled_texts, write_csv

import isoline
from isoline.languages.feature_sets import choose

TEXT = "I like cats. My sister says that they sleep a lot. We have two."


def table(output):
    return list(csv.DictReader(io.StringIO(output)))


def test_features_have_their_usual_names(lsp):
    (row,) = table(lsp("features", "-", "--features", "l2sca,LCA", stdin=TEXT).stdout)
    expected = {"W": 14, "S": 3, "C": 4, "DC/C": 0.25, "MLT": 14 / 3, "NDW": 14, "MSTTR": 1}
    assert {name: float(row[name]) for name in expected} == pytest.approx(expected)
    assert [len(choose([name])) for name in ("l2sca", "lca", "cocogen")] == [23, 33, 57]


def test_windows_go_to_parquet_and_a_plot(lsp, tmp_path):
    options = ["--per", "window", "--window", 2, "-o", "out.parquet", "--plot", "out.svg"]
    assert lsp("features", "-", "--features", "MLS", *options, stdin=TEXT).returncode == 0
    columns = parquet.read_table(tmp_path / "out.parquet").to_pydict()
    assert (columns["last_sentence"], columns["MLS"]) == ([2, 3], [5.5, 5.5])
    assert "MLS" in (tmp_path / "out.svg").read_text("utf-8")


def test_a_learners_text_is_no_formula(lsp, tmp_path):
    write_csv(tmp_path / "in.csv", [{"id": "@ana", "text": "=SUM(A1) is what we use for this."}])
    (row,) = table(lsp("features", "in.csv", "--per", "sentence", "--features", "W").stdout)
    assert (row["name"], row["text"][:5]) == ("'@ana", "'=SUM")


def test_a_text_without_sentences_keeps_its_row_and_gets_no_values(lsp, tmp_path):
    write_csv(tmp_path / "in.csv", [{"id": "a", "text": ""}, {"id": "b", "text": TEXT}])
    result = lsp("features", "in.csv", "--features", "S", "-o", "out.jsonl")
    rows = list(map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines()))
    assert rows == [{"name": "a", "S": None}, {"name": "b", "S": 3}]
    assert "a: no sentences" in result.stderr


def test_a_trained_pack_grades_with_the_users_labels(lsp, tmp_path):
    names = {"A1": "low", "B1": "mid", "C1": "high"}
    write_csv(tmp_path / "c.csv", [r | {"level": names[r["level"]]} for r in labelled_texts()])
    options = "--levels low,mid,high --group-column prompt --folds 4 --features santos,lexical"
    methods = "--method lmt --method bayes --format json -o packs/mine --save-anyway"
    result = json.loads(lsp("train", "c.csv", *options.split(), *methods.split()).stdout)
    assert list(result["methods"]) == ["lmt", "bayes", "length only"]
    best = result["methods"][result["best"]]
    assert best["figures"]["qwk"]["value"] > 0.9
    assert list(result["lead_over"])[-1] == "length only" and result["equations"]
    assert list(map(sum, best["confusion"])) == [8, 8, 8]

    pack = tmp_path / "packs/mine"
    assert isoline.assess(" ".join(MIDDLE[:5]), model=pack).level == "mid"
    (tmp_path / "isoline.toml").write_text('model = "packs/mine"')
    (tmp_path / "class").mkdir()
    (tmp_path / "class/essay.txt").write_text(STRONG)
    (row,) = table(lsp("assess", "essay.txt", "--format", "csv", cwd=tmp_path / "class").stdout)
    assert (row["level"], row["model"]) == ("high", "mine-1.0")

    (pack / "model.onnx").write_bytes(b"changed")
    assert "checksum" in lsp("assess", "-", "--model", pack, stdin=WEAK).stderr


def test_ranking_lists_each_feature_once(lsp, tmp_path):
    write_csv(tmp_path / "c.csv", labelled_texts())
    features = ["--features", "sentences,error_rate,characters_per_word"]
    rows = table(lsp("rank-features", "c.csv", *features, "--format", "csv").stdout)
    assert len(rows) == 3
    assert (rows[-1]["feature"], float(rows[-1]["drop"])) == ("sentences", 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("features c.csv --features sintactic", "did you mean 'syntactic'"),
        ("features c.csv -o out.xlsx", "must end in one of .csv"),
        ("features c.csv -o c.csv", "is one of the inputs"),
        ("features c.csv --plot out.png", "choose with --features"),
        ("train c.csv -o .", "holds other files"),
        ("train c.csv --label-column cefr", "no column 'cefr'"),
        ("assess c.csv --model nowhere", "nowhere is not a folder"),
    ],
)
def test_a_mistake_gets_one_line(lsp, tmp_path, arguments, message):
    write_csv(tmp_path / "c.csv", labelled_texts())
    result = lsp(*arguments.split())
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert message in result.stderr

"""A study, from corpus to figure. It must not pass off chance or an unread text as a result."""

import csv
import io
import json
import random
from pathlib import Path

import pytest
from matplotlib.figure import Figure

from assessment.writing import MIDDLE, labelled_texts, write_csv
from isoline.assessment.essays import read_essays
from isoline.assessment.model import WriterModel
from isoline.prose.formats import FORMATS
from samples import EASY, GERMAN


def table(content):
    return list(csv.DictReader(io.StringIO(content)))


@pytest.fixture
def corpus():
    return write_csv(Path("c.csv"), labelled_texts())


@pytest.fixture
def plot(cli, monkeypatch):
    """Gives the legend's entries, and the first panel."""
    drawn = []
    monkeypatch.setattr(Figure, "savefig", lambda figure, *_, **__: drawn.append(figure))

    def draw(*arguments):
        assert cli("features", *arguments, "--features", "MLS", "--plot", "p.png").status == 0
        return [text.get_text() for text in drawn[-1].legends[0].get_texts()], drawn[-1].axes[0]

    return draw


def test_a_text_in_another_language_gets_no_values(cli, write):
    write("de.txt", f"Hallo! {GERMAN} {GERMAN}")
    write("en.txt", EASY)
    status, out, err = cli("features", "de.txt", "en.txt", "--features", "S")
    assert (status, out.split()) == (2, ["name,S", "de.txt,", "en.txt,1.0"])
    assert "de.txt: it is not in English; name its language with --language" in err


def test_a_model_is_saved_only_if_it_beats_the_baselines_or_the_user_insists(cli):
    write_csv(Path("c.csv"), labelled_texts())
    status, out, err = cli("train", "c.csv", "--features", "sentences", "-o", "model")
    assert status == 2 and "is not saved" in err and "length only" in out
    assert not Path("model").exists()
    assert (
        cli("train", "c.csv", "--features", "sentences", "-o", "model", "--save-anyway").status == 0
    )
    assert Path("model/manifest.json").exists()


def test_a_ranking_has_ranges_and_ignores_the_order_of_rows(cli):
    rows, outputs = labelled_texts(), set()
    for seed in range(3):
        random.Random(seed).shuffle(rows)
        write_csv(Path("c.csv"), rows)
        outputs.add(cli("rank-features", "c.csv", "--features", "lexical", "--format", "csv").out)
    (output,) = outputs
    ranges = [(int(row["best_rank"]), int(row["worst_rank"])) for row in table(output)]
    assert all(best <= worst for best, worst in ranges)
    assert any(best < worst for best, worst in ranges)


def test_features_keep_the_other_columns_as_they_were_written(cli, write):
    write("a.csv", f'ID;First Language;Text;words;z;z;\n007;fr;"{EASY}";12;-1,50;=1+1;x\n')
    write("b.jsonl", json.dumps({"text": EASY, "first_language": "de", "marks": ["é", 2]}))
    write("c.txt", EASY)
    assert cli("features", "a.csv", "b.jsonl", "c.txt", "--features", "S").out.splitlines() == [
        "name,First Language,corpus_words,z,z 2,marks,S",
        """007,fr,12,"-1,50",'=1+1,,1.0""",
        'b.jsonl:1,de,,,,"[""é"", 2]",1.0',
        "c.txt,,,,,,1.0",
    ]


@pytest.mark.parametrize(
    "command", ["features c.csv --per sentence -o out.csv", "train c.csv --predictions out.csv"]
)
def test_a_table_of_results_is_replaced_until_the_user_adds_to_it(cli, corpus, command):
    arguments, output = [*command.split(), "--features", "MLS"], Path("out.csv")
    assert cli(*arguments).status == cli(*arguments).status == 0
    write_csv(output, [row | {"teacher_score": 1} for row in table(output.read_text("utf-8"))])
    assert "left alone" in cli(*arguments).err


def test_predictions_give_the_reported_figures_and_join_the_features(cli):
    rows, results = [row | {"id": str(n)} for n, row in enumerate(labelled_texts())], []
    options = "--features MLS --merge B1,C1 --group-column prompt --folds 4 --format json"
    for in_order in (rows, rows[::-1]):
        write_csv(Path("c.csv"), in_order)
        result = cli("train", "c.csv", *options.split(), "--predictions", "p.csv").json
        results.append((result, table(Path("p.csv").read_text("utf-8"))))
    (first, predicted), (second, reversed_predicted) = results
    assert (first, predicted) == (second, reversed_predicted[::-1])
    measured = table(cli("features", "c.csv", "--features", "MLS").out)
    assert [row["name"] for row in reversed_predicted] == [row["name"] for row in measured]
    assert (predicted[-1]["level"], predicted[-1]["true_level"]) == ("C1", "B1+C1")
    assert len({(row["prompt"], row["fold"]) for row in predicted}) == 4
    for method, described in first["methods"].items():
        heading = f"{method.replace(' ', '_')}_level"
        exact = sum(row[heading] == row["true_level"] for row in predicted) / len(rows)
        assert exact == pytest.approx(described["figures"]["exact"]["value"], abs=1e-3)


def test_a_feature_has_one_name_in_every_command(cli, corpus):
    features = ["--features", "MLS,DC/C,characters_per_word"]
    headings = set(table(cli("features", corpus, *features).out)[0]) - {"name", "level", "prompt"}
    ranking = table(cli("rank-features", corpus, *features, "--format", "csv").out)
    assert {row["feature"] for row in ranking} == headings
    options = "--features MLS --select --method lmt --format json -o model --save-anyway"
    result = cli("train", corpus, *options.split()).json
    assert result["selected"] == ["MLS"] and "[MLS > " in "".join(result["equations"])
    assert WriterModel(Path("model")).pack.feature_names == ("words_per_sentence",)


@pytest.mark.parametrize(("options", "version"), [([], 1), (["--window", 2], 2)])
def test_a_pack_measures_as_it_was_trained(cli, corpus, raters, options, version):
    cli("train", corpus, "--features", "W", *options, "-o", "model", "--save-anyway")
    model, text = WriterModel(Path("model")), "We go home. They stay. I like all my cats."
    assert model.pack.parameters["writer_format"] == version
    (essay,) = read_essays(raters, [(text, FORMATS["text"])])
    assert model.run(essay)[2] == {"words": (5 + 7) / 2 if options else 10}
    assert (model.norms["words"].median < 30) == bool(options)


def test_a_ranking_measures_in_windows(cli):
    """The levels differ only in length, which a window does not see."""
    rows = [{"text": " ".join(MIDDLE[:1] * n), "level": n} for n in [2, 6] * 5]
    arguments = ["rank-features", write_csv(Path("c.csv"), rows), "--features", "W", "--format"]
    assert cli(*arguments, "json").json["ranking"][0]["accuracy"] == 1
    assert cli(*arguments, "json", "--window", 2).json["ranking"][0]["accuracy"] == 0.5


def test_groups_that_are_the_levels_are_refused(cli, corpus):
    status, _, err = cli("train", corpus, "--group-column", "level", "--drop", "C1", "--folds", 2)
    assert status == 2 and "one level to learn from" in err


def test_the_plot_has_a_mean_and_a_band_for_each_level(cli, corpus, plot):
    legend, panel = plot(corpus, "--merge", "A1,B1", "--per", "sentence")
    assert legend == ["C1 (8 texts)", "A1+B1 (16 texts)"]
    assert len(panel.lines) == len(panel.collections) == 2
    rows = table(cli("features", corpus, "--features", "MLS", "--per", "sentence").out)
    firsts = [float(r["MLS"]) for r in rows if (r["level"], r["sentence"]) == ("C1", "1")]
    assert panel.lines[1].get_ydata()[0] == pytest.approx(sum(firsts) / 8)
    assert plot(corpus, "--label-column", "prompt", "--drop", "p0,p1,p2")[0] == ["p3 (6 texts)"]


def test_files_are_plotted_by_folder_or_one_by_one_or_as_one_mean(write, plot):
    for name in ("A2/a", "A2/b", "B1/c", *(f"many/{number}" for number in range(11))):
        write(f"{name}.txt", EASY)
    assert plot("A2", "B1")[0] == ["B1 (1 text)", "A2 (2 texts)"]
    assert plot("A2")[0] == ["A2/a.txt", "A2/b.txt"]
    assert plot("many")[0] == ["All (11 texts)"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--merge A1,B1", "need --plot"),
        ("--plot p.png --label-column l1", "no text has a label under 'l1'"),
        ("--plot p.png --label-column text", "up to 12 levels"),
        ("--plot p.png --drop A1,B1,C1", "leaves no text"),
    ],
)
def test_a_plot_that_cannot_be_drawn_is_refused_before_any_row(cli, corpus, options, message):
    status, out, err = cli("features", corpus, "--features", "MLS", *options.split())
    assert (status, out) == (2, "") and message in err

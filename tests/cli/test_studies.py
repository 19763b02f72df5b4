"""A study must not pass off chance, or a text that it could not read, as a result."""

import csv
import io
import random
from pathlib import Path

from assessment.writing import labelled_texts, write_csv
from samples import EASY, GERMAN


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
    ranges = [
        (int(r["best_rank"]), int(r["worst_rank"])) for r in csv.DictReader(io.StringIO(output))
    ]
    assert all(best <= worst for best, worst in ranges)
    assert any(best < worst for best, worst in ranges)

"""What users stored with a release opens whole, and answers as it did."""

import json
import shutil
from pathlib import Path

import pytest

from isoline.project.discovery import settings_for
from isoline.reader.knowledge import load_knowledge
from isoline.reader.profile import read_profile
from samples import ROOT

# Scores rest on our parser and word tables, which a release may retrain.
WRITER_TOLERANCE = 0.3
READER_TOLERANCE = 0.3
AUC_TOLERANCE = 0.005


@pytest.fixture(autouse=True)
def stored(in_empty_folder, tmp_path):
    shutil.copytree(ROOT / "tests/data/stored/0.1.0", tmp_path, dirs_exist_ok=True)


def test_the_configuration():
    settings = settings_for(Path("guide.md"), {})
    assert (settings.target, set(settings.known_words)) == ("B1", {"tenant", "invoice"})


def test_the_baseline_accepts_every_sentence_that_it_recorded(check):
    assert len(check("guide.md").flagged) == 3
    accepted = check("guide.md", "--baseline", "baseline.json")
    assert (accepted.status, accepted.flagged) == (0, [])


def test_the_reader_profile_loses_nothing_when_it_grows(cli):
    before = json.loads(Path("reader.json").read_bytes())
    assert len(read_profile(Path("reader.json")).history) == 8
    assert load_knowledge(Path("reader.json")).score == pytest.approx(2.1, abs=READER_TOLERANCE)
    assert cli("reader", "record", "egg", "--reader", "reader.json").status == 0
    after = json.loads(Path("reader.json").read_bytes())
    assert after["history"].pop()["word"] == "egg"
    assert after == before


@pytest.mark.parametrize("are_retrained", [False, True])
def test_the_writer_pack(cli, are_retrained):
    if are_retrained:
        manifest = json.loads((path := Path("writer-pack/manifest.json")).read_bytes())
        manifest["requires"] = {"en-parser": "0" * 16, "en-tables": "0" * 16}
        path.write_text(json.dumps(manifest))
    texts = cli("assess", "essays.csv", "--model", "writer-pack", "--format", "json").json["texts"]
    assert [text["level"] for text in texts] == ["A1", "B1", "C1"]
    assert [text["score"] for text in texts] == pytest.approx([1, 2.09, 3], abs=WRITER_TOLERANCE)


def test_the_learner_pack(cli):
    result = cli("reader", "evaluate", "learner-pack", "exercises.slam", "--format", "json").json
    online = {s["method"]: s["auc"] for s in result["scores"] if s["setting"] == "online"}
    found = [online["item response"], online["boosted trees"]]
    assert found == pytest.approx([0.838, 0.670], abs=AUC_TOLERANCE)

import gzip
import json
import random
from importlib.util import find_spec

import numpy as np
import pytest
from click.testing import CliRunner

from isoline.base.errors import InputError
from isoline.base.outputs import OutputError
from isoline.base.packs import open_pack
from isoline.cli.reader import reader_commands
from isoline.research.learners.exercises import read_timelines
from isoline.research.learners.measuring import measure
from isoline.research.learners.model import LearnerModel

HAS_TORCH = find_spec("torch") is not None
SLAM = """\
# prompt:The bee: is it user:small?
# user:ab+/Cd12  countries:CA  days:1.5  client:web  session:lesson  format:reverse_tap  time:null
lesson010101  La     DET   Gender=Fem|fPOS=DET++   det   2  0
lesson010102  abeja  NOUN  Gender=Fem|fPOS=NOUN++  ROOT  0  1

# user:ab+/Cd12  countries:CA|US  days:0.25  client:web  session:practice  format:listen  time:9
lesson000101  Hola   INTJ  fPOS=INTJ++             ROOT  0  0
"""


def reader(*arguments):
    return CliRunner().invoke(reader_commands, map(str, arguments), catch_exceptions=False).stdout


def simulated(days):
    """Weak learners miss more, and so do the later words."""
    draw = random.Random(days.start).random
    for learner in range(24):
        for day in days:
            yield f"# user:u{learner} days:{day} client:web session:lesson format:listen time:5\n"
            for place in (1, 2):
                word = int(draw() * 8)
                label = int(draw() < (learner % 2 * 5 + word / 2) / 10)
                yield f"{learner:04}{day:04}01{place:02} w{word} NOUN _ ROOT 0 {label}\n"
            yield "\n"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("slam")
    for name, days in (("train", range(12)), ("test", range(12, 17))):
        (folder / name).write_text("".join(simulated(days)))
    return folder


@pytest.fixture(scope="module")
def model(files):
    reader("train", files / "train", "-o", files / "model", *["--no-gru"] * (not HAS_TORCH))
    return LearnerModel(open_pack(files / "model"))


def test_the_published_format_with_labels_inline_or_in_a_key(tmp_path):
    (tmp_path / "a.train").write_text(SLAM)
    ((first, second),) = (timelines := read_timelines([tmp_path / "a.train"])).values()
    assert (first.days, first.seconds, second.seconds) == (0.25, 9, None)
    assert (second.learner, second.prompt) == ("ab+/Cd12", "The bee: is it user:small?")
    assert [(t.place, t.word, t.is_error) for t in second.tokens] == [(1, "la", 0), (2, "abeja", 1)]

    lines = SLAM.splitlines()
    unlabelled = "\r\n".join(line[:-3] if line.startswith("lesson") else line for line in lines)
    (tmp_path / "a.dev.gz").write_bytes(gzip.compress(unlabelled.encode()))
    with pytest.raises(InputError, match="line 3: the token has no label"):
        read_timelines([tmp_path / "a.dev.gz"])
    (tmp_path / "a.dev.key").write_text("lesson010101 0\nlesson010102 1\nlesson000101 0\n")
    assert read_timelines([tmp_path / "a.dev.gz"]) == timelines


def test_json_lines(tmp_path):
    token = {"index": 2, "token": "Sol", "pos": "NOUN", "morph": "_", "dep": "ROOT", "label": 1}
    row = {"id": "a01", "user": "u", "days": 2, "format": "listen", "time": None, "tokens": [token]}
    (tmp_path / "a.jsonl").write_text(json.dumps(row))
    (exercise,) = read_timelines([tmp_path / "a.jsonl"])["u"]
    assert exercise.tokens == ((2, "sol", "NOUN", "_", "ROOT", True),)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "holds no exercise"),
        (SLAM.replace("ROOT  0  1", "ROOT  0  2"), "line 4: the label is '2'"),
        (SLAM.replace("days:1.5", ""), "has no 'days'"),
        ("Some prose.", "line 1: expected a header"),
    ],
    ids=range(4),
)
def test_bad_files(tmp_path, text, complaint):
    (tmp_path / "bad").write_text(text)
    with pytest.raises(InputError, match=complaint):
        read_timelines([tmp_path / "bad"])


def test_a_prediction_uses_only_what_came_before_it(model, files):
    timeline = read_timelines([files / "train", files / "test"])["u1"]
    flipped = [
        e._replace(seconds=99, tokens=tuple(t._replace(is_error=not t.is_error) for t in e.tokens))
        for e in timeline
    ]
    real, changed = (model.predict(t, 17) for t in (timeline, timeline[:6] + flipped[6:]))
    cut, blind = model.predict(timeline[:7], 17), model.predict(timeline[:6] + flipped[6:], 6)
    assert ("GRU" in real) == HAS_TORCH
    for method, chances in real.items():
        np.testing.assert_allclose(changed[method][:14], chances[:14], atol=1e-6)
        np.testing.assert_allclose(cut[method], chances[:14], atol=1e-6)
        np.testing.assert_allclose(blind[method], model.predict(timeline, 6)[method], atol=1e-6)
    assert not np.allclose(changed["boosted trees"][14:], real["boosted trees"][14:])


def test_exercises_that_were_trained_on_or_precede_the_history_are_refused(model, files):
    train, test = (read_timelines([files / name]) for name in ("train", "test"))
    for history, later in (({}, train), (test, test)):
        with pytest.raises(InputError, match="only what came before"):
            measure(model, history, later)


def test_training_overwrites_nothing_else(files):
    with pytest.raises(OutputError, match="name a new folder"):
        reader("train", files / "train", "-o", files, "--no-gru")


def test_evaluation(model, files):
    arguments = ["evaluate", files / "model", files / "test", "--history", files / "train"]
    report = json.loads(reader(*arguments, "--format", "json"))
    auc = {s["method"]: s["auc"] for s in report["scores"] if s["setting"] == "blind"}
    assert (report["n_tokens"], report["n_with_history"]) == (240, 24)
    assert min(auc["item response"], auc["boosted trees"], auc.get("average", 1)) > 0.7
    assert auc["profile: with ability"] > auc["profile: difficulty alone"]
    assert f"{auc['boosted trees']:.3f}" in reader(*arguments)


def test_labels_as_a_data_frame_writes_them(tmp_path):
    (tmp_path / "a").write_text(SLAM)
    (tmp_path / "b").write_text(SLAM.replace("  0\n", "  0.0\n").replace("  1\n", "  1.0\n"))
    assert read_timelines([tmp_path / "b"]) == read_timelines([tmp_path / "a"])


def test_training_spares_a_folder_with_someone_elses_manifest(files, tmp_path):
    (tmp_path / "manifest.json").write_text("{}")
    with pytest.raises(OutputError, match="holds other files"):
        reader("train", files / "train", "-o", tmp_path, "--no-gru")

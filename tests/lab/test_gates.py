"""The check against the cards, broken in each way that it must notice."""

import json
import math

import pytest

from isoline.base.errors import IsolineError
from isoline.base.packs import SHIPPED, open_pack
from isoline.research.figures import Figure
from isoline.research.manifest import amend, seal
from lab import commands
from lab.evaluation import running
from lab.evaluation.records import Records, shortfalls
from lab.evaluation.running import CHECKOUT, Measurement
from lab.evaluation.sections import SECTIONS, Section


def figure(value, name="r", **details):
    return Figure(name, value, (0, 1), 1, **details)


@pytest.mark.parametrize(
    ("figures", "complaint"),
    [
        ([figure(0.79)], "r is 0.79, and was recorded as 0.8"),
        ([figure(0.81, higher_is_better=False)], "r is 0.81, and was recorded as 0.8"),
        ([figure(math.nan)], "r is nan"),
        ([], "r is no longer measured"),
        ([figure(0.8), figure(1, "F1")], "F1 has never been recorded"),
    ],
)
def test_a_worse_figure_is_a_shortfall(figures, complaint):
    assert list(shortfalls({"r": 0.8}, figures)) == [complaint]


@pytest.mark.parametrize("value", [0.795, 0.8, 0.9])
def test_as_good_a_figure_is_none(value):
    assert not list(shortfalls({"r": 0.8}, [figure(value)]))


@pytest.fixture
def records(tmp_path):
    pack = tmp_path / "models" / "en-words"
    pack.mkdir(parents=True)
    seal(pack)
    (tmp_path / "rating.py").write_text("one")
    records = Records(tmp_path)
    for name in ("words", "advice"):
        records.write(name, Measurement([figure(0.8)], ["rating.py", "models/en-words"]))
        assert records.is_current(name)
    return records


@pytest.mark.parametrize(
    "change",
    [
        lambda top: (top / "rating.py").write_text("two"),
        lambda top: (top / "rating.py").unlink(),
        lambda top: amend(top / "models/en-words", "parameters", {"slope": 2}),
        lambda top: amend(top / "models/en-words", "figures", {"r": 0.9}),
        lambda top: (top / "lab/records/words.json").unlink(),
    ],
    ids=["code", "code-removed", "pack", "card", "record"],
)
def test_a_change_has_the_section_measured_again(records, tmp_path, change):
    change(tmp_path)
    assert not records.is_current("words")


def test_other_files_do_not(records, tmp_path):
    (tmp_path / "other.py").write_text("two")
    assert records.is_current("words")


def test_a_section_without_a_pack_has_a_floor(records):
    assert list(shortfalls(records.promised("advice"), [figure(0.7)]))


def test_without_the_data_only_unchanged_sections_pass(records, tmp_path, monkeypatch):
    monkeypatch.setattr(commands, "CHECKOUT", tmp_path)
    monkeypatch.setattr(commands, "SECTIONS", {"words": SECTIONS["words"]})
    arguments = (tmp_path / "data", [], True, False, "text", 1)
    assert commands.evaluate(*arguments) == 0
    (tmp_path / "rating.py").write_text("two")
    with pytest.raises(IsolineError, match="words must be measured"):
        commands.evaluate(*arguments)


def test_a_missing_parser_fails_its_section(tmp_path, monkeypatch):
    monkeypatch.setitem(SECTIONS, "welsh", Section(None, "components.words", "cy"))
    with pytest.raises(IsolineError, match="welsh cannot be measured"):
        running._measure(tmp_path, "welsh")


@pytest.mark.parametrize("pack", sorted({section.pack for section in SECTIONS.values()} - {None}))
def test_every_figure_on_a_card_is_one_that_a_section_checks(pack):
    names = [name for name, section in SECTIONS.items() if section.pack == pack]
    recorded = (json.loads((CHECKOUT / f"lab/records/{n}.json").read_bytes()) for n in names)
    figures = {key: value for record in recorded for key, value in record["figures"].items()}
    assert figures == open_pack(SHIPPED / pack).figures

import json
import re
import shutil

import pytest

from isoline.base import packs
from isoline.base.errors import ModelError
from isoline.base.packs import CARD, MANIFEST, SHIPPED, open_pack
from isoline.languages.raters import Raters
from samples import EASY

FREE_FOR_COMPANIES = {
    "MIT",
    "Apache-2.0",
    "CC-BY-4.0",
    "CC-BY-SA-4.0",
    "LicenseRef-SCOWL",
    "LicenseRef-WordNet",
}


@pytest.fixture
def models(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "models")


def size_in_mb(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


@pytest.mark.parametrize("name", sorted(path.parent.name for path in SHIPPED.glob(f"*/{MANIFEST}")))
def test_each_pack_is_whole_and_its_card_gives_its_licence_and_figures(name):
    pack = open_pack(SHIPPED / name)
    assert all(pack.path_of(file).is_file() for file in pack.checksums)
    card = (pack.folder / CARD).read_text("utf-8")
    (licences,) = re.findall(r"^SPDX: `(.+)`$", card, re.MULTILINE)
    is_free = set(licences.split(" AND ")) <= FREE_FOR_COMPANIES
    assert is_free == (name not in packs._RESTRICTED)
    assert all(f"| {name} | {value:.3f} |" in card for name, value in pack.figures.items())


def test_the_packs_stay_small():
    assert size_in_mb(SHIPPED / "en-parser") <= 15
    assert size_in_mb(SHIPPED / "en-writers") <= 6
    assert size_in_mb(SHIPPED) < 60


@pytest.mark.parametrize("file", ["en/encoder.onnx", "en-parser/pipeline/parser/model"])
def test_a_changed_file_is_refused(models, file):
    with (models / file).open("ab") as content:
        content.write(b"x")
    with pytest.raises(ModelError, match="does not match its checksum"):
        Raters(models=models).english.rate([EASY])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 2}, "it has format 2"),
        ({"feature_names": ["length"]}, "other features"),
        ({"requires": {}}, "another build of en-parser"),
    ],
)
def test_a_mismatched_manifest_is_refused(models, change, message):
    path = models / "en" / MANIFEST
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(ModelError, match=message):
        Raters(models=models).english.rate([EASY])

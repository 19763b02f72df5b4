"""What each build holds, and what its metadata says about that."""

import shutil
import tarfile
import zipfile
from importlib.metadata import distributions
from pathlib import Path

import pytest
from hatchling import build

from isoline import __version__
from isoline.base import packs
from isoline.base.errors import ModelError

CHECKOUT = Path(__file__).parents[2]
FREE = {"en", "en-dictionary", "en-parser", "en-tables", "en-thesaurus", "en-words", "zh-tables"}
FREE |= {"en-definitions", "en-mistakes", "en-rewriter"}
RESTRICTED = {"en-writers", "zh", "zh-writers"}
FREE_TERMS = "MIT AND Apache-2.0 AND CC-BY-SA-4.0 AND LicenseRef-SCOWL AND LicenseRef-WordNet"
ALL_TERMS = (
    "MIT AND Apache-2.0 AND CC-BY-NC-SA-3.0 AND CC-BY-NC-SA-4.0 AND CC-BY-SA-4.0"
    " AND LicenseRef-Research-Only AND LicenseRef-SCOWL AND LicenseRef-WordNet"
)


@pytest.fixture(autouse=True)
def source(tmp_path, monkeypatch):
    """The checkout without its code and weights, which are slow to compress."""
    patterns = ["pyproject.toml", "hatch_build.py", "README.md", "LICENSE", "LICENSES/*"]
    patterns += ["server/isoline/__init__.py", "models/*/CARD.md", "models/*/manifest.json"]
    patterns += ["models/*/*COPYRIGHT"]
    for path in (path for pattern in patterns for path in CHECKOUT.glob(pattern)):
        copy = tmp_path / "source" / path.relative_to(CHECKOUT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    monkeypatch.chdir(tmp_path / "source")
    monkeypatch.delenv("ISOLINE_BUILD", raising=False)


def wheel():
    """Its version, its licence, its packs, and the packs whose cards it declares."""
    path = Path("dist", build.build_wheel("dist")).resolve()
    (metadata,) = (found.metadata for found in distributions(path=[str(path)]))
    with zipfile.ZipFile(path) as archive:
        held = {n.split("/")[2] for n in archive.namelist() if n.startswith("isoline/models/")}
    files = metadata.get_all("License-File")
    assert {"LICENSE", "LICENSES/Apache-2.0.txt"} < set(files)
    assert "models/en-dictionary/SCOWL-COPYRIGHT" in files
    assert {name.split("/")[1] for name in files if name.endswith("CARD.md")} == held
    return metadata["Version"], metadata["License-Expression"], held


def unpack_archive(monkeypatch):
    with tarfile.open(Path("dist", build.build_sdist("dist"))) as archive:
        archive.extractall("unpacked", filter="data")
    monkeypatch.chdir(next(Path("unpacked").iterdir()))


def test_the_full_build_declares_every_licence():
    assert wheel() == (__version__, ALL_TERMS, FREE | RESTRICTED)


def test_the_commercial_build_holds_only_what_a_company_may_use(monkeypatch):
    monkeypatch.setenv("ISOLINE_BUILD", "commercial")
    assert wheel() == (f"{__version__}+commercial", FREE_TERMS, FREE)


def test_a_commercial_archive_stays_commercial(monkeypatch):
    monkeypatch.setenv("ISOLINE_BUILD", "commercial")
    unpack_archive(monkeypatch)
    assert {path.name for path in Path("models").iterdir()} == FREE
    monkeypatch.delenv("ISOLINE_BUILD")
    assert wheel() == (f"{__version__}+commercial", FREE_TERMS, FREE)


def test_a_full_archive_never_passes_for_commercial(monkeypatch):
    unpack_archive(monkeypatch)
    assert wheel() == (__version__, ALL_TERMS, FREE | RESTRICTED)
    monkeypatch.setenv("ISOLINE_BUILD", "commercial")
    with pytest.raises(ValueError, match="archive is of the full build"):
        wheel()


@pytest.mark.parametrize(
    ("value", "make", "cause"),
    [("comercial", build.build_wheel, "must be"), ("commercial", build.build_editable, "editable")],
)
def test_a_company_never_gets_every_pack_by_mistake(monkeypatch, value, make, cause):
    monkeypatch.setenv("ISOLINE_BUILD", value)
    with pytest.raises(ValueError, match=cause):
        make("dist")


def test_a_pack_must_state_its_licence():
    Path("models/zh/CARD.md").write_text("# zh\n")
    with pytest.raises(ValueError, match="SPDX"):
        wheel()


@pytest.mark.parametrize("name", sorted(FREE | RESTRICTED))
def test_a_pack_that_was_left_out_is_not_called_damaged(monkeypatch, tmp_path, name):
    assert packs.left_out(packs.SHIPPED / name) is None
    monkeypatch.setattr(packs, "SHIPPED", tmp_path)
    cause = f"commercial build of Isoline leaves out {name}," if name in RESTRICTED else "Reinstall"
    with pytest.raises(ModelError, match=cause):
        packs.open_pack(tmp_path / name)

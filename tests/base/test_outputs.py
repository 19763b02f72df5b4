import errno
import os
import stat
from pathlib import Path

import pytest

from isoline.base.outputs import PRIVATE, Kind, OutputError, OutputFile, OutputFolder, edit_file

ANY = Kind("a result", Path.exists)
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def file(tmp_path):
    def make(name, mode=0o644, content="old"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(content)
        path.chmod(mode)
        return path

    return make


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def fill_disk(monkeypatch, at_call):
    real, calls = os.fsync, []

    def fsync(descriptor):
        calls.append(descriptor)
        if len(calls) == at_call:
            raise OSError(errno.ENOSPC, "No space left")
        real(descriptor)

    monkeypatch.setattr(os, "fsync", fsync)


@pytest.mark.parametrize(
    ("modes", "expected"),
    [([0o644], 0o644), ([0o444, 0o640], 0o640), ([0o644, 0o600], 0o600), ([0o604], 0o600)],
)
@pytest.mark.parametrize("exists", [False, True])
def test_an_output_is_as_private_as_its_most_private_source(
    tmp_path, file, modes, expected, exists
):
    path = file("out") if exists else tmp_path / "out"
    with OutputFile(path, ANY).drafting([file(str(m), m) for m in modes]) as draft:
        assert (mode(draft), mode(draft.parent)) == (0o600, 0o700)
        draft.write_text("new")
    assert (mode(path), path.read_text()) == (expected, "new")


def test_a_private_folder_makes_its_files_private(tmp_path, file):
    source = file("diary/a.md")
    source.parent.chmod(0o700)
    for name, expected in (("out", 0o600), ("diary/out", 0o644)):
        OutputFile(tmp_path / name, ANY).write(b"new", [source])
        assert mode(tmp_path / name) == expected


def test_the_umask_and_an_earlier_mode_are_never_widened(tmp_path, file):
    os.umask(0o027)
    for path, expected in ((tmp_path / "new", 0o640), (file("earlier", 0o600), 0o600)):
        OutputFile(path, ANY).write(b"new", [file("source")])
        assert mode(path) == expected


@as_root
def test_another_group_gains_nothing(tmp_path, file):
    os.chown(source := file("a.md", 0o640), 0, 4321)
    OutputFile(tmp_path / "out", ANY).write(b"new", [source])
    assert mode(tmp_path / "out") == 0o600


@as_root
def test_an_edit_keeps_the_owner(file):
    os.chown(path := file("a.md", 0o640), 1234, 4321)
    edit_file(path, b"new")
    assert (path.stat().st_uid, path.stat().st_gid, mode(path)) == (1234, 4321, 0o640)


@pytest.mark.parametrize("content", ["", "n", "a longer text"])
def test_an_edit_keeps_hard_links(tmp_path, file, content):
    (tmp_path / "twin").hardlink_to(path := file("a.md"))
    edit_file(path, content.encode())
    assert (tmp_path / "twin").read_text() == content


@pytest.mark.parametrize(("is_linked", "at_call"), [(False, 1), (True, 1), (True, 2), (True, 3)])
def test_a_full_disk_changes_nothing(tmp_path, file, monkeypatch, is_linked, at_call):
    path = file("a.md")
    if is_linked:
        (tmp_path / "twin").hardlink_to(path)
    before = set(tmp_path.iterdir())
    fill_disk(monkeypatch, at_call)
    with pytest.raises(OutputError, match=r"a\.md: cannot be written: No space left"):
        edit_file(path, b"a longer text")
    assert (path.read_text(), set(tmp_path.iterdir())) == ("old", before)


def test_the_longest_name(file):
    edit_file(path := file("n" * 252 + ".md"), b"new")
    assert path.read_text() == "new"


def test_a_file_that_appears_during_the_work_is_kept(tmp_path, file):
    output = OutputFile(tmp_path / "out", replaces=None)
    with pytest.raises(OutputError, match="already exists"), output.drafting(PRIVATE):
        file("out")
    assert output.path.read_text() == "old"


def test_a_named_pipe_is_written_to_and_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    end = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    OutputFile(pipe, ANY).write(b"new", PRIVATE)
    assert (os.read(end, 9), pipe.is_fifo()) == (b"new", True)
    os.close(end)


def fill(folder, sources=()):
    with OutputFolder(folder, ANY).drafting(sources) as draft:
        for name in "ab":
            (draft / name).write_text("new")


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_a_folder_loses_its_old_files_and_keeps_hidden_ones(tmp_path, file):
    for name in ("a", "stale", ".keep"):
        file(f"pack/{name}")
    fill(tmp_path / "pack", [file("source", 0o600)])
    assert contents(tmp_path / "pack") == {"a": "new", "b": "new", ".keep": "old"}
    assert mode(tmp_path / "pack/a") == mode(tmp_path / "pack/b") == 0o600


@pytest.mark.parametrize("at_call", [1, 2])
def test_a_folder_is_whole_or_as_it_was(tmp_path, file, monkeypatch, at_call):
    file("pack/a")
    for name in ("pack", "fresh"):
        with monkeypatch.context() as patch, pytest.raises(OutputError, match=f"{name}: cannot"):
            fill_disk(patch, at_call)
            fill(tmp_path / name)
    assert (os.listdir(tmp_path), contents(tmp_path / "pack")) == (["pack"], {"a": "old"})  # noqa: PTH208

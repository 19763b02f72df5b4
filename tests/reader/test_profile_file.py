import errno
import json
import os
import subprocess
import sys

import pytest
from filelock import FileLock

from isoline.base import outputs
from isoline.base.errors import ProfileError
from isoline.base.levels import Level
from isoline.reader.profile import Profile, create_profile, read_profile, record

ENTRY = {"date": "2025-01-31", "word": "house", "known": True, "source": "quiz"}
RECORD_MANY = """
import pathlib, sys
from isoline.reader.profile import record
print(flush=True); input()
for _ in range(40): record(pathlib.Path(sys.argv[1]), [sys.argv[2]], True)
"""


def stored(entry=ENTRY, **changes):
    return json.dumps({"version": 1, "name": "R", "level": "B1", "history": [entry], **changes})


@pytest.fixture
def path(tmp_path):
    create_profile(tmp_path / "reader.json", Profile("Zoë", Level.A2))
    return tmp_path / "reader.json"


def test_what_is_recorded_is_read_back(path):
    record(path, ["café", "don't"], False)
    name, level, history = read_profile(path)
    assert (name, level) == ("Zoë", "A2")
    assert [(o.word, o.known) for o in history] == [("café", False), ("don't", False)]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "damaged"),
        (stored()[:-9], "damaged"),
        ("[]", "version is not 1"),
        ("[" * 100_000, "damaged"),
        (stored(version=3, history=None), "needs a newer Isoline"),
        (stored(level="D1"), "not a CEFR level"),
        (stored(notes="Likes trains."), "exactly the keys"),
        (stored(ENTRY | {"known": "no"}), 'entry 1 of the history: known cannot be "no"'),
        (stored(ENTRY | {"date": "2025-02-31"}), "entry 1"),
        (stored(ENTRY | {"word": "a b"}), "not one word"),
        (stored(ENTRY | {"source": "dream"}), "the source"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_or_newer_file_is_reported_and_untouched(path, content, complaint):
    path.write_text(content)
    with pytest.raises(ProfileError, match=complaint):
        record(path, ["tree"], True)
    with pytest.raises(ProfileError, match="already exists"):
        create_profile(path, Profile("R", Level.B1))
    assert path.read_text() == content


def test_a_full_disk_leaves_the_old_file(path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(ProfileError, match="No space left"):
        record(path, ["tree"], True)
    assert path.read_bytes() == before
    assert not list(path.parent.glob("*.tmp"))


def test_a_lock_that_is_never_released_is_reported(path, monkeypatch):
    monkeypatch.setattr(outputs, "_LOCK_SECONDS", 0)
    with FileLock(path.with_name(".reader.json.lock")), pytest.raises(ProfileError, match="still"):
        record(path, ["tree"], True)


def test_processes_that_record_at_once_lose_nothing(path):
    link = path.with_name("link.json")
    link.symlink_to(path)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [
        subprocess.Popen([sys.executable, "-c", RECORD_MANY, name, word], **pipes)
        for name, word in ((path, "left"), (link, "right"))
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        os.write(writer.stdin.fileno(), b"\n")
    for writer in writers:
        writer.communicate()
    assert sorted(o.word for o in read_profile(path).history) == ["left"] * 40 + ["right"] * 40

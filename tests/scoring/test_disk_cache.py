import random
import subprocess
import sys

import pytest

from isoline.languages.raters import Raters
from isoline.scoring.disk_cache import DiskCache
from isoline.scoring.rating import Rating
from samples import EASY, HARD

RATINGS = {f"Sentence {n}.": Rating(1 + n / 100, n, (), bytes(range(n % 200))) for n in range(300)}
WRITER = """
import itertools, pathlib, sys
from isoline.scoring.disk_cache import DiskCache
from isoline.scoring.rating import Rating
cache = DiskCache(pathlib.Path(sys.argv[1]))
for round in itertools.count():
    cache.put("model", {str(n): Rating(n, n, (), b"x" * n) for n in range(500)})
    print(flush=True)
"""


def test_a_second_run_loads_no_model(tmp_path, raters):
    rater = raters.english
    first = rater.rate([EASY, HARD])
    DiskCache(tmp_path).put(rater._identity, first)
    second = Raters(DiskCache(tmp_path)).english
    assert second.rate([EASY, HARD]) == first
    assert not {"parser", "model"} & vars(second).keys()


def test_another_model_sees_nothing(tmp_path):
    DiskCache(tmp_path).put("old", RATINGS)
    assert DiskCache(tmp_path).get("new", list(RATINGS)) == {}


def test_the_oldest_entries_make_room(tmp_path):
    cache = DiskCache(tmp_path, max_sentences=50)
    cache.put("model", RATINGS)
    assert set(cache.get("model", list(RATINGS))) == set(list(RATINGS)[-50:])


@pytest.mark.parametrize("seed", range(20))
def test_damage_never_gives_a_wrong_rating(tmp_path, seed):
    cache = DiskCache(tmp_path)
    cache.put("model", RATINGS)
    cache._connection.close()
    (path,) = tmp_path.iterdir()
    draw, content = random.Random(seed), bytearray(path.read_bytes())
    for _ in range(1 + seed**2):
        content[draw.randrange(len(content))] = draw.randrange(256)
    path.write_bytes(content[: len(content) // 2] if seed == 0 else content)
    cache = DiskCache(tmp_path)
    assert cache.get("model", list(RATINGS)).items() <= RATINGS.items()
    cache.put("model", RATINGS)
    assert cache.get("model", list(RATINGS)).items() <= RATINGS.items()


def test_a_ruined_file_is_replaced(tmp_path):
    (tmp_path / "ratings-1.sqlite").write_bytes(b"not a database" * 99)
    cache = DiskCache(tmp_path)
    assert cache.get("model", list(RATINGS)) == {}
    cache.put("model", RATINGS)
    assert cache.get("model", list(RATINGS)) == RATINGS


def test_a_folder_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    cache = DiskCache(tmp_path / "file" / "cache")
    cache.put("model", RATINGS)
    assert cache.get("model", list(RATINGS)) == {}


def test_writers_killed_at_work_leave_it_right(tmp_path):
    command = [sys.executable, "-c", WRITER, str(tmp_path)]
    writers = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
    for writer in writers:
        assert all(writer.stdout.readline() for _ in range(3))
    for writer in writers:
        writer.kill()
        writer.communicate()
    found = DiskCache(tmp_path).get("model", [str(n) for n in range(500)])
    assert found == {str(n): Rating(n, n, (), b"x" * n) for n in range(500)}

"""What needs real processes: workers, signals and pipes."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import loky
import pytest

from isoline.cli.report import advice
from isoline.languages.en import English
from isoline.project import local
from isoline.project.processes import Pool
from samples import EASY, HARD

CHECK = [sys.executable, "-m", "isoline", "check", "--format", "json"]


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*CHECK, *arguments], encoding="utf-8", **pipes, **options)


def numbered(count):
    return "\n\n".join(f"We saw {number} cats in the park." for number in range(count))


def test_jobs_give_the_output_of_a_serial_run(check, write, monkeypatch):
    write("a.md", f"{HARD}\n\n{numbered(400)}")
    write("b.md", f"{EASY} {HARD}")
    serial = check(".", "gone.md", "--no-cache", "--jobs", "1")
    monkeypatch.setattr(English, "open_parser", None)  # Only a worker can rate anything now.
    assert check(".", "gone.md", "--no-cache", "--jobs", "2") == serial


def test_workers_write_the_report_of_a_serial_run(cli, write, monkeypatch):
    write("a.md", f"{HARD} {EASY}\n\n" * 5 + "| A |\n|---|\n| We utilize `tools` prior to it. |\n")
    write("b.md", EASY)
    write("c.txt", f"{EASY} {HARD}")
    write("isoline.toml", 'target = "A2"\npreset = "plain-language"\nknown-words = ["tools"]')
    monkeypatch.setattr(advice, "_WORTH_A_WORKER", 2)
    cli("report", ".", "--jobs", "1", "-o", "serial.html")
    serial = Path("serial.html").read_text("utf-8")
    Path("serial.html").unlink()
    monkeypatch.setattr(advice, "describe_targets", None)  # Only a worker can advise now.
    cli("report", ".", "--jobs", "2", "-o", "shared.html")
    assert serial.count('class="card"') >= 6
    assert Path("shared.html").read_text("utf-8") == serial


def test_a_quota_of_one_core_starts_no_worker(monkeypatch):
    monkeypatch.setattr(loky, "cpu_count", lambda: 1)
    pool = Pool(None)
    assert pool.share_out([[EASY]]) is None
    assert pool.n_jobs is None
    assert pool.share_out([[EASY]] * 10) is None
    assert pool.n_jobs == 1


def test_grouping_changes_nothing(check, write, monkeypatch):
    for number in range(5):
        write(f"{number}.md", f"{HARD} {numbered(number)}")
    together = check(".", "--no-cache")
    monkeypatch.setattr(local, "_CHARACTERS_PER_JOB", 1)
    assert check(".", "--no-cache") == together


@pytest.mark.parametrize("format", ["text", "json"])
def test_a_closed_pipe_ends_the_run_quietly(check, write, format):
    write("a.md", f"{HARD}\n\n" * 50)
    check(".")
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([*CHECK, ".", "--format", format], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (run.returncode, run.stderr) == (141, b"")


def test_closed_standard_streams_count_as_empty():
    run = subprocess.run(
        [*CHECK, "-"], stderr=subprocess.PIPE, preexec_fn=lambda: os.closerange(0, 2)
    )
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.parametrize("ctrl_c", [True, False], ids=["ctrl-c", "killed"])
def test_an_interrupted_run_leaves_no_traceback_and_no_worker(write, ctrl_c):
    # The error comes out once the workers have rated the first group, which the code fills.
    code = "```\n" + "x = 1\n" * (local._CHARACTERS_PER_JOB // 3) + "```\n"
    write("a.md", f"{numbered(300)}\n\n{code}")
    write("b.md", numbered(20_000))
    run = start(
        *("gone.md", "a.md", "b.md", "--jobs", "2", "--no-cache"),
        start_new_session=True,
        # A suite that runs in the background would otherwise pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    first_line = run.stderr.readline()
    if ctrl_c:
        os.killpg(run.pid, signal.SIGINT)
    else:
        run.kill()
    _, err = run.communicate(timeout=120)  # Workers hold the pipes open while they live.
    assert "gone.md" in first_line, first_line + err
    assert "Traceback" not in err
    assert run.returncode == (130 if ctrl_c else -signal.SIGKILL)

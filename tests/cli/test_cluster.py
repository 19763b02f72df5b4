"""`--scheduler`, against a real Dask scheduler and worker processes on loopback."""

import pickle
import subprocess
import sys

import pytest

from isoline.base import identity
from isoline.cli.output.json import Writer
from isoline.project import cluster
from isoline.project.discovery import load_source
from isoline.project.jobs import Job
from samples import HARD

distributed = pytest.importorskip("distributed")

LOOPBACK = ("--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard")


@pytest.fixture
def start(tmp_path):
    started = []

    def start_process(role, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *arguments]
        command += ["--scheduler-file", tmp_path / "scheduler.json"]
        started.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        return started[-1]

    yield start_process
    for process in started:
        process.kill()
        process.wait()


def after_the_first_result(monkeypatch, act):
    def add(writer, checked, original=Writer.add):
        original(writer, checked)
        if checked.report["path"] == "00.md":
            act()

    monkeypatch.setattr(Writer, "add", add)


def test_a_cluster_that_falls_apart(check, write, start, monkeypatch):
    """One test for each stage of the loss, because starting a cluster is slow."""
    scheduler = start("scheduler", "--port", "0")
    workers = [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
    for number in range(30):
        write(f"{number:02}.md", f"{HARD} We saw {number} cats in the park.")
    write("isoline.toml", 'target = "B1"\nknown-words = ["peripatetic"]')
    expected = check(".", "gone.md")
    with distributed.Client(scheduler_file="scheduler.json", timeout=120) as client:
        client.wait_for_workers(2, timeout=120)
        on_cluster = (".", "gone.md", "--scheduler", client.scheduler.address)
    monkeypatch.setattr(cluster, "_GROUP_CHARACTERS", 1)

    with monkeypatch.context() as patch:
        retrained = identity.portable_identity() | {"the pack en": "other"}
        patch.setattr(cluster, "_identity", lambda: retrained)
        status, _, err = check(*on_cluster)
        assert (status, "differs from this machine's in the pack en;" in err) == (2, True)

    after_the_first_result(monkeypatch, workers[0].kill)
    assert check(*on_cluster) == expected
    assert workers[0].wait() != 0

    after_the_first_result(monkeypatch, workers[1].kill)
    monkeypatch.setattr(cluster, "_SECONDS_WITHOUT_WORKERS", 0.5)
    assert check(*on_cluster)[::2] == (2, "error: the Dask scheduler has no workers\n")

    scheduler.kill()
    scheduler.wait()
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.5)
    status, _, err = check(*on_cluster)
    assert (status, err.count("\n")) == (2, 1)
    assert err.startswith("error: cannot reach a Dask scheduler at tcp://127.0.0.1:")


def test_no_path_is_sent_to_a_worker(cli, write):
    cli("reader", "create", "ana.json", "--level", "B1")
    write("isoline.toml", 'reader = "ana.json"\nmodel = "pack"')
    job = Job(load_source(write("a.md", HARD), {}), {})
    sent = pickle.dumps(cluster._Parcel.of(job))
    assert b"pathlib" not in sent
    source = pickle.loads(sent).open().source
    assert (source.name, source.settings.knowledge) == (
        job.source.name,
        job.source.settings.knowledge,
    )


def test_the_identity_follows_the_code_but_not_its_line_ends(monkeypatch):
    def identity_with(code):
        monkeypatch.setattr(identity, "_sources", lambda: [code.encode()])
        return identity.portable_identity()

    assert identity_with("a = 1\n") == identity_with("a = 1\r\n") != identity_with("a = 2\n")


def test_without_dask_the_extra_is_named(check, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "[dask]" in check(".", "--scheduler", "unused").err

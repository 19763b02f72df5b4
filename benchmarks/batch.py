"""`lsp check` and its peers, each timed as a whole process."""

import os
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from benchmarks.figures import Row
from benchmarks.texts import Texts
from isoline.prose.files import MAX_FILE_BYTES

_SCRIPTS = Path(__file__).with_name("peers")
_INSTALLED = Path(__file__).parents[1] / "build" / "peers"
_ISOLINE = [sys.executable, "-m", "isoline"]
_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_PARAGRAPHS_IN_PAGE = 30
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def throughput(texts: Texts, work: Path) -> Iterator[Row]:
    small, large = (_write(texts, work, n_words) for n_words in (20_000, 200_000))
    small_time = _seconds(_check(small, "--no-cache", "--jobs", "1"), work)
    large_time = _seconds(_check(large, "--no-cache", "--jobs", "1"), work)
    shared_time = _seconds(_check(large, "--no-cache", "--jobs", "2"), work)
    yield "`lsp check`, nothing cached, one core, 20,000 words", _rate(small, small_time)
    yield "The same, 200,000 words", _rate(large, large_time)
    yield "Ten times the text", f"{large_time / small_time:.1f} times the time"
    yield "Two cores against one, 200,000 words", f"{large_time / shared_time:.2f} times"
    _seconds(_check(small), work)
    yield "`lsp check` again, 20,000 words", f"{_seconds(_check(small), work, repeats=9):.2f} s"


def peers(texts: Texts, work: Path) -> Iterator[Row]:
    if not _INSTALLED.is_dir():
        sys.exit("The peers are not installed: run benchmarks/peers/install first.")
    small, large = (_write(texts, work, n_words) for n_words in (20_000, 200_000))
    describe = [_INSTALLED / "venv/bin/python", _SCRIPTS / "describe.py", _INSTALLED / "conda"]
    seconds = _seconds([*describe, small], work)
    yield "TextDescriptives, one core, 20,000 words", _rate(small, seconds)
    yield "The same, 200,000 words", _rate(large, _seconds([*describe, large], work))
    vale = [_INSTALLED / "conda/bin/vale", "--no-exit", "--config", _SCRIPTS / "vale.ini", small]
    yield "Vale, one readability rule, 20,000 words", f"{_seconds(vale, work, repeats=9):.2f} s"
    harper = ["node", str(_INSTALLED / "harper.mjs"), str(small)]
    milliseconds = float(subprocess.check_output(harper))
    yield "harper.js, linting again after a keystroke, 20,000 words", f"{milliseconds:,.0f} ms"


def report(texts: Texts, work: Path) -> Iterator[Row]:
    file, folder = _write(texts, work, 50_000), work / "manual"
    paragraphs = file.read_text(encoding="utf-8").split("\n\n")
    folder.mkdir()
    for number, page in enumerate(range(0, len(paragraphs), _PARAGRAPHS_IN_PAGE)):
        text = "\n\n".join(paragraphs[page : page + _PARAGRAPHS_IN_PAGE])
        (folder / f"{number}.md").write_text(text, encoding="utf-8")
    for shape, path in (("one file", file), (f"{number + 1} files", folder)):
        checking = _seconds(_check(path, "--no-cache"), work)
        command = [*_ISOLINE, "report", path, "--no-cache", "--output", work / "report.html"]
        seconds = _seconds(command, work)
        result = f"{seconds:.1f} s, {seconds / checking:.1f} times `check`"
        yield f"`lsp report`, 50,000 words in {shape}", result


def large_files(texts: Texts, work: Path) -> Iterator[Row]:
    yield from _sizes(work, texts.of_size(500_000), texts.of_size(5_000_000))
    with zipfile.ZipFile(path := work / "empty.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        body = f"<w:body>{'<w:p/>' * 1_500_000}</w:body>"
        archive.writestr("word/document.xml", f'<w:document xmlns:w="{_WORD}">{body}</w:document>')
    began = time.perf_counter()
    refusal = subprocess.run(_check(path), capture_output=True, text=True).stderr
    assert "paragraphs" in refusal, refusal
    yield "Refusing a .docx of 1.5 million paragraphs", f"{time.perf_counter() - began:.2f} s"


def limit(texts: Texts, work: Path) -> Iterator[Row]:
    """Every tenth paragraph first, so that the two files differ in size and not in kind."""
    text = texts.of_size(MAX_FILE_BYTES)
    return _sizes(work, "\n\n".join(text.split("\n\n")[::10]), text)


def _sizes(work: Path, *texts: str) -> Iterator[Row]:
    for content in map(str.encode, texts):
        size = len(content)
        (file := work / f"{size}-bytes.md").write_bytes(content)
        began, largest, total = time.perf_counter(), 0, 0
        environment = _environment(work / file.stem)
        process = psutil.Popen(_check(file), env=environment, stdout=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                used = [one.memory_info().rss for one in (process, *process.children())]
                largest, total = max(largest, *used), max(total, sum(used))
            time.sleep(0.1)
        assert process.returncode == 0
        memory = f"{largest / 1e6:.0f} MB in the largest process, {total / 1e6:.0f} MB in all"
        speed = _rate(file, time.perf_counter() - began)
        yield f"`lsp check`, one file of {size / 1e6:.1f} MB, all cores", f"{speed}; {memory}"


def _write(texts: Texts, work: Path, n_words: int) -> Path:
    path = work / f"{n_words}.md"
    path.write_text(texts.of_length(n_words), encoding="utf-8")
    return path


def _check(file: Path, *options: str) -> list[str | Path]:
    return [*_ISOLINE, "check", file, "--exit-zero", *options]


def _environment(cache: Path) -> dict[str, str]:
    return {**os.environ, **_ONE_THREAD, "ISOLINE_CACHE_DIR": str(cache)}


def _seconds(command: list, work: Path, repeats: int = 1) -> float:
    environment = _environment(work / "cache")
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - began)
    return median(times)


def _rate(file: Path, seconds: float) -> str:
    n_words = len(file.read_text(encoding="utf-8").split())
    return f"{seconds:.1f} s, {n_words / seconds:,.0f} words a second"

"""Gets the rewriter's models ready. `plan` says what that will take, and `install` does it."""

import hashlib
import json
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from isoline.advice.rewriter import home
from isoline.advice.rewriter.proposer import Cancelled, RewriterError
from isoline.advice.rewriter.remembering import forget_answers
from isoline.advice.rewriter.run_time import require_run_time

if TYPE_CHECKING:
    from isoline.advice.rewriter.hub import HubFile

DEFAULT_MODEL = "HuggingFaceTB/SmolLM3-3B"
DEFAULT_ENTAILMENT = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
_REVISIONS = {
    DEFAULT_MODEL: "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    DEFAULT_ENTAILMENT: "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
}
"""Those that were measured."""
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_SHARE_KEPT = {home.LANGUAGE_MODEL: 0.32, home.ENTAILMENT: 0.65}
_ROLES = {home.LANGUAGE_MODEL: "Language model", home.ENTAILMENT: "Entailment model"}

OnProgress = Callable[[str, int, int], None]
"""Told what is being done, how much of that is done, and how much there is."""


class Step(NamedTuple):
    """One model to prepare."""

    part: str
    name: str
    licence: str
    source: "Path | list[HubFile]"
    n_bytes: int
    """Before it is prepared."""

    @property
    def n_bytes_to_fetch(self) -> int:
        return 0 if isinstance(self.source, Path) else self.n_bytes

    @property
    def n_bytes_kept(self) -> int:
        is_copied = isinstance(self.source, Path) and self.source.is_file()
        return self.n_bytes if is_copied else int(self.n_bytes * _SHARE_KEPT[self.part])

    def __str__(self) -> str:
        fetched = f"{size_of(self.n_bytes)} to download, " * bool(self.n_bytes_to_fetch)
        kept = f"about {size_of(self.n_bytes_kept)} once prepared"
        return f"{_ROLES[self.part]}: {self.name} (licence: {self.licence}), {fetched}{kept}"


def plan(
    model: str | None = DEFAULT_MODEL, entailment: str | None = DEFAULT_ENTAILMENT
) -> list[Step]:
    """What is missing. A model is a name on the hub or a path; an endpoint needs no `model`."""
    require_run_time()
    present = home.installed()
    wanted = [
        (home.ENTAILMENT, entailment, present.entailment),
        (home.LANGUAGE_MODEL, model, present.language_model),
    ]
    return [
        _step(part, name)
        for part, name, record in wanted
        if name is not None and (record is None or record.name != name or Path(name).exists())
    ]


def install(
    steps: Sequence[Step], on_progress: OnProgress = lambda *_: None, cancel: Event | None = None
) -> None:
    """After `Cancelled` or an error, the old models still work, and the downloads can resume."""

    def report(doing: str, done: int, total: int) -> None:
        if cancel and cancel.is_set():
            raise Cancelled
        on_progress(doing, done, total)

    with _alone() as folder:
        _check_space(steps, folder)
        for step in steps:
            workshop = folder / home.DOWNLOADS / _key(step)
            draft = workshop / "prepared"
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir(parents=True)
            _prepare(step, _fetched(step, workshop, report), draft, report)
            record = home.Record(step.name, step.licence, _checksum(draft), _architecture(draft))
            (draft / home.RECORD).write_text(json.dumps(record._asdict()), encoding="utf-8")
            if (folder / step.part).exists():
                (folder / step.part).rename(draft / "replaced")
            draft.rename(folder / step.part)
            shutil.rmtree(folder / step.part / "replaced", ignore_errors=True)
            shutil.rmtree(workshop)
        shutil.rmtree(folder / home.DOWNLOADS, ignore_errors=True)


def remove() -> int:
    """Delete the models and the replies that were kept. Returns the size of the models."""
    forget_answers()
    if n_bytes := home.installed().n_bytes:
        with _alone():
            home.delete_models()
    return n_bytes


def size_of(n_bytes: int) -> str:
    return f"{n_bytes / 1e9:.1f} GB" if n_bytes >= 1e9 else f"{n_bytes / 1e6:.0f} MB"


def _step(part: str, name: str) -> Step:
    from isoline.advice.rewriter.hub import look_up
    from isoline.advice.rewriter.local import conversion, entailment
    from isoline.advice.rewriter.local.weights import read_json

    check = entailment.check_runnable if part == home.ENTAILMENT else conversion.check_convertible
    path = Path(name)
    if path.is_dir():
        check(name, read_json(path / "config.json"))
        n_bytes = sum(file.stat().st_size for file in path.glob("model*.safetensors"))
        return Step(part, name, "see its folder", path, n_bytes)
    if path.is_file():
        with path.open("rb") as file:
            if part != home.LANGUAGE_MODEL or file.read(4) != b"GGUF":
                raise RewriterError(f"{name} is not a model's folder or a chat model's .gguf file")
        return Step(part, name, "see its source", path, path.stat().st_size)
    if not _HUB_NAME.fullmatch(name) or name.endswith(".gguf"):
        raise RewriterError(f"{name}: no such file or folder; a name on the hub is OWNER/MODEL")
    found = look_up(name, _REVISIONS.get(name))
    check(name, found.config)
    return Step(part, name, found.licence, found.files, sum(f.n_bytes for f in found.files))


@contextmanager
def _alone() -> Iterator[Path]:
    from filelock import FileLock, Timeout

    folder = home.home()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", timeout=0):
            yield folder
    except Timeout:
        raise RewriterError("another program is installing the rewriter") from None
    except OSError as error:
        raise RewriterError(f"{error.filename or folder}: {error.strerror}") from error


def _check_space(steps: Sequence[Step], folder: Path) -> None:
    fetched = sum(file.stat().st_size for file in (folder / home.DOWNLOADS).glob("*/*"))
    needed = max((step.n_bytes_to_fetch for step in steps), default=0) - fetched
    needed += sum(step.n_bytes_kept for step in steps)
    if (free := shutil.disk_usage(folder).free) < needed:
        raise RewriterError(
            f"installing needs {size_of(needed)} in {folder}, which has {size_of(free)} free; "
            "ISOLINE_REWRITER_DIR chooses another folder"
        )


def _key(step: Step) -> str:
    """A download goes on only with the very same files."""
    return hashlib.sha256(repr(step.source).encode()).hexdigest()[:16]


def _fetched(step: Step, workshop: Path, report: OnProgress) -> Path:
    from isoline.advice.rewriter.hub import download

    if isinstance(step.source, Path):
        return step.source
    earlier = 0

    def count(n_bytes: int) -> None:
        report(f"Downloading {step.name}", earlier + n_bytes, step.n_bytes)

    for file in step.source:
        download(file, workshop / file.name, count)
        earlier += file.n_bytes
    return workshop


def _prepare(step: Step, source: Path, draft: Path, report: OnProgress) -> None:
    from isoline.advice.rewriter.local import conversion, entailment

    def count(done: int, total: int) -> None:
        report(f"Preparing {step.name}", step.n_bytes * done // total, step.n_bytes)

    count(0, 1)
    if step.part == home.ENTAILMENT:
        entailment.prepare(source, draft)
    elif source.is_file():
        shutil.copyfile(source, draft / home.GGUF)
    else:
        conversion.convert(source, draft / home.GGUF, count)
    count(1, 1)


def _architecture(folder: Path) -> str:
    from isoline.advice.rewriter.local.conversion import architecture_of

    return architecture_of(folder / home.GGUF) if (folder / home.GGUF).exists() else ""


def _checksum(folder: Path) -> str:
    with next(folder.glob("model.*")).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]

"""Fetches a model's files from the Hugging Face hub, and goes on where a download stopped.

The hub's client throws a partial file away, so only its session and addresses are used.
"""

import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import httpx2
import huggingface_hub
from huggingface_hub import get_session, hf_raise_for_status
from huggingface_hub.errors import HfHubHTTPError, HFValidationError, OfflineModeIsEnabled

from isoline.advice.rewriter.proposer import RewriterError

_WANTED = re.compile(
    r"model[\w-]*\.safetensors|(?:tokenizer|tokenizer_config|config)\.json|chat_template\.jinja"
)
_SECONDS = 60
_CHUNK_BYTES = 1 << 20


class HubFile(NamedTuple):
    name: str
    url: str
    n_bytes: int
    etag: str


class HubModel(NamedTuple):
    licence: str
    files: list[HubFile]
    config: dict[str, Any]


def look_up(name: str, revision: str | None) -> HubModel:
    with _explained(name):
        info = huggingface_hub.model_info(name, revision=revision, timeout=_SECONDS)
        names = [s.rfilename for s in info.siblings or () if _WANTED.fullmatch(s.rfilename)]
        if "config.json" not in names or not any(n.endswith(".safetensors") for n in names):
            raise RewriterError(f"{name} has no weights in the safetensors format")
        files = {file: _file(name, file, info.sha) for file in names}
        with _requested(files["config.json"].url, 0) as response:
            response.read()
        licence = info.card_data and info.card_data.license
        return HubModel(str(licence or "not stated"), list(files.values()), response.json())


def download(file: HubFile, path: Path, on_progress: Callable[[int], None]) -> None:
    """`on_progress` is told how many bytes of the file are here."""
    path.touch()
    if (size := path.stat().st_size) < file.n_bytes:
        with _explained(file.name), _requested(file.url, size) as response:
            is_resumed = response.status_code == httpx2.codes.PARTIAL_CONTENT
            with path.open("ab" if is_resumed else "wb") as output:
                for chunk in response.iter_bytes(_CHUNK_BYTES):
                    output.write(chunk)
                    on_progress(output.tell())
    if not _is_intact(file, path):
        path.unlink()
        raise RewriterError(f"{file.name} arrived damaged; install again to fetch it anew")
    on_progress(file.n_bytes)


def _file(model: str, name: str, revision: str | None) -> HubFile:
    url = huggingface_hub.hf_hub_url(model, name, revision=revision)
    metadata = huggingface_hub.get_hf_file_metadata(url, timeout=_SECONDS)
    return HubFile(name, url, metadata.size or 0, metadata.etag or "")


def _is_intact(file: HubFile, path: Path) -> bool:
    """A large file's tag is its SHA-256."""
    if not re.fullmatch(r"[0-9a-f]{64}", file.etag):
        return path.stat().st_size == file.n_bytes
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest() == file.etag


@contextmanager
def _requested(url: str, start: int) -> Iterator[httpx2.Response]:
    headers = {"Range": f"bytes={start}-"} if start else {}
    if token := huggingface_hub.get_token():  # For a model that asks you to sign in.
        headers["Authorization"] = f"Bearer {token}"
    with get_session().stream("GET", url, headers=headers, timeout=_SECONDS) as response:
        hf_raise_for_status(response)
        yield response


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except HFValidationError:
        raise RewriterError(f"{name} is neither a folder, a file nor a name on the hub") from None
    except HfHubHTTPError as error:
        status = error.response.status_code
        problem = (
            "has no such model, or keeps it private" if status in (401, 403, 404) else "failed"
        )
        raise RewriterError(f"{name}: the model hub {problem} (HTTP {status})") from error
    except (httpx2.TransportError, OfflineModeIsEnabled) as error:
        raise RewriterError(
            f"{name}: the model hub cannot be reached ({error}); install again to go on from "
            "here, or give folders that hold the models"
        ) from error

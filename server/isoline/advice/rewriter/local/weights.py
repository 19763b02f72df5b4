"""Reads a model as the hub stores it, one tensor at a time and without torch."""

import json
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 (It teaches numpy the bfloat16 in which most models come.)
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from isoline.advice.rewriter.proposer import RewriterError

Array = NDArray[np.float32]


def read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except FileNotFoundError:
        raise RewriterError(f"{path.parent} has no {path.name}, so it holds no model") from None
    except (TypeError, ValueError) as error:
        raise RewriterError(f"{path} is damaged: {error}") from error


class Weights:
    def __init__(self, folder: Path) -> None:
        self._paths: dict[str, Path] = {}
        self.shapes: dict[str, tuple[int, ...]] = {}
        for path in sorted(folder.glob("model*.safetensors")):
            try:
                with safe_open(path, "np") as file:
                    for name in file.keys():  # noqa: SIM118 (It is no dict.)
                        self._paths[name] = path
                        self.shapes[name] = tuple(file.get_slice(name).get_shape())
            except SafetensorError as error:
                raise RewriterError(f"{path} is damaged: {error}") from error
        if not self.shapes:
            raise RewriterError(f"{folder} has no model.safetensors")

    def rows(self, name: str, start: int = 0, stop: int | None = None) -> Array:
        return np.asarray(self.stored(name, start, stop), np.float32)

    def stored(self, name: str, start: int = 0, stop: int | None = None) -> NDArray[Any]:
        # The file is mapped anew each time, so that what has been read does not stay in memory.
        with safe_open(self._paths[name], "np") as file:
            return np.asarray(file.get_slice(name)[start:stop])

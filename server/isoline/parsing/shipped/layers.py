"""The parser's layers, read from the files in which spaCy saved them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgpack
import numpy as np
from numpy.typing import NDArray

from isoline.base.packs import Pack, open_pack

Vectors = NDArray[np.float32]
Layer = dict[str, Any]
Layers = dict[str, list[Layer]]
"""By kind, each in the order of the network."""


def read_layers(pack: Pack, component: str) -> Layers:
    return _read_layers(pack.folder, pack.identity, component)


@cache
def _read_layers(folder: Path, identity: str, component: str) -> Layers:
    """Each thread has its own parser, and all of them share the weights."""
    saved = msgpack.unpackb(open_pack(folder).read(f"pipeline/{component}/model"))
    layers: Layers = {}
    for node, settings, weights in zip(
        saved["nodes"], saved["attrs"], saved["params"], strict=True
    ):
        if weights:
            layer = {name: msgpack.unpackb(value) for name, value in settings.items()}
            for name, array in weights.items():
                layer[name] = np.frombuffer(array[b"data"], array[b"type"]).reshape(array[b"shape"])
            layers.setdefault(node["name"], []).append(layer)
    return layers


class Affine:
    def __init__(self, layer: Layer) -> None:
        self._weights: Vectors = np.ascontiguousarray(layer["W"].T)
        self._bias: Vectors = layer["b"]

    def __call__(self, vectors: Vectors) -> Vectors:
        result = vectors @ self._weights
        result += self._bias
        return result


class NormalisedMaxout:
    def __init__(self, maxout: Layer, norm: Layer) -> None:
        # Piece by piece, so that the maximum is taken over whole blocks.
        self._weights = maxout["W"].transpose(1, 2, 0).copy()
        self._offsets = maxout["b"].T[:, None].copy()
        self._gain, self._bias = norm["G"], norm["b"]
        self._mean = np.full((len(self._gain), 1), 1 / len(self._gain), np.float32)

    def __call__(self, vectors: Vectors) -> Vectors:
        pieces = vectors @ self._weights
        pieces += self._offsets
        result: Vectors = pieces.max(0)
        result -= result @ self._mean
        result /= np.sqrt(np.square(result) @ self._mean + 1e-8)
        result *= self._gain
        result += self._bias
        return result


class ContextLayers:
    """Each adds to a word's vector what it makes of the word and its two neighbours."""

    def __init__(self, layers: Layers) -> None:
        self._layers = list(map(NormalisedMaxout, layers["maxout"][1:], layers["layernorm"][1:]))

    def read(self, embedded: Vectors, lengths: Sequence[int]) -> Vectors:
        """The words of several sentences, with gaps that keep each out of the others' reach."""
        gap = len(self._layers)
        rows = np.arange(len(embedded)) + gap * np.repeat(np.arange(1, len(lengths) + 1), lengths)
        vectors = np.zeros((rows[-1] + gap + 1, embedded.shape[1]), np.float32)
        vectors[rows] = embedded
        for layer in self._layers:
            vectors[1:-1] += layer(np.concatenate([vectors[:-2], vectors[1:-1], vectors[2:]], 1))
        return vectors.take(rows, 0)

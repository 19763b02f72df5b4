"""Runs a DeBERTa-v3 entailment model in numpy, since the hub has it only for torch.

The method is that of He, Liu, Gao and Chen, "DeBERTa" (ICLR 2021): attention adds, to the score
of two words, that of each word against the distance between them.
"""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file
from tokenizers import Tokenizer

from isoline.advice.rewriter.local.weights import Array, Weights, read_json
from isoline.advice.rewriter.proposer import RewriterError

_WORDS = "deberta.embeddings.word_embeddings.weight"
_LAYER = "deberta.encoder.layer."


def check_runnable(name: str, config: Mapping[str, Any]) -> None:
    if not config.get("share_att_key") or "entailment" not in config.get("label2id", ()):
        raise RewriterError(f"{name} is not a DeBERTa-v3 entailment model")


def prepare(source: Path, target: Path) -> None:
    """Keeps each layer's matrices in eight bits, so that a large model fits beside the writer."""
    weights, stored = Weights(source), dict[str, NDArray[Any]]()
    for name, shape in weights.shapes.items():
        rows = weights.rows(name)
        if name.startswith(_LAYER) and len(shape) == 2:
            steps = np.maximum(abs(rows).max(1), np.finfo(np.float16).tiny) / 127
            stored[name] = np.rint(rows / steps[:, None]).astype(np.int8)
            stored[name.replace(".weight", ".steps")] = steps
        elif name.endswith((".weight", ".bias")):
            stored[name] = rows.astype(np.float16 if name == _WORDS else np.float32)
    save_file(stored, target / "model.safetensors")
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(source / name, target / name)


class EntailmentModel:
    def __init__(self, folder: Path) -> None:
        self._config = read_json(folder / "config.json")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        # A third of the model is its table of words, which can stay on the disk.
        file: Any = safe_open(folder / "model.safetensors", "np")
        self._words = file.get_slice(_WORDS)
        weights = Weights(folder)
        self._weights: dict[str, Array] = {
            name: weights.stored(name) for name in weights.shapes if name != _WORDS
        }
        self._layers = [f"{_LAYER}{n}" for n in range(self._config["num_hidden_layers"])]
        table = self._weights["deberta.encoder.rel_embeddings.weight"]
        table = self._normed(table, "deberta.encoder")
        self._distances = {
            layer: (self._heads(table, layer, "query"), self._heads(table, layer, "key"))
            for layer in self._layers
        }

    def chance(self, premise: str, claim: str) -> float:
        """That the claim follows from the premise. Texts too long to read count as unproven."""
        ids = self._tokenizer.encode(premise, claim).ids
        if len(ids) > self._config["max_position_embeddings"]:
            return 0.0
        words = np.concatenate([self._words[i : i + 1] for i in ids], dtype=np.float32)
        states, buckets = self._normed(words, "deberta.embeddings"), self._buckets(len(ids))
        for layer in self._layers:
            attended = self._attended(states, layer, buckets)
            attended = self._dense(attended, f"{layer}.attention.output.dense")
            states = self._normed(states + attended, f"{layer}.attention.output")
            inner = _gelu(self._dense(states, f"{layer}.intermediate.dense"))
            states = states + self._dense(inner, f"{layer}.output.dense")
            states = self._normed(states, f"{layer}.output")
        logits = self._dense(_gelu(self._dense(states[0], "pooler.dense")), "classifier")
        return float(_softmax(logits)[self._config["label2id"]["entailment"]])

    def _attended(self, states: Array, layer: str, buckets: NDArray[np.intp]) -> Array:
        query, key, value = (self._heads(states, layer, n) for n in ("query", "key", "value"))
        first, last = buckets.min(), buckets.max()
        as_query, as_key = (d[:, first : last + 1].swapaxes(1, 2) for d in self._distances[layer])
        words = np.arange(len(states))
        scores = query @ key.swapaxes(1, 2)
        scores += (query @ as_key)[:, words[:, None], buckets - first]
        scores += (key @ as_query)[:, words[None, :], buckets - first]
        attended: Array = _softmax(scores * (3 * query.shape[2]) ** -0.5) @ value
        return attended.swapaxes(0, 1).reshape(states.shape)

    def _buckets(self, n_tokens: int) -> NDArray[np.intp]:
        """For two tokens, the row of their distance. Long distances share rows."""
        n_buckets = self._config["position_buckets"]
        near, far = n_buckets // 2, self._config["max_position_embeddings"] - 1
        distance = np.subtract.outer(np.arange(n_tokens), np.arange(n_tokens))
        share = np.log(np.maximum(abs(distance), near) / near) / np.log(far / near)
        size = np.minimum(abs(distance), near) + np.ceil(share * (near - 1))
        return np.asarray(np.sign(distance) * size + n_buckets, np.intp)

    def _heads(self, states: Array, layer: str, role: str) -> Array:
        projected = self._dense(states, f"{layer}.attention.self.{role}_proj")
        split = projected.reshape(len(states), self._config["num_attention_heads"], -1)
        return np.ascontiguousarray(split.swapaxes(0, 1))

    def _dense(self, states: Array, name: str) -> Array:
        product: Array = states @ np.asarray(self._weights[f"{name}.weight"], np.float32).T
        return product * self._weights.get(f"{name}.steps", 1) + self._weights[f"{name}.bias"]

    def _normed(self, states: Array, name: str) -> Array:
        spread = np.sqrt(states.var(-1, keepdims=True) + self._config["layer_norm_eps"])
        normed: Array = (states - states.mean(-1, keepdims=True)) / spread
        scale, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return normed * scale + shift


def _gelu(x: Array) -> Array:
    return np.asarray(0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.0356774 * x * x))), np.float32)


def _softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(-1, keepdims=True))
    return np.asarray(powers / powers.sum(-1, keepdims=True), np.float32)

"""Exports the small encoder as int8 ONNX, for one sentence a call."""

import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional

from lab.training.encoder.network import Network


class _OneSentence(nn.Module):
    """The same arithmetic as `Network`, without the masks that only batches need."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, pieces: Tensor, grades: Tensor) -> tuple[Tensor, Tensor]:
        body = self.network.body
        size = body.config.hidden_size // body.config.num_attention_heads
        embeddings = body.embeddings
        positions = embeddings.position_embeddings.weight[: pieces.shape[1]]
        constant = positions + embeddings.token_type_embeddings.weight[0]
        states = embeddings.LayerNorm(self.network.embed(pieces, grades) + constant)
        for layer in body.encoder.layer:
            attention = layer.attention.self
            heads = attention.query.out_features // size
            query, key, value = (
                projection(states).reshape(-1, heads, size).transpose(0, 1)
                for projection in (attention.query, attention.key, attention.value)
            )
            weights = functional.softmax(query @ key.transpose(1, 2) * size**-0.5, dim=-1)
            attended = (weights @ value).transpose(0, 1).reshape(1, -1, heads * size)
            states = layer.attention.output(attended, states)
            states = layer.output(layer.intermediate(states), states)
        length = torch.ones_like(grades[..., 0]).sum(1, keepdim=True)
        # The head for human ratings. The other has served to shape the layers beneath both.
        return self.network.rate(states.mean(1), length)[:, 0], states


def export(network: Network, path: Path) -> None:
    example = (torch.ones(1, 8, dtype=torch.long), torch.ones(1, 8, 2))
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder) / "full.onnx"
        torch.onnx.export(
            _OneSentence(network).eval(),
            example,
            full,
            input_names=["pieces", "grades"],
            output_names=["score", "vectors"],
            dynamic_axes={name: {1: "length"} for name in ("pieces", "grades", "vectors")},
            opset_version=17,
            dynamo=False,
        )
        heads = [
            n.name for n in onnx.load(full).graph.node if "grading" in n.name or "rating" in n.name
        ]
        # Seven-bit weights cannot overflow on processors without VNNI, so all of them agree.
        quantize_dynamic(
            full,
            path,
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
            nodes_to_exclude=heads,
        )

"""SmolLM3, read from its installed file, with low-rank changes to its upper layers.

The method is LoRA (Hu and others, ICLR 2022). The frozen weights are the rounded ones that users
run, so the changes also make up for some of the rounding.
"""

from pathlib import Path

import gguf
import torch
from torch import Tensor
from torch.nn import functional

RANK, ALPHA = 4, 32.0
_N_TUNED_LAYERS = 20
"""The backward pass stops below these, which saves a quarter of the time."""
_TUNED = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_down")
_WITHOUT_POSITIONS = 4
"""Every fourth layer of SmolLM3 is not told where the tokens stand."""


class Network:
    def __init__(self, path: Path) -> None:
        file = gguf.GGUFReader(path)
        self._shape = {name.split(".", 1)[1]: f.contents() for name, f in file.fields.items()}
        self._weights = {
            tensor.name.removesuffix(".weight"): torch.tensor(
                gguf.dequantize(tensor.data, tensor.tensor_type),
                dtype=torch.bfloat16 if len(tensor.shape) > 1 else torch.float32,
            )
            for tensor in file.tensors
        }
        self._layers = range(self._shape["block_count"])
        self.changes: dict[str, Tensor] = {}
        """By llama.cpp's names."""
        for name in (f"blk.{n}.{part}" for n in self._layers[-_N_TUNED_LAYERS:] for part in _TUNED):
            n_out, n_in = self._weights[name].shape
            down = torch.empty(RANK, n_in).uniform_(-(n_in**-0.5), n_in**-0.5)
            self.changes[f"{name}.weight.lora_a"] = down.requires_grad_()
            self.changes[f"{name}.weight.lora_b"] = torch.zeros(n_out, RANK, requires_grad=True)

    def logits(self, tokens: list[int], places: Tensor, sees: Tensor, wanted: list[int]) -> Tensor:
        """After each of the `wanted` tokens. `sees` says which tokens each one may attend to."""
        states = self._weights["token_embd"][tokens].float()
        size = self._shape["rope.dimension_count"]
        rates = self._shape["rope.freq_base"] ** -(torch.arange(0, size, 2) / size)
        turns = torch.polar(torch.ones(1), places[:, None] * rates)
        for number in self._layers:
            layer, has_positions = f"blk.{number}", (number + 1) % _WITHOUT_POSITIONS
            normed = self._normed(states, f"{layer}.attn_norm")
            query, key, value = (
                self._dense(normed, f"{layer}.attn_{role}").unflatten(1, (-1, size)).transpose(0, 1)
                for role in "qkv"
            )
            if has_positions:
                query, key = _turned(query, turns), _turned(key, turns)
            attended = functional.scaled_dot_product_attention(
                query[None], key[None], value[None], sees, enable_gqa=True
            )
            attended = attended[0].transpose(0, 1).flatten(1)
            states = states + self._dense(attended, f"{layer}.attn_output")
            normed = self._normed(states, f"{layer}.ffn_norm")
            gate = functional.silu(self._dense(normed, f"{layer}.ffn_gate"))
            inner = gate * self._dense(normed, f"{layer}.ffn_up")
            states = states + self._dense(inner, f"{layer}.ffn_down")
        return self._dense(self._normed(states[wanted], "output_norm"), "token_embd")

    def save(self, path: Path) -> None:
        writer = gguf.GGUFWriter(path, self._shape["architecture"])
        writer.add_type(gguf.GGUFType.ADAPTER)
        writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
        writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, ALPHA)
        for name, change in self.changes.items():
            writer.add_tensor(name, change.detach().half().numpy())
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()

    def _dense(self, states: Tensor, name: str) -> Tensor:
        result = (states.bfloat16() @ self._weights[name].T).float()
        if (down := self.changes.get(f"{name}.weight.lora_a")) is None:
            return result
        return result + ALPHA / RANK * (states @ down.T) @ self.changes[f"{name}.weight.lora_b"].T

    def _normed(self, states: Tensor, name: str) -> Tensor:
        scale = self._weights[name]
        epsilon = self._shape["attention.layer_norm_rms_epsilon"]
        return functional.rms_norm(states, scale.shape, scale, epsilon)


def _turned(heads: Tensor, turns: Tensor) -> Tensor:
    pairs = torch.view_as_complex(heads.unflatten(-1, (-1, 2)).contiguous())
    return torch.view_as_real(pairs * turns).flatten(-2)

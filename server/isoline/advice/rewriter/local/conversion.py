"""Turns a chat model from the hub into the four-bit GGUF file that llama.cpp runs."""

import math
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Precision
from numpy.typing import NDArray

from isoline.advice.rewriter.local.weights import Array, Weights, read_json
from isoline.advice.rewriter.proposer import RewriterError

_ROWS_AT_ONCE = 8192
_HEAD_BYTES = 1024
_ARCHITECTURE = re.compile(rb"general\.architecture.{4}(.{8})(.*)", re.DOTALL)
"""The key, its type, the length of its value, and what follows."""
_SMALL_MODEL = 5e8
"""Below this many weights, four bits leave a model unable to follow a prompt."""


class _Family(NamedTuple):
    architecture: gguf.MODEL_ARCH
    splitting: Mapping[int, str]
    """By size of vocabulary, llama.cpp's name for the way that text is cut into words."""


_FAMILIES = {
    "smollm3": _Family(gguf.MODEL_ARCH.SMOLLM3, {128256: "smaug-bpe"}),
    "llama": _Family(gguf.MODEL_ARCH.LLAMA, {49152: "smollm"}),
    "granite": _Family(gguf.MODEL_ARCH.GRANITE, {49155: "refact", 49159: "refact"}),
}


def check_convertible(name: str, config: Mapping[str, Any]) -> None:
    family = _FAMILIES.get(config.get("model_type", ""))
    if not family or config.get("vocab_size") not in family.splitting or config.get("rope_scaling"):
        raise RewriterError(
            f"{name} is not a SmolLM2, SmolLM3 or Granite 3 model, so it cannot be prepared here; "
            "give a .gguf file of it instead"
        )


def convert(source: Path, target: Path, on_progress: Callable[[int, int], None]) -> None:
    """`on_progress` is told how many weights are done, and how many there are."""
    config = read_json(source / "config.json")
    check_convertible(str(source), config)
    family, weights = _FAMILIES[config["model_type"]], Weights(source)
    names = gguf.get_tensor_name_map(family.architecture, config["num_hidden_layers"])
    if sum(".layers." in name for name in weights.shapes) != 9 * config["num_hidden_layers"]:
        raise RewriterError(f"{source} lacks some of the model's .safetensors files")
    total, done = sum(map(math.prod, weights.shapes.values())), 0
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[family.architecture])
    try:
        _add_shape(writer, config)
        _add_vocabulary(writer, source, config["vocab_size"])
        writer.add_tokenizer_pre(family.splitting[config["vocab_size"]])
        for name, shape in weights.shapes.items():
            precision = _precision(name, shape, total)
            n_bytes = math.prod(gguf.quant_shape_to_byte_shape(shape, precision))
            new_name = names.get_name(name, try_suffixes=(".weight",)) or name
            writer.add_tensor_info(new_name, shape, np.dtype("f4"), n_bytes, precision)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for name, shape in weights.shapes.items():
            writer.write_tensor_data(_packed(weights, name, _precision(name, shape, total), config))
            done += math.prod(shape)
            on_progress(done, total)
    finally:
        writer.close()


def architecture_of(file: Path) -> str:
    """Writers put it first. `gguf` would read the whole vocabulary too, which takes seconds."""
    with file.open("rb") as stream:
        found = _ARCHITECTURE.search(stream.read(_HEAD_BYTES))
    return found[2][: found[1][0]].decode(errors="replace") if found else ""


def _precision(name: str, shape: tuple[int, ...], n_weights: int) -> Precision:
    if len(shape) == 1:
        return Precision.F32
    # The word table and the attention's keys and values are small, and suffer most from rounding.
    is_delicate = ".layers." not in name or ".k_proj" in name or ".v_proj" in name
    return Precision.Q8_0 if is_delicate or n_weights < _SMALL_MODEL else Precision.Q4_0


def _packed(
    weights: Weights, name: str, precision: Precision, config: Mapping[str, Any]
) -> NDArray[Any]:
    if ".q_proj" in name or ".k_proj" in name:
        n_heads = config["num_attention_heads" if ".q_proj" in name else "num_key_value_heads"]
        return gguf.quantize(_interleaved(weights.rows(name), n_heads), precision)
    n_rows = weights.shapes[name][0]
    blocks = (
        weights.rows(name, start, min(start + _ROWS_AT_ONCE, n_rows))
        for start in range(0, n_rows, _ROWS_AT_ONCE)
    )
    return np.concatenate([gguf.quantize(block, precision) for block in blocks])


def _interleaved(matrix: Array, n_heads: int) -> Array:
    """The hub keeps the two halves of each rotated pair apart, and llama.cpp side by side."""
    return matrix.reshape(n_heads, 2, -1, matrix.shape[1]).swapaxes(1, 2).reshape(matrix.shape)


def _add_shape(writer: gguf.GGUFWriter, config: Mapping[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config.get("rope_parameters", config)["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    if config["model_type"] == "granite":
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def _add_vocabulary(writer: gguf.GGUFWriter, source: Path, size: int) -> None:
    tokenizer = read_json(source / "tokenizer.json")
    tokens, kinds = [f"[PAD{i}]" for i in range(size)], [gguf.TokenType.UNUSED] * size
    for token, number in tokenizer["model"]["vocab"].items():
        tokens[number], kinds[number] = token, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]], kinds[added["id"]] = added["content"], kind
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    special = gguf.SpecialVocab(source, load_merges=True, n_vocab=size)
    if not isinstance(special.chat_template, str):
        raise RewriterError(f"{source} has no chat template; use the model's Instruct version")
    # SmolLM3 would put today's date before every prompt, and so answer differently tomorrow.
    template = special.chat_template.replace('"/system_override" in system_message', "true")
    special.chat_template = template
    special.add_to_gguf(writer, quiet=True)

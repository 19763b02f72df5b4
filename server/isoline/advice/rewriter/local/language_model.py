"""Runs a GGUF chat model with llama.cpp, where no other program can reach it."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import xllamacpp

from isoline.advice.rewriter.proposer import Message, Reply, Request, RewriterError

_CONTEXT_TOKENS = 2048
_TOKENS_AT_ONCE = 128
_LIKELIEST_TOKENS = 20
_WRITING, _CHECKING = 0, 1
"""Each job has its own slot, so that neither makes the model forget the other's instructions."""


class LanguageModel:
    def __init__(self, path: Path, adapter: Path | None, n_threads: int) -> None:
        options = xllamacpp.CommonParams()
        options.model.path = str(path)
        if adapter:
            options.lora_adapters = [xllamacpp.CommonAdapterLoraInfo(str(adapter), 1.0)]
        options.cpuparams.n_threads = options.cpuparams_batch.n_threads = n_threads
        options.n_ctx, options.n_parallel, options.n_gpu_layers = _CONTEXT_TOKENS, 2, 0
        options.kv_unified, options.cache_idle_slots = True, False
        options.n_batch = options.n_ubatch = _TOKENS_AT_ONCE
        # The weights are rearranged for this processor, so a mapped file would be a second copy.
        options.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
        options.cache_ram_mib = options.verbosity = 0
        options.warmup = options.fit_params = options.ui = False
        options.offline = True
        options.api_keys = [secrets.token_hex()]
        # The library insists on listening. It gets a socket in a private folder, which then goes.
        with TemporaryDirectory(prefix="isoline-", ignore_cleanup_errors=True) as folder:
            options.hostnames = [str(Path(folder, "m.sock"))]
            self._server = xllamacpp.Server(options)

    def reply(self, request: Request, is_unwanted: Callable[[], bool]) -> Reply:
        events: list[Mapping[str, Any]] = []

        def receive(event: Any) -> bool:
            events.extend(event if isinstance(event, list) else [event])
            return is_unwanted()

        opening = [Message("assistant", request.opening)] * bool(request.opening)
        body = {
            "messages": [message._asdict() for message in (*request.messages, *opening)],
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            "seed": request.seed,
            "min_p": 0.1,
            "chat_template_kwargs": {"enable_thinking": False},
            "stream": True,
            "id_slot": _WRITING,
        }
        self._server.handle_chat_completions(body, receive)
        choices = [choice for event in events for choice in _choices_in(event)]
        text = "".join(choice["delta"].get("content") or "" for choice in choices)
        is_whole = any(choice.get("finish_reason") == "stop" for choice in choices)
        return Reply(request.opening + text, is_whole)

    def odds_of_yes(self, messages: Sequence[Message]) -> float:
        body = {
            "messages": [message._asdict() for message in messages],
            "max_tokens": 1,
            "temperature": 0,
            "id_slot": _CHECKING,
            "lora": [{"id": 0, "scale": 0}],  # The adapter has learnt only to rewrite.
            "logprobs": True,
            "top_logprobs": _LIKELIEST_TOKENS,
            "chat_template_kwargs": {"enable_thinking": False},
        }
        answer: Any = self._server.handle_chat_completions(body)
        likeliest = _choices_in(answer)[0]["logprobs"]["content"][0]["top_logprobs"]
        chances = {token["token"]: token["logprob"] for token in likeliest}
        least = min(chances.values())
        return float(chances.get("Yes", least) - chances.get("No", least))


def _choices_in(event: Mapping[str, Any]) -> list[Any]:
    if "choices" not in event:
        raise RewriterError(str(event.get("error", event).get("message", event)))
    return list(event["choices"])

"""One pass over the lessons."""

import logging
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch import Tensor

from isoline.advice.rewriter.prompt import Brief, instructions
from isoline.base.levels import Level
from isoline.languages.raters import Raters
from lab.training.rewriter.lessons import lessons
from lab.training.rewriter.network import Network

_SEED = 0
_LESSONS_AT_ONCE = 4
_LEARNING_RATE, _WARM_UP_STEPS, _LAST_SHARE = 5e-4, 3, 0.15
# What the model's chat template makes of the messages.
_OPENING = "<|im_start|>system\n{}<|im_end|>\n<|im_start|>user\n"
_QUESTION = "{}<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n"
_ANSWER = "{}<|im_end|>"


def fit(hub_name: str, model: Path, adapter: Path) -> None:
    """The adapter is written after each step, so that it can be tried on the way."""
    chance = random.Random(_SEED)
    torch.manual_seed(_SEED)
    tokenizer = Tokenizer.from_file(hf_hub_download(hub_name, "tokenizer.json"))
    course = list(lessons(Raters(), chance))
    chance.shuffle(course)
    batches = [course[i : i + _LESSONS_AT_ONCE] for i in range(0, len(course), _LESSONS_AT_ONCE)]
    network = Network(model)
    optimiser = torch.optim.AdamW(network.changes.values(), betas=(0.8, 0.98), weight_decay=0)
    for step, batch in enumerate(batches, 1):
        share = min(step / _WARM_UP_STEPS, 1 - (1 - _LAST_SHARE) * step / len(batches))
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * share
        loss = _loss(network, tokenizer, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.changes.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        network.save(adapter)
        logging.getLogger(__name__).info("step %d of %d: %.3f", step, len(batches), loss.item())


def _loss(network: Network, tokenizer: Tokenizer, batch: Sequence[tuple[Brief, str]]) -> Tensor:
    """The lessons stand in one row, and share the opening. None can see another."""

    def encoded(form: str, text: object) -> list[int]:
        return list(tokenizer.encode(form.format(text), add_special_tokens=False).ids)

    tokens = encoded(_OPENING, instructions(Level.B1))
    n_shared = len(tokens)
    places, owners = list(range(n_shared)), [0] * n_shared
    wanted: list[int] = []
    expected: list[int] = []
    for number, (brief, rewrite) in enumerate(batch, 1):
        answer = encoded(_ANSWER, rewrite)
        own = encoded(_QUESTION, brief) + answer[:-1]
        tokens += own
        places += range(n_shared, n_shared + len(own))
        owners += [number] * len(own)
        wanted += range(len(tokens) - len(answer), len(tokens))
        expected += answer
    owner = torch.tensor(owners)
    sees = ((owner[:, None] == owner) | (owner == 0)).tril()
    logits = network.logits(tokens, torch.tensor(places), sees, wanted)
    return torch.nn.functional.cross_entropy(logits, torch.tensor(expected))

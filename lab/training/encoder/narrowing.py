"""Cuts a fine-tuned encoder down, and teaches what is left to give the same answers."""

import logging
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from lab.training.encoder.corpus import Corpus
from lab.training.encoder.fitting import progress
from lab.training.encoder.network import Batch, Inputs, Network

log = logging.getLogger(__name__)

_BATCHES_TO_CHOOSE_BY = 40
_RIDGE = 1e-4


@dataclass(frozen=True)
class Narrowing:
    n_heads: int = 6
    n_neurons: int = 384
    steps: int = 6_000
    pieces_a_step: int = 900
    rate: float = 4e-4
    score_weight: float = 0.3
    """Against the vectors, which rank substitutes and also keep the student from overfitting."""


def narrowed(teacher: Network, corpus: Corpus, inputs: Inputs, plan: Narrowing) -> Network:
    batches = _batches(inputs, np.arange(corpus.n_unwatched), plan.pieces_a_step)
    student = deepcopy(teacher)
    sample = [next(batches) for _ in range(_BATCHES_TO_CHOOSE_BY)]
    with torch.no_grad():
        for layer in student.body.encoder.layer:
            _cut(student, layer, sample, plan)
    # The word vectors learn too: they cost nothing to run, and can hold what the cut layers knew.
    learning = list(student.requires_grad_().parameters())
    optimiser = torch.optim.AdamW(learning, lr=plan.rate, weight_decay=0, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.02 * plan.steps), 1 - step / plan.steps)
    )
    misses = []
    for step in range(1, plan.steps + 1):
        of_vectors, of_scores = _misses(teacher, student, next(batches))
        optimiser.zero_grad()
        torch.autograd.backward(of_vectors + plan.score_weight * of_scores)
        torch.nn.utils.clip_grad_norm_(learning, 1.0)
        optimiser.step()
        schedule.step()
        misses.append((of_vectors.item(), of_scores.item()))
        if step % 250 == 0:
            vectors, scores = np.mean(misses[-250:], axis=0) ** 0.5
            log.info("Step %d: vectors are off by %.3f, scores by %.3f", step, vectors, scores)
    log.info("On development data: %s", progress(corpus, student, inputs))
    return student


def _misses(teacher: Network, student: Network, batch: Batch) -> tuple[Tensor, Tensor]:
    with torch.no_grad():
        wanted = teacher.states(batch)
        wanted_scores = teacher.rate_states(wanted, batch.mask)
    states = student.states(batch)
    of_vectors = (states - wanted)[batch.mask].square().mean() / wanted[batch.mask].square().mean()
    return of_vectors, (student.rate_states(states, batch.mask) - wanted_scores).square().mean()


def _batches(inputs: Inputs, rows: np.ndarray, n_pieces: int) -> Iterator[Batch]:
    """Without end. Each holds sentences of like length, which saves padding."""
    draw = np.random.default_rng(0)
    while True:
        ordered = rows[np.argsort(inputs.lengths[rows] + draw.random(len(rows)))]
        ends = np.flatnonzero(np.diff(inputs.lengths[ordered].cumsum() // n_pieces)) + 1
        groups = np.split(ordered, ends)
        yield from (inputs[groups[index]] for index in draw.permutation(len(groups)))


def _cut(network: Network, layer: Any, sample: list[Batch], plan: Narrowing) -> None:
    attention, merge = layer.attention.self, layer.attention.output
    seen = _inputs_of(merge.dense, network, sample)
    kept = _weightiest(seen, merge.dense, plan.n_heads, attention.attention_head_size)
    for name in ("query", "key", "value"):
        setattr(attention, name, _with_outputs(getattr(attention, name), kept))
    merge.dense = _with_inputs(merge.dense, kept, seen)

    seen = _inputs_of(layer.output.dense, network, sample)
    kept = _weightiest(seen, layer.output.dense, plan.n_neurons, 1)
    layer.intermediate.dense = _with_outputs(layer.intermediate.dense, kept)
    layer.output.dense = _with_inputs(layer.output.dense, kept, seen)


def _inputs_of(part: nn.Linear, network: Network, sample: list[Batch]) -> Tensor:
    seen: list[Tensor] = []
    with part.register_forward_pre_hook(lambda _, given: seen.append(given[0].float())):
        for batch in sample:
            network.states(batch)
    return torch.cat([some[batch.mask] for some, batch in zip(seen, sample, strict=True)])


def _weightiest(seen: Tensor, reader: nn.Linear, n_groups: int, size: int) -> Tensor:
    """The columns of the groups that move the reader's output most."""
    weights = (seen.var(0) * reader.weight.square().sum(0)).reshape(-1, size).sum(1)
    groups = weights.topk(n_groups).indices.sort().values
    return (groups[:, None] * size + torch.arange(size)).flatten()


def _with_outputs(part: nn.Linear, kept: Tensor) -> nn.Linear:
    return _linear(part.weight[kept], part.bias[kept])


def _with_inputs(part: nn.Linear, kept: Tensor, seen: Tensor) -> nn.Linear:
    """Fitted by least squares, so that the inputs that stay make up for those that go."""
    given, wanted = seen[:, kept].double(), part(seen).double()
    centred = given - given.mean(0)
    ridge = _RIDGE * len(given) * torch.eye(len(kept))
    weight = torch.linalg.solve(centred.T @ centred + ridge, centred.T @ wanted).T
    return _linear(weight.float(), (wanted.mean(0) - weight @ given.mean(0)).float())


def _linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    made = nn.Linear(weight.shape[1], weight.shape[0])
    made.weight.data, made.bias.data = weight.contiguous(), bias.clone()
    return made

"""A GRU that reads a learner's answers token by token."""

import io
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from isoline.research.learners.history import N_OUTCOMES, NAMES
from isoline.research.learners.model import Example

_WORD_SIZE = 12
_STATE_SIZE = 32
_EPOCHS = 6
_TOKENS_A_BATCH = 1_024
_RATE = 0.006


class Network(nn.Module):
    def __init__(self, n_words: int, features: Tensor) -> None:
        super().__init__()
        self.mean, self.spread = features.mean(0), features.std(0).clamp(min=0.05)
        self.words = nn.Embedding(n_words + 1, _WORD_SIZE)
        nn.init.normal_(self.words.weight, std=0.1)
        self.token = nn.Linear(len(NAMES) + _WORD_SIZE, _STATE_SIZE)
        self.gru = nn.GRU(2 * _STATE_SIZE + N_OUTCOMES, _STATE_SIZE, batch_first=True)
        self.dropout = nn.Dropout(0.15)
        self.head = nn.Sequential(
            nn.Linear(3 * _STATE_SIZE, _STATE_SIZE), nn.ReLU(), nn.Linear(_STATE_SIZE, 1)
        )

    def forward(self, features: Tensor, words: Tensor, outcomes: Tensor, starts: Tensor) -> Tensor:
        """The log-odds of an error on each token."""
        scaled = (features - self.mean) / self.spread
        tokens = self.dropout(torch.tanh(self.token(torch.cat([scaled, self.words(words)], 2))))
        surprise = outcomes[:, :, 2:3]
        after, _ = self.gru(torch.cat([tokens, tokens * surprise, outcomes], 2))
        # Each token is predicted from the state before its exercise began.
        before = torch.cat([torch.zeros_like(after[:, :1]), after], 1)
        state = self.dropout(before.gather(1, starts.unsqueeze(2).expand(-1, -1, _STATE_SIZE)))
        correction = self.head(torch.cat([tokens, state, tokens * state], 2))[:, :, 0]
        return features[:, :, NAMES.index("difficulty")] + correction


def fit_network(examples: Sequence[Example], n_words: int) -> bytes:
    """An ONNX model from an example's inputs to `log_odds`."""
    torch.manual_seed(0)
    features = np.concatenate([example.inputs["features"] for example in examples])
    network = Network(n_words, torch.from_numpy(features))
    batches = list(map(_padded, _groups(examples)))
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.01, _EPOCHS * len(batches))
    for _ in range(_EPOCHS):
        for place in torch.randperm(len(batches)).tolist():
            inputs, errors, scored = batches[place]
            loss = nn.functional.binary_cross_entropy_with_logits(
                network(**inputs), errors, scored, reduction="sum"
            )
            optimiser.zero_grad()
            (loss / _TOKENS_A_BATCH).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            schedule.step()
    return _export(network.eval(), _padded(examples[:1])[0])


def _groups(examples: Sequence[Example]) -> Iterator[list[Example]]:
    """Of like length, so that little is padding."""
    group: list[Example] = []
    for example in sorted(examples, key=lambda example: len(example.errors)):
        if group and (len(group) + 1) * len(example.errors) > _TOKENS_A_BATCH:
            yield group
            group = []
        group.append(example)
    yield group


def _padded(group: Sequence[Example]) -> tuple[dict[str, Tensor], Tensor, Tensor]:
    def pad(arrays: Sequence[NDArray[Any]]) -> Tensor:
        return nn.utils.rnn.pad_sequence(list(map(torch.from_numpy, arrays)), batch_first=True)

    inputs = {name: pad([example.inputs[name] for example in group]) for name in group[0].inputs}
    scored = [np.arange(len(example.errors)) >= example.first_scored for example in group]
    return inputs, pad([example.errors for example in group]).float(), pad(scored).float()


def _export(network: Network, inputs: dict[str, Tensor]) -> bytes:
    file = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They concern batches, and we run one learner at a time.
        torch.onnx.export(
            network,
            tuple(inputs.values()),
            file,
            input_names=list(inputs),
            output_names=["log_odds"],
            dynamic_axes={name: {1: "tokens"} for name in [*inputs, "log_odds"]},
            dynamo=False,
        )
    return file.getvalue()

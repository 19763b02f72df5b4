"""The contour classifier as Kerz et al. (2021) made it, for corpora as large as theirs."""

import copy
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from isoline.assessment.model import PROBABILITIES
from isoline.research.writers.networks import Reader, batches, exported, outputs, split, tensors
from isoline.research.writers.samples import Integers, Samples
from isoline.scoring.calibration import Floats

_UNITS = 200
_MAX_EPOCHS = 60
_RATE, _MOMENTUM, _DECAY = 0.01, 0.9, 0.1
_PATIENCE = 300
"""Batches without a better loss on the watched texts before the rate decays, and then again
before training ends. A small corpus needs many epochs to leave its starting point."""
_WATCHED_ONE_IN = 10


class _Network(nn.Module):
    def __init__(self, samples: Samples, n_levels: int, on_means: bool) -> None:
        super().__init__()
        self.reader = Reader(samples, on_means, _UNITS, n_layers=2)
        self.dense = nn.Sequential(
            nn.Linear(_UNITS, 512),
            nn.ReLU(),
            nn.Linear(512, 256),
            nn.ReLU(),
            nn.Linear(256, n_levels),
        )
        for layer in self.dense[::2]:  # torch's default is too small for plain SGD to get going.
            nn.init.kaiming_normal_(layer.weight, nonlinearity="relu")

    def forward(self, contours: Sequence[Tensor]) -> Tensor:
        last, _ = self.reader(contours)
        logits: Tensor = self.dense(last)
        return logits


class Kerz:
    def __init__(self, on_means: bool, samples: Samples, levels: Integers, n_levels: int) -> None:
        torch.manual_seed(0)
        network = _Network(samples, n_levels, on_means)
        _train(network, samples, levels, n_levels)
        self._network = nn.Sequential(network, nn.Softmax(1))
        self._n_features = len(samples.names)

    def predict(self, samples: Samples) -> Floats:
        return np.asarray(outputs(self._network, samples), float)

    def export(self) -> bytes:
        return exported(self._network, self._n_features, PROBABILITIES)


def _train(network: _Network, samples: Samples, levels: Integers, n_levels: int) -> None:
    sizes = np.bincount(levels, minlength=n_levels)
    loss_of = nn.CrossEntropyLoss(torch.tensor(1 / sizes.clip(1), dtype=torch.float32))
    contours, targets, random = tensors(samples), torch.from_numpy(levels), np.random.default_rng(0)
    taught, watched = split(levels, _WATCHED_ONE_IN)
    optimiser = torch.optim.SGD(network.parameters(), _RATE, _MOMENTUM)
    best_loss, best_state, n_stale, has_decayed = np.inf, {}, 0, False
    for _ in range(_MAX_EPOCHS):
        network.train()
        for rows in batches(samples, taught, random):
            optimiser.zero_grad()
            loss_of(network([contours[row] for row in rows]), targets[rows]).backward()
            optimiser.step()
            n_stale += 1
        loss = float(loss_of(outputs(network, samples.take(watched)), targets[watched]))
        if loss < best_loss:
            best_loss, best_state, n_stale = loss, copy.deepcopy(network.state_dict()), 0
        elif n_stale >= _PATIENCE:
            if has_decayed:
                break
            network.load_state_dict(best_state)
            optimiser = torch.optim.SGD(network.parameters(), _RATE * _DECAY, _MOMENTUM)
            n_stale, has_decayed = 0, True
    network.load_state_dict(best_state)

"""A contour model that can learn from a few hundred texts.

A ridge regression on a contour's mean and length gives a first score. Small GRUs then learn what
it misses. Each starts at no change, and keeps only what helps on texts that it did not learn from.
"""

import copy
from collections.abc import Sequence

import numpy as np
import torch
from sklearn.linear_model import RidgeCV
from torch import Tensor, nn

from isoline.assessment.model import SCORES
from isoline.research.writers.networks import (
    Reader,
    Scaler,
    batches,
    exported,
    outputs,
    split,
    tensors,
)
from isoline.research.writers.samples import Integers, Samples
from isoline.research.writers.scaling import Scaling
from isoline.research.writers.standard import PENALTIES
from isoline.scoring.calibration import Floats

_N_NETWORKS = 3
_WATCHED_ONE_IN = 5
_UNITS = 32
_DROPOUT = 0.3
_RATE, _WEIGHT_DECAY = 0.005, 0.1
_MAX_EPOCHS = 100
_PATIENCE_EPOCHS, _PATIENCE_BATCHES = 3, 30
"""Training ends when both have passed without a better loss on the watched texts."""


class _Correction(nn.Module):
    def __init__(self, samples: Samples, on_means: bool) -> None:
        super().__init__()
        self.reader = Reader(samples, on_means, _UNITS, n_layers=1, dropout=_DROPOUT)
        self.weights = nn.Parameter(torch.zeros(2 * _UNITS, 1))

    def forward(self, contours: Sequence[Tensor]) -> Tensor:
        return torch.cat(self.reader(contours), 1) @ self.weights


class _Regression(nn.Module):
    def __init__(self, samples: Samples, levels: Integers) -> None:
        super().__init__()
        summaries = _summaries(tensors(samples)).numpy()
        scaling = Scaling.of(summaries)
        # With a `scoring`, the results are each text's score from a fit to all the other texts.
        ridge = RidgeCV(PENALTIES, scoring="neg_mean_squared_error", store_cv_results=True)
        ridge.fit(scaling.apply(summaries).astype(float), levels + 1)
        self.left_out_scores = ridge.cv_results_[:, ridge.alpha_ == PENALTIES]
        self.scaler = Scaler(scaling)
        self.weights = nn.Buffer(torch.tensor(ridge.coef_[:, None], dtype=torch.float32))
        self.intercept = float(ridge.intercept_)

    def forward(self, contours: Sequence[Tensor]) -> Tensor:
        scores: Tensor = self.scaler(_summaries(contours)) @ self.weights + self.intercept
        return scores


class _Network(nn.Module):
    def __init__(self, regression: _Regression, corrections: Sequence[_Correction]) -> None:
        super().__init__()
        self.regression, self.corrections = regression, nn.ModuleList(corrections)

    def forward(self, contours: Sequence[Tensor]) -> Tensor:
        first: Tensor = self.regression(contours)
        return first + sum(one(contours) / _N_NETWORKS for one in self.corrections)


class Recurrent:
    def __init__(self, on_means: bool, samples: Samples, levels: Integers, n_levels: int) -> None:
        torch.manual_seed(0)
        # Each network needs a text to watch, and two for its regression.
        parts = range(_N_NETWORKS if len(levels) > 2 else 0)
        corrections = [
            _trained(_Correction(samples, on_means), samples, levels, part) for part in parts
        ]
        self._network = _Network(_Regression(samples, levels), corrections)
        self._n_features = len(samples.names)

    def predict(self, samples: Samples) -> Floats:
        return np.asarray(outputs(self._network, samples)[:, 0], float)

    def export(self) -> bytes:
        return exported(self._network, self._n_features, SCORES)


def _summaries(contours: Sequence[Tensor]) -> Tensor:
    """A GRU can count a contour's rows. The model of means is told that count too, or a lead for
    contours might be no more than the length of the text."""
    # The rows are added up, because `len` would fix their number in the exported graph.
    rows = [torch.cat([c.mean(0), torch.ones_like(c[:, :1]).sum(0).log()]) for c in contours]
    return torch.stack(rows)


def _misses(samples: Samples, levels: Integers, taught: Integers) -> Tensor:
    """Of a regression that has seen only the taught texts, and not the one that it scores.

    Had it seen the watched texts, their misses would mirror the others', and every correction
    would seem to do harm.
    """
    regression = _Regression(samples.take(taught), levels[taught])
    scores = outputs(regression, samples).numpy()
    scores[taught] = regression.left_out_scores
    return torch.tensor(levels[:, None] + 1 - scores, dtype=torch.float32)


def _trained(network: _Correction, samples: Samples, levels: Integers, part: int) -> _Correction:
    taught, watched = split(levels, _WATCHED_ONE_IN, part)
    misses = _misses(samples, levels, taught)
    contours, random = tensors(samples), np.random.default_rng(part)
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=_WEIGHT_DECAY)
    best_loss, best_state, best_epoch, n_stale = np.inf, {}, 0, 0
    for epoch in range(_MAX_EPOCHS):
        loss = float((outputs(network, samples.take(watched)) - misses[watched]).square().mean())
        if loss < best_loss:
            best_loss, best_state = loss, copy.deepcopy(network.state_dict())
            best_epoch, n_stale = epoch, 0
        elif epoch - best_epoch >= _PATIENCE_EPOCHS and n_stale >= _PATIENCE_BATCHES:
            break
        network.train()
        for rows in batches(samples, taught, random):
            optimiser.zero_grad()
            (network([contours[row] for row in rows]) - misses[rows]).square().mean().backward()
            optimiser.step()
            n_stale += 1
    network.load_state_dict(best_state)
    return network

"""The contour classifier of Kerz et al. (2021), and the same network on each contour's mean."""

import copy
import io
import warnings
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from isoline.assessment.inputs import Matrix
from isoline.assessment.model import CONTOUR, PROBABILITIES
from isoline.research.writers.graph import OPSET
from isoline.research.writers.samples import Integers, Samples
from isoline.research.writers.scaling import LIMIT, Scaling
from isoline.scoring.calibration import Floats

_UNITS = 200
_BATCH_SIZE = 32
_MAX_EPOCHS = 60
_RATE, _MOMENTUM, _DECAY = 0.01, 0.9, 0.1
_PATIENCE = 300
"""Batches without a better loss on the watched texts before the rate decays, and then again
before training ends. A small corpus needs many epochs to leave its starting point."""
_WATCHED_ONE_IN = 10


class _Network(nn.Module):
    def __init__(self, scaling: Scaling, n_levels: int, on_means: bool) -> None:
        super().__init__()
        self.on_means = on_means
        self.means, self.spreads = (nn.Buffer(torch.from_numpy(part)) for part in scaling)
        self.recurrent = nn.GRU(len(scaling.means), _UNITS, num_layers=2, batch_first=True)
        self.dense = nn.Sequential(
            nn.Linear(_UNITS, 512),
            nn.ReLU(),
            nn.Linear(512, 256),
            nn.ReLU(),
            nn.Linear(256, n_levels),
        )
        for layer in self.dense[::2]:  # torch's default is too small for plain SGD to get going.
            nn.init.kaiming_normal_(layer.weight, nonlinearity="relu")

    def forward(self, contour: Tensor) -> Tensor:
        """One text's probabilities, which is what is exported."""
        return self.logits([contour]).softmax(1)

    def logits(self, contours: Sequence[Tensor]) -> Tensor:
        if self.on_means:
            contours = [contour.mean(0, keepdim=True) for contour in contours]
        if len(contours) == 1:
            last = self._states(contours[0][None])[:, -1]
        else:
            states = self._states(nn.utils.rnn.pad_sequence(list(contours), batch_first=True))
            last = states[range(len(contours)), [len(contour) - 1 for contour in contours]]
        return self.dense(last)  # type: ignore[no-any-return, unused-ignore]

    def _states(self, batch: Tensor) -> Tensor:
        scaled = ((batch - self.means) / self.spreads).clamp(-LIMIT, LIMIT)
        return self.recurrent(scaled)[0]  # type: ignore[no-any-return, unused-ignore]


class Recurrent:
    def __init__(self, on_means: bool, samples: Samples, levels: Integers, n_levels: int) -> None:
        torch.manual_seed(0)
        seen = [c.mean(0, keepdims=True) if on_means else c for c in samples.contours]
        self._network = _Network(Scaling.of(np.concatenate(seen)), n_levels, on_means)
        sizes = np.bincount(levels, minlength=n_levels)
        self._loss = nn.CrossEntropyLoss(torch.tensor(1 / sizes.clip(1), dtype=torch.float32))
        is_watched = levels.argsort(kind="stable").argsort() % _WATCHED_ONE_IN == 0
        self._train(samples, torch.from_numpy(levels), is_watched.nonzero()[0])

    def predict(self, samples: Samples) -> Floats:
        return np.asarray(self._logits(samples.contours).softmax(1), float)

    def export(self) -> bytes:
        exported = io.BytesIO()
        with warnings.catch_warnings(action="ignore"):  # They concern batches, which we never send.
            torch.onnx.export(
                self._network,
                (torch.zeros(3, len(self._network.means)),),
                exported,
                input_names=[CONTOUR],
                output_names=[PROBABILITIES],
                dynamic_axes={CONTOUR: {0: "sentences"}},
                opset_version=OPSET,
                dynamo=False,
            )
        return exported.getvalue()

    def _train(self, samples: Samples, levels: Tensor, watched: Integers) -> None:
        network, random = self._network, np.random.default_rng(0)
        optimiser = torch.optim.SGD(network.parameters(), _RATE, _MOMENTUM)
        taught = np.setdiff1d(np.arange(len(samples)), watched)
        best_loss, best_state, n_stale, has_decayed = np.inf, {}, 0, False
        for _ in range(_MAX_EPOCHS):
            for rows in _batches(samples.contours, taught, random):
                optimiser.zero_grad()
                logits = network.logits([torch.from_numpy(samples.contours[r]) for r in rows])
                self._loss(logits, levels[rows]).backward()
                optimiser.step()
                n_stale += 1
            loss = float(self._loss(self._logits(samples.take(watched).contours), levels[watched]))
            if loss < best_loss:
                best_loss, best_state, n_stale = loss, copy.deepcopy(network.state_dict()), 0
            elif n_stale >= _PATIENCE:
                if has_decayed:
                    break
                network.load_state_dict(best_state)
                optimiser = torch.optim.SGD(network.parameters(), _RATE * _DECAY, _MOMENTUM)
                n_stale, has_decayed = 0, True
        network.load_state_dict(best_state)

    def _logits(self, contours: Sequence[Matrix]) -> Tensor:
        tensors = [torch.from_numpy(contour) for contour in contours]
        starts = range(0, len(tensors), _BATCH_SIZE)
        with torch.no_grad():
            return torch.cat([self._network.logits(tensors[n : n + _BATCH_SIZE]) for n in starts])


def _batches(
    contours: Sequence[Matrix], rows: Integers, random: np.random.Generator
) -> Iterator[Integers]:
    """Texts of roughly one length go together, so that little time is spent on padding."""
    lengths = np.array([len(contours[row]) for row in rows]) * random.uniform(0.7, 1.3, len(rows))
    batches = np.array_split(rows[lengths.argsort()], -(-len(rows) // _BATCH_SIZE))
    return (batches[place] for place in random.permutation(len(batches)))

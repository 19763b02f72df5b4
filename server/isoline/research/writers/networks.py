"""What the networks share: how they read contours, make batches, predict and are exported."""

import io
import warnings
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from isoline.assessment.model import CONTOUR
from isoline.research.writers.graph import OPSET
from isoline.research.writers.samples import Integers, Samples
from isoline.research.writers.scaling import LIMIT, Scaling

BATCH_SIZE = 32


class Scaler(nn.Module):
    def __init__(self, scaling: Scaling) -> None:
        super().__init__()
        self.means, self.spreads = (nn.Buffer(torch.from_numpy(part)) for part in scaling)

    def forward(self, rows: Tensor) -> Tensor:
        return ((rows - self.means) / self.spreads).clamp(-LIMIT, LIMIT)


class Reader(nn.Module):
    """A GRU over each contour or, with `on_means`, over the one row that is its mean."""

    def __init__(
        self, samples: Samples, on_means: bool, n_units: int, n_layers: int, dropout: float = 0
    ) -> None:
        super().__init__()
        self.on_means = on_means
        seen = [c.mean(0, keepdims=True) if on_means else c for c in samples.contours]
        self.inputs = nn.Sequential(Scaler(Scaling.of(np.concatenate(seen))), nn.Dropout(dropout))
        self.recurrent = nn.GRU(len(samples.names), n_units, n_layers, batch_first=True)

    def forward(self, contours: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """Each text's last state, and the mean of its states."""
        if self.on_means:
            contours = [contour.mean(0, keepdim=True) for contour in contours]
        if len(contours) == 1:  # This is what is exported, so it must hold no fixed length.
            states = self.recurrent(self.inputs(contours[0][None]))[0]
            return states[:, -1], states.mean(1)
        padded = nn.utils.rnn.pad_sequence(list(contours), batch_first=True)
        states = self.recurrent(self.inputs(padded))[0]
        lengths = torch.tensor([len(contour) for contour in contours])
        last = torch.arange(len(contours)), lengths - 1
        return states[last], states.cumsum(1)[last] / lengths[:, None]


class _OneText(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, contour: Tensor) -> Tensor:
        output: Tensor = self.network([contour])
        return output


def tensors(samples: Samples) -> list[Tensor]:
    return [torch.from_numpy(contour) for contour in samples.contours]


def outputs(network: nn.Module, samples: Samples) -> Tensor:
    """Of a network that takes a list of contours."""
    network.eval()
    contours, starts = tensors(samples), range(0, len(samples), BATCH_SIZE)
    with torch.no_grad():
        return torch.cat([network(contours[start : start + BATCH_SIZE]) for start in starts])


def exported(network: nn.Module, n_features: int, output: str) -> bytes:
    graph = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):  # They concern batches, which we never send.
        torch.onnx.export(
            _OneText(network).eval(),
            (torch.zeros(3, n_features),),
            graph,
            input_names=[CONTOUR],
            output_names=[output],
            dynamic_axes={CONTOUR: {0: "windows"}},
            opset_version=OPSET,
            dynamo=False,
        )
    return graph.getvalue()


def split(levels: Integers, n_parts: int, part: int = 0) -> tuple[Integers, Integers]:
    """The rows to learn from, and one part in `n_parts` of each level to watch for when to stop."""
    is_watched = levels.argsort(kind="stable").argsort() % n_parts == part
    return np.flatnonzero(~is_watched), np.flatnonzero(is_watched)


def batches(samples: Samples, rows: Integers, random: np.random.Generator) -> Iterator[Integers]:
    """Texts of roughly one length go together, so that little time is spent on padding."""
    lengths = np.array([len(samples.contours[row]) for row in rows])
    by_length = rows[(lengths * random.uniform(0.7, 1.3, len(rows))).argsort()]
    parts = np.array_split(by_length, -(-len(rows) // BATCH_SIZE))
    return (parts[place] for place in random.permutation(len(parts)))

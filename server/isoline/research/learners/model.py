"""A trained learner model, read from its pack."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import msgpack
import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from isoline.base.packs import Pack
from isoline.research.learners import history
from isoline.research.learners.exercises import Timeline
from isoline.research.learners.item_response import baseline_facts, difficulty_facts, log_odds
from isoline.scoring.calibration import Floats
from isoline.scoring.inference import open_session

TABLES = "tables.msgpack"
TREES = "trees.onnx"
NETWORK = "gru.onnx"


class Example(NamedTuple):
    inputs: dict[str, NDArray[Any]]
    """The network's arguments for one learner."""
    errors: NDArray[np.bool_]
    first_scored: int


def number_words(frequency: Mapping[str, int]) -> dict[str, int]:
    """Words that were not trained on share number 0."""
    return {word: number for number, word in enumerate(frequency, 1)}


def network_inputs(
    described: history.Described, numbers: Mapping[str, int]
) -> dict[str, NDArray[Any]]:
    return {
        "features": described.features,
        "words": np.array([numbers.get(word, 0) for word in described.words], np.int64),
        "outcomes": described.outcomes,
        "starts": described.exercise_starts,
    }


class LearnerModel:
    def __init__(self, pack: Pack) -> None:
        pack.expect_features(history.NAMES)
        self._tables = msgpack.unpackb(pack.read(TABLES))
        self._trees = open_session(pack.read(TREES))
        self._network = open_session(pack.read(NETWORK)) if NETWORK in pack.checksums else None
        self._numbers = number_words(self._tables["frequency"])
        self.last_exercises: Mapping[str, tuple[float, str]] = self._tables["last_exercises"]
        """The day and name of each learner's last exercise that was trained on."""

    def difficulty(self, timeline: Timeline) -> Floats:
        return log_odds(self._tables["difficulty"], difficulty_facts, timeline)

    def predict(self, timeline: Timeline, n_answered: int) -> dict[str, Floats]:
        """Each method's chance of an error on each token, from the answers before it among the
        first `n_answered` exercises."""
        frequency = self._tables["frequency"]
        described = history.describe(timeline, self.difficulty(timeline), frequency, n_answered)
        trees = self._trees.run(["probabilities"], {"X": described.features})[0][:, 1]
        baseline = expit(log_odds(self._tables["baseline"], baseline_facts, timeline))
        chances = {"item response": baseline, "boosted trees": trees}
        if self._network is None:
            return chances
        inputs = network_inputs(described, self._numbers)
        network = expit(self._network.run(None, {k: v[None] for k, v in inputs.items()})[0][0])
        return chances | {"GRU": network, "average": (trees + network) / 2}

"""scikit-learn's models over a whole text's features."""

from typing import Any

import numpy as np
from skl2onnx import to_onnx
from skl2onnx.common.data_types import FloatTensorType
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression, RidgeCV
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from isoline.assessment.model import PROBABILITIES, SCORES, TEXT
from isoline.research.writers.graph import OPSET, Graph
from isoline.research.writers.samples import Integers, Samples
from isoline.research.writers.scaling import Scaling
from isoline.scoring.calibration import Floats

PENALTIES = np.logspace(-1, 4, 11)


class Ridge:
    """The one method that knows that levels are in order, which counts most with few texts."""

    def __init__(self, samples: Samples, levels: Integers, n_levels: int) -> None:
        self._scaling = Scaling.of(samples.texts)
        rows = self._scaling.apply(samples.texts).astype(float)
        self._ridge = RidgeCV(PENALTIES).fit(rows, levels + 1)

    def predict(self, samples: Samples) -> Floats:
        return np.asarray(self._ridge.predict(self._scaling.apply(samples.texts)), float)

    def export(self) -> bytes:
        graph = Graph(**{TEXT: len(self._ridge.coef_)})
        rows = self._scaling.write(graph, TEXT)
        scores = graph.affine(rows, self._ridge.coef_[:, None], self._ridge.intercept_)
        return graph.finish(scores, SCORES, 1)


class Classifier:
    def __init__(self, kind: str, samples: Samples, levels: Integers, n_levels: int) -> None:
        self._estimator = _untrained(kind, len(samples.names)).fit(samples.texts, levels)
        self._n_levels = n_levels

    def predict(self, samples: Samples) -> Floats:
        # With grouped folds, a level can be missing from the texts that were trained on.
        probabilities = np.zeros((len(samples), self._n_levels))
        probabilities[:, self._estimator.classes_] = self._estimator.predict_proba(samples.texts)
        return probabilities

    def export(self) -> bytes:
        rows = FloatTensorType([None, self._estimator.n_features_in_])
        model = to_onnx(
            self._estimator,
            initial_types=[(TEXT, rows)],
            options={"zipmap": False},
            target_opset={"": OPSET, "ai.onnx.ml": 3},
        )
        outputs = [output for output in model.graph.output if output.name == PROBABILITIES]
        del model.graph.output[:]
        model.graph.output.extend(outputs)
        model.graph.name = "model"  # The default is random, which would change the checksum.
        return bytes(model.SerializeToString())


def _untrained(kind: str, n_features: int) -> Any:
    if kind == "tree":
        return DecisionTreeClassifier(criterion="entropy", min_samples_leaf=10, random_state=0)
    if kind == "forest":
        return RandomForestClassifier(200, min_samples_leaf=3, random_state=0)
    if kind == "bayes":
        # Without smoothing, a feature that is constant in one level would decide alone.
        return make_pipeline(StandardScaler(), GaussianNB(var_smoothing=0.01))
    logistic = LogisticRegression(C=min(1, 10 / n_features), max_iter=1_000)
    return make_pipeline(StandardScaler(), logistic)

"""The logistic model tree (Landwehr, Hall and Frank 2005), on discretised features.

Each node refines its parent's logistic regression on its own texts. Inner folds choose the number
of boosting steps and how hard the tree is pruned.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
from scipy.special import softmax

from isoline.assessment.model import PROBABILITIES, TEXT
from isoline.research.writers.discretising import cut_points, entropy
from isoline.research.writers.graph import Graph
from isoline.research.writers.logit_boost import boost
from isoline.research.writers.samples import Integers, Samples
from isoline.scoring.calibration import Floats

_INNER_FOLDS = 5
_MAX_STEPS = 60
_MAX_DEPTH = 5
_SMALLEST_LEAF = 15
_LEAF_COSTS = (1.0, 0.03, 0.02, 0.01, 0.005, 0.002, 0.0)
"""In shares of the texts wrongly graded. The first wins a tie, so the smaller tree does."""

Path = tuple[tuple[int, bool], ...]
"""The tests on the way to a leaf, each with its answer."""


@dataclass(frozen=True)
class _Node:
    weights: Floats
    n_errors: int
    test: int = 0
    branches: tuple["_Node", ...] = ()
    """For no and for yes; empty in a leaf."""

    def leaves(self, path: Path = ()) -> Iterator[tuple[Path, Floats]]:
        if not self.branches:
            yield path, self.weights
        for answer, branch in enumerate(self.branches):
            yield from branch.leaves((*path, (self.test, bool(answer))))

    def logits(self, tests: Floats) -> Floats:
        if not self.branches:
            return tests @ self.weights
        no, yes = (branch.logits(tests) for branch in self.branches)
        return np.where(tests[:, [self.test]], yes, no)

    def pruned(self, leaf_cost: float) -> tuple[float, "_Node"]:
        """The subtree with the least errors plus cost of leaves, as in CART, and that total."""
        parts = [branch.pruned(leaf_cost) for branch in self.branches]
        if parts and (total := sum(cost for cost, _ in parts)) < self.n_errors + leaf_cost:
            return total, replace(self, branches=tuple(node for _, node in parts))
        return self.n_errors + leaf_cost, replace(self, branches=())


class ModelTree:
    def __init__(self, samples: Samples, levels: Integers, n_levels: int) -> None:
        self._names = samples.names
        cuts = [(0, -np.inf)]  # Every text passes this test, so its weights are the intercepts.
        for feature, values in enumerate(samples.texts.T):
            cuts += [(feature, cut) for cut in cut_points(values, levels)]
        self._features = np.array([feature for feature, _ in cuts])
        self._cuts = np.array([cut for _, cut in cuts], np.float32)
        self._root = _fit(self._tests(samples), levels, np.zeros((len(cuts), n_levels)))

    def predict(self, samples: Samples) -> Floats:
        return np.asarray(softmax(self._root.logits(self._tests(samples)), axis=1))

    def export(self) -> bytes:
        graph = Graph(**{TEXT: len(self._names)})
        values = graph.add("MatMul", TEXT, np.eye(len(self._names))[:, self._features])
        tests = graph.above(values, self._cuts)
        logits = []
        for path, weights in self._root.leaves():
            signs = np.zeros((len(self._cuts), 1))
            for test, answer in path:
                signs[test] = 1 if answer else -1
            is_reached = graph.above(graph.add("MatMul", tests, signs), (signs > 0).sum() - 0.5)
            logits.append(graph.add("Mul", graph.add("MatMul", tests, weights), is_reached))
        width = self._root.weights.shape[1]
        return graph.finish(graph.add("Softmax", graph.add("Sum", *logits)), PROBABILITIES, width)

    def equations(self, labels: Sequence[str]) -> list[str]:
        """A test in brackets is 1 if it holds and 0 if not. The highest total wins."""
        lines = []
        for path, weights in self._root.leaves():
            conditions = " and ".join(self._wording(*step) for step in path)
            lines.append(f"If {conditions}:" if path else "For every text:")
            for label, column in zip(labels, weights.T, strict=True):
                terms = "".join(
                    f" {'+' if weight > 0 else '-'} {abs(weight):.3f} [{self._wording(test, True)}]"
                    for test, weight in enumerate(column)
                    if test and abs(weight) >= 0.0005
                )
                lines.append(f"  {label} = {column[0]:.3f}{terms}")
        return lines

    def _wording(self, test: int, answer: bool) -> str:
        name = self._names[self._features[test]]
        return f"{name} {'>' if answer else '<='} {self._cuts[test]:.5g}"

    def _tests(self, samples: Samples) -> Floats:
        return np.asarray(samples.texts[:, self._features] > self._cuts, float)


def _fit(tests: Floats, levels: Integers, start: Floats) -> _Node:
    places = levels.argsort(kind="stable").argsort() % _INNER_FOLDS
    folds = [(places != fold, places == fold) for fold in np.unique(places)]
    errors_by_step = [
        [
            _n_errors(tests[held] @ weights, levels[held])
            for weights in islice(boost(tests[kept], levels[kept], start), _MAX_STEPS)
        ]
        for kept, held in folds
    ]
    n_steps = int(np.sum(errors_by_step, 0).argmin()) + 1
    errors_by_cost = np.zeros(len(_LEAF_COSTS))
    for kept, held in folds:
        tree = _grow(tests[kept], levels[kept], start, n_steps)
        trees = (tree.pruned(cost * kept.sum())[1] for cost in _LEAF_COSTS)
        errors_by_cost += [_n_errors(tree.logits(tests[held]), levels[held]) for tree in trees]
    leaf_cost = _LEAF_COSTS[errors_by_cost.argmin()] * len(levels)
    return _grow(tests, levels, start, n_steps).pruned(leaf_cost)[1]


def _grow(tests: Floats, levels: Integers, start: Floats, n_steps: int, depth: int = 0) -> _Node:
    *_, weights = islice(boost(tests, levels, start), n_steps)
    leaf = _Node(weights, _n_errors(tests @ weights, levels))
    yes = tests.T @ np.eye(start.shape[1])[levels]
    sides = np.stack([yes[0] - yes, yes])
    sizes = sides.sum(2)
    is_allowed = sizes.min(0) >= _SMALLEST_LEAF
    if depth == _MAX_DEPTH or not leaf.n_errors or not is_allowed.any():
        return leaf
    test = int(np.where(is_allowed, (sizes * entropy(sides)).sum(0), np.inf).argmin())
    parts = (tests[:, test] == answer for answer in (0, 1))
    branches = (_grow(tests[part], levels[part], weights, n_steps, depth + 1) for part in parts)
    return replace(leaf, test=test, branches=tuple(branches))


def _n_errors(logits: Floats, levels: Integers) -> int:
    return int((logits.argmax(1) != levels).sum())

"""Writes small ONNX graphs for the models that no converter knows."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper

OPSET = 17
_IR_VERSION = 8


class Graph:
    def __init__(self, **input_widths: int) -> None:
        self._inputs = [_matrix(name, width) for name, width in input_widths.items()]
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def add(self, operator: str, *operands: str | ArrayLike, **attributes: Any) -> str:
        """An operand is a constant, or the name of an input or of an earlier result."""
        names = [o if isinstance(o, str) else self._constant(o) for o in operands]
        result = f"result{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def affine(self, rows: str, weights: ArrayLike, intercepts: ArrayLike) -> str:
        return self.add("Add", self.add("MatMul", rows, weights), intercepts)

    def above(self, rows: str, thresholds: ArrayLike) -> str:
        """1 where a value is above its threshold, and 0 elsewhere."""
        return self.add("Relu", self.add("Sign", self.add("Sub", rows, thresholds)))

    def finish(self, result: str, output: str, width: int) -> bytes:
        nodes = [*self._nodes, helper.make_node("Identity", [result], [output])]
        outputs = [_matrix(output, width)]
        graph = helper.make_graph(nodes, "model", self._inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", OPSET)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
        return bytes(model.SerializeToString())

    def _constant(self, values: ArrayLike) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(values, np.float32), name))
        return name


def _matrix(name: str, width: int) -> Any:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, width])

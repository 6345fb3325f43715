"""Writes an ONNX graph whose tensors go straight to a second file, which onnxruntime maps into memory."""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

GRAPH_FILE = "model.onnx"
TENSOR_FILE = "model.onnx_data"
PAGE = 4096


class Graph:
    """Methods take and return the names of values."""

    def __init__(self, tensor_file: BinaryIO) -> None:
        self._tensor_file = tensor_file
        self._inputs: list[onnx.ValueInfoProto] = []
        self._nodes: list[onnx.NodeProto] = []
        self._tensors: list[TensorProto] = []

    def tokens(self, name: str) -> str:
        """Declare an input of one unpadded sequence. On one core a batch is no faster, and padding costs."""
        self._inputs.append(helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"]))
        return self.op("Reshape", name, self.ints(-1))

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"{kind}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def ints(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def constant(self, array: NDArray[Any]) -> str:
        name = f"constant_{len(self._tensors)}"
        if array.nbytes < PAGE:
            self._tensors.append(numpy_helper.from_array(array, name))
            return name
        offset = self._tensor_file.seek(-self._tensor_file.tell() % PAGE, 1)
        self._tensor_file.write(array.tobytes())
        tensor = TensorProto(
            name=name,
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        for key, value in (("location", TENSOR_FILE), ("offset", offset), ("length", array.nbytes)):
            tensor.external_data.add(key=key, value=str(value))
        self._tensors.append(tensor)
        return name

    def save(self, result: str, rank: int, path: Path) -> None:
        nodes = [*self._nodes, helper.make_node("Identity", [result], ["output"])]
        output = helper.make_tensor_value_info("output", TensorProto.FLOAT, [None] * rank)
        graph = helper.make_graph(nodes, "model", self._inputs, [output], self._tensors)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)
        path.write_bytes(model.SerializeToString())

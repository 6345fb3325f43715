"""The forward pass of BERT, XLM-RoBERTa and DeBERTa-v3, as ONNX graphs."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO, Literal

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from scipy.linalg import hadamard

# Raise it whenever a graph changes, so that cached ones are built again.
GRAPH_VERSION = 3

Config = dict[str, Any]
Tensors = Callable[[str], NDArray[Any]]
# What a graph returns: logits by label, or a state by token.
Head = Literal["labels", "states"]
# From a layer's name and its queries and keys by head, the scaled attention scores.
Scores = Callable[[str, str, str], str]

# A classifier's hidden layer, its activation and its output layer.
_CLASSIFIERS = {
    "bert": ("pooler.dense", "Tanh", "classifier"),
    "xlm-roberta": ("classifier.dense", "Tanh", "classifier.out_proj"),
    "deberta-v2": ("pooler.dense", "Gelu", "classifier"),
}

GRAPH_FILE = "model.onnx"
TENSOR_FILE = "model.onnx_data"
PAGE = 4096
_ROTATED_BLOCK = 128
# Weights take 7 bits, because with 8 the sums overflow on processors without VNNI.
_WEIGHT_LEVELS = 63


class UnsupportedArchitecture(Exception):
    pass


class Graph:
    """Builds an ONNX graph. Methods take and return the names of values.

    Tensors go straight to a second file, which onnxruntime maps into memory.
    """

    def __init__(self, tensor_file: BinaryIO) -> None:
        self._tensor_file = tensor_file
        self._inputs: list[onnx.ValueInfoProto] = []
        self._nodes: list[onnx.NodeProto] = []
        self._tensors: list[TensorProto] = []

    def tokens(self, name: str) -> str:
        """Declare an input of one unpadded sequence. On one core a batch is no faster, and padding wastes time."""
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
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
        path.write_bytes(model.SerializeToString())


def build_model(graph: Graph, config: Config, tensors: Tensors, head: Head) -> str:
    """Add the model to the graph, and return its output for a batch of one."""
    _require(config, model_type=tuple(_CLASSIFIERS), hidden_act=("gelu",))
    layers = _Layers(graph, config, tensors, head)
    x = (_deberta if config["model_type"] == "deberta-v2" else _bert)(layers, graph, config)
    if head == "labels":
        hidden, activation, output = _CLASSIFIERS[config["model_type"]]
        return layers.linear(output, graph.op(activation, layers.linear(hidden, x)))
    return graph.op("Unsqueeze", x, graph.ints(0))


def _require(config: Config, **allowed: tuple[object, ...]) -> None:
    for key, values in allowed.items():
        if config.get(key) not in values:
            raise UnsupportedArchitecture(f"{key} is {config.get(key)!r}")


class _Layers:
    """What the architectures share."""

    def __init__(self, graph: Graph, config: Config, tensors: Tensors, head: Head) -> None:
        self._graph, self._config, self._tensors, self.head = graph, config, tensors, head
        self.heads: int = config["num_attention_heads"]
        self.head_size: int = config["hidden_size"] // self.heads

    def weight(self, name: str) -> NDArray[np.float32]:
        return self._tensors(name).astype(np.float32)

    def embed(self, name: str, ids: str) -> str:
        # The table stays in half precision until the look-up, because it is half of DeBERTa's weights.
        table = self._tensors(f"{name}.weight")
        table = table if table.dtype == np.float16 else table.astype(np.float32)
        g = self._graph
        return g.op("Cast", g.op("Gather", g.constant(table), ids), to=TensorProto.FLOAT)

    def positions(self, ids: str) -> str:
        g = self._graph
        every = g.constant(np.arange(self._config["max_position_embeddings"], dtype=np.int64))
        return g.op("Slice", every, g.ints(0), g.op("Shape", ids))

    def linear(self, name: str, x: str) -> str:
        g = self._graph
        product = g.op("MatMul", x, g.constant(self.weight(f"{name}.weight").T))
        return g.op("Add", product, g.constant(self.weight(f"{name}.bias")))

    def quantized(self, x: str, *names: str) -> list[str]:
        """Linear layers on one input, in 8-bit integers, which takes half the time or less.

        A few features and tokens are far larger than the rest, and rounding to their scale would flip verdicts.
        So a rotation spreads them over their block, the weights undo it, and each token has its own scale.
        """
        g, weights = self._graph, [self.weight(f"{name}.weight").T for name in names]
        width = len(weights[0])
        block = math.gcd(width, _ROTATED_BLOCK)
        # This rotation is its own inverse.
        rotation = (hadamard(block) / block**0.5).astype(np.float32)
        x = g.op("MatMul", g.op("Reshape", x, g.ints(-1, len(rotation))), g.constant(rotation))
        x = g.op("Reshape", x, g.ints(-1, width))
        largest = g.op("ReduceMax", g.op("Abs", x), g.ints(1))
        largest = g.op("Max", largest, g.constant(np.array(1e-12, np.float32)))
        x, outputs = g.op("Div", x, largest), []
        for name, weight in zip(names, weights, strict=True):
            rotated = (rotation @ weight.reshape(-1, len(rotation), weight.shape[1])).reshape(weight.shape)
            steps = np.maximum(np.abs(rotated).max(0), 1e-12) / _WEIGHT_LEVELS
            levels = g.constant(np.round(rotated / steps).astype(np.int8))
            product = g.op("DynamicQuantizeMatMul", x, levels, g.constant(steps), domain="com.microsoft")
            outputs.append(
                g.op("Add", g.op("Mul", product, largest), g.constant(self.weight(f"{name}.bias")))
            )
        return outputs

    def norm(self, name: str, x: str) -> str:
        g = self._graph
        scale, bias = (g.constant(self.weight(f"{name}.{part}")) for part in ("weight", "bias"))
        return g.op("LayerNormalization", x, scale, bias, epsilon=float(self._config["layer_norm_eps"]))

    def encode(self, name: str, x: str, projections: tuple[str, str, str], scores: Scores) -> str:
        """Run every layer, and return the states of the tokens that the head reads."""
        g = self._graph
        count = self._config["num_hidden_layers"]
        for index in range(count):
            layer = f"{name}.layer.{index}"
            projected = self.quantized(x, *(f"{layer}.attention.self.{part}" for part in projections))
            query, key, value = map(self._by_head, projected)
            mixed = g.op("MatMul", g.op("Softmax", scores(layer, query, key), axis=-1), value)
            mixed = g.op("Reshape", g.op("Transpose", mixed, perm=[1, 0, 2]), g.ints(0, -1))
            if index == count - 1 and self.head == "labels":
                # The classifier reads only the first token, so the others need no more work.
                x, mixed = (g.op("Slice", rows, g.ints(0), g.ints(1)) for rows in (x, mixed))
            x = self._residual(f"{layer}.attention.output", mixed, x)
            inner = g.op("Gelu", *self.quantized(x, f"{layer}.intermediate.dense"))
            x = self._residual(f"{layer}.output", inner, x)
        return x

    def _by_head(self, x: str) -> str:
        g = self._graph
        return g.op("Transpose", g.op("Reshape", x, g.ints(0, self.heads, self.head_size)), perm=[1, 0, 2])

    def _residual(self, name: str, update: str, x: str) -> str:
        [update] = self.quantized(update, f"{name}.dense")
        return self.norm(f"{name}.LayerNorm", self._graph.op("Add", update, x))


def _bert(layers: _Layers, g: Graph, config: Config) -> str:
    _require(config, position_embedding_type=("absolute", None))
    ids = g.tokens("input_ids")
    positions = layers.positions(ids)
    if config["model_type"] == "xlm-roberta":
        # It counts positions from after the padding token's id, and has only one token type.
        positions, types = g.op("Add", positions, g.ints(config["pad_token_id"] + 1)), g.ints(0)
    else:
        types = g.tokens("token_type_ids")
    x = g.op(
        "Sum",
        layers.embed("embeddings.word_embeddings", ids),
        layers.embed("embeddings.position_embeddings", positions),
        layers.embed("embeddings.token_type_embeddings", types),
    )
    scale = g.constant(np.array(layers.head_size**-0.5, np.float32))

    def scores(_layer: str, query: str, key: str) -> str:
        return g.op("Mul", g.op("MatMul", query, g.op("Transpose", key, perm=[0, 2, 1])), scale)

    return layers.encode("encoder", layers.norm("embeddings.LayerNorm", x), ("query", "key", "value"), scores)


def _deberta(layers: _Layers, g: Graph, config: Config) -> str:
    _require(
        config,
        relative_attention=(True,),
        share_att_key=(True,),
        position_biased_input=(False,),
        norm_rel_ebd=("layer_norm",),
        pos_att_type=(["p2c", "c2p"], ["c2p", "p2c"], "p2c|c2p", "c2p|p2c"),
        pooler_hidden_act=("gelu", None),
        type_vocab_size=(0, None),
        conv_kernel_size=(0, None),
        embedding_size=(config["hidden_size"], None),
    )
    ids = g.tokens("input_ids")
    positions = layers.positions(ids)
    distances = g.op("Sub", g.op("Unsqueeze", positions, g.ints(1)), positions)
    # Gather counts negative indices from the end, which is how the table is laid out.
    buckets = g.op("Gather", g.constant(bucket_by_distance(config)), distances)
    # A short text uses few buckets, and only those are multiplied.
    first = g.op("Reshape", g.op("ReduceMin", buckets), g.ints(1))
    stop = g.op("Add", g.op("Reshape", g.op("ReduceMax", buckets), g.ints(1)), g.ints(1))
    from_query = g.op("Expand", g.op("Sub", buckets, first), g.ints(layers.heads, 1, 1))
    from_key = g.op("Transpose", from_query, perm=[0, 2, 1])
    relative = _relative_embeddings(layers, config)
    scale = g.constant(np.array((3 * layers.head_size) ** -0.5, np.float32))

    def by_distance(content: str, projection: str, index: str) -> str:
        projected = relative @ layers.weight(f"{projection}.weight").T + layers.weight(f"{projection}.bias")
        table = g.constant(projected.reshape(-1, layers.heads, layers.head_size).transpose(1, 2, 0))
        product = g.op("MatMul", content, g.op("Slice", table, first, stop, g.ints(2)))
        return g.op("GatherElements", product, index, axis=2)

    def scores(layer: str, query: str, key: str) -> str:
        total = g.op(
            "Sum",
            g.op("MatMul", query, g.op("Transpose", key, perm=[0, 2, 1])),
            by_distance(query, f"{layer}.attention.self.key_proj", from_query),
            g.op(
                "Transpose", by_distance(key, f"{layer}.attention.self.query_proj", from_key), perm=[0, 2, 1]
            ),
        )
        return g.op("Mul", total, scale)

    x = layers.norm("embeddings.LayerNorm", layers.embed("embeddings.word_embeddings", ids))
    return layers.encode("encoder", x, ("query_proj", "key_proj", "value_proj"), scores)


def _relative_embeddings(layers: _Layers, config: Config) -> NDArray[np.float32]:
    rows = layers.weight("encoder.rel_embeddings.weight")
    rows = (rows - rows.mean(1, keepdims=True)) / np.sqrt(
        rows.var(1, keepdims=True) + config["layer_norm_eps"]
    )
    scale, bias = (layers.weight(f"encoder.LayerNorm.{part}") for part in ("weight", "bias"))
    return np.asarray(rows * scale + bias, np.float32)


def bucket_by_distance(config: Config) -> NDArray[np.int64]:
    """Near distances have a bucket each; far ones share buckets on a log scale."""
    length, span = config["max_position_embeddings"], config["position_buckets"]
    reach = max(config.get("max_relative_positions", -1), 0) or length
    half = span // 2
    distance = np.concatenate([np.arange(length), np.arange(1 - length, 0)])
    size = np.abs(distance)
    far = np.ceil(np.log(np.maximum(size, half) / half) / np.log((reach - 1) / half) * (half - 1)) + half
    bucket = np.where(size <= half, distance, np.sign(distance) * far)
    return np.asarray(np.clip(bucket + span, 0, 2 * span - 1), np.int64)

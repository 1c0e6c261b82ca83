"""Lossless FP16 storage of an ONNX graph's weights. This module does not import PyTorch.

Weights files hold FP16 values, but folding batch normalization into a kernel gives values that FP16 would round. So a
kernel is stored as an FP16 initializer, then a Cast to FP32, then a Mul by the normalization's per-channel scale.
"""

from collections import Counter

import numpy as np
from onnx import GraphProto, NodeProto, TensorProto, helper, numpy_helper

_FP16_SUFFIX = ".fp16"
_SCALE_SUFFIX = ".channel_scale"


def _read_initializers(graph: GraphProto) -> dict[str, np.ndarray]:
    return {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}


def _replace_contents(graph: GraphProto, nodes: list[NodeProto], initializers: dict[str, np.ndarray]) -> None:
    """Set the graph's nodes, and those of `initializers` that the nodes read."""
    used_names = {name for node in nodes for name in node.input}
    graph.ClearField("node")
    graph.node.extend(nodes)
    graph.ClearField("initializer")
    graph.initializer.extend(
        numpy_helper.from_array(array, name) for name, array in initializers.items() if name in used_names
    )


def _fold_batch_norms(graph: GraphProto) -> None:
    initializers, nodes = _read_initializers(graph), []
    consumer_counts = Counter(name for node in graph.node for name in node.input)
    convolutions = {node.output[0]: node for node in graph.node if node.op_type == "Conv"}
    scale_nodes = []
    for node in graph.node:
        # The exporter writes an initializer that equals an earlier one as an Identity of it.
        if node.op_type == "Identity" and node.input[0] in initializers:
            initializers[node.output[0]] = initializers[node.input[0]]
        elif (
            node.op_type == "BatchNormalization"
            and node.input[0] in convolutions
            and consumer_counts[node.input[0]] == 1
        ):
            convolution = convolutions[node.input[0]]
            gamma, beta, mean, variance = (initializers[name] for name in node.input[1:])
            scale = gamma / np.sqrt(variance + np.float32(helper.get_node_attr_value(node, "epsilon")))
            source, kernel, *bias = convolution.input
            scale_name, folded_kernel, folded_bias = (kernel + suffix for suffix in (_SCALE_SUFFIX, ".folded", ".bias"))
            initializers[scale_name] = scale.reshape(-1, 1, 1, 1)
            initializers[folded_bias] = beta + ((initializers[bias[0]] if bias else 0) - mean) * scale
            scale_nodes.append(helper.make_node("Mul", [kernel, scale_name], [folded_kernel]))
            convolution.input[:] = [source, folded_kernel, folded_bias]
            convolution.output[0] = node.output[0]
        else:
            nodes.append(node)
    _replace_contents(graph, scale_nodes + nodes, initializers)


def compress_weights(graph: GraphProto) -> None:
    """Fold batch normalizations, and store in FP16 each matrix or kernel that FP16 holds exactly. In place."""
    _fold_batch_norms(graph)
    initializers, casts = _read_initializers(graph), []
    for name, array in list(initializers.items()):
        if array.dtype == np.float32 and array.ndim > 1 and not name.endswith(_SCALE_SUFFIX):
            with np.errstate(over="ignore"):
                compressed = array.astype(np.float16)
            if np.array_equal(compressed, array):
                del initializers[name]
                initializers[name + _FP16_SUFFIX] = compressed
                casts.append(helper.make_node("Cast", [name + _FP16_SUFFIX], [name], to=TensorProto.FLOAT))
    _replace_contents(graph, [*casts, *graph.node], initializers)


def decompress_weights(graph: GraphProto) -> None:
    """Evaluate the nodes that `compress_weights` added, so that every weight is an FP32 initializer. In place."""
    initializers, nodes = _read_initializers(graph), []
    for node in graph.node:
        if node.op_type == "Cast" and node.input[0].endswith(_FP16_SUFFIX):
            initializers[node.output[0]] = initializers[node.input[0]].astype(np.float32)
        elif node.op_type == "Mul" and node.input[1].endswith(_SCALE_SUFFIX):
            initializers[node.output[0]] = initializers[node.input[0]] * initializers[node.input[1]]
        else:
            nodes.append(node)
    _replace_contents(graph, nodes, initializers)

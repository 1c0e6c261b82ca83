"""A model directory's ONNX graphs, converted for TensorRT: batched, in FP16, with no data-dependent shapes."""

import re
from pathlib import Path

import numpy as np
import onnx
from onnx import GraphProto, ModelProto, TensorProto, helper, numpy_helper

from glyphspot.backends.tensorrt.profiles import Shape
from glyphspot.geometry.ribbons import POINT_COUNT
from glyphspot.models import get_graph_path, read_metadata
from glyphspot.network_specs import GRAPH_SPECS, MASK_CHANNELS, ORIENTATION_COUNT
from glyphspot.networks.onnx_weights import decompress_weights

FP16_SUFFIX = "/half"
_MASK_SLICE = {"start": 0, "end": MASK_CHANNELS, "axis": 1}
_FP16_OPERATORS = {
    *("Conv", "Gemm", "MatMul", "BatchNormalization", "Relu", "Add", "MaxPool", "AveragePool", "ReduceMax"),
    *("Concat", "Split", "Slice", "Gather", "Expand", "Reshape", "Transpose", "Resize"),
}


def get_shape(value: onnx.ValueInfoProto) -> Shape:
    return [axis.dim_param or axis.dim_value for axis in value.type.tensor_type.shape.dim]


def _make_float_tensor(name: str, shape: Shape) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def _rename_tensor(graph: GraphProto, old: str, new: str) -> None:
    for node in graph.node:
        for names in (node.input, node.output):
            names[:] = [new if name == old else name for name in names]


def _add_constant(graph: GraphProto, name: str, values: list[int]) -> str:
    graph.initializer.append(numpy_helper.from_array(np.array(values, np.int64), name))
    return name


def _unflatten_outputs(graph: GraphProto, batched_input: str, **tails: list[int]) -> None:
    """Reshape each named `[B * Q, *tail]` output to `[B, Q, *tail]`. `batched_input` has B rows."""
    graph.node.append(helper.make_node("Shape", [batched_input], ["tile_count"], end=1))
    for output, (name, tail) in zip(graph.output, tails.items(), strict=False):
        _rename_tensor(graph, output.name, f"{name}/flat")
        dimensions = ["tile_count", _add_constant(graph, f"{name}/tail", [-1, *tail])]
        graph.node.append(helper.make_node("Concat", dimensions, [f"{name}/shape"], axis=0))
        graph.node.append(helper.make_node("Reshape", [f"{name}/flat", f"{name}/shape"], [name]))
        output.CopyFrom(_make_float_tensor(name, ["tiles", "queries", *tail]))


def _batch_detector(graph: GraphProto, refiner: GraphProto) -> None:
    graph.input.append(helper.make_tensor_value_info("slots", TensorProto.INT32, ["tiles", "slots"]))
    for node in graph.node:
        if node.op_type == "TopK":
            node.input[1] = "slot_count"
    graph.node.insert(0, helper.make_node("Shape", ["slots"], ["slot_count"], start=1))
    _unflatten_outputs(graph, "pixels", boxes=[4], box_scores=[])
    for output, refiner_input in zip(graph.output[2:], refiner.input[1:], strict=True):
        output.CopyFrom(refiner_input)
    # The only part of the feature maps that leaves the GPU.
    bounds = [_add_constant(graph, f"mask/{name}", [value]) for name, value in _MASK_SLICE.items()]
    graph.node.append(helper.make_node("Slice", ["fine", *bounds], ["mask"]))
    tiles, channels, *sides = get_shape(refiner.input[2])
    graph.output.append(_make_float_tensor("mask", [tiles, min(int(channels), MASK_CHANNELS), *sides]))


def _batch_refiner(graph: GraphProto) -> None:
    _rename_tensor(graph, "boxes", "boxes/flat")
    graph.node.insert(0, helper.make_node("Reshape", ["boxes", _add_constant(graph, "rows", [-1, 4])], ["boxes/flat"]))
    graph.input[0].CopyFrom(_make_float_tensor("boxes", ["tiles", "queries", 4]))
    _unflatten_outputs(graph, "boxes", contours=[POINT_COUNT, 2], contour_scores=[])


def _convert_to_fp16(model: ModelProto, scope: str) -> None:
    """Convert the nodes whose names match `scope`, with casts around each. `_prune_unused` removes redundant casts."""
    graph, inferred = model.graph, onnx.shape_inference.infer_shapes(model).graph
    weights = {tensor.name: tensor for tensor in graph.initializer if tensor.data_type == TensorProto.FLOAT}
    values = (*inferred.input, *inferred.value_info, *inferred.output)
    floats = {value.name for value in values if value.type.tensor_type.elem_type == TensorProto.FLOAT} | set(weights)
    nodes, converted = [], set[str]()
    for node in graph.node:
        if not (re.search(scope, node.name) and node.op_type in _FP16_OPERATORS and node.output[0] in floats):
            nodes.append(node)
            continue
        # Resize's other inputs are scales, which must stay in FP32.
        for index, name in enumerate(node.input[:1] if node.op_type == "Resize" else node.input):
            if name not in floats:
                continue
            if name in weights.keys() - converted:
                fp16_weights = numpy_helper.to_array(weights[name]).astype(np.float16)
                graph.initializer.append(numpy_helper.from_array(fp16_weights, name + FP16_SUFFIX))
            elif name not in converted:
                nodes.append(helper.make_node("Cast", [name], [name + FP16_SUFFIX], to=TensorProto.FLOAT16))
            converted.add(name)
            node.input[index] = name + FP16_SUFFIX
        outputs = list(node.output)
        node.output[:] = [name + FP16_SUFFIX for name in outputs]
        converted.update(outputs)
        nodes += [
            node,
            *(helper.make_node("Cast", [name + FP16_SUFFIX], [name], to=TensorProto.FLOAT) for name in outputs),
        ]
    graph.ClearField("node")
    graph.node.extend(nodes)


def _prune_unused(graph: GraphProto) -> None:
    needed = {output.name for output in graph.output}
    for index in reversed(range(len(graph.node))):
        if needed.isdisjoint(graph.node[index].output):
            del graph.node[index]
        else:
            needed.update(graph.node[index].input)
    for index in reversed(range(len(graph.initializer))):
        if graph.initializer[index].name not in needed:
            del graph.initializer[index]


def convert_graphs(models: Path) -> dict[str, ModelProto]:
    """Inputs, outputs, coordinates and sampling grids stay in FP32."""
    metadata = read_metadata(models)
    graphs = {
        name: onnx.load(get_graph_path(models, name, "float"))
        for name in ("detector", "refiner", *metadata.classifiers)
    }
    for model in graphs.values():
        decompress_weights(model.graph)
    _batch_detector(graphs["detector"].graph, graphs["refiner"].graph)
    _batch_refiner(graphs["refiner"].graph)
    for name in metadata.classifiers:
        for output, width in zip(graphs[name].graph.output, (len(metadata.scripts), ORIENTATION_COUNT), strict=True):
            output.CopyFrom(_make_float_tensor(output.name, ["words", width]))
    for name, model in graphs.items():
        _convert_to_fp16(model, GRAPH_SPECS[name].low_precision_scope)
        _prune_unused(model.graph)
    return graphs

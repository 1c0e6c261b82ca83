"""Time per stage on one core, and each network's lower bound at this CPU's peak rate."""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from glyphspot.backends.openvino.backend import OpenVinoBackend
from glyphspot.images import LazyImage, list_images
from glyphspot.models import SHIPPED_MODELS, get_graph_path, read_metadata
from glyphspot.network_specs import GRAPH_SPECS
from glyphspot.options import DetectOptions
from glyphspot.stages.assemble import assemble_result
from glyphspot.stages.classify import classify_windows
from glyphspot.stages.crop import Windows, extract_windows
from glyphspot.stages.detect import detect_boxes
from glyphspot.stages.merge import Words, merge_tiles
from glyphspot.stages.refine import refine_contours
from glyphspot.telemetry import import_without_telemetry
from glyphspot_client.benchmark import describe_cpu
from timing import measure_median_seconds

openvino = import_without_telemetry("openvino")
NETWORKS = tuple(GRAPH_SPECS)


def _count_multiply_adds(graph: Path, shapes: tuple[tuple[int, ...], ...]) -> int:
    """Count the multiply-adds of convolutions and weight matrices, except those with data-dependent shapes."""
    model = openvino.Core().read_model(graph)
    model.reshape(dict(enumerate(map(list, shapes))))
    total = 0
    for node in model.get_ops():
        kind, shape = node.get_type_name(), node.get_output_partial_shape(0) if node.outputs() else None
        if kind in ("Convolution", "GroupConvolution", "MatMul") and shape and shape.is_static:
            weights, outputs = node.get_input_partial_shape(1).to_shape(), shape.to_shape()
            total += int(np.prod(outputs)) * int(np.prod(weights)) // outputs[-1 if kind == "MatMul" else 1]
    return total


def _measure_peak_rate(int8: bool) -> float:
    """Return multiply-adds per second in one wide convolution, OpenVINO's closest to a core's peak."""
    ops, shape, width = openvino.opset13, [1, 256, 48, 48], 256
    source = ops.parameter(shape, np.float32)
    inputs, weights = source, ops.constant(np.random.default_rng(0).normal(size=(width, width, 3, 3)), np.float32)
    if int8:
        inputs = ops.fake_quantize(inputs, *np.float32([0, 1, 0, 1]), 256)  # type: ignore[arg-type,misc]
        weights = ops.fake_quantize(weights, *np.float32([-4, 4, -4, 4]), 255)  # type: ignore[arg-type,misc]
    model = openvino.Model([ops.convolution(inputs, weights, [1, 1], [1, 1], [1, 1], [1, 1])], [source])
    settings = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32"}
    run = partial(openvino.Core().compile_model(model, "CPU", settings), np.zeros(shape, np.float32))
    return int(np.prod(shape)) * width * 9 / measure_median_seconds({"": run}, 30)[""]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("--models", type=Path, default=SHIPPED_MODELS)
    options = parser.parse_args()
    cv2.setNumThreads(0)
    paths, metadata = list_images(options.photos), read_metadata(options.models)
    seconds: dict[str, float] = {}
    shapes: dict[str, Counter[Any]] = {name: Counter() for name in NETWORKS}

    def time_stage(stage: str, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call `function`, and add its time to `stage`, excluding nested stages."""
        inner, start = sum(seconds.values()), time.perf_counter()
        output = function(*arguments)
        seconds[stage] = seconds.get(stage, 0) + time.perf_counter() - start - (sum(seconds.values()) - inner)
        if stage in shapes:
            shapes[stage][tuple(array.shape for array in arguments)] += 1
        return output

    networks: dict[str, Any] = OpenVinoBackend.create(options.models).networks
    for name, network in networks.items():
        networks[name] = partial(time_stage, name, network)
        networks[name].batch_size = network.batch_size
    backend, detect_options = OpenVinoBackend(networks, metadata), DetectOptions(size=640)

    def classify_and_assemble(words: Words, windows: Windows, size: tuple[int, int]) -> None:
        [output] = classify_windows(backend.classifiers, [windows], len(metadata.scripts))
        assemble_result(words, output, size, metadata.scripts, detect_options)

    def run_stages(path: Path) -> None:
        image = time_stage("decode", LazyImage, path)
        image.decode = partial(time_stage, "decode", image.decode)
        tiles, pixels = time_stage("tile", detect_boxes, backend.run_detector, image, detect_options)
        words = time_stage("merge", lambda: merge_tiles(refine_contours(backend.run_refiner, tiles), *image.size))
        windows = time_stage("crop", extract_windows, pixels, words.ribbons, metadata.window, image.size)
        time_stage("assemble", classify_and_assemble, words, windows, image.size)

    for _ in ("warm", "timed"):
        seconds.clear()
        shapes.update({name: Counter() for name in NETWORKS})
        for path in paths:
            run_stages(path)

    print(f"{len(paths)} photos at 640, on one of {describe_cpu()}\n")
    print("| stage | ms | share | million multiply-adds | floor, ms |\n" + "| --- " * 5 + "|")
    for stage in ("decode", "tile", "detector", "refiner", "merge", "crop", *metadata.classifiers, "assemble"):
        floor = " | "
        if stage in shapes:
            graph = get_graph_path(options.models, stage, "float")
            multiply_adds = sum(
                count * _count_multiply_adds(graph, shape) for shape, count in shapes[stage].items()
            ) / len(paths)
            floor = f"{multiply_adds / 1e6:.0f} | {1000 * multiply_adds / _measure_peak_rate(stage != 'refiner'):.1f}"
        share = seconds[stage] / sum(seconds.values())
        print(f"| {stage} | {1000 * seconds[stage] / len(paths):.1f} | {share:.0%} | {floor} |")
    print(f"| all | {1000 * sum(seconds.values()) / len(paths):.1f} | | | |")


if __name__ == "__main__":
    main()

"""The graphs that are converted for TensorRT, run on the CPU."""

import copy

import numpy as np
import onnx
import pytest
from PIL import Image

from glyphspot import Pipeline
from glyphspot.backends.fused import FusedBackend
from glyphspot.backends.openvino.network import OpenVinoNetwork
from glyphspot.backends.tensorrt.graphs import FP16_SUFFIX
from glyphspot.images import list_images
from glyphspot.models import read_metadata
from glyphspot.stages.crop import to_grayscale, to_windows
from glyphspot_client.demo import SAMPLE
from glyphspot_training.evaluation import evaluate_directory
from glyphspot_training.predictions import PipelinePredictions
from helpers import render_page

ALWAYS_FP32 = ("GridSample", "TopK", "LayerNormalization", "Softmax", "Exp", "Log", "Sqrt")


def load_ca_std(directory):
    detector, refiner = (
        OpenVinoNetwork(name, directory, "float", threads=2, dynamic_batch=True) for name in ("detector", "refiner")
    )

    def ca_std(pixels, slots):
        boxes, scores, *maps, mask = detector(pixels, slots)
        return boxes, scores, *refiner(boxes, *maps), mask

    return ca_std


def create_fused_pipeline(directory):
    pipeline = Pipeline(directory, "float")
    metadata = read_metadata(directory)
    classifiers = [OpenVinoNetwork(name, directory, "float") for name in metadata.classifiers]
    backend = FusedBackend(load_ca_std(directory), classifiers, metadata.has_text_mask)
    pipeline._scheduler.latency_backend = pipeline._scheduler.throughput_backend = backend
    return pipeline


def test_weights_are_fp16_and_coordinates_are_fp32(graphs):
    for name, model in graphs.items():
        onnx.checker.check_model(model, full_check=True)
        weights = {tensor.name: np.prod(tensor.dims) for tensor in model.graph.initializer}
        assert sum(size for key, size in weights.items() if key.endswith(FP16_SUFFIX)) > 0.75 * sum(weights.values()), (
            name
        )
        assert not any(node.input[0].endswith(FP16_SUFFIX) for node in model.graph.node if node.op_type in ALWAYS_FP32)
        assert model.opset_import[0].version == 17


def test_tile_output_is_independent_of_batch_and_unused_slots(fp16_models):
    ca_std, sample = load_ca_std(fp16_models), np.array(Image.open(SAMPLE).resize((640, 384)))
    tiles = np.stack([sample[:, ::-1], np.zeros_like(sample), sample])
    _, scores, contours, *_ = ca_std(tiles, np.zeros((3, 128), np.int32))
    _, single_scores, single_contours, *_ = ca_std(tiles[2:], np.zeros((1, 300), np.int32))
    keep = scores[2] > 0.3
    assert keep.sum() > 5 and scores[1].max() < 0.2 and not scores[2, -1]
    np.testing.assert_allclose(scores[2], single_scores[0, :128], atol=1e-3)
    np.testing.assert_allclose(contours[2, keep], single_contours[0, :128][keep], atol=0.05)


def test_dense_page_loses_no_words(fp16_models):
    page = render_page((1000, 900), 10, 30, 20)[0]
    result = create_fused_pipeline(fp16_models).detect(page, size="native")
    assert len(result) == len(Pipeline(precision="float").detect(page, size="native")) > 290


def test_fp16_loses_at_most_half_a_point(fp16_models, data):
    fp16_pipeline = create_fused_pipeline(fp16_models)
    for directory, metric in (("photos/au-mstr/val", "word_f"), ("crops/val", "accuracy")):
        fp16_score, fp32_score = (
            evaluate_directory(data / directory, PipelinePredictions(pipeline, None))[metric]
            for pipeline in (fp16_pipeline, Pipeline(precision="float"))
        )
        assert fp16_score >= fp32_score - 0.5 > 70


@pytest.fixture(scope="module")
def instrumented_networks(graphs, tmp_path_factory):
    """Each network, with an extra output for the maximum magnitude of each of its FP16 tensors."""
    directory = tmp_path_factory.mktemp("instrumented")
    for name, model in copy.deepcopy(graphs).items():
        graph, make_node = model.graph, onnx.helper.make_node
        for tensor in [output for node in graph.node for output in node.output if output.endswith(FP16_SUFFIX)]:
            graph.node.append(make_node("Cast", [tensor], [f"{tensor}/fp32"], to=onnx.TensorProto.FLOAT))
            graph.node.append(make_node("Abs", [f"{tensor}/fp32"], [f"{tensor}/abs"]))
            graph.node.append(make_node("ReduceMax", [f"{tensor}/abs"], [f"{tensor}/max"], keepdims=0))
            graph.output.append(onnx.helper.make_tensor_value_info(f"{tensor}/max", onnx.TensorProto.FLOAT, []))
        onnx.save(model, directory / f"{name}.onnx")
    return [OpenVinoNetwork(name, directory, "float", dynamic_batch=True) for name in graphs]


@pytest.mark.parametrize("kind", ["sample", "real", "black", "white", "noise", "harsh noise"])
def test_fp16_activations_are_far_from_overflow(instrumented_networks, kind, request):
    noise = np.random.default_rng(0).integers(0, 256, (384, 512, 3), np.uint8)
    if kind in ("sample", "real"):
        path = SAMPLE if kind == "sample" else list_images(request.getfixturevalue("data") / "photos/total-text/val")[0]
        pixels = np.array(Image.open(path).resize((512, 384)))
    else:
        pixels = {"black": noise * 0, "white": noise | 255, "noise": noise, "harsh noise": (noise >> 7) * 255}[kind]
    detector, refiner, *classifiers = instrumented_networks
    boxes, _, coarse, fine, _, *detector_maxima = detector(pixels[None], np.zeros((1, 128), np.int32))
    strips = pixels.reshape(12, 32, 512, 3)
    windows = np.concatenate([to_windows(gray) for strip in strips for gray in (to_grayscale(strip), strip[..., 0])])
    for maxima in (detector_maxima, refiner(boxes, coarse, fine)[2:], *(each(windows)[2:] for each in classifiers)):
        assert len(maxima) > 20
        assert np.max(maxima) < np.finfo(np.float16).max / 16

"""The ONNX graphs must match PyTorch at input sizes other than the traced ones."""

import shutil
from dataclasses import replace

import numpy as np
import onnx
import pytest
import torch
from PIL import Image

from glyphspot import Pipeline
from glyphspot.backends.openvino.network import OpenVinoNetwork
from glyphspot.models import SHIPPED_MODELS, get_graph_path, read_metadata
from glyphspot.networks.ca_std.model import CaStd
from glyphspot.networks.fas_res2net.model import FasRes2Net
from glyphspot.networks.onnx_weights import decompress_weights
from glyphspot.networks.weights import load_weights, save_weights
from glyphspot.stages.crop import extract_windows
from glyphspot_client.demo import SAMPLE
from glyphspot_training import cli
from glyphspot_training.graphs import create_graphs
from helpers import render_sign
from networks.small_configs import FORMAT_2_DIRECTORY


@pytest.fixture(scope="module")
def graphs():
    detector = load_weights(SHIPPED_MODELS / "detector.safetensors", CaStd)
    names = read_metadata(SHIPPED_MODELS).classifiers
    return create_graphs(
        detector, {name: load_weights(SHIPPED_MODELS / f"{name}.safetensors", FasRes2Net) for name in names}
    )


@pytest.fixture(scope="module")
def exported_directory(graphs, tmp_path_factory):
    directory = tmp_path_factory.mktemp("graphs")
    for name, graph in graphs.items():
        graph.write(get_graph_path(directory, name, "float"))
    return directory


@pytest.fixture(params=["shipped", "new"])
def directory(request, exported_directory):
    return SHIPPED_MODELS if request.param == "shipped" else exported_directory


@pytest.mark.parametrize("size", [(640, 384), (448, 544)])
def test_onnx_agrees_with_pytorch(graphs, directory, size):
    def assert_outputs_match(name, *inputs):
        with torch.no_grad():
            expected = [output.numpy() for output in graphs[name].module.eval()(*map(torch.tensor, inputs))]
        for output, expected_output in zip(OpenVinoNetwork(name, directory, "float")(*inputs), expected, strict=True):
            assert output.shape == expected_output.shape
            np.testing.assert_allclose(output, expected_output, rtol=1e-3, atol=5e-3)
        return expected

    pixels = np.array(Image.open(SAMPLE).resize(size))
    boxes, scores, coarse, fine = assert_outputs_match("detector", pixels[None])
    assert (scores > 0.3).sum() > 5
    contours, _ = assert_outputs_match("refiner", boxes[scores > 0.3], coarse, fine)
    for name in read_metadata(SHIPPED_MODELS).classifiers:
        assert_outputs_match(name, extract_windows(pixels, contours).pixels)


def test_weights_are_stored_in_fp16(graphs, exported_directory):
    for name in graphs:
        model = onnx.load(get_graph_path(exported_directory, name, "float"))
        onnx.checker.check_model(model, full_check=True)
        compressed_size = model.ByteSize()
        decompress_weights(model.graph)
        onnx.checker.check_model(model, full_check=True)
        assert compressed_size < 0.6 * model.ByteSize(), name
        assert all(tensor.data_type != onnx.TensorProto.FLOAT16 for tensor in model.graph.initializer)


@pytest.fixture
def run_export(directories, tmp_path):
    def run(*options):
        calibration = [f"--photos={directories['detector']}", f"--crops={directories['classifier']}"]
        return cli.main(["export", *calibration, f"--out={tmp_path}", *options])

    return run


def test_unnamed_network_defaults_to_weights_in_output_directory(run_export, tmp_path):
    trained = shutil.copy(FORMAT_2_DIRECTORY / "classifier-swin.safetensors", tmp_path / "classifier.safetensors")
    expected = load_weights(trained, FasRes2Net)
    assert run_export(f"--detector={FORMAT_2_DIRECTORY / 'detector-fast.safetensors'}") == 0
    torch.testing.assert_close(load_weights(trained, FasRes2Net).state_dict(), expected.state_dict(), rtol=0, atol=0)
    assert tuple(Pipeline(tmp_path).scripts) == expected.config.scripts


@pytest.mark.parametrize("other_files", [[], ["models.json", "classifier.checkpoint"]])
def test_named_network_does_not_overwrite_trained_weights(run_export, tmp_path, capsys, other_files):
    (tmp_path / "classifier.safetensors").write_bytes(b"trained")
    for name in other_files:
        (tmp_path / name).touch()
    assert run_export(f"--classifier={SHIPPED_MODELS / 'classifier.safetensors'}") == 1
    assert "would overwrite" in capsys.readouterr().err
    assert (tmp_path / "classifier.safetensors").read_bytes() == b"trained"


def save_constant_classifier(path, script, logit, scripts=("Latn", "Thai")):
    """A small classifier whose output ignores its input."""
    config = load_weights(FORMAT_2_DIRECTORY / "classifier-swin.safetensors", FasRes2Net).config
    model = FasRes2Net(replace(config, scripts=scripts, gmp=True))
    weight, bias = model.classifier.maps[-1].parameters()
    weight.data.zero_()
    bias.data.zero_()[[scripts.index(script), len(scripts)]] = torch.tensor([logit, 9.0])
    path.parent.mkdir(exist_ok=True)
    save_weights(model, path)
    return path


def test_large_classifier_overrules_uncertain_first_stage(run_export, tmp_path):
    first = save_constant_classifier(tmp_path / "run/classifier.safetensors", "Latn", 1)
    save_constant_classifier(tmp_path / "run/large_classifier.safetensors", "Thai", 9)
    assert run_export(f"--detector={FORMAT_2_DIRECTORY / 'detector-fast.safetensors'}", f"--classifier={first}") == 0
    metadata, crop = read_metadata(tmp_path), np.array(render_sign()[0])
    assert Pipeline(tmp_path).classify(crop).script == "Thai"
    metadata._replace(classifiers=metadata.classifiers[:1]).write(tmp_path)
    assert Pipeline(tmp_path).classify(crop).script == "Latn"


def test_large_classifier_with_other_scripts_is_rejected(run_export, tmp_path, capsys):
    first = save_constant_classifier(tmp_path / "run/first.safetensors", "Latn", 1)
    large = save_constant_classifier(tmp_path / "run/second.safetensors", "Latn", 1, ("Thai", "Latn"))
    assert run_export(f"--classifier={first}", f"--large-classifier={large}") == 1
    assert "must have the same scripts" in capsys.readouterr().err
    assert not (tmp_path / "models.json").exists()

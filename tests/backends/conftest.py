import shutil

import onnx
import pytest

from glyphspot.backends.tensorrt.graphs import convert_graphs
from glyphspot.models import SHIPPED_MODELS, read_metadata
from glyphspot.network_specs import CLASSIFIER_NAMES
from helpers import run_command


@pytest.fixture(scope="session")
def cascade_models(tmp_path_factory):
    """The shipped models, with a copy of the classifier as the optional second stage, which changes no result."""
    directory = shutil.copytree(SHIPPED_MODELS, tmp_path_factory.mktemp("cascade") / "models")
    shutil.copy(directory / "classifier.onnx", directory / "large_classifier.onnx")
    read_metadata(directory)._replace(classifiers=CLASSIFIER_NAMES).write(directory)
    return directory


@pytest.fixture(scope="session")
def graphs(cascade_models):
    return convert_graphs(cascade_models)


@pytest.fixture(scope="session")
def fp16_models(cascade_models, graphs, tmp_path_factory):
    """A model directory whose float graphs are the FP16 ones."""
    directory = tmp_path_factory.mktemp("fp16")
    shutil.copy(cascade_models / "models.json", directory)
    for name, graph in graphs.items():
        onnx.save(graph, directory / f"{name}.onnx")
    return directory


@pytest.fixture(scope="session")
def engines(cascade_models, tmp_path_factory):
    pytest.importorskip("tensorrt_rtx_libs", reason="TensorRT-RTX is built for x86-64 only")
    directory = tmp_path_factory.mktemp("built") / "engines"
    process, _ = run_command("build-engines", directory, "--models", cascade_models, "--rtx", "--cuda-graphs")
    assert process.returncode == 0, process.stderr
    return directory

"""What `build-engines` writes, as far as it can be checked without a GPU."""

import json
import shutil

import numpy as np
import pytest
from PIL import Image

from glyphspot import Pipeline
from glyphspot.backends.tensorrt.profiles import PROFILES
from glyphspot.serving.repository import get_shipped_repository, read_config, write_config
from glyphspot.serving.server import Server
from glyphspot_client import Client
from glyphspot_client.agreement import compute_agreement, count_agreement
from glyphspot_client.demo import SAMPLE
from helpers import render_page, render_sign, run_command

OPENVINO_MODEL_SOURCE = """
from glyphspot.backends.openvino.network import OpenVinoNetwork
from glyphspot.backends.tensorrt.profiles import PROFILES
from glyphspot.serving.step import NetworkStep

class TritonPythonModel(NetworkStep):
    def load_network(self):
        return OpenVinoNetwork(PROFILES[self.config["name"]].graph, self.models, "float", dynamic_batch=True).load()
"""


def test_configs_parse_and_public_ensembles_match_cpu(engines):
    configs = {path.parent.name: read_config(engines, path.parent.name) for path in engines.glob("*/config.pbtxt")}
    for name in ("glyphspot", "glyphspot_video"):
        cpu_config = read_config(get_shipped_repository(), name)
        assert (configs[name].input, configs[name].output) == (cpu_config.input, cpu_config.output)
    assert {name for name, config in configs.items() if config.platform == "tensorrt_plan"} == set(PROFILES)
    for name in PROFILES:
        assert configs[name].HasField("dynamic_batching") and configs[name].model_warmup
        assert (engines / name / "1" / "model.plan").stat().st_size > 300_000
    # Only plans receive the feature maps.
    assert {name for name, config in configs.items() if "coarse" in str(config.input)} <= set(PROFILES)


@pytest.mark.parametrize("name", PROFILES)
def test_config_matches_parsed_network(engines, graphs, name):
    from tritonclient.grpc.model_config_pb2 import DataType

    from glyphspot.backends.tensorrt.builder import PlanBuilder

    config, profile, builder = read_config(engines, name), PROFILES[name], PlanBuilder(rtx=True)
    network = builder.parse_graph(graphs[profile.graph])
    for listed, get_tensor, count in (
        (config.input, network.get_input, network.num_inputs),
        (config.output, network.get_output, network.num_outputs),
    ):
        actual = [
            (each.name, "TYPE_" + each.dtype.name.replace("FLOAT", "FP32"), tuple(each.shape))
            for each in map(get_tensor, range(count))
        ]
        assert actual == [(each.name, DataType.Name(each.data_type), (-1, *each.dims)) for each in listed]
    assert config.max_batch_size == next(iter(profile.max_sizes.values()))
    assert bool(config.optimization.cuda.graph_spec) == (config.max_batch_size > 1)
    for spec in config.optimization.cuda.graph_spec:
        assert spec.graph_lower_bound.batch_size <= spec.batch_size <= config.max_batch_size
        assert set(spec.input) == {each.name for each in config.input}


def test_gpu_repository_with_openvino_networks_matches_pipeline(engines, fp16_models, triton, tmp_path):
    repository = shutil.copytree(engines, tmp_path / "models", ignore=shutil.ignore_patterns("*.plan", "engines.json"))
    for name in PROFILES:
        config = read_config(repository, name)
        config.platform, config.backend = "", "python"
        config.instance_group[0].CopyFrom(type(config.instance_group[0])(kind="KIND_CPU", count=1))
        config.ClearField("optimization")
        write_config(repository, config)
        (repository / name / "1" / "model.py").write_text(OPENVINO_MODEL_SOURCE)
    # Laid out as in NVIDIA's image.
    (tmp_path / "triton").mkdir()
    (tmp_path / "triton" / "bin").symlink_to(triton.root / "bin")
    triton.link_backends(tmp_path / "triton" / "backends")
    sample = Image.open(SAMPLE)
    images = [*[sample] * 6, render_sign()[0], Image.new("RGB", (1, 1)), render_page((1000, 900), 10, 30, 20)[0]]
    with (
        Server(repository=repository, models=fp16_models, triton=tmp_path / "triton") as server,
        Client(server.address) as client,
    ):
        results = list(client.map(map(np.array, images), want_crops=True))
    assert [len(result) for result in results[-3:-1]] == [3, 0] and len(results[-1]) > 128
    for result, expected in zip(results, Pipeline(precision="float").map(images), strict=True):
        assert len(result.crops) == len(expected)
        assert not expected or compute_agreement(count_agreement(result, expected)) > 0.99


@pytest.mark.parametrize(
    "manifest",
    [
        {"format": 2, "tensorrt": "10.1.0.27", "rtx": False},
        {"format": 2, "tensorrt": "1.7", "rtx": True},
        {"tensorrt": "10.1.0.27", "rtx": False},
    ],
)
def test_incompatible_plans_error_names_build_command(engines, tmp_path, manifest):
    repository = shutil.copytree(engines, tmp_path / "models")
    (repository / "engines.json").write_text(json.dumps(manifest))
    process, _ = run_command("serve", "--repository", repository)
    assert process.returncode == 1
    assert "TensorRT" in process.stderr and "glyphspot build-engines" in process.stderr


def test_nonempty_output_directory_is_not_modified(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    process, _ = run_command("build-engines", tmp_path, "--rtx")
    assert process.returncode == 1 and "not empty" in process.stderr
    assert list(tmp_path.iterdir()) == [tmp_path / "notes.txt"]

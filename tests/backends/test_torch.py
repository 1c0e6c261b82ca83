"""The PyTorch backend. Without a GPU it runs on "cpu:0", which covers all but CUDA graph capture."""

import math

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from glyphspot import GlyphspotError, Pipeline
from glyphspot.backends.tensorrt.graphs import FP16_SUFFIX
from glyphspot.backends.torch.network import TorchNetwork
from glyphspot.models import SHIPPED_MODELS
from glyphspot_client.agreement import compute_agreement, count_agreement
from glyphspot_client.demo import SAMPLE
from helpers import render_page, render_sign, run_command, start_serve_command

DEVICE = "cuda" if torch.cuda.is_available() else "cpu:0"


def test_fp16_matches_openvino():
    images = [SAMPLE, *[render_sign()[0]] * 3, render_page((600, 500), 7, 20, 16)[0]]
    expected = list(Pipeline(precision="float").map(images, size=640))
    assert len(expected[-1]) > 128
    for result, reference in zip(Pipeline(device=DEVICE).map(images, size=640), expected, strict=True):
        assert compute_agreement(count_agreement(result, reference)) > 0.98


def test_served_backend_passes_compare(triton):
    with start_serve_command("--device", DEVICE) as (_, address):
        process, [line] = run_command("compare", "--server", address, "--size", 640)
    assert process.returncode == 0, process.stderr
    assert line["same_script"] == line["words"] == line["reference_words"] > 5


class HostTensorRecorder(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.operation_count, self.host_operations = 0, []

    def __torch_dispatch__(self, operation, types, arguments=(), options=None):
        self.operation_count += 1
        if any(isinstance(leaf, torch.Tensor) and not leaf.is_meta for leaf in tree_leaves((arguments, options))):
            self.host_operations.append(operation)
        return operation(*arguments, **(options or {}))


@pytest.mark.parametrize(("name", "shapes"), [("ca_std", [(2, 128, 192, 3), (2, 16)]), ("classifier", [(4, 32, 96)])])
def test_networks_are_capturable(name, shapes):
    """A CUDA graph cannot contain a host copy or read a tensor's value. On the meta device, the latter raises."""
    module = TorchNetwork(name, SHIPPED_MODELS, "meta", optimize=False).module
    inputs = [torch.zeros(shape, dtype=torch.uint8, device="meta") for shape in shapes]
    with torch.no_grad(), HostTensorRecorder() as recorder:
        module(*inputs)
    assert recorder.operation_count > 50 and not recorder.host_operations


def test_missing_device_error_names_device():
    with pytest.raises(GlyphspotError, match="cannot use the device 'cuda:99'"):
        Pipeline(device="cuda:99")


@pytest.mark.parametrize(("name", "graph_names"), [("ca_std", ["detector", "refiner"]), ("classifier", ["classifier"])])
def test_fp16_layers_are_those_of_the_tensorrt_graphs(graphs, name, graph_names):
    modules = TorchNetwork(name, SHIPPED_MODELS, "cpu:0").module.modules()
    layers = [module for module in modules if isinstance(module, torch.nn.Conv2d | torch.nn.Linear)]
    torch_size = sum(layer.weight.numel() for layer in layers if layer.weight.dtype == torch.float16)
    tensors = [tensor for graph_name in graph_names for tensor in graphs[graph_name].graph.initializer]
    onnx_size = sum(math.prod(tensor.dims) for tensor in tensors if tensor.name.endswith(FP16_SUFFIX))
    # The graphs also count biases and normalization parameters.
    assert torch_size == pytest.approx(onnx_size, rel=0.03)

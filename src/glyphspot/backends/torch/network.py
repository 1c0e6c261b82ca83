"""One network in PyTorch, with FP16 and CUDA graphs."""

import re
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from glyphspot.backends.fused import DEFAULT_QUERY_COUNT
from glyphspot.errors import GlyphspotError
from glyphspot.network_specs import GRAPH_SPECS
from glyphspot.networks.ca_std.model import CaStd
from glyphspot.networks.fas_res2net.model import FasRes2Net
from glyphspot.networks.prediction import FinderGraph
from glyphspot.networks.weights import load_weights

_MAX_CUDA_GRAPHS = 128
# CUDA graphs share one memory pool, so only one may run at a time.
_inference_lock = threading.Lock()

_Signature = tuple[tuple[tuple[int, ...], torch.dtype], ...]
_Replay = Callable[[Sequence[Tensor]], Sequence[Tensor]]


def _convert_to_fp16(module: nn.Module, device: torch.device) -> None:
    """Run `module` in FP16, and cast its outputs to FP32."""
    forward = module.forward

    def forward_fp16(*inputs: Any) -> Any:
        with torch.autocast(device.type, torch.float16, cache_enabled=False):
            outputs = forward(*inputs)
        return outputs.float() if isinstance(outputs, Tensor) else [output.float() for output in outputs]

    module.forward = forward_fp16  # type: ignore[method-assign]
    for layer in module.modules():
        if isinstance(layer, nn.Conv2d | nn.Linear):
            layer.half()


def _convert_scope_to_fp16(module: nn.Module, scope: str, device: torch.device, node_name: str = "") -> None:
    """Convert the outermost submodules whose ONNX node names would match the regular expression `scope`."""
    for name, child in module.named_children():
        child_name = f"{node_name}.{name}" if name.isdigit() else f"{node_name}/{name}"
        if re.search(scope, f"{child_name}/") and not isinstance(child, nn.ModuleList):
            _convert_to_fp16(child, device)
        else:
            _convert_scope_to_fp16(child, scope, device, child_name)


def _resolve_device(name: str) -> torch.device:
    try:
        return torch.zeros(1, device=name).device
    except (RuntimeError, AssertionError) as error:
        raise GlyphspotError(f"PyTorch cannot use the device {name!r}: {str(error).splitlines()[0]}") from error


class TorchNetwork:
    """`name` is "ca_std" or a classifier's. `optimize` enables FP16 and CUDA graphs in place of eager FP32."""

    def __init__(self, name: str, models: Path, device: str, optimize: bool = True) -> None:
        self._device = _resolve_device(device)
        self.module: nn.Module = (
            FinderGraph(load_weights(models / "detector.safetensors", CaStd))
            if name == "ca_std"
            else load_weights(models / f"{name}.safetensors", FasRes2Net)
        )
        self.module.eval().to(self._device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        if optimize:
            for graph in ("detector", "refiner") if name == "ca_std" else (name,):
                _convert_scope_to_fp16(self.module, GRAPH_SPECS[graph].low_precision_scope, self._device)
        self._uses_cuda_graphs = self._device.type == "cuda" and optimize
        self._pool = torch.cuda.graph_pool_handle() if self._uses_cuda_graphs else None
        # cuBLAS keeps a workspace for each stream, and may free it with any one graph. So graphs are never dropped.
        self._stream = torch.cuda.Stream(self._device) if self._uses_cuda_graphs else None
        self._graphs: dict[_Signature, _Replay] = {}

    def _capture_graph(self, signature: _Signature) -> _Replay:
        static_inputs = [torch.zeros(shape, dtype=dtype, device=self._device) for shape, dtype in signature]
        # cuDNN and cuBLAS initialize on the first run, which capture does not allow.
        with torch.cuda.stream(self._stream):
            torch.cuda.synchronize()
            self.module(*static_inputs)
            torch.cuda.synchronize()
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph, self._pool, self._stream, capture_error_mode="thread_local"):
            outputs = self.module(*static_inputs)

        def replay(inputs: Sequence[Tensor]) -> Sequence[Tensor]:
            for static_input, tensor in zip(static_inputs, inputs, strict=True):
                static_input[: len(tensor)].copy_(tensor)
            graph.replay()
            return [output[: len(inputs[0])] for output in outputs]

        return replay

    def __call__(self, *arrays: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        inputs = [torch.from_numpy(np.require(array, requirements=("C", "W"))) for array in arrays]
        is_dense = len(inputs) > 1 and inputs[1].shape[1] > DEFAULT_QUERY_COUNT
        # A batch is padded to a power of two, so that few graphs serve every size.
        batch_size = 1 << (len(inputs[0]) - 1).bit_length()
        signature = tuple(((batch_size, *tensor.shape[1:]), tensor.dtype) for tensor in inputs)
        with _inference_lock, torch.inference_mode():
            has_capacity = signature in self._graphs or len(self._graphs) < _MAX_CUDA_GRAPHS
            if self._uses_cuda_graphs and has_capacity and not is_dense:
                with torch.cuda.device(self._device):
                    if signature not in self._graphs:
                        self._graphs[signature] = self._capture_graph(signature)
                    return tuple(output.cpu().numpy() for output in self._graphs[signature](inputs))
            # Dense tiles run one at a time, because their attention needs much memory.
            chunks = zip(*(tensor.split(1 if is_dense else len(tensor)) for tensor in inputs), strict=True)
            chunk_outputs = [self.module(*(tensor.to(self._device) for tensor in chunk)) for chunk in chunks]
            return tuple(torch.cat(outputs).cpu().numpy() for outputs in zip(*chunk_outputs, strict=True))

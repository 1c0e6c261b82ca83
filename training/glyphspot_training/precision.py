"""Mixed precision. Only the trunk and the classifier use it; coordinates and losses stay in FP32."""

from collections.abc import Callable, Iterable
from functools import partial

import torch
from torch import Tensor, nn

_AUTOCAST_DTYPES = {"bf16": torch.bfloat16, "fp16": torch.float16}


def run_autocast(network: Callable[[Tensor], Iterable[Tensor]], pixels: Tensor, precision: str) -> list[Tensor]:
    """The network's outputs under autocast to `precision`, converted to FP32."""
    with torch.autocast(pixels.device.type, _AUTOCAST_DTYPES.get(precision), enabled=precision in _AUTOCAST_DTYPES):
        return [output.float() for output in network(pixels)]


def _convolve_in_fp32(layer: nn.Conv2d, features: Tensor) -> Tensor:
    with torch.autocast("cpu", enabled=False):
        return nn.Conv2d.forward(layer, features.float()).to(features.dtype)


def keep_depthwise_in_fp32(network: nn.Module) -> None:
    """On a CPU, a depthwise convolution's backward pass is up to 20 times slower in 16-bit precision."""
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d) and layer.groups > 1 and layer.weight.is_cpu:
            layer.forward = partial(_convolve_in_fp32, layer)  # type: ignore[method-assign,assignment]

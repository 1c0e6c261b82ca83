"""Small blocks that both networks use."""

from itertools import pairwise

from torch import Tensor, nn
from torch.nn import functional


def conv_norm(
    in_channels: int,
    out_channels: int,
    kernel_size: int = 1,
    stride: int | tuple[int, int] = 1,
    groups: int = 1,
    relu: bool = True,
) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(in_channels, out_channels, kernel_size, stride, kernel_size // 2, groups=groups, bias=False),
        nn.BatchNorm2d(out_channels),
        nn.ReLU(inplace=True) if relu else nn.Identity(),
    )


def mlp(*widths: int, zero_init: bool = False) -> nn.Sequential:
    """Linear layers with ReLU between them. `zero_init` zeroes the last one, for a head that predicts a residual."""
    linears = [nn.Linear(in_channels, out_channels) for in_channels, out_channels in pairwise(widths)]
    if zero_init:
        nn.init.zeros_(linears[-1].weight)
        nn.init.zeros_(linears[-1].bias)
    return nn.Sequential(*[layer for linear in linears for layer in (linear, nn.ReLU())][:-1])


def upsample(features: Tensor, factor: float = 2) -> Tensor:
    return functional.interpolate(features, scale_factor=float(factor), mode="nearest")

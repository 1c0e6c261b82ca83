"""Contour Information Aggregation (section 3.5): circular convolutions, then a global feature."""

import torch
from torch import Tensor, nn


class CircularConvolution(nn.Module):
    """A circular convolution over a closed contour, then ReLU and batch normalization, on `[N, P, C]`.

    It is a gather and one matrix product, so a runtime compiles no new kernel for each N.
    """

    neighbor_indices: Tensor

    def __init__(
        self, in_channels: int, out_channels: int, point_count: int, kernel_size: int, dilation: int = 1
    ) -> None:
        super().__init__()
        taps = (torch.arange(kernel_size) - kernel_size // 2) * dilation
        self.register_buffer(
            "neighbor_indices", ((torch.arange(point_count)[:, None] + taps) % point_count).flatten(), False
        )
        self.linear = nn.Linear(kernel_size * in_channels, out_channels)
        self.norm = nn.BatchNorm1d(out_channels)
        self.point_count = point_count

    def forward(self, features: Tensor) -> Tensor:
        windows = features.index_select(1, self.neighbor_indices).reshape(-1, self.linear.in_features)
        return self.norm(self.linear(windows).relu()).reshape(-1, self.point_count, self.linear.out_features)


class ContourInformationAggregation(nn.Module):
    def __init__(
        self,
        in_channels: int,
        width: int,
        fused_width: int,
        point_count: int,
        kernel_size: int,
        dilations: tuple[int, ...],
    ) -> None:
        super().__init__()
        self.first = CircularConvolution(in_channels, width, point_count, kernel_size)
        self.units = nn.ModuleList(
            CircularConvolution(width, width, point_count, kernel_size, rate) for rate in dilations
        )
        self.fuse = nn.Linear(width * (len(dilations) + 1), fused_width)

    def forward(self, features: Tensor) -> Tensor:
        """`[N, P, in_channels]` to `[N, P, 2 * fused_width]`: per-point features, then their max over points."""
        scales = [self.first(features)]
        for unit in self.units:
            scales.append(scales[-1] + unit(scales[-1]))
        fused = self.fuse(torch.cat(scales, -1))
        return torch.cat([fused, fused.max(1, keepdim=True).values.expand_as(fused)], -1)

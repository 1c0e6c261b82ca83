"""Adaptive Spatial Feature Fusion (equations 1 and 2)."""

import torch
from torch import Tensor, nn

from glyphspot.networks.layers import conv_norm


def _create_resizer(width: int, level_offset: int) -> nn.Module:
    if level_offset > 0:
        pool = nn.MaxPool2d(2 ** (level_offset - 1)) if level_offset > 1 else nn.Identity()
        return nn.Sequential(pool, conv_norm(width, width, 3, 2))
    if level_offset < 0:
        return nn.Sequential(conv_norm(width, width), nn.Upsample(scale_factor=2.0**-level_offset))
    return nn.Sequential(nn.BatchNorm2d(width), nn.ReLU())


class AdaptiveSpatialFeatureFusion(nn.Module):
    """Resizes every level to `target_level` and sums them with learned per-position weights."""

    def __init__(self, width: int, level_count: int, target_level: int) -> None:
        super().__init__()
        self.resizers = nn.ModuleList(_create_resizer(width, target_level - level) for level in range(level_count))
        self.weigh = nn.Conv2d(width * level_count, level_count, 1)

    def forward(self, levels: list[Tensor]) -> Tensor:
        resized = [resize(level) for resize, level in zip(self.resizers, levels, strict=True)]
        weights = self.weigh(torch.cat(resized, 1)).softmax(1).split(1, 1)
        weighted = [weight * level for weight, level in zip(weights, resized, strict=True)]
        return sum(weighted[1:], weighted[0])

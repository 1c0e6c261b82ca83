"""The Contour Localization Mechanism (section 3.4): sample features along a contour and regress its offsets."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from glyphspot.geometry.ribbons import POINT_COUNT
from glyphspot.networks.ca_std.cia import ContourInformationAggregation
from glyphspot.networks.ca_std.config import DetectorConfig
from glyphspot.networks.ca_std.detector import FINE_STRIDE
from glyphspot.networks.layers import mlp

FUSED_WIDTH = 256
_LOCATION_FEATURES = 7


def _smooth_norm(vectors: Tensor) -> Tensor:
    return ((vectors * vectors).sum(-1, keepdim=True) + 1).sqrt()


def _sample_features(features: Tensor, grid: Tensor, point_count: int) -> Tensor:
    """The contour feature extractor: `[B, C, H, W]` maps sampled at an `[N, P, K, 2]` grid, as `[N, P, K * C]`."""
    sample_count, channels = grid.shape[2], features.shape[1]
    values = functional.grid_sample(
        features, grid.reshape(features.shape[0], -1, point_count * sample_count, 2), align_corners=False
    )
    return values.permute(0, 2, 3, 1).reshape(-1, point_count, sample_count * channels)


class ContourLocalizationMechanism(nn.Module):
    """The published form. Locations and offsets are in cells of the fine map."""

    def __init__(self, config: DetectorConfig) -> None:
        super().__init__()
        self.point_count = config.contour_points
        in_channels = config.coarse_channels + config.fine_channels + 2
        self.cia = ContourInformationAggregation(
            in_channels,
            config.contour_width,
            FUSED_WIDTH,
            self.point_count,
            config.contour_kernel,
            config.contour_dilations,
        )
        self.offset_head = mlp(2 * FUSED_WIDTH, 256, 64, 2, zero_init=True)

    def forward(self, contours: Tensor, coarse: Tensor, fine: Tensor, map_size: Tensor) -> tuple[Tensor, Tensor]:
        """Updated `[N, P, 2]` contours and their CIA features. `map_size` is the maps' width and height in pixels."""
        grid = (contours * (2 / map_size) - 1).unsqueeze(2)
        location = (contours - contours.min(1, keepdim=True).values) / FINE_STRIDE
        semantic = [_sample_features(level, grid, self.point_count) for level in (coarse, fine)]
        features = self.cia(torch.cat([*semantic, location], -1))
        return contours + self.offset_head(features) * FINE_STRIDE, features


class RibbonFrameClm(nn.Module):
    """Samples and regresses in each point's local normal and tangent frame, so one head serves every word angle."""

    axial_position: Tensor
    opposite_indices: Tensor

    def __init__(self, config: DetectorConfig) -> None:
        super().__init__()
        width = config.contour_width
        self.embed = nn.Linear(2 * config.coarse_channels + 4 * config.fine_channels + _LOCATION_FEATURES, width)
        self.cia = ContourInformationAggregation(
            width, width, width, POINT_COUNT, config.contour_kernel, config.contour_dilations
        )
        self.offset_head = mlp(2 * width, width, 2, zero_init=True)
        self.register_buffer(
            "axial_position", torch.linspace(-1, 1, POINT_COUNT // 2).repeat(2).view(1, POINT_COUNT, 1), False
        )
        self.register_buffer("opposite_indices", torch.arange(POINT_COUNT - 1, -1, -1), False)

    def forward(self, contours: Tensor, coarse: Tensor, fine: Tensor, map_size: Tensor) -> tuple[Tensor, Tensor]:
        normal = contours - contours.index_select(1, self.opposite_indices)
        height = _smooth_norm(normal)
        tangent = torch.cat([-normal[..., 1:], normal[..., :1]], -1)
        centered = contours - contours.mean(1, keepdim=True)
        length = 3.2 * _smooth_norm(centered - normal / 2).mean(1, keepdim=True)

        inner_points = contours - 0.35 * normal
        sample_points = torch.stack(
            [contours, inner_points + 0.3 * self.axial_position * tangent, inner_points, contours + 0.3 * normal], 2
        )
        grid = sample_points * (2 / map_size) - 1
        location = [
            centered * (3 / (length + height)),
            normal / height,
            (height / 24).log(),
            (length / height).log(),
            self.axial_position.expand_as(height),
        ]
        features = self.cia(
            self.embed(
                torch.cat(
                    [
                        _sample_features(coarse, grid[:, :, :2], POINT_COUNT),
                        _sample_features(fine, grid, POINT_COUNT),
                        *location,
                    ],
                    -1,
                )
            )
        )
        offsets = self.offset_head(features) * 0.25
        return contours + offsets[..., :1] * normal + offsets[..., 1:] * tangent * (length / height).sqrt(), features

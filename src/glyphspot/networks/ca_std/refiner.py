"""CA-STD's second stage (sections 3.4 and 3.5): box, to oriented box, to contour, with a contour score."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from glyphspot.geometry import ribbons
from glyphspot.networks.ca_std.boxes import cxcywh_to_xyxy
from glyphspot.networks.ca_std.clm import ContourLocalizationMechanism, RibbonFrameClm
from glyphspot.networks.ca_std.config import DetectorConfig
from glyphspot.networks.ca_std.detector import FINE_STRIDE
from glyphspot.networks.ca_std.position_encoding import get_map_size
from glyphspot.networks.ca_std.rclm import ContourScoringNetwork


class Refinement(NamedTuple):
    oriented: Tensor  # [N, P, 2]
    contours: list[Tensor]  # the ribbon of the oriented box, then the result of each evolution step
    logits: Tensor  # [N]
    ribbons: Tensor  # the last contour, with as many points as the pipeline's ribbons have


def _create_outline_weights(point_count: int) -> Tensor:
    """`[point_count, 4]` weights of a quad's corners that put a quarter of the points evenly on each side."""
    fractions, corners = torch.arange(point_count // 4)[:, None] / (point_count // 4), torch.eye(4)
    return torch.cat([corners[side].lerp(corners[(side + 1) % 4], fractions) for side in range(4)])


def _create_resampling_weights(point_count: int) -> Tensor:
    """`[ribbons.POINT_COUNT, point_count]` weights that linearly resample each side of a ribbon."""
    side = functional.interpolate(
        torch.eye(point_count // 2)[None], ribbons.POINT_COUNT // 2, mode="linear", align_corners=True
    )
    return torch.block_diag(side[0].T, side[0].T)


def sample_box_perimeters(quads: Tensor, point_count: int) -> Tensor:
    """`[N, point_count, 2]` points at equal arc length, clockwise from the top-left of axis-aligned quads."""
    size = quads[:, 2:3] - quads[:, :1]
    width, height = size[..., :1], size[..., 1:]
    distances = torch.arange(point_count, device=quads.device).view(1, -1, 1) * (2 / point_count) * (width + height)
    along_axes = torch.cat([distances, distances - width], -1)
    outbound, inbound = (torch.minimum(each.relu(), size) for each in (along_axes, along_axes - width - height))
    return quads[:, :1] + outbound - inbound


class ContourRefiner(nn.Module):
    ribbon_weights: Tensor
    outline_weights: Tensor
    corner_indices: Tensor
    box_corner_indices: Tensor
    resampling_weights: Tensor

    def __init__(self, config: DetectorConfig) -> None:
        super().__init__()
        self.config, point_count = config, config.contour_points
        if config.clm:
            mechanism = RibbonFrameClm if config.ribbon_frame else ContourLocalizationMechanism
            self.orient = mechanism(config)
            self.steps = nn.ModuleList(mechanism(config) for _ in range(config.contour_steps))
            self.score = ContourScoringNetwork(config)
        # A quad's ribbon is a linear function of its corners.
        self.register_buffer(
            "ribbon_weights", torch.from_numpy(ribbons.from_quads(torch.eye(4).numpy(), point_count)), False
        )
        self.register_buffer("outline_weights", _create_outline_weights(point_count), False)
        self.register_buffer(
            "corner_indices", (self.ribbon_weights if config.ribbon_frame else self.outline_weights).argmax(0), False
        )
        self.register_buffer("box_corner_indices", torch.tensor([0, 1, 2, 1, 2, 3, 0, 3]), False)
        self.register_buffer("resampling_weights", _create_resampling_weights(point_count), False)

    def _to_ribbons(self, quads: Tensor) -> Tensor:
        """Ribbons along the long sides of `[N, 4, 2]` quads."""
        rotated = torch.cat([quads[:, 1:], quads[:, :1]], 1)
        edges = ((rotated - quads) ** 2).sum(-1, keepdim=True)
        is_wide = edges[:, 0:1] + edges[:, 2:3] >= edges[:, 1:2] + edges[:, 3:4]
        return self.ribbon_weights @ torch.where(is_wide, quads, rotated)

    def _resample(self, contours: Tensor) -> Tensor:
        return contours if self.config.contour_points == ribbons.POINT_COUNT else self.resampling_weights @ contours

    def forward(self, boxes: Tensor, coarse: Tensor, fine: Tensor) -> Refinement:
        """Refine `[N, 4]` boxes on `[B, C, H, W]` maps. Boxes are grouped by image, N / B for each."""
        quads = cxcywh_to_xyxy(boxes).index_select(1, self.box_corner_indices).reshape(-1, 4, 2)
        if not self.config.clm:
            box = self._to_ribbons(quads)
            # Probability 0.5. The maps are referenced because ONNX export drops unused inputs.
            logits = 0 * (boxes[:, 0] + coarse[0, 0, 0, 0] + fine[0, 0, 0, 0])
            return Refinement(box, [box], logits, self._resample(box))
        map_size = get_map_size(fine, FINE_STRIDE)
        if self.config.ribbon_frame:
            start = self._to_ribbons(quads)
        elif self.config.uniform_sampling:
            start = sample_box_perimeters(quads, self.config.contour_points)
        else:
            start = self.outline_weights @ quads
        oriented, features = self.orient(start, coarse, fine, map_size)
        contours = [self._to_ribbons(oriented.detach().index_select(1, self.corner_indices))]
        for step in self.steps:
            # Equation 10 supervises only the last contour, so in the published form gradients flow through every step.
            previous = contours[-1].detach() if self.config.ribbon_frame else contours[-1]
            updated, features = step(previous, coarse, fine, map_size)
            contours.append(updated)
        return Refinement(oriented, contours, self.score(features), self._resample(contours[-1]))

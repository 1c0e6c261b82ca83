"""CA-STD's first stage in the `fast` preset: pixels to horizontal proposals and the refiner's feature maps."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from glyphspot.network_specs import MASK_CHANNELS, MASK_STRIDE
from glyphspot.networks.backbone import Backbone
from glyphspot.networks.ca_std import boxes as box_ops
from glyphspot.networks.ca_std.config import DetectorConfig
from glyphspot.networks.ca_std.decoder import ConditionalDecoder, Proposals
from glyphspot.networks.ca_std.frm import create_frm
from glyphspot.networks.ca_std.position_encoding import get_cell_centers
from glyphspot.networks.layers import conv_norm

COARSE_STRIDE, FINE_STRIDE = 8, MASK_STRIDE
_ANCHOR_SIZE = 40.0


class DenseMaps(NamedTuple):
    centers: Tensor  # [B, 5, H/8, W/8]: the center heatmap logit, then box deltas
    content: Tensor  # [B, C, H/8, W/8]: initial query content
    memory: Tensor  # [B, C, H/16, W/16], or half that: the decoder's keys and values
    coarse: Tensor  # [B, C, H/8, W/8]
    fine: Tensor  # [B, C, H/4, W/4]: the first two channels are the text and kernel logits


def decode_boxes(cell_centers: Tensor, deltas: Tensor) -> Tensor:
    """Boxes from `[..., 2]` cell centers and `[..., 4]` deltas relative to a square anchor."""
    return box_ops.apply_deltas(torch.cat([cell_centers, torch.full_like(cell_centers, _ANCHOR_SIZE)], -1), deltas)


class Trunk(nn.Module):
    """The convolutional layers. They hold nearly all the FLOPs, and are the part that is quantized."""

    def __init__(self, config: DetectorConfig, pretrained: bool) -> None:
        super().__init__()
        width = config.width
        self.backbone = Backbone(config.backbone, pretrained, config.drop_last_backbone_stage, config.dropped_blocks)
        self.frm = create_frm(config, self.backbone.channels, 16)
        self.pool = nn.AvgPool2d(2) if config.token_stride == 32 else nn.Identity()
        self.queries_from_coarse = config.queries_from_coarse
        self.mix = nn.Sequential(conv_norm(width, width, 3, groups=width, relu=False), conv_norm(width, width))
        self.centres = nn.Conv2d(width, 5, 1)
        self.coarse = nn.Conv2d(width, config.coarse_channels, 1)
        self.fine = nn.Conv2d(config.fine_width, config.fine_channels, 1)
        assert self.centres.bias is not None and self.fine.bias is not None
        with torch.no_grad():
            self.centres.weight *= 0.1
            self.centres.bias.copy_(torch.tensor([-3.5, 0, 0, 0.3, -0.3]))
            self.fine.bias[:MASK_CHANNELS] = -2

    def forward(self, pixels: Tensor) -> DenseMaps:
        stride4, stride8, stride16 = self.frm(self.backbone(pixels))
        mixed, coarse = self.mix(stride8), self.coarse(stride8)
        content = coarse if self.queries_from_coarse else mixed
        return DenseMaps(self.centres(mixed), content, self.pool(stride16), coarse, self.fine(stride4))


class Detector(nn.Module):
    def __init__(self, config: DetectorConfig, pretrained: bool = False) -> None:
        super().__init__()
        self.trunk = Trunk(config, pretrained)
        self.widen = nn.Linear(config.coarse_channels, config.width) if config.queries_from_coarse else nn.Identity()
        self.decoder = ConditionalDecoder(config)

    @staticmethod
    def find_peaks(maps: DenseMaps) -> Tensor:
        """`[B, cells]` center logits, with non-maxima of each 3x3 neighborhood suppressed."""
        heatmap = maps.centers[:, :1].detach()
        logits, local_maxima = heatmap.flatten(1), functional.max_pool2d(heatmap, 3, 1, 1).flatten(1)
        return logits - 100 * (local_maxima - logits).sign()

    def propose(
        self, maps: DenseMaps, peaks: Tensor, query_count: int | Tensor, min_logit: float = -math.inf
    ) -> list[Proposals]:
        """Each decoder layer's proposals. The top `query_count` peaks are the queries, and give the reference boxes."""
        peak_logits, cells = peaks.topk(query_count, dim=1)  # type: ignore[arg-type]

        def gather_at_peaks(features: Tensor) -> Tensor:
            return features.flatten(2).gather(2, cells.unsqueeze(1).expand(-1, features.shape[1], -1)).transpose(1, 2)

        centers = gather_at_peaks(maps.centers)
        boxes = decode_boxes(get_cell_centers(maps.centers, COARSE_STRIDE, cells), centers[..., 1:])
        return self.decoder(
            self.widen(gather_at_peaks(maps.content)),
            Proposals(centers[..., 0], boxes),
            maps.memory,
            peak_logits > min_logit,
        )

"""The Reliable Contour Localization Mechanism (section 3.5) is the last CLM and this score of its contour."""

import torch
from torch import Tensor, nn

from glyphspot.networks.ca_std.clm import FUSED_WIDTH
from glyphspot.networks.ca_std.config import DetectorConfig
from glyphspot.networks.layers import mlp


def _create_hidden_layer(in_features: int, out_features: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(in_features, out_features), nn.LeakyReLU(0.2), nn.BatchNorm1d(out_features), nn.Dropout(0.5)
    )


class ContourScoringNetwork(nn.Module):
    """Equation 12: `[N, P, C]` CIA features to `[N]` logits of text."""

    def __init__(self, config: DetectorConfig) -> None:
        super().__init__()
        width = config.contour_width if config.ribbon_frame else FUSED_WIDTH
        self.project = mlp(2 * width, width)
        self.has_two_logits = not config.ribbon_frame
        if self.has_two_logits:
            self.classify = nn.Sequential(
                _create_hidden_layer(2 * width, 512), _create_hidden_layer(512, 256), nn.Linear(256, 2)
            )
        else:
            self.classify = mlp(2 * width, width, 1)

    def forward(self, features: Tensor) -> Tensor:
        projected = self.project(features).relu()
        logits = self.classify(torch.cat([projected.mean(1), projected.max(1).values], -1))
        # The softmax of two logits is the sigmoid of their difference.
        return logits[:, 1] - logits[:, 0] if self.has_two_logits else logits[:, 0]

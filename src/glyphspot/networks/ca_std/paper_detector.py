"""CA-STD's first stage as published (sections 3.1 to 3.3): pixels to horizontal text proposals."""

from typing import NamedTuple

from torch import Tensor, nn

from glyphspot.networks.backbone import Backbone
from glyphspot.networks.ca_std.config import DetectorConfig
from glyphspot.networks.ca_std.decoder import Proposals
from glyphspot.networks.ca_std.detector import FINE_STRIDE
from glyphspot.networks.ca_std.frm import create_frm
from glyphspot.networks.ca_std.position_encoding import get_map_size, positional_encoding
from glyphspot.networks.ca_std.transformer import EncoderLayer, LearnedQueryDecoder

_TOKEN_STRIDE = 32


class EncoderOutput(NamedTuple):
    tokens: Tensor  # [B, T, C]: the encoder's output, a token for each cell at stride 32
    positions: Tensor  # [B, T, C]
    coarse: Tensor  # [B, C, H/8, W/8]
    fine: Tensor  # [B, C, H/4, W/4]


class EncodingTrunk(nn.Module):
    """Equations 1 to 3, then the encoder."""

    def __init__(self, config: DetectorConfig, pretrained: bool) -> None:
        super().__init__()
        self.backbone = Backbone(config.backbone, pretrained, config.drop_last_backbone_stage, config.dropped_blocks)
        self.frm = create_frm(config, self.backbone.channels, _TOKEN_STRIDE)
        self.encoder = nn.Sequential(*(EncoderLayer(config) for _ in range(config.encoder_layers)))
        self.coarse = nn.Conv2d(config.width, config.coarse_channels, 1)
        self.fine = nn.Conv2d(config.fine_width, config.fine_channels, 1)

    def forward(self, pixels: Tensor) -> EncoderOutput:
        stride4, stride8, stride32 = self.frm(self.backbone(pixels))
        features = stride32.flatten(2).transpose(1, 2)
        positions = positional_encoding(stride32).expand_as(features)
        return EncoderOutput(self.encoder(features + positions), positions, self.coarse(stride8), self.fine(stride4))


class PaperDetector(nn.Module):
    def __init__(self, config: DetectorConfig, pretrained: bool = False) -> None:
        super().__init__()
        self.trunk = EncodingTrunk(config, pretrained)
        self.decoder = LearnedQueryDecoder(config)

    def forward(self, pixels: Tensor) -> tuple[Proposals, EncoderOutput]:
        """The last layer's proposals, in pixels."""
        encoded = self.trunk(pixels)
        logits, boxes = self.decoder(encoded.tokens, encoded.positions)[-1]
        return Proposals(logits, boxes * get_map_size(encoded.fine, FINE_STRIDE).repeat(2)), encoded

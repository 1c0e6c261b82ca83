"""The paper's transformer (sections 3.2 and 3.3): an encoder, and a decoder of learned queries."""

import torch
from torch import Tensor, nn

from glyphspot.networks.ca_std.attention import Attention, ConditionalCrossAttention
from glyphspot.networks.ca_std.config import DetectorConfig
from glyphspot.networks.ca_std.decoder import Proposals
from glyphspot.networks.ca_std.position_encoding import NORMALIZED_WAVELENGTHS, sinusoidal
from glyphspot.networks.layers import mlp


class EncoderLayer(nn.Module):
    def __init__(self, config: DetectorConfig) -> None:
        super().__init__()
        self.attention = Attention(config.width, config.heads)
        self.feed_forward = mlp(config.width, config.feed_forward_width, config.width)
        self.norms = nn.ModuleList(nn.LayerNorm(config.width) for _ in range(2))

    def forward(self, tokens: Tensor) -> Tensor:
        tokens = self.norms[0](tokens + self.attention(tokens, tokens, tokens))
        return self.norms[1](tokens + self.feed_forward(tokens))


class DecoderLayer(nn.Module):
    def __init__(self, config: DetectorConfig) -> None:
        super().__init__()
        width, self.conditional = config.width, config.conditional_attention
        self.self_attention = Attention(width, config.heads)
        self.cross_attention = (ConditionalCrossAttention if self.conditional else Attention)(width, config.heads)
        self.feed_forward = mlp(width, config.feed_forward_width, width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(3))

    def forward(
        self, embedding: Tensor, queries: Tensor, references: Tensor, tokens: Tensor, positions: Tensor
    ) -> Tensor:
        """The next embedding f, from the last one, the object queries o_q and the encoded reference points p_s."""
        content = self.norms[0](embedding + self.self_attention(embedding + queries, embedding + queries, embedding))
        if self.conditional:
            attended = self.cross_attention(content, embedding, references, tokens, positions)
        else:
            attended = self.cross_attention(content + queries, tokens + positions, tokens)
        content = self.norms[1](content + attended)
        return self.norms[2](content + self.feed_forward(content))


class LearnedQueryDecoder(nn.Module):
    def __init__(self, config: DetectorConfig) -> None:
        super().__init__()
        self.width = width = config.width
        self.queries = nn.Embedding(config.learned_queries, width)
        # DETR, the baseline, has no reference points.
        self.reference = mlp(width, width, 2) if config.conditional_attention else None
        self.layers = nn.ModuleList(DecoderLayer(config) for _ in range(config.decoder_layers))
        self.class_head = nn.Linear(width, 1)
        self.box_head = mlp(width, width, width, 4, zero_init=config.conditional_attention)
        with torch.no_grad():
            self.class_head.bias.fill_(-2)
            self.box_head[-1].get_parameter("bias")[2:] = -2
            if self.reference:
                # Spreads the initial reference points over the whole image.
                self.reference[-1].get_parameter("weight").normal_(0, 3.5 * width**-0.5)

    def forward(self, tokens: Tensor, positions: Tensor) -> list[Proposals]:
        """Each layer's proposals, with boxes from 0 to 1, from `[B, T, C]` tokens and their encoded positions."""
        # With expand(batch, -1, -1), the exported graph has failed in OpenVINO's shape inference during quantization.
        embedding = queries = self.queries.weight + torch.zeros_like(tokens[:, :1])
        points = self.reference(queries) if self.reference else torch.zeros_like(queries[..., :2])
        references = sinusoidal(points.sigmoid(), self.width, NORMALIZED_WAVELENGTHS)
        origins = torch.cat([points, torch.zeros_like(points)], -1)
        outputs = []
        for layer in self.layers:
            embedding = layer(embedding, queries, references, tokens, positions)
            outputs.append(
                Proposals(self.class_head(embedding)[..., 0], (self.box_head(embedding) + origins).sigmoid())
            )
        return outputs
